import { allOf, call, divide, ONE, relation, ZERO } from "../../../expr/build.ts";
import { Rational } from "../../../expr/rational.ts";
import type { Expr } from "../../../expr/tree.ts";
import type { Context } from "../form/context.ts";
import type { Field } from "../form/field.ts";
import { canonical } from "../form/fractions.ts";
import { NEGATIVE, NOT_NEGATIVE, POSITIVE, within } from "../form/sign-set.ts";
import { rangeProduct } from "../ring/integers.ts";
import { NoValue } from "../ring/no-value.ts";
import { constant, negated, ONE_TERM, rationalOf, scaled, type Term, termOf, ZERO_TERM } from "../ring/term.ts";
import { rotationBy, squareRoot } from "./trigonometric.ts";

const MAX_FACTORIAL = 10_000n;
export const MAX_SHIFT = 200n;

/** Gamma and the derivatives of its logarithm. */
interface GammaLike {
  /** The value at `start + count`, from the value at `start`. The count may be negative. */
  readonly shifted: (field: Field, value: Term, start: Term, count: bigint) => Term;
  /** The value at `1 - argument`, from the value at an argument that is not an integer. */
  readonly reflected: (context: Context, value: Term, argument: Term) => Term;
  /** The value at `argument`, from those at `(argument + j) / n` for `j` from 0 to `n - 1`. */
  readonly multiplied: (context: Context, values: readonly Term[], argument: Term) => Term;
  readonly atOne: (context: Context) => Term;
  readonly atHalf: (context: Context) => Term;
}

/** `start, start + 1, ...` up to `start + count`, or down to it, without the higher end. */
function stepsFrom(field: Field, start: Term, count: bigint): Term[] {
  const length = Number(count < 0n ? -count : count);
  return Array.from({ length }, (_, at) => field.plus(start, constant(count < 0n ? -1 - at : at)));
}

export function risingProduct(field: Field, start: Term, count: bigint): Term {
  return field.raised(field.product(stepsFrom(field, start, count)), count < 0n ? -1n : 1n);
}

function reciprocalSum(field: Field, start: Term, count: bigint, order: bigint): Term {
  const total = field.sum(stepsFrom(field, start, count).map((step) => field.raised(step, -order)));
  return count < 0n ? negated(total) : total;
}

function halfTurns(context: Context, argument: Term): { cos: Term; sin: Term } {
  return rotationBy(context, context.field.times(context.field.pi, argument));
}

function digammaAtOne({ field }: Context): Term {
  return termOf(field.atom("digamma", [ONE_TERM]));
}

export const GAMMA_FAMILY: Record<string, GammaLike> = {
  Gamma: {
    shifted: (field, value, start, count) => field.times(value, risingProduct(field, start, count)),
    reflected: (context, value, argument) =>
      context.field.over(context.field.pi, context.field.times(value, halfTurns(context, argument).sin)),
    multiplied: (context, values, argument) => {
      const { field } = context;
      const circle = context.raise(scaled(field.pi, Rational.of(2)), constant(Rational.of(1 - values.length, 2)));
      const scale = context.raise(constant(values.length), field.minus(argument, constant(Rational.HALF)));
      return field.product([circle, scale, ...values]);
    },
    atOne: () => ONE_TERM,
    atHalf: (context) => squareRoot(context, context.field.pi),
  },
  digamma: {
    shifted: (field, value, start, count) => field.plus(value, reciprocalSum(field, start, count, 1n)),
    reflected: (context, value, argument) => {
      const { field } = context;
      const { cos, sin } = halfTurns(context, argument);
      return field.plus(value, field.times(field.pi, field.over(cos, sin)));
    },
    multiplied: (context, values) => {
      const mean = scaled(context.field.sum(values), Rational.of(1, values.length));
      return context.field.plus(mean, context.apply("log", constant(values.length)));
    },
    atOne: digammaAtOne,
    atHalf: (context) => context.field.minus(digammaAtOne(context), context.apply("log", constant(4))),
  },
  trigamma: {
    shifted: (field, value, start, count) => field.minus(value, reciprocalSum(field, start, count, 2n)),
    reflected: (context, value, argument) => {
      const { field } = context;
      return field.minus(field.raised(field.over(field.pi, halfTurns(context, argument).sin), 2n), value);
    },
    multiplied: ({ field }, values) => scaled(field.sum(values), Rational.of(1, values.length ** 2)),
    atOne: ({ field }) => scaled(field.raised(field.pi, 2n), Rational.of(1, 6)),
    atHalf: ({ field }) => scaled(field.raised(field.pi, 2n), Rational.HALF),
  },
};

/** At a rational point in (0, 1]. Variables remain only below 1/2. */
function inUnitInterval(context: Context, name: string, point: Rational): Term {
  const family = GAMMA_FAMILY[name];
  if (point.isInteger) return family.atOne(context);
  const order = point.compare(Rational.HALF);
  if (order === 0) return family.atHalf(context);
  if (order < 0) return termOf(context.field.atom(name, [constant(point)]));
  const mirror = Rational.ONE.minus(point);
  return family.reflected(context, inUnitInterval(context, name, mirror), constant(mirror));
}

export function gammaLike(context: Context, name: string, source: Term): Term {
  const { field } = context;
  const argument = canonical(field, source);
  const point = rationalOf(argument);
  if (point?.isInteger && point.sign <= 0) throw new NoValue(`${name} has a pole at ${point}`);
  if (name === "Gamma" && point?.isInteger && point.numerator <= MAX_FACTORIAL) {
    return constant(rangeProduct(1n, point.numerator - 1n));
  }
  const count = point && -point.negated().floor() - 1n;
  if (!point || count === undefined || count > MAX_SHIFT || count < -MAX_SHIFT)
    return termOf(field.atom(name, [argument]));
  const start = point.minus(Rational.of(count));
  return GAMMA_FAMILY[name].shifted(field, inUnitInterval(context, name, start), constant(start), count);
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
  if (rationalOf(value)?.isInteger === false || context.signs(value) === POSITIVE) {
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
  const isNatural = (term: Term): boolean => context.isInteger(term) && within(context.signs(term), NOT_NEGATIVE);
  const smallCount = (term: Term): bigint | undefined => {
    const count = rationalOf(canonical(field, term));
    const limit = rationalOf(top)?.isInteger ? MAX_FACTORIAL : MAX_SHIFT;
    return count?.isInteger && count.numerator <= limit ? count.numerator : undefined;
  };
  const gap = field.minus(top, bottom);
  const count = smallCount(bottom) ?? (isNatural(top) ? smallCount(gap) : undefined);
  if (count !== undefined) return count < 0n ? ZERO_TERM : polynomialBinomial(field, top, count);
  if (context.isInteger(bottom) && context.signs(bottom) === NEGATIVE) return ZERO_TERM;
  if (isNatural(top) && context.isInteger(bottom) && context.signs(gap) === NEGATIVE) return ZERO_TERM;
  return termOf(field.atom("binomial", [canonical(field, top), canonical(field, bottom)]));
}

/** A binomial coefficient through Gamma, where its top is shown to be no negative integer. */
export function binomialAsGammas(context: Context, top: Term, bottom: Term): Term | undefined {
  const { field } = context;
  const next = (term: Term): Term => field.plus(term, ONE_TERM);
  if (rationalOf(top)?.isInteger !== false && context.signs(next(top)) !== POSITIVE) return undefined;
  return field.product([
    gammaLike(context, "Gamma", next(top)),
    reciprocalGamma(context, next(bottom)),
    reciprocalGamma(context, next(field.minus(top, bottom))),
  ]);
}
