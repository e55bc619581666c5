// Infinite sums and products. Acceleration gives divergent ones a value too, so convergence is judged first.

import type { Value } from "../../enclosure/arithmetic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { blurred, log2Width } from "../../enclosure/measures.ts";
import { DOUBLE_BITS } from "../../enclosure/precision.ts";
import { UNDEFINED, UNSURE } from "../../enclosure/signals.ts";
import { infiniteSign } from "../../expr/build.ts";
import { isPiecewise } from "../../expr/kinds.ts";
import { Rational } from "../../expr/rational.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Expr, Range, SeriesNode } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { progression } from "../../support/collections.ts";
import { GaveUp } from "../../support/errors.ts";
import {
  type Accelerator,
  accelerate,
  levin,
  log2Distance,
  richardson,
  sharpest,
  withSafety,
  wynn,
} from "./acceleration.ts";
import { isHasty } from "./accuracy.ts";
import { log2Reach } from "./constants.ts";
import { Diverges, type Host } from "./host.ts";
import { isSpecialFunction } from "./kinds.ts";
import { Partials } from "./partials.ts";

const UNSETTLED = new GaveUp("the series was not seen to converge");
const MAX_TERMS = { hasty: 128, patient: 2048 };
const HASTY_WANTED_BITS = 30;
const MAX_ACCELERATED_BITS = 192;
/** An acceleration that gains fewer bits than this on the partial sums has not understood them. */
const LEAST_GAIN = 10;
const LEAST_TURNS = 4;

function run(end: number, length: number, stride: number): number[] {
  return progression(end - stride * (length - 1), length, stride);
}

/** Each accelerator, with the totals up to `end` that it works on. */
const PLANS: readonly (readonly [Accelerator, (end: number, length: number) => number[]])[] = [
  [levin, (end, length) => run(end, length, 1)],
  [richardson, (end, length) => run(end, Math.min(length, end >> 1), Math.max(2, 2 * Math.floor(end / length / 2)))],
  [wynn, (end, length) => run(end, length, 1)],
  [wynn, (end) => run(0, Math.log2(end) - 1, 1).map((halvings) => end * 2 ** halvings)],
];

/** The terms have fallen geometrically to nothing. */
function summedDirectly(partials: Partials, wantedBits: number): Value | undefined {
  const { count, totals, scale, host } = partials;
  const [, middle, decay] = partials.decays();
  const last = partials.log2Envelope(count);
  // A fall that is slowing down may yet turn, as that of n! / 1000^n does.
  const isDone = last === -Infinity || (decay > 8 && decay >= 1.8 * middle && last < scale - wantedBits);
  return isDone ? blurred(host.arithmetic, totals[count], last + Math.log2(count)) : undefined;
}

/** Each method is run on two separate stretches of the series, which must agree. */
function accelerated(partials: Partials, wantedBits: number): Value | undefined {
  const { count, totals, scale, host } = partials;
  const { arithmetic } = host;
  const length = Math.min(count / 4, arithmetic.floats.bits >> 3, 32);
  let best: Value | undefined;
  for (const [method, countsUpTo] of PLANS) {
    host.budget.spend(4 * length * length);
    const [first, second] = [count / 2, count].map((end) =>
      accelerate(arithmetic, partials.termsAt(countsUpTo(end, length)), method),
    );
    best = sharpest(arithmetic, [best, first && second && arithmetic.hull(first, second)]);
    if (best && log2Width(arithmetic, best) <= scale - wantedBits) break;
  }
  if (!best) return undefined;
  const remainder = Math.max(log2Distance(arithmetic, best, totals[count / 2]), partials.log2Envelope(count / 2));
  if (log2Width(arithmetic, best) > Math.max(remainder - LEAST_GAIN, scale - wantedBits)) return undefined;
  // A piecewise term may change its form later, which no extrapolation foresees.
  return someNode(partials.node.body, isPiecewise) ? blurred(arithmetic, best, remainder) : best;
}

/** Where no acceleration fits, the rest is at most that of a power law through the latest terms. */
function boundedByTrend(partials: Partials): Value | undefined {
  const { count, totals, host } = partials;
  const decay = Math.min(...partials.decays());
  const log2Rest = partials.log2Envelope(count) + Math.log2(count / (decay - 1));
  return decay > 1.5 ? blurred(host.arithmetic, totals[count], log2Rest) : undefined;
}

