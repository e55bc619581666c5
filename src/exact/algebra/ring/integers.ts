import { integerRoot } from "../../../enclosure/dyadic.ts";
import { bitLength, gcd, Rational } from "../../../expr/rational.ts";

const TRIAL_DIVISION_LIMIT = 2000n;
const SEARCHED_DEGREES = [2, 3, 5, 7, 11, 13];
const MAX_SEARCHED_BITS = 4096;

export function exactRoot(value: bigint, degree: number): bigint | undefined {
  if (value < 0n) return undefined;
  const root = integerRoot(value, degree);
  return root ** BigInt(degree) === value ? root : undefined;
}

function asPerfectPower(value: bigint): [bigint, number] {
  for (const degree of bitLength(value) > MAX_SEARCHED_BITS ? [] : SEARCHED_DEGREES) {
    if (value < TRIAL_DIVISION_LIMIT ** BigInt(degree)) break;
    const root = exactRoot(value, degree);
    if (root === undefined) continue;
    const [base, count] = asPerfectPower(root);
    return [base, count * degree];
  }
  return [value, 1];
}

/** Prime factors with their multiplicities. A cofactor with no small divisor counts as a prime. */
export function primeFactors(value: bigint): [bigint, number][] {
  const factors: [bigint, number][] = [];
  let rest = value;
  for (let prime = 2n; prime < TRIAL_DIVISION_LIMIT && prime * prime <= rest; prime += prime === 2n ? 1n : 2n) {
    let count = 0;
    while (rest % prime === 0n) {
      // Squaring the divisor removes a high power in few divisions.
      let [divisor, step] = [prime, 1];
      while (rest % (divisor * divisor) === 0n) [divisor, step] = [divisor * divisor, step * 2];
      rest /= divisor;
      count += step;
    }
    if (count > 0) factors.push([prime, count]);
  }
  if (rest > 1n) factors.push(asPerfectPower(rest));
  return factors;
}

export function lcm(first: bigint, second: bigint): bigint {
  return first === second ? first : (first / gcd(first, second)) * second;
}

/** The largest positive rational of which all are whole multiples; 0 where all are 0. */
export function commonMeasure(values: readonly Rational[]): Rational {
  let top = 0n;
  let bottom = 1n;
  for (const value of values) {
    if (top !== 1n) top = gcd(top, value.numerator);
    bottom = lcm(bottom, value.denominator);
  }
  return Rational.of(top, bottom);
}

/** The product of the integers from `from` to `to`. */
export function rangeProduct(from: bigint, to: bigint): bigint {
  if (from >= to) return from === to ? from : 1n;
  const middle = (from + to) >> 1n;
  return rangeProduct(from, middle) * rangeProduct(middle + 1n, to);
}

/** What is left of a positive number once every prime of `other` is divided out. */
export function withoutFactorsOf(value: bigint, other: bigint): bigint {
  const shared = value === 0n ? 1n : gcd(value, other);
  return shared === 1n ? value : withoutFactorsOf(value / shared, shared * shared);
}

/** Whether `primeFactors` may have taken a composite number for a prime. */
export function mayBeComposite(factor: bigint): boolean {
  return factor > TRIAL_DIVISION_LIMIT * TRIAL_DIVISION_LIMIT;
}
