// A limit is read off two unrelated sequences of points on each side, which must all lead to one value.

import type { Arithmetic, Value } from "../../enclosure/arithmetic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { blurred, isBounded, log2Size, log2Width, powerOfTwo } from "../../enclosure/measures.ts";
import { DOUBLE_BITS } from "../../enclosure/precision.ts";
import { outcomeOf, UNDEFINED, UNSURE } from "../../enclosure/signals.ts";
import { infiniteSign } from "../../expr/build.ts";
import { Rational } from "../../expr/rational.ts";
import { someNode } from "../../expr/traverse.ts";
import type { LimitNode } from "../../expr/tree.ts";
import { GaveUp } from "../../support/errors.ts";
import { accelerate, log2Distance, richardson, sharpest, type Term, withSafety, wynn } from "./acceleration.ts";
import { isHasty } from "./accuracy.ts";
import { log2Reach } from "./constants.ts";
import { adoptAll, Diverges, type Host, SAFETY_BITS } from "./host.ts";
import { isEstimated } from "./kinds.ts";

const UNSETTLED = new GaveUp("the limit could not be found numerically");
const MAX_BITS = 3072;
const ESTIMATED_TERM_BITS = 16;
const MAX_EXACT_POWER = 4096;
/** Quadrature in doubles and sums taken term by term cannot be trusted, or afforded, further out. */
const MAX_POWER_WITH_OPERATORS = { hasty: 7, patient: 10 };

/** Its places are near `2^power`: that times `factor`, or an integer of the given parity. */
interface Route {
  readonly factor: Rational;
  readonly parity: bigint;
  readonly firstLeap: number;
}

// The factors keep clear of the periods of floor(x) and sin(pi x).
const ROUTES: readonly Route[] = [
  { factor: Rational.of(1009, 1013), parity: 0n, firstLeap: 2 },
  { factor: Rational.of(1427, 1019), parity: 1n, firstLeap: 3 },
];

/** A value, or the sign of an infinite limit. */
type Ending = Value | number;

class Approach {
  private bits: number;
  private isOverIntegers = false;
  private readonly arithmetic: Arithmetic;
  private readonly wantedBits: number;
  private readonly termBits: number;
  private readonly maxBits: number;
  private readonly maxPower: number;
  private readonly reach: number;

  constructor(
    private readonly host: Host,
    private readonly node: LimitNode,
    private readonly bindings: Bindings,
    private readonly side: number,
  ) {
    this.arithmetic = host.arithmetic;
    this.bits = host.arithmetic.floats.bits;
    this.wantedBits = isHasty(this.bits) ? 36 : this.bits / 2;
    const hasOperators = someNode(node.body, (part) => part.kind === "series" || isEstimated(part));
    this.termBits = someNode(node.body, isEstimated) ? ESTIMATED_TERM_BITS : this.wantedBits;
    this.maxPower = hasOperators
      ? MAX_POWER_WITH_OPERATORS[isHasty(this.bits) ? "hasty" : "patient"]
      : this.bits === DOUBLE_BITS
        ? 64
        : 2 ** 44;
    this.maxBits =
      hasOperators || this.bits === DOUBLE_BITS ? this.bits : isHasty(this.bits) ? 4 * this.bits : MAX_BITS;
    this.reach = log2Reach(host.inner(this.bits), node, bindings);
  }

  /** Undefined where the body has no values on this side. */
  ending(): Ending | undefined {
    const probePower = Math.min(Math.ceil(this.reach) + 6, this.maxPower);
    const isUndefined = (): boolean => this.termAt(ROUTES[0], probePower) === UNDEFINED;
    if (isUndefined()) {
      this.isOverIntegers = infiniteSign(this.node.target) !== 0;
      if (isUndefined()) return undefined;
    }
    const [first, second] = ROUTES.map((route) => this.endingOf(route));
    return joined(this.arithmetic, first, second);
  }

