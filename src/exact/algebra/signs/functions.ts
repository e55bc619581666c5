// What is known of each function's values, whatever the facts.
import { Rational } from "../../../expr/rational.ts";
import {
  ANY_SIGN,
  flipped,
  NEGATIVE,
  NOT_NEGATIVE,
  NOT_NULL,
  NOT_POSITIVE,
  NULL,
  POSITIVE,
  type SignSet,
} from "../form/sign-set.ts";
import { type Atom, constant, negated, ONE_TERM, scaled, type Term } from "../ring/term.ts";
import { boundsAtZero } from "./bounds.ts";
import type { Bound, Probe } from "./probe.ts";

interface Behaviour {
  readonly signs?: (probe: Probe, ...args: Term[]) => SignSet;
  readonly bounds?: (probe: Probe, ...args: Term[]) => Bound[];
  /** The open interval on which a strictly increasing function is defined; an end that is left out is infinite. */
  readonly increasesOn?: { readonly from?: number; readonly to?: number };
}

const above = (value: Term, isStrict = false): Bound => ({ side: 1, value, isStrict });
const below = (value: Term, isStrict = false): Bound => ({ side: -1, value, isStrict });
const around = (size: Term, isStrict = false): Bound[] => [above(negated(size), isStrict), below(size, isStrict)];
const halfPi = (probe: Probe): Term => scaled(probe.context.field.pi, Rational.HALF);
const sameSigns = (probe: Probe, argument: Term): SignSet => probe.signs(argument);
const sizeSigns = (signs: SignSet): SignSet => (signs | flipped(signs)) & NOT_NEGATIVE;

/** Where the angle is shown to lie between two neighbouring multiples of pi. */
function sineSigns(probe: Probe, angle: Term): SignSet {
  const { field } = probe.context;
  const { low, high } = probe.range(field.over(angle, field.pi));
  const inside = low.isInfinite || high.isInfinite ? undefined : low.value.plus(high.value).times(Rational.HALF);
  for (const turns of inside ? [inside.floor()] : [0n, -1n]) {
    const past = field.minus(angle, scaled(field.pi, Rational.of(turns)));
    const fromStart = probe.signs(past);
    const toEnd = fromStart & NEGATIVE ? ANY_SIGN : probe.signs(field.minus(field.pi, past));
    if (!(toEnd & NEGATIVE)) return (turns % 2n === 0n ? POSITIVE : NEGATIVE) | ((fromStart | toEnd) & NULL);
  }
  return ANY_SIGN;
}

function waveBounds(probe: Probe, sineOfDistanceToPeaks: Term): Bound[] {
  return around(ONE_TERM, !(sineSigns(probe, sineOfDistanceToPeaks) & NULL));
}

function powerSignsOf(probe: Probe, base: Term, exponent: Term): SignSet {
  const signs = probe.signs(base);
  const isEven = probe.context.isInteger(scaled(exponent, Rational.HALF));
  return POSITIVE | (signs & NULL) | (isEven ? 0 : signs & NEGATIVE);
}

function binomialSigns(probe: Probe, top: Term, bottom: Term): SignSet {
  const { context } = probe;
  const isAboveMinusOne = (term: Term): boolean => probe.signs(context.field.plus(term, ONE_TERM)) === POSITIVE;
  if (!isAboveMinusOne(top)) return ANY_SIGN;
  if (isAboveMinusOne(bottom) && isAboveMinusOne(context.field.minus(top, bottom))) return POSITIVE;
  return context.isInteger(top) && context.isInteger(bottom) ? NOT_NEGATIVE : ANY_SIGN;
}

function maximumSigns(signs: readonly SignSet[]): SignSet {
  const some = signs.reduce((union, each) => union | each);
  const negative = signs.every((each) => each & NEGATIVE) ? NEGATIVE : 0;
  return negative | (signs.every((each) => each & NOT_POSITIVE) ? some & NULL : 0) | (some & POSITIVE);
}

