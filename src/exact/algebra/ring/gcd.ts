// The heuristic gcd of Char, Geddes and Gonnet: evaluate at a large integer, and read the digits of the gcd there.
import { gcd, Rational } from "../../../expr/rational.ts";
import type { Budget } from "../../../support/budget.ts";
import { commonMeasure } from "./integers.ts";
import { heightOf, packed, unpacked } from "./packing.ts";
import {
  atomsOf,
  exactQuotient,
  exponentsOf,
  ONE_POLYNOMIAL,
  type Polynomial,
  splitContent,
  timesTerm,
} from "./polynomial.ts";
import { commonPowers } from "./term.ts";

const TRIES = 4;

function primitiveGcd(first: Polynomial, second: Polynomial, budget: Budget): Polynomial | undefined {
  if (first.length === 1 || second.length === 1) return ONE_POLYNOMIAL;
  const both = [...first, ...second];
  const [atom] = atomsOf(both);
  const unit = commonMeasure(exponentsOf(both, atom));
  let point = 2n * heightOf(both) + 29n;
  for (let tries = 0; tries < TRIES; tries++, point = (point * 73794n) / 27011n) {
    const packing = { atom, unit, point };
    const [firstImage, secondImage] = [packed(first, packing, budget), packed(second, packing, budget)];
    const image = firstImage && secondImage && integerGcd(firstImage, secondImage, budget);
    if (!image) return undefined;
    const { primitive } = splitContent(unpacked(image, packing));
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