  private placeAt(arithmetic: Arithmetic, { factor, parity }: Route, power: number): Value {
    if (power > MAX_EXACT_POWER) return arithmetic.multiply(factor, powerOfTwo(arithmetic, power));
    const whole = (BigInt(4 + 4 * (power % 1)) << BigInt(Math.floor(power))) / 4n;
    return this.isOverIntegers ? Rational.of(whole + parity * (whole / 2n + 1n)) : factor.times(Rational.of(whole));
  }

  private valueAt(route: Route, power: number): Value {
    const { body, variable, target } = this.node;
    const inner = this.host.inner(this.bits);
    const { arithmetic } = inner;
    const bindings = adoptAll(arithmetic, this.bindings);
    const place = arithmetic.multiply(Rational.of(this.side), this.placeAt(arithmetic, route, power));
    const x = infiniteSign(target)
      ? place
      : arithmetic.add(inner.value(target, bindings), arithmetic.reciprocal(place));
    return inner.value(body, bindings.set(variable, x));
  }

  /** Raises the precision until cancellation leaves enough digits. */
  private termAt(route: Route, power: number): Term | GaveUp {
    for (; ; this.bits *= 4) {
      const outcome = outcomeOf(() => this.valueAt(route, power));
      if (outcome instanceof GaveUp && outcome !== UNSURE) return outcome;
      if (!(outcome instanceof GaveUp) && isBounded(outcome)) {
        const value = this.arithmetic.adopt(outcome);

        const lost = log2Width(this.arithmetic, value) - Math.max(log2Size(value), -2 * this.reach);
        if (lost <= -this.termBits) return { place: this.placeAt(this.arithmetic, route, power), value };
      }
      if (this.bits * 4 > this.maxBits) return UNSURE;
    }
  }

  /** The terms at rising powers, from the first that has a value until one has none or nothing changes any more. */
  private follow(route: Route, first: number, next: (power: number) => number, last: number): Term[] {
    const terms: Term[] = [];
    this.bits = this.arithmetic.floats.bits;
    for (let power = first; power <= Math.min(last, this.maxPower); power = next(power)) {
      const term = this.termAt(route, power);
      if (term instanceof GaveUp && (terms.length > 0 || power > this.reach + 6)) break;
      if (term instanceof GaveUp) continue;
      terms.push(term);
      if (power >= 4 * this.reach + this.wantedBits && this.isSharp(settledValue(this.arithmetic, terms), terms)) break;
    }
    const end = terms.at(-1);
    return end && log2Size(end.place) >= this.reach + 1.9 ? terms : [];
  }

  private walk(route: Route): Term[] {
    const length = isHasty(this.arithmetic.floats.bits) ? 12 : 24;
    const first = Math.max(1, Math.min(Math.floor(this.reach), this.maxPower - length));
    return this.follow(route, first, (power) => power + 1, this.reach + length);
  }

  /** Where the walk cannot go far, more points on its last stretch give an extrapolation more to work with. */
  private lastOctaves(route: Route, lastPower: number): Term[] {
    this.bits = this.arithmetic.floats.bits;
    const powers = Array.from({ length: 16 }, (_, index) => lastPower - (16 - index) / 4).filter((power) => power >= 3);
    return powers.map((power) => this.termAt(route, power)).filter((term): term is Term => !(term instanceof GaveUp));
  }

  private isSharp(value: Value | undefined, terms: readonly Term[]): boolean {
    if (!value) return false;
    const scale = Math.max(log2Size(value), Math.min(0, log2Size(terms[0].value)));
    return log2Width(this.arithmetic, value) <= scale - this.wantedBits + 8;
  }

