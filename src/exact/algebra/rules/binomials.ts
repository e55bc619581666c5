import { allOf, call, divide, ONE, relation, ZERO } from "../../../expr/build.ts";
import { Rational } from "../../../expr/rational.ts";
import type { Expr } from "../../../expr/tree.ts";
import type { Context } from "../form/context.ts";
import type { Field } from "../form/field.ts";
import { canonical, piecesOf } from "../form/fractions.ts";
import { NEGATIVE, POSITIVE, within } from "../form/sign-set.ts";
import { rangeProduct } from "../ring/integers.ts";
import { constant, negated, ONE_TERM, rationalOf, scaled, type Term, termOf, ZERO_TERM } from "../ring/term.ts";
import { gammaLike, MAX_FACTORIAL, MAX_SHIFT, risingProduct } from "./gamma.ts";
import { isNatural } from "./integrality.ts";

/** Whether it is an integer plus a proper fraction. */
function isNeverInteger(context: Context, term: Term): boolean {
  const offset = piecesOf(context.field, term).find((piece) => piece.powers.length === 0);
  return !!offset && !offset.coefficient.isInteger && context.isInteger(context.field.minus(term, offset));
}

function writeReciprocalGamma([argument]: Expr[]): Expr {
  const atPole = allOf([relation(call("floor", argument), "=", argument), relation(argument, "<=", ZERO)]);
  return {
    kind: "cases",
    branches: [{ value: ZERO, condition: atPole }, { value: divide(ONE, call("Gamma", argument)) }],
  };
}

/** `1 / Gamma`, which is 0 at the poles. It is a variable of its own only where a pole is not ruled out. */
function reciprocalGamma(context: Context, argument: Term): Term {
  const { field } = context;
  const value = canonical(field, argument);
  if (isNeverInteger(context, value) || context.signs(value) === POSITIVE) {
    return field.raised(gammaLike(context, "Gamma", value), -1n);
  }
  if (context.isInteger(value) && within(context.signs(value), ~POSITIVE)) return ZERO_TERM;
  return termOf(field.atom("reciprocalGamma", [value], { write: writeReciprocalGamma }));
}

function polynomialBinomial(field: Field, top: Term, count: bigint): Term {
  const size = rationalOf(top);
  const falling =
    size?.isInteger && size.sign >= 0
      ? constant(size.numerator < count ? 0n : rangeProduct(size.numerator - count + 1n, size.numerator))
      : risingProduct(field, field.plus(top, constant(1n - count)), count);
  return scaled(falling, Rational.of(1, rangeProduct(1n, count)));
}

export function binomial(context: Context, top: Term, bottom: Term): Term {
  const { field } = context;

  const smallCount = (term: Term): bigint | undefined => {
    const count = rationalOf(canonical(field, term));
    const limit = rationalOf(top)?.isInteger ? MAX_FACTORIAL : MAX_SHIFT;
    return count?.isInteger && count.numerator <= limit ? count.numerator : undefined;
  };
  const gap = field.minus(top, bottom);
  const count = smallCount(bottom) ?? (isNatural(context, top) ? smallCount(gap) : undefined);
  if (count !== undefined) return count < 0n ? ZERO_TERM : polynomialBinomial(field, top, count);
  if (context.isInteger(bottom) && context.signs(bottom) === NEGATIVE) return ZERO_TERM;
  if (isNatural(context, top) && context.isInteger(bottom) && context.signs(gap) === NEGATIVE) return ZERO_TERM;
  return termOf(field.atom("binomial", [canonical(field, top), canonical(field, bottom)]));
}

/** For a top that is no negative integer. */
export function throughGammas(context: Context, top: Term, bottom: Term): Term {
  const { field } = context;
  const next = (term: Term): Term => field.plus(term, ONE_TERM);
  return field.product([
    gammaLike(context, "Gamma", next(top)),
    reciprocalGamma(context, next(bottom)),
    reciprocalGamma(context, next(field.minus(top, bottom))),
  ]);
}

/** A negative top is first negated, where the bottom is a natural number. */
export function binomialAsGammas(context: Context, top: Term, bottom: Term): Term | undefined {
  const { field } = context;
  if (context.signs(top) === NEGATIVE && isNatural(context, bottom)) {
    const mirrored = field.sum([bottom, negated(top), constant(-1)]);
    return field.times(context.raise(constant(-1), bottom), throughGammas(context, mirrored, bottom));
  }
  const missesPoles = isNeverInteger(context, top) || context.signs(field.plus(top, ONE_TERM)) === POSITIVE;
  return missesPoles ? throughGammas(context, top, bottom) : undefined;
}
