// Infinite sums and products. Acceleration gives divergent ones a value too, so convergence is judged first.

import type { Arithmetic, Value } from "../../enclosure/arithmetic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { blurred, isBounded, log2Size, log2Width } from "../../enclosure/measures.ts";
import { DOUBLE_BITS } from "../../enclosure/precision.ts";
import { UNDEFINED, UNSURE } from "../../enclosure/signals.ts";
import { infiniteSign } from "../../expr/build.ts";
import { Rational } from "../../expr/rational.ts";
import type { Range, SeriesNode } from "../../expr/tree.ts";
import { GaveUp } from "../../support/errors.ts";
import {
  type Accelerator,
  accelerate,
  levin,
  log2Distance,
  richardson,
  sharpest,
  type Term,
  withSafety,
  wynn,
} from "./acceleration.ts";
import { isHasty } from "./accuracy.ts";
import { isPiecewise, log2Reach } from "./constants.ts";
import { adoptAll, Diverges, type Host } from "./host.ts";

const UNSETTLED = new GaveUp("the series was not seen to converge");
const MAX_TERMS = 2048;
const MAX_ACCELERATED_BITS = 384;
/** An estimate with fewer bits than this says nothing. */
const LEAST_BITS = 12;

class Partials {
  /** Entry `n` combines the first `n` terms. */
  readonly totals: Value[];
  /** What each term changed. */
  readonly changes: Value[] = [];
  private readonly inner: Map<string, Value>;

  constructor(
    readonly host: Host,
    private readonly node: SeriesNode,
    bindings: Bindings,
    private readonly start: bigint,
    private readonly step: bigint,
  ) {
    this.inner = adoptAll(host.arithmetic, bindings);
    this.totals = [node.operator === "sum" ? Rational.ZERO : Rational.ONE];
  }

  extendTo(count: number): void {
    const { arithmetic } = this.host;
    for (let index = this.changes.length; index < count; index++) {
      this.inner.set(this.node.variable, Rational.of(this.start + this.step * BigInt(index)));
      const term = this.host.value(this.node.body, this.inner);
      const total = this.totals[index];
      const change =
        this.node.operator === "sum" ? term : arithmetic.multiply(total, arithmetic.subtract(term, Rational.ONE));
      if (!isBounded(change)) throw UNSURE;
      this.changes.push(change);
      this.totals.push(arithmetic.add(total, arithmetic.interval(change)));
    }
  }

  /** The largest change in the last quarter of the first `count` terms. */
  log2Envelope(count: number): number {
    return Math.max(...this.changes.slice(0.75 * count, count).map(log2Size));
  }

  /** By how many powers of two the terms fell while their number doubled to `count`. */
  decayAt(count: number): number {
    return this.log2Envelope(count / 2) - this.log2Envelope(count);
  }

  /** The sign that the later half of the changes share, or 0. */
  lateSign(): number {
    const signs = new Set(
      this.changes.slice(this.changes.length / 2).map((change) => this.host.arithmetic.sign(change)),
    );
    return signs.size === 1 ? ([...signs][0] ?? 0) : 0;
  }

  /** `count` totals, `stride` apart, that end with the first `end` terms. */
  window(end: number, count: number, stride: number): Term[] {
    const counts = Array.from({ length: count }, (_, index) => end - stride * (count - 1 - index));
    return counts.map((terms) => this.termAt(terms));
  }

  termAt(count: number): Term {
    return { place: Rational.of(count), value: this.totals[count] };
  }
}

/** The total so far, where the terms have fallen geometrically to nothing. */
function summedDirectly(partials: Partials, count: number, wantedBits: number): Value | undefined {
  const [early, middle, late] = [count / 4, count / 2, count].map((terms) => partials.log2Envelope(terms));
  const total = partials.totals[count];
  const scale = Math.max(...partials.totals.map(log2Size));
  // A fall that is slowing down may yet turn, as that of n! / 1000^n does.
  const keepsFalling = late < middle - 8 && (early <= middle || middle - late >= 1.8 * (early - middle));
  const isDone = late === -Infinity || (keepsFalling && late < scale - wantedBits);
  return isDone ? blurred(partials.host.arithmetic, total, late + Math.log2(count)) : undefined;
}

/** One method on two separate stretches of the series. */
function onTwoStretches(arithmetic: Arithmetic, method: Accelerator, stretches: Term[][]): Value | undefined {
  const [first, second] = stretches.map((terms) => accelerate(arithmetic, terms, method));
  return first && second && arithmetic.hull(first, second);
}