  private endingOf(route: Route): Ending {
    const { arithmetic } = this;
    // Squaring the place at each step outruns any power of a logarithm.
    const leaps = this.follow(route, route.firstLeap, (power) => 2 * power, Infinity);
    const settled = settledValue(arithmetic, leaps);
    if (settled && this.isSharp(settled, leaps)) return settled;
    // Where the leaps got far, they know better than any shorter walk.
    const terms = leaps.length > 7 ? leaps : this.walk(route);
    const growth = growthOf(arithmetic, terms);
    const [leapt, walked] = [leaps, terms].map((list) => Math.max(...list.map(({ place }) => log2Size(place))));
    const leapsKnowMore = leaps.length >= 4 && leapt > walked + 1;
    if (growth !== 0 && !settled && (!leapsKnowMore || growthOf(arithmetic, leaps) === growth)) return growth;
    const rough = settledValue(arithmetic, terms);
    if (!rough || (leapsKnowMore && !settled)) throw UNSETTLED;
    const fits = (guess: Value): boolean =>
      [rough, settled].every((known) => !(known && arithmetic.sign(arithmetic.subtract(guess, known))));
    const isBrief = isHasty(arithmetic.floats.bits);
    const latest = terms.slice(isBrief ? -7 : -20);
    const isCutShort = terms !== leaps && walked < this.reach + 16 && !isBrief;
    const extrapolations = [
      () => (terms === leaps ? undefined : accelerate(arithmetic, latest, richardson)),
      () => accelerate(arithmetic, latest, wynn),
      () =>
        isCutShort ? accelerate(arithmetic, this.lastOctaves(route, Math.floor(walked + 0.1)), richardson) : undefined,
    ];
    let best = sharpest(arithmetic, [rough, settled]);
    for (const extrapolation of extrapolations) {
      const guess = this.isSharp(best, terms) ? undefined : extrapolation();
      if (guess && fits(guess)) best = sharpest(arithmetic, [best, guess]);
    }
    if (!best) throw UNSETTLED;
    return best;
  }
}

function lastSteps(arithmetic: Arithmetic, terms: readonly Term[]): Value[] {
  const last = terms.slice(-4);
  return last.slice(1).map(({ value }, index) => arithmetic.subtract(value, last[index].value));
}

/** The last term, give or take what is left if the steps go on shrinking as they have. */
function settledValue(arithmetic: Arithmetic, terms: readonly Term[]): Value | undefined {
  const steps = lastSteps(arithmetic, terms);
  const isShrinking = (step: Value, index: number): boolean =>
    index === 0 || !arithmetic.sign(step) || log2Size(step) <= log2Size(steps[index - 1]) - 0.35;
  if (steps.length < 3 || !steps.every(isShrinking)) return undefined;
  return blurred(arithmetic, terms[terms.length - 1].value, log2Size(steps[2]) + 2);
}

/** The sign of steps that all go one way without shrinking, or else 0. */
function growthOf(arithmetic: Arithmetic, terms: readonly Term[]): number {
  const steps = lastSteps(arithmetic, terms);
  const sign = steps.length === 3 ? (arithmetic.sign(steps[0]) ?? 0) : 0;
  const keepsOn = (step: Value, index: number): boolean =>
    arithmetic.sign(step) === sign && (index === 0 || log2Size(step) >= log2Size(steps[index - 1]) - 1e-3);
  return steps.every(keepsOn) ? sign : 0;
}

function joined(arithmetic: Arithmetic, first: Ending, second: Ending): Ending {
  if (typeof first === "number" || typeof second === "number") {
    if (first === second) return first;
  } else {
    const error = Math.max(log2Width(arithmetic, first), log2Width(arithmetic, second));
    if (log2Distance(arithmetic, first, second) <= error + SAFETY_BITS) return arithmetic.hull(first, second);
  }
  throw new GaveUp("the limit does not seem to exist");
}

export function limitOf(host: Host, node: LimitNode, bindings: Bindings): Value {
  const { arithmetic } = host;

  const toward = infiniteSign(node.target) || { above: 1, below: -1, both: 0 }[node.side ?? "both"];
  const endings = (toward ? [toward] : [1, -1]).flatMap(
    (side) => new Approach(host, node, bindings, side).ending() ?? [],
  );
  if (endings.length === 0) throw UNDEFINED;
  const ending = endings.reduce((first, second) => joined(arithmetic, first, second));
  if (typeof ending === "number") throw new Diverges(node, ending);
  return withSafety(arithmetic, ending);
}
