// The real roots of polynomials in one variable, by Sturm's theorem.
import { Rational } from "../../expr/rational.ts";
import type { Budget } from "../../support/budget.ts";
import { commonMeasure } from "../algebra/ring/integers.ts";

/** From degree 0 up, with a last coefficient that is not zero. */
export type Dense = readonly Rational[];

/** Holds one root, and none at its ends. */
interface Bracket {
  readonly from: Rational;
  readonly to: Rational;
}

const CHEAP_DIGITS = 200;

function digitsOf({ numerator, denominator }: Rational): number {
  return numerator.toString(16).length + denominator.toString(16).length;
}

/** Arithmetic on fractions takes time by the square of their length. */
function weightOf(digits: number): number {
  return Math.ceil((digits / CHEAP_DIGITS) ** 2);
}

function signAt(polynomial: Dense, x: Rational): number {
  return polynomial.reduceRight((value, coefficient) => value.times(x).plus(coefficient), Rational.ZERO).sign;
}

function product(first: Dense, second: Dense): Dense {
  const result = new Array<Rational>(first.length + second.length - 1).fill(Rational.ZERO);
  for (const [i, a] of first.entries())
    for (const [j, b] of second.entries()) result[i + j] = result[i + j].plus(a.times(b));
  return result;
}

function remainder(dividend: Dense, divisor: Dense): Dense {
  const rest = [...dividend];
  for (let shift = rest.length - divisor.length; shift >= 0; shift--) {
    const multiple = rest[shift + divisor.length - 1].over(divisor[divisor.length - 1]);
    for (const [at, value] of divisor.entries()) rest[shift + at] = rest[shift + at].minus(multiple.times(value));
  }
  return rest.slice(0, rest.findLastIndex((value) => value.sign !== 0) + 1);
}

/** Counts the distinct roots between two points that are not roots. */
function rootCounter(polynomial: Dense, budget: Budget): (from: Rational, to: Rational) => number {
  const chain = [polynomial];
  let next: Dense = polynomial.slice(1).map((value, degree) => value.times(Rational.of(degree + 1)));
  while (next.length > 0) {
    budget.spend(polynomial.length ** 2 * weightOf(Math.max(...next.map(digitsOf))));
    const size = commonMeasure(next.filter((value) => value.sign !== 0));
    chain.push(next.map((value) => value.over(size)));
    next = remainder(chain[chain.length - 2], chain[chain.length - 1]).map((value) => value.negated());
  }
  const changesAt = (x: Rational): number => {
    budget.spend(polynomial.length * chain.length * weightOf(digitsOf(x) * polynomial.length));
    const signs = chain.map((member) => signAt(member, x)).filter((sign) => sign !== 0);
    return signs.filter((sign, at) => at > 0 && sign !== signs[at - 1]).length;
  };
  return (from, to) => changesAt(from) - changesAt(to);
}

/** Brackets no wider than `width`, one for each root. */
function isolateRoots(polynomial: Dense, width: Rational | undefined, budget: Budget): Bracket[] {
  const count = rootCounter(polynomial, budget);
  const isolate = (from: Rational, to: Rational): Bracket[] => {
    const roots = count(from, to);
    if (roots === 0) return [];
    if (roots === 1 && !(width && to.minus(from).compare(width) > 0)) return [{ from, to }];
    let middle = from.plus(to).times(Rational.HALF);
    while (signAt(polynomial, middle) === 0) middle = from.plus(middle).times(Rational.HALF);
    return [...isolate(from, middle), ...isolate(middle, to)];
  };
  // Beyond Cauchy's bound.
  const leading = polynomial[polynomial.length - 1];
  const reach = polynomial.reduce((sum, value) => sum + value.over(leading).abs().floor(), 1n);
  return isolate(Rational.of(-reach - 1n), Rational.of(reach + 1n));
}

/** Every combination of signs that the polynomials, none of them zero, take together. */
export function signPatterns(polynomials: readonly Dense[], over: "reals" | "integers", budget: Budget): number[][] {
  const signsAt = (x: Rational): number[] => polynomials.map((polynomial) => signAt(polynomial, x));
  const brackets = isolateRoots(polynomials.reduce(product), over === "integers" ? Rational.ONE : undefined, budget);
  if (brackets.length === 0) return [signsAt(Rational.ZERO)];
  if (over === "integers") {
    return brackets.flatMap(({ from }) => [0n, 1n, 2n].map((step) => signsAt(Rational.of(from.floor() + step))));
  }
  const counters = polynomials.map((polynomial) => rootCounter(polynomial, budget));
  return brackets.flatMap(({ from, to }) => {
    const before = signsAt(from);
    return [before, before.map((sign, at) => (counters[at](from, to) > 0 ? 0 : sign)), signsAt(to)];
  });
}
