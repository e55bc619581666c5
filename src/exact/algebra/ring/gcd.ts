// The heuristic gcd of Char, Geddes and Gonnet: evaluate at a large integer, and read the digits of the gcd there.
import { bitLength, gcd, Rational } from "../../../expr/rational.ts";
import type { Budget } from "../../../support/budget.ts";
import { commonMeasure } from "./integers.ts";
import {
  atomsOf,
  coefficientsOf,
  exactQuotient,
  exponentsOf,
  fromCoefficients,
  ONE_POLYNOMIAL,
  type Polynomial,
  plus,
  splitContent,
  timesTerm,
} from "./polynomial.ts";
import { commonPowers, constant, type Term } from "./term.ts";

const TRIES = 4;
const MAX_EVALUATION_BITS = 30_000;

function heightOf(polynomial: Polynomial): bigint {
  const sizes = polynomial.map((term) => term.coefficient.abs());
  return sizes.reduce((height, size) => (size.compare(height) > 0 ? size : height)).numerator;
}

function evaluated(coefficients: readonly Polynomial[], point: bigint): Polynomial {
  const factor = constant(point);
  return coefficients.reduceRight((value, coefficient) => plus(timesTerm(value, factor), coefficient));
}

/** The representative of least size. */
export function balancedResidue(value: bigint, modulus: bigint): bigint {
  const residue = ((value % modulus) + modulus) % modulus;
  return residue * 2n > modulus ? residue - modulus : residue;
}

function digitsOf(polynomial: Polynomial, base: bigint): Polynomial[] {
  const digits: Term[][] = [];
  for (const { coefficient, powers } of polynomial) {
    for (let rest = coefficient.numerator, place = 0; rest !== 0n; place++) {
      const digit = balancedResidue(rest, base);
      digits[place] ??= [];
      if (digit !== 0n) digits[place].push({ coefficient: Rational.of(digit), powers });
      rest = (rest - digit) / base;
    }
  }
  return digits;
}

function primitiveGcd(first: Polynomial, second: Polynomial, budget: Budget): Polynomial | undefined {
  if (first.length === 1 || second.length === 1) return ONE_POLYNOMIAL;
  const both = [...first, ...second];
  const [atom] = atomsOf(both);
  const unit = commonMeasure(exponentsOf(both, atom));
  const firstParts = coefficientsOf(first, atom, unit);
  const secondParts = coefficientsOf(second, atom, unit);
  if (!firstParts || !secondParts) return undefined;
  const degree = Math.max(firstParts.length, secondParts.length);
  let point = 2n * heightOf(both) + 29n;
  for (let tries = 0; tries < TRIES; tries++, point = (point * 73794n) / 27011n) {
    const bits = bitLength(point) * degree;
    if (bits > MAX_EVALUATION_BITS) return undefined;
    budget.spend(both.length * (2 + (bits >> 6)));
    const image = integerGcd(evaluated(firstParts, point), evaluated(secondParts, point), budget);
    if (!image) return undefined;
    const { primitive } = splitContent(fromCoefficients(digitsOf(image, point), atom, unit));
    if (primitive.length === 1) return ONE_POLYNOMIAL;
    if (exactQuotient(first, primitive, budget) && exactQuotient(second, primitive, budget)) return primitive;
  }
  return undefined;
}

function integerGcd(first: Polynomial, second: Polynomial, budget: Budget): Polynomial | undefined {
  const a = splitContent(first);
  const b = splitContent(second);
  const primitive = primitiveGcd(a.primitive, b.primitive, budget);
  const coefficient = Rational.of(gcd(a.content.coefficient.numerator, b.content.coefficient.numerator));
  return primitive && timesTerm(primitive, { coefficient, powers: commonPowers([a.content, b.content]) });
}

/** A primitive common divisor: the greatest, unless the polynomials are too large for it to be found. */
export function commonDivisor(first: Polynomial, second: Polynomial, budget: Budget): Polynomial {
  return primitiveGcd(splitContent(first).primitive, splitContent(second).primitive, budget) ?? ONE_POLYNOMIAL;
}