function extremeBounds(probe: Probe, args: readonly Term[], side: 1 | -1): Bound[] {
  const ends = args.map((arg) => probe.range(arg)[side > 0 ? "high" : "low"]);
  const near = args.map((value) => ({ side, value, isStrict: false }));
  if (ends.some((each) => each.isInfinite)) return near;
  const far = ends.reduce((best, each) => (each.value.compare(best.value) === side ? each : best));
  return [...near, (side > 0 ? below : above)(constant(far.value))];
}

export const BEHAVIOURS: Record<string, Behaviour | undefined> = {
  radicand: { signs: sameSigns, bounds: (_, value) => [above(value), below(value)] },
  abs: {
    signs: (probe, value) => sizeSigns(probe.signs(value)),
    bounds: (probe, value) => extremeBounds(probe, [value, negated(value)], 1),
  },
  sign: { signs: sameSigns, bounds: () => around(ONE_TERM) },
  power: {
    signs: powerSignsOf,
    bounds: (probe, base, exponent) => {
      const { field } = probe.context;
      const gap = probe.signs(field.minus(field.raised(base, 2n), ONE_TERM));
      return gap === NULL || (!(gap & POSITIVE) && !(probe.signs(exponent) & NEGATIVE)) ? around(ONE_TERM) : [];
    },
  },
  exp: {
    signs: () => POSITIVE,
    bounds: (probe, value) => boundsAtZero(probe.signs(value), false).map((bound) => ({ ...bound, value: ONE_TERM })),
    increasesOn: {},
  },
  log: { signs: (probe, value) => probe.signs(probe.context.field.minus(value, ONE_TERM)), increasesOn: { from: 0 } },
  sin: {
    signs: sineSigns,
    bounds: (probe, angle) => waveBounds(probe, probe.context.field.plus(angle, halfPi(probe))),
  },
  cos: {
    signs: (probe, angle) => sineSigns(probe, probe.context.field.plus(angle, halfPi(probe))),
    bounds: waveBounds,
  },
  arcsin: {
    signs: sameSigns,
    bounds: (probe, value) => {
      const { field } = probe.context;
      return around(halfPi(probe), !(probe.signs(field.minus(field.raised(value, 2n), ONE_TERM)) & NULL));
    },
    increasesOn: { from: -1, to: 1 },
  },
  arctan: { signs: sameSigns, bounds: (probe) => around(halfPi(probe), true), increasesOn: {} },
  erf: { signs: sameSigns, bounds: () => around(ONE_TERM, true), increasesOn: {} },
  Gamma: {
    signs: (probe, value) => (probe.signs(value) & NEGATIVE && !probe.context.isInteger(value) ? NOT_NULL : POSITIVE),
    bounds: (probe, value) => (probe.context.isInteger(value) ? [above(ONE_TERM)] : []),
  },
  trigamma: { signs: () => POSITIVE },
  binomial: { signs: binomialSigns },
  floor: { bounds: (probe, value) => [above(probe.context.field.minus(value, ONE_TERM), true), below(value)] },
  max: {
    signs: (probe, ...args) => maximumSigns(args.map((arg) => probe.signs(arg))),
    bounds: (probe, ...args) => extremeBounds(probe, args, 1),
  },
  min: {
    signs: (probe, ...args) => flipped(maximumSigns(args.map((arg) => flipped(probe.signs(arg))))),
    bounds: (probe, ...args) => extremeBounds(probe, args, -1),
  },
};

/** An increasing function's values at the ends of its argument's range. */
export function monotoneBounds(probe: Probe, { head, args, isConstant }: Atom): Bound[] {
  const domain = BEHAVIOURS[head]?.increasesOn;
  if (!domain || isConstant) return [];
  const { low, high } = probe.range(args[0]);
  return [low, high].flatMap(({ value, isInfinite, isOpen }, position) => {
    const isInside =
      (domain.from === undefined || value.compare(Rational.of(domain.from)) > 0) &&
      (domain.to === undefined || value.compare(Rational.of(domain.to)) < 0);
    if (isInfinite || !isInside || value.sign === 0) return [];
    return [(position === 0 ? above : below)(probe.context.apply(head, constant(value)), isOpen)];
  });
}
