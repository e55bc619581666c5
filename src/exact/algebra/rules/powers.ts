import { Rational } from "../../../expr/rational.ts";
import type { Context } from "../form/context.ts";
import type { Field } from "../form/field.ts";
import { canonical, piecesOf } from "../form/fractions.ts";
import { NEGATIVE, NULL, POSITIVE, within } from "../form/sign-set.ts";
import { NoValue } from "../ring/no-value.ts";
import {
  type Atom,
  constant,
  isZeroTerm,
  monic,
  ONE_TERM,
  rationalOf,
  scaled,
  soleAtom,
  type Term,
  termOf,
  ZERO_TERM,
} from "../ring/term.ts";
import { absoluteAtom, baseOf, type SignedFactor, signedFactors } from "./signed-factors.ts";
import { surdsForRoot } from "./surds.ts";
import { withHalfAngles } from "./trigonometric-forms.ts";

export function radicandAtom(field: Field, base: Term): Atom {
  return field.atom("radicand", [base], { fold: { period: Rational.ONE, value: base } });
}

/** A real root of a base that is not taken apart any further. */
function rootOf(field: Field, base: Term, exponent: Rational): Term {
  if (exponent.isInteger) return field.raised(base, exponent.numerator);
  if (rationalOf(base)?.equals(Rational.ONE)) return base;
  const sole = base.coefficient.sign > 0 ? soleAtom(base) : undefined;
  const atom = sole && !sole.terms ? sole : radicandAtom(field, base);
  return field.folded(termOf(atom, exponent));
}

function isPositiveNumber(term: Term): boolean {
  return rationalOf(term)?.sign === 1;
}

/**
 * Where a factor is 0 the rest may be negative under an even root or a real exponent,
 * so such a factor stays with a rest that has a sign to lose.
 */
function keepingZerosWithRest(context: Context, base: Term): { factors: readonly SignedFactor[]; rest: Term } {
  const { factors, rest } = signedFactors(context, base);
  if (isPositiveNumber(rest)) return { factors, rest };
  const zeros = factors.filter((factor) => factor.mayBeZero).map((factor) => factor.source);
  return { factors: factors.filter((factor) => !factor.mayBeZero), rest: context.field.product([rest, ...zeros]) };
}

function evenRoot(context: Context, base: Term, exponent: Rational): Term {
  const { field } = context;
  const { factors, rest } = keepingZerosWithRest(context, withHalfAngles(context, base));
  const roots = factors.map((factor) => rootOf(field, factor.base, factor.exponent.times(exponent)));
  if (rationalOf(rest)?.sign === -1) throw new NoValue("an even root of a negative number is not real");
  const [power] = rest.powers;
  if (rest.powers.length !== 1 || power.exponent.numerator % 2n === 0n) {
    return field.product([...roots, rootOf(field, rest, exponent)]);
  }
  return field.product([
    ...roots,
    rootOf(field, scaled(baseOf(power), rest.coefficient), power.exponent.times(exponent)),
  ]);
}

function oddRoot(context: Context, base: Term, exponent: Rational): Term {
  const { field } = context;
  const { factors, rest } = signedFactors(context, base);
  return field.product([
    constant(exponent.numerator % 2n === 0n ? Rational.ONE : rest.coefficient),
    ...factors.map((factor) => rootOf(field, factor.base, factor.exponent.times(exponent))),
    ...rest.powers.map((power) => rootOf(field, baseOf(power), power.exponent.times(exponent))),
  ]);
}

function rationalPower(context: Context, base: Term, exponent: Rational): Term {
  if (exponent.isInteger) return context.field.raised(base, exponent.numerator);
  if (isZeroTerm(base)) return context.field.raised(base, BigInt(exponent.sign));
  return (exponent.denominator % 2n === 0n ? evenRoot : oddRoot)(
    context,
    surdsForRoot(context.field, base, exponent.denominator),
    exponent,
  );
}

export function absoluteValue(context: Context, term: Term): Term {
  if (term.powers.length === 0) return constant(term.coefficient.abs());
  const { field } = context;
  const { factors, rest } = signedFactors(context, term);
  const sizeOf = (base: Term): Term => (soleAtom(base) ? absoluteAtom(context, base) : absoluteValue(context, base));
  return field.product([
    ...factors.map((factor) => factor.source),
    ...rest.powers.map((power) => context.raise(sizeOf(baseOf(power)), constant(power.exponent))),
  ]);
}

function powerAtom(field: Field, base: Term, exponent: Term): Term {
  return termOf(field.atom("power", [base, canonical(field, exponent)]));
}

