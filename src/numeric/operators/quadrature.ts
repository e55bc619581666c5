// Double-exponential quadrature in long floats. It sharpens an integral that is already known to converge.
import { approximately, type Value } from "../../enclosure/arithmetic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { blurred, centreOf, log2Size, log2Width } from "../../enclosure/measures.ts";
import { exp } from "../../enclosure/powers.ts";
import { outcomeOf, UNDEFINED, UNSURE } from "../../enclosure/signals.ts";
import { infiniteSign } from "../../expr/build.ts";
import { Rational } from "../../expr/rational.ts";
import type { Expr, IntegralNode, Range } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import { GaveUp } from "../../support/errors.ts";
import { edgesOf, landmarksOf } from "../evaluate/zeros/landmarks.ts";
import { log2Distance } from "./acceleration.ts";
import type { Doubles } from "./doubles.ts";
import { type Host, SAFETY_BITS } from "./host.ts";
import { bracketZero } from "./roots.ts";

const UNSETTLED = new GaveUp("the quadrature did not settle");
const MAX_PIECES = 12;
const MAX_HALVINGS = 7;
/** At this parameter a node lies within 2^-10000 of the end. */
const MAX_PARAMETER = 9;

/** An end of a piece: a value, or the sign of an infinite one. */
type End = Value | number;

/** The integrand times the weight of the node at a parameter. */
type Summand = (parameter: Rational) => Value;

function summandOn(host: Host, integrand: (x: Value) => Value, from: End, to: End): Summand {
  const { arithmetic } = host;
  return (parameter) => {
    host.budget.spend(40);
    const growth = exp(arithmetic, parameter);
    const decay = arithmetic.reciprocal(growth);
    const stretch = exp(arithmetic, arithmetic.subtract(growth, decay));
    const weight = arithmetic.multiply(stretch, arithmetic.add(growth, decay));
    if (typeof to === "number") return arithmetic.multiply(weight, integrand(arithmetic.add(from as Value, stretch)));
    if (typeof from === "number") return arithmetic.multiply(weight, integrand(arithmetic.subtract(to, stretch)));
    const share = arithmetic.reciprocal(arithmetic.add(Rational.ONE, stretch));
    const toEnd = arithmetic.multiply(arithmetic.subtract(to, from), share);
    const x =
      parameter.sign < 0 ? arithmetic.add(from, arithmetic.multiply(toEnd, stretch)) : arithmetic.subtract(to, toEnd);
    return arithmetic.multiply(arithmetic.multiply(weight, arithmetic.multiply(toEnd, share)), integrand(x));
  };
}

/** The sum at `first`, `first + spacing` and so on, until the terms vanish or rounding swamps them. */
function outward(host: Host, summand: Summand, first: Rational, spacing: Rational, log2Negligible: number): Value {
  const { arithmetic } = host;
  let total: Value = Rational.ZERO;
  let last = Infinity;
  for (let parameter = first; Math.abs(parameter.toNumber()) <= MAX_PARAMETER; parameter = parameter.plus(spacing)) {
    const term = outcomeOf(() => summand(parameter));
    const isFar = Math.abs(parameter.toNumber()) >= 3;
    if (term instanceof GaveUp && (term === UNDEFINED || !isFar)) throw term === UNSURE ? UNSETTLED : term;
    if (term instanceof GaveUp || (isFar && log2Width(arithmetic, term) > Math.max(last, log2Negligible))) break;
    total = arithmetic.add(total, term);
    const size = log2Size(term);
    if (isFar && Math.max(size, last) < log2Negligible) return total;
    last = size;
  }
  return blurred(arithmetic, total, last - Math.log2(Math.abs(spacing.toNumber())));
}

