import { Rational } from "../../../expr/rational.ts";
import type { Context } from "../form/context.ts";
import type { Field } from "../form/field.ts";
import { canonical } from "../form/fractions.ts";
import { rangeProduct } from "../ring/integers.ts";
import { NoValue } from "../ring/no-value.ts";
import { constant, negated, ONE_TERM, rationalOf, scaled, type Term, termOf } from "../ring/term.ts";
import { rotationBy, squareRoot } from "./trigonometric.ts";

export const MAX_FACTORIAL = 3000n;
const MAX_GAUSS_DENOMINATOR = 12n;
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

/** Gauss's digamma theorem, for a fraction between 0 and 1. */
function byGaussTheorem(context: Context, point: Rational): Term {
  const { field } = context;
  const parts = point.denominator;
  const { cos, sin } = halfTurns(context, constant(point));
  const weighted = Array.from({ length: Number((parts - 1n) / 2n) }, (_, at) => {
    const weight = halfTurns(context, constant(point.times(Rational.of(2 * at + 2)))).cos;
    const chord = halfTurns(context, constant(Rational.of(at + 1, parts))).sin;
    return field.product([constant(2), weight, context.apply("log", chord)]);
  });
  const cotangent = scaled(field.times(field.pi, field.over(cos, sin)), Rational.HALF);
  return field.sum([
    digammaAtOne(context),
    negated(context.apply("log", constant(2n * parts))),
    negated(cotangent),
    ...weighted,
  ]);
}

/** At a rational point in (0, 1]. Variables remain only below 1/2. */
function inUnitInterval(context: Context, name: string, point: Rational): Term {
  const family = GAMMA_FAMILY[name];
  if (point.isInteger) return family.atOne(context);
  const order = point.compare(Rational.HALF);
  if (order === 0) return family.atHalf(context);
  if (name === "digamma" && point.denominator <= MAX_GAUSS_DENOMINATOR) return byGaussTheorem(context, point);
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