function mayFallGeometrically({ body, variable, operator }: SeriesNode): boolean {
  const isExponential = (node: Expr): boolean =>
    node.kind === "power"
      ? dependsOn(node.exponent, variable)
      : node.kind === "call" && (node.name === "exp" || isSpecialFunction(node));
  return operator === "product" || someNode(body, isExponential);
}

/** Throws where the terms plainly fall too slowly. Otherwise tells whether they fall in a way that can be continued. */
function convergesRegularly(partials: Partials): boolean {
  const [early, middle, decay] = partials.decays();
  const sign = partials.lateSign();
  // A geometric factor, however weak, would make each change of the decay twice the last.
  const isSteady = decay - middle <= 0.75 * Math.max(0, middle - early) + 1e-9;
  const finalDecay = Math.max(decay, 2 * decay - middle);
  if (isSteady && sign !== 0 && finalDecay < 1.001 && (decay < 0 || Math.abs(decay - middle) < 0.02)) {
    throw new Diverges(partials.node, sign);
  }
  if ((isSteady && finalDecay < -0.5) || [early, middle, decay].every((fall) => Math.abs(fall) < 1e-9)) throw UNDEFINED;
  // Terms that pass through zero only once are far from their final course.
  if (sign === 0) return decay > 0.1 && middle > 0 && partials.lateTurns() >= LEAST_TURNS;
  const isLikePower = Math.abs(decay - middle) <= 0.1;
  const isGeometric = mayFallGeometrically(partials.node) && Math.abs((decay - middle) / (middle - early) - 2) <= 0.5;
  return decay > 1.05 && (isLikePower || isGeometric);
}

/** A sum of terms may hide a late bump behind an early one; a single one shows where it is heading. */
function isOneTerm(body: Expr): boolean {
  return body.kind !== "add" && !someNode(body, isPiecewise);
}

/** `reach` is the size of the constants: only well past it have the terms taken their final course. */
function limitOfPartials(partials: Partials, reach: number): Value {
  const { arithmetic } = partials.host;
  const { bits } = arithmetic.floats;
  const isBrief = isHasty(bits);
  const most = MAX_TERMS[isBrief ? "hasty" : "patient"];
  const wantedBits = isBrief ? HASTY_WANTED_BITS : Math.min(bits / 2, MAX_ACCELERATED_BITS);
  let best: Value | undefined;
  for (let count = bits === DOUBLE_BITS ? 32 : isBrief ? 64 : 128; count <= most; count *= 2) {
    partials.extendTo(count);
    const isTelling = count >= 2 * reach || (isOneTerm(partials.node.body) && partials.log2Envelope(count) > -Infinity);
    const direct = isTelling ? summedDirectly(partials, isBrief ? wantedBits : bits - 16) : undefined;
    if (direct) return direct;
    if (count < 8 * reach || !convergesRegularly(partials)) continue;
    const decay = partials.decays()[2];
    const willEndDirectly = !isBrief && decay > 8 && decay * most > bits * count && count < most;
    best = willEndDirectly
      ? best
      : sharpest(arithmetic, [best, accelerated(partials, wantedBits) ?? boundedByTrend(partials)]);
    if (best && log2Width(arithmetic, best) <= partials.scale - wantedBits) break;
  }
  if (!best) throw UNSETTLED;
  return best;
}

export function infiniteSeriesOf(host: Host, node: SeriesNode, { from, to }: Range, bindings: Bindings): Value {
  const { arithmetic } = host;
  if (infiniteSign(from) > 0 || infiniteSign(to) < 0) throw UNDEFINED;
  const finiteEnd = [from, to].find((end) => !infiniteSign(end));
  const start = finiteEnd ? arithmetic.exact(host.value(finiteEnd, bindings)) : Rational.ZERO;
  if (!start?.isInteger) throw start ? UNDEFINED : UNSURE;
  const reach = 2 ** log2Reach(host, node, bindings);
  const half = (first: bigint, step: bigint): Value =>
    withSafety(arithmetic, limitOfPartials(new Partials(host, node, bindings, first, step), reach));
  if (finiteEnd) return half(start.numerator, finiteEnd === from ? 1n : -1n);
  return arithmetic[node.operator === "sum" ? "add" : "multiply"](half(0n, 1n), half(-1n, -1n));
}