/** The trapezoidal and the midpoint rule share no node, and must agree. */
function integrateOn(host: Host, summand: Summand, log2Tolerance: number): Value {
  const { arithmetic } = host;
  const rule = (offset: Rational, spacing: Rational): Value => {
    const right = outward(host, summand, offset, spacing, log2Tolerance - 8);
    const left = outward(host, summand, offset.minus(spacing), spacing.negated(), log2Tolerance - 8);
    return arithmetic.multiply(arithmetic.add(left, right), spacing);
  };
  let spacing = Rational.of(1, 4);
  // No node falls on the centre, where a removable singularity is likeliest.
  const offset = Rational.of(1, 1024);
  let trapezoid = rule(offset, spacing);
  for (let halvings = 2; halvings <= MAX_HALVINGS; halvings++) {
    const half = spacing.times(Rational.HALF);
    const midpoint = rule(offset.plus(half), spacing);
    const both = arithmetic.hull(trapezoid, midpoint);
    const noise = Math.max(log2Width(arithmetic, trapezoid), log2Width(arithmetic, midpoint));
    if (log2Distance(arithmetic, trapezoid, midpoint) <= Math.max(log2Tolerance, noise + 1)) return both;
    [trapezoid, spacing] = [arithmetic.multiply(arithmetic.add(trapezoid, midpoint), Rational.HALF), half];
  }
  throw UNSETTLED;
}

/** The kinks, located sharply, and the flanks of narrow peaks, ascending. */
function cutsOf(
  host: Host,
  doubles: Doubles,
  node: IntegralNode,
  low: number,
  high: number,
  bindings: Bindings,
): Value[] {
  const { body, variable } = node;
  const others = [...freeSymbols(body)].filter((name) => name !== variable);
  const point = others.map((name) => approximately(bindings.get(name) ?? Rational.ZERO));
  const isApart = (first: number, second: number): boolean =>
    second - first > 1e-9 * Math.min(Math.abs(first), Math.abs(second));
  const cuts: { near: number; mark: Expr }[] = [];
  for (const mark of [...edgesOf(body, variable), ...landmarksOf(body, variable)]) {
    for (const near of doubles.compileZeros(mark, variable, others)(point)) {
      const isNew = cuts.every((cut) => isApart(cut.near, near) || isApart(near, cut.near));
      if (isNew && isApart(low, near) && isApart(near, high)) cuts.push({ near, mark });
    }
  }
  if (cuts.length >= MAX_PIECES) throw UNSETTLED;
  const { arithmetic } = host;
  return cuts
    .sort((first, second) => first.near - second.near)
    .map(({ near, mark }) =>
      centreOf(arithmetic, bracketZero(host, mark, variable, near, bindings) ?? arithmetic.adopt(near)),
    );
}

export function sharpenIntegral(
  host: Host,
  doubles: Doubles,
  node: IntegralNode,
  range: Range,
  bindings: Bindings,
  rough: Value,
): Value {
  const inner = host.inner(host.arithmetic.floats.bits);
  const { arithmetic } = inner;
  const ends = [range.from, range.to].map((end): End => infiniteSign(end) || inner.value(end, bindings));
  const places = ends.map((end) => (typeof end === "number" ? end * Infinity : approximately(end)));
  const isReversed = places[0] > places[1];
  const [from, to] = isReversed ? ends.toReversed() : ends;
  const cuts = cutsOf(inner, doubles, node, Math.min(...places), Math.max(...places), bindings);
  if (cuts.length === 0 && typeof from === "number" && typeof to === "number") cuts.push(Rational.ZERO);
  const moving = new Map(bindings);
  const integrand = (x: Value): Value => inner.value(node.body, moving.set(node.variable, x));
  // The rough value's width tells the size of the integrand even where the integral vanishes.
  const log2Tolerance = Math.max(log2Size(rough), log2Width(arithmetic, rough) + 30) - 0.45 * arithmetic.floats.bits;
  const stops = [from, ...cuts, to];
  const total = stops
    .slice(1)
    .map((end, index) => integrateOn(inner, summandOn(inner, integrand, stops[index], end), log2Tolerance))
    .reduce((sum, piece) => arithmetic.add(sum, piece));
  const value = blurred(arithmetic, total, Math.max(log2Width(arithmetic, total), log2Tolerance - 8) + SAFETY_BITS);
  const signed = isReversed ? arithmetic.negate(value) : value;
  if (arithmetic.sign(arithmetic.subtract(signed, rough))) throw new GaveUp("two methods of quadrature disagree");
  return signed;
}