/** Pieces of an integer that are each a whole multiple of an integer monomial; else the integer in one piece. */
function integerPieces(context: Context, exponent: Term): Term[] {
  const pieces = piecesOf(context.field, exponent);
  const isWhole = (piece: Term): boolean => piece.coefficient.isInteger && context.isInteger(monic(piece.powers));
  return pieces.every(isWhole) ? pieces : [];
}

/** `(-1)^exponent`, for an integer exponent. */
function alternatingSign(context: Context, exponent: Term): Term {
  const { field } = context;
  const fold = { period: Rational.of(2), value: ONE_TERM };
  const signOf = (count: Term): Term => termOf(field.atom("power", [constant(-1), count], { fold, label: "whole" }));
  if (context.isInteger(scaled(exponent, Rational.HALF))) return ONE_TERM;
  const pieces = integerPieces(context, exponent);
  if (pieces.length === 0) return signOf(canonical(field, exponent));
  const odd = pieces.filter((piece) => piece.coefficient.numerator % 2n !== 0n);
  // A power of an integer has that integer's parity.
  const parityOf = (piece: Term): Term => monic(piece.powers.map(({ atom }) => ({ atom, exponent: Rational.ONE })));
  return field.product(odd.map((piece) => (piece.powers.length === 0 ? constant(-1) : signOf(parityOf(piece)))));
}

/** `base^exponent` for a base of unknown sign. Only one that is not 0 may be split over the exponent's pieces. */
function wholePower(context: Context, base: Term, exponent: Term): Term {
  const { field } = context;
  const inner = soleAtom(base);
  if (inner?.head === "power") return raise(context, inner.args[0], field.times(inner.args[1], exponent));
  const pieces = context.signs(base) & NULL ? [] : integerPieces(context, exponent);
  if (pieces.length === 0) return powerAtom(field, base, exponent);
  const unitPower = (piece: Term): Term =>
    piece.powers.length === 0 ? base : powerAtom(field, base, monic(piece.powers));
  return field.product(pieces.map((piece) => field.raised(unitPower(piece), piece.coefficient.numerator)));
}

function signedFactorPower(context: Context, factor: SignedFactor, exponent: Term): Term {
  const { field } = context;
  const total = scaled(exponent, factor.exponent);
  if (factor.mayBeZero) return powerAtom(field, factor.base, total);
  return context.apply("exp", field.times(total, context.apply("log", factor.base)));
}

function symbolicPower(context: Context, base: Term, exponent: Term): Term {
  const { field } = context;
  if (isZeroTerm(base)) return within(context.signs(exponent), POSITIVE) ? ZERO_TERM : powerAtom(field, base, exponent);
  if (!context.isInteger(exponent)) {
    const { factors, rest } = keepingZerosWithRest(context, base);
    const known = factors.map((factor) => signedFactorPower(context, factor, exponent));
    return field.product(isPositiveNumber(rest) ? known : [...known, powerAtom(field, rest, exponent)]);
  }
  const { factors, rest } = signedFactors(context, base);
  const ofFactor = (factor: SignedFactor): Term => {
    const inner = soleAtom(factor.base);
    const isEvenPower = inner?.head === "abs" && factor.exponent.isInteger && factor.exponent.numerator % 2n === 0n;
    if (!isEvenPower) return signedFactorPower(context, factor, exponent);
    return field.raised(wholePower(context, inner.args[0], exponent), factor.exponent.numerator);
  };
  const ofUnknown = rest.powers.map((power) =>
    power.exponent.isInteger
      ? field.raised(wholePower(context, termOf(power.atom), exponent), power.exponent.numerator)
      : wholePower(context, monic([power]), exponent),
  );
  const sign = rest.coefficient.sign < 0 ? alternatingSign(context, exponent) : ONE_TERM;
  return field.product([sign, ...factors.map(ofFactor), ...ofUnknown]);
}

export function raise(context: Context, base: Term, exponent: Term): Term {
  const value = rationalOf(canonical(context.field, exponent));
  return value ? rationalPower(context, base, value) : symbolicPower(context, base, exponent);
}

/** An odd symbolic degree takes the real root, which a power with the same exponent does not. */
export function root(context: Context, radicand: Term, degree: Term): Term {
  const { field } = context;
  const isPower = rationalOf(degree) || !(context.signs(radicand) & NEGATIVE);
  if (isPower) return raise(context, radicand, field.raised(degree, -1n));
  return termOf(field.atom("root", [canonical(field, radicand), canonical(field, degree)]));
}
