// Signs from coefficients, after a bounded variable is replaced by one that runs over the positive numbers.
import { Rational } from "../../../expr/rational.ts";
import type { Field } from "../form/field.ts";
import { ANY_SIGN, NEGATIVE, NOT_NULL, NULL, type SignSet, sumSigns } from "../form/sign-set.ts";
import { commonMeasure } from "../ring/integers.ts";
import { atomsOf, coefficientsOf, exponentsOf, type Polynomial } from "../ring/polynomial.ts";
import { type Atom, constant, scaled, type Term, ZERO_TERM } from "../ring/term.ts";
import type { Bound, Probe } from "./probe.ts";

const MAX_SHIFTED_DEGREE = 16;

/** Coefficients in `t` of the polynomial at `start + slope t`, or at that over `1 + t` with the fraction cleared. */
function shiftedCoefficients(
  field: Field,
  coefficients: readonly Term[],
  start: Term,
  slope: Term,
  isQuotient: boolean,
): Term[] {
  let result: Term[] = [];
  let weights = [1n];
  for (const coefficient of coefficients.toReversed()) {
    const previous = result;
    result = weights.map((weight, at) =>
      field.sum([
        field.times(previous[at] ?? ZERO_TERM, start),
        field.times(previous[at - 1] ?? ZERO_TERM, slope),
        scaled(coefficient, Rational.of(weight)),
      ]),
    );
    const row = weights;
    weights = [...row, 0n].map((weight, at) => weight + (isQuotient && at > 0 ? row[at - 1] : 0n));
  }
  return result;
}

function signsBetween(probe: Probe, atom: Atom, coefficients: readonly Term[], from: Bound, to?: Bound): SignSet {
  const slope = to?.value ?? constant(from.side);
  const shifted = shiftedCoefficients(probe.context.field, coefficients, from.value, slope, to !== undefined);
  let inside = NULL;
  let atEnds = 0;
  for (const [degree, coefficient] of shifted.entries()) {
    const signs = probe.signs(coefficient, atom);
    inside = sumSigns(inside, signs);
    if ((inside & NOT_NULL) === NOT_NULL) return ANY_SIGN;
    if ((degree === 0 && !from.isStrict) || (degree === shifted.length - 1 && to?.isStrict === false)) atEnds |= signs;
  }
  return inside | atEnds;
}

/** Bounds on `atom^unit`, for a unit below 1. */
function boundsOfRoot(probe: Probe, bounds: readonly Bound[], unit: Rational): Bound[] {
  const usable =
    unit.denominator % 2n === 0n ? bounds.filter((bound) => !(probe.signs(bound.value) & NEGATIVE)) : bounds;
  return usable.map((bound) => ({ ...bound, value: probe.context.raise(bound.value, constant(unit)) }));
}

function* signsByShifting(probe: Probe, polynomial: Polynomial, atom: Atom): Generator<SignSet> {
  const ownBounds = probe.boundsOf(atom);
  if (ownBounds.length === 0) return;
  const unit = Rational.of(1, commonMeasure(exponentsOf(polynomial, atom)).denominator);
  const parts = coefficientsOf(polynomial, atom, unit);
  if (!parts || parts.length > MAX_SHIFTED_DEGREE + 1) return;
  const coefficients = parts.map((part) => probe.context.field.fromPolynomial(part));
  const bounds = unit.isInteger ? ownBounds : boundsOfRoot(probe, ownBounds, unit);
  for (const from of bounds.filter((bound) => bound.side > 0)) {
    for (const to of bounds.filter((bound) => bound.side < 0)) yield signsBetween(probe, atom, coefficients, from, to);
  }
  for (const from of bounds) yield signsBetween(probe, atom, coefficients, from);
}

export function* byShifts(probe: Probe, polynomial: Polynomial): Generator<SignSet> {
  for (const atom of atomsOf(polynomial).reverse()) {
    if (!atom.isConstant && atom.head !== "radicand") yield* signsByShifting(probe, polynomial, atom);
  }
}