function accelerated(partials: Partials, count: number, isGoodEnough: (value: Value) => boolean): Value | undefined {
  const { arithmetic } = partials.host;
  const length = Math.min(count / 4, arithmetic.floats.bits >> 3, 32);
  const consecutive = (): Term[][] => [count / 2, count].map((end) => partials.window(end, length, 1));
  const strided = (): Term[][] =>
    [count, count - 1].map((end) => partials.window(end, length - 1, Math.floor(count / length)));
  const doubling = (): Term[][] =>
    [count, 0.75 * count].map((end) => {
      const counts = Array.from({ length: Math.log2(count) - 2 }, (_, halvings) => end >> halvings);
      return counts.reverse().map((terms) => partials.termAt(terms));
    });
  const plans: [Accelerator, () => Term[][]][] = [
    [levin, consecutive],
    [richardson, strided],
    [wynn, consecutive],
    [wynn, doubling],
  ];
  let best: Value | undefined;
  for (const [method, stretches] of plans) {
    partials.host.budget.spend(4 * length * length);
    best = sharpest(arithmetic, [best, onTwoStretches(arithmetic, method, stretches())]);
    if (best && isGoodEnough(best)) break;
  }
  return best;
}

function limitOfPartials(partials: Partials, node: SeriesNode, reach: number): Value {
  const { arithmetic } = partials.host;
  const { bits } = arithmetic.floats;
  const isShort = isHasty(bits);
  // A piecewise term may change its form as late as its constants say, and no extrapolation foresees that.
  const isSmooth = !isPiecewise(node.body);
  const fewest = Math.max(
    bits === DOUBLE_BITS ? 32 : isShort ? 64 : 128,
    2 * Math.min(2 ** reach, isSmooth ? 256 : Infinity),
  );
  const wantedBits = isShort ? 30 : Math.min(bits, MAX_ACCELERATED_BITS) / 2;
  let best: Value | undefined;
  const hasBits = (value: Value, wanted: number): boolean =>
    log2Width(arithmetic, value) <= Math.max(...partials.totals.map(log2Size)) - wanted;
  for (let count = 2 ** Math.ceil(Math.log2(fewest)); count <= (isShort ? 128 : MAX_TERMS); count *= 2) {
    partials.extendTo(count);
    const direct = summedDirectly(partials, count, isShort ? wantedBits : bits - 16);
    if (direct) return direct;
    const [early, middle, decay] = [count / 4, count / 2, count].map((terms) => partials.decayAt(terms));
    const sign = partials.lateSign();
    // A geometric factor, however weak, would make each change of the decay twice the last.
    const isSteady = decay - middle <= 0.75 * Math.max(0, middle - early) + 1e-9 && count >= 128;
    const finalDecay = Math.max(decay, 2 * decay - middle);
    if (isSteady && 16 * 2 ** reach <= count && sign !== 0 && finalDecay < 1.001) throw new Diverges(node, sign);
    if (isSteady && Math.abs(finalDecay) < 1e-3) throw UNSETTLED;
    const isFallingFast = decay > 8 && decay * (MAX_TERMS / count) > bits;
    if (decay < (sign === 0 ? 0.1 : 1.05) || (isFallingFast && !isShort && count < MAX_TERMS)) continue;
    const guess = accelerated(partials, count, (value) => hasBits(value, wantedBits));
    const cautious =
      guess && !isSmooth ? blurred(arithmetic, guess, log2Distance(arithmetic, guess, partials.totals[count])) : guess;
    best = sharpest(arithmetic, [best, cautious]);
    if (best && hasBits(best, wantedBits)) break;
  }
  if (!best || !hasBits(best, LEAST_BITS)) throw UNSETTLED;
  return best;
}

export function infiniteSeriesOf(host: Host, node: SeriesNode, { from, to }: Range, bindings: Bindings): Value {
  const { arithmetic } = host;
  const { bits } = arithmetic.floats;

  if (infiniteSign(from) > 0 || infiniteSign(to) < 0) throw UNDEFINED;
  const finiteEnd = [from, to].find((end) => !infiniteSign(end));
  const start = finiteEnd ? arithmetic.exact(host.value(finiteEnd, bindings)) : Rational.ZERO;
  if (!start?.isInteger) throw start ? UNDEFINED : UNSURE;
  const inner = host.inner(bits);
  const reach = log2Reach(inner, node, bindings);
  const half = (first: bigint, step: bigint): Value => {
    const value = limitOfPartials(new Partials(inner, node, bindings, first, step), node, reach);
    return withSafety(arithmetic, value);
  };
  if (finiteEnd) return half(start.numerator, finiteEnd === from ? 1n : -1n);
  return arithmetic[node.operator === "sum" ? "add" : "multiply"](half(0n, 1n), half(-1n, -1n));
}
