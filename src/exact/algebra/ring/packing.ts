// At a large enough integer, a polynomial's value holds its coefficients as digits.
import { bitLength, Rational } from "../../../expr/rational.ts";
import type { Budget } from "../../../support/budget.ts";
import { balancedResidue } from "./modular.ts";
import { coefficientsOf, fromCoefficients, type Polynomial, plus, timesTerm } from "./polynomial.ts";
import { type Atom, constant, type Term } from "./term.ts";

const MAX_PACKED_BITS = 30_000;

/** Puts `point` in the place of `atom^unit`. */
export interface Packing {
  readonly atom: Atom;
  readonly unit: Rational;
  readonly point: bigint;
}

/** The size of the largest integer coefficient. */
export function heightOf(polynomial: Polynomial): bigint {
  const sizes = polynomial.map((term) => term.coefficient.abs());
  return sizes.reduce((height, size) => (size.compare(height) > 0 ? size : height)).numerator;
}

export function packed(polynomial: Polynomial, { atom, unit, point }: Packing, budget: Budget): Polynomial | undefined {
  const coefficients = coefficientsOf(polynomial, atom, unit);
  const bits = bitLength(point) * (coefficients?.length ?? 0);
  if (!coefficients || bits > MAX_PACKED_BITS) return undefined;
  budget.spend(polynomial.length * (2 + (bits >> 6)));
  const factor = constant(point);
  return coefficients.reduceRight((value, coefficient) => plus(timesTerm(value, factor), coefficient));
}

export function unpacked(polynomial: Polynomial, { atom, unit, point }: Packing): Polynomial {
  const digits: Term[][] = [];
  for (const { coefficient, powers } of polynomial) {
    for (let rest = coefficient.numerator, place = 0; rest !== 0n; place++) {
      const digit = balancedResidue(rest, point);
      digits[place] ??= [];
      if (digit !== 0n) digits[place].push({ coefficient: Rational.of(digit), powers });
      rest = (rest - digit) / point;
    }
  }
  return fromCoefficients(digits, atom, unit);
}
