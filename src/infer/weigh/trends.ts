// How the gap between two sides behaves as their symbols move.

import { literalValue } from "../../expr/build.ts";
import { isOperator } from "../../expr/kinds.ts";
import { childrenOf, nodesOf, someNode } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { dependsOn, unknownsOf } from "../../expr/variables.ts";
import { Probe } from "../probe/probe.ts";
import { hasArrays } from "../shapes.ts";
import type { Failure } from "../step.ts";

const SMALL = 1e-3;
const LARGE = 1e5;
const CORNERED: ReadonlySet<string> = new Set(["abs", "sqrt", "max", "min", "floor", "ceiling", "sign"]);
const MOST_CORNERS = 8;
const PAST = 0.37;
const CLOSING = 1e-4;
const WHOLE_VALUES: readonly number[] = [1, 2, 3];
const MOST_NORMALISED = 6;
const SHARES: readonly (readonly number[])[] = [
  [0.283, 0.717],
  [0.173, 0.296, 0.531],
];
const NORMALISED_VALUES = [...SHARES, ...SHARES.map((shares) => shares.map(Math.sqrt))];

function isPolynomialIn(name: string, expr: Expr): boolean {
  if (expr.kind === "symbol" || !dependsOn(expr, name)) return true;
  if (expr.kind === "divide") return !dependsOn(expr.denominator, name) && isPolynomialIn(name, expr.numerator);
  if (expr.kind === "power") {
    const exponent = literalValue(expr.exponent);
    return exponent?.isInteger === true && exponent.sign > 0 && isPolynomialIn(name, expr.base);
  }
  return /^(add|negate|multiply)$/.test(expr.kind) && childrenOf(expr).every((part) => isPolynomialIn(name, part));
}

/** Where each symbol is near its scale, how far apart the sides are for their size. */
function relativeGapAt(scaleOf: (name: string) => number, { problem }: Failure): number {
  const probe = Probe.of(problem);
  const [left, right] = probe?.sidesAt(probe.names.map((name, index) => scaleOf(name) * (1 + index / 7))) ?? [0, 0];
  return Math.abs(left - right) / Math.max(Math.abs(left), Math.abs(right));
}

/** The sides close in on each other faster than their symbols shrink, as the first terms of a series do. */
export function mayBeExpansion(failure: Failure): boolean {
  const { left, right } = failure.goal;
  const isExpandedIn = (name: string): boolean =>
    isPolynomialIn(name, right) &&
    !isPolynomialIn(name, left) &&
    relativeGapAt((each) => (each === name ? SMALL : 1), failure) < CLOSING;
  return relativeGapAt(() => SMALL, failure) < CLOSING || [...unknownsOf(right)].some(isExpandedIn);
}

/** The gap between the sides stays the same while the symbols that `moves` picks do so. */
export function hasSteadyGap(moves: (name: string) => boolean, { problem }: Failure): boolean {
  const probe = Probe.of(problem);
  if (!probe || probe.names.length < 2) return false;
  const [first, second] = [0.4, 0.7].map((scale) => {
    const [left, right] = probe.sidesAt(probe.names.map((each, index) => (moves(each) ? scale : 1) + index / 7));
    return left - right;
  });
  return Math.abs(first - second) < 1e-9;
}

/** It holds where two or three of its symbols, or their squares, add up to one, as shares and unit vectors do. */
export function holdsWhenNormalised({ problem }: Failure): boolean {
  const probe = hasArrays(problem) ? undefined : Probe.of(problem);
  if (!probe || probe.names.length > MOST_NORMALISED) return false;
  // Such symbols are neighbours in the alphabet.
  const sorted = probe.names.toSorted();
  const holdsFrom = (start: number, values: readonly number[]): boolean =>
    start + values.length <= sorted.length &&
    probe.holdsAt(probe.names.map((name, index) => values[sorted.indexOf(name) - start] ?? 0.37 + index / 7)) === true;
  return NORMALISED_VALUES.some((values) => sorted.some((_, start) => holdsFrom(start, values)));
}

/** It holds wherever one of its symbols is whole, as `\sin(x + 2\pi t) = \sin x` does. */
export function holdsForWholeNumbers({ problem }: Failure): boolean {
  const probe = hasArrays(problem) ? undefined : Probe.of(problem);
  const start = probe?.names.map((_, index) => 0.37 + index / 7) ?? [];
  return start.some((_, position) => WHOLE_VALUES.every((value) => probe?.holdsAt(start.with(position, value))));
}

/** A miscalculation mostly keeps the leading term; two curves that are set equal seldom share it. */
export function sharesLeadingTerm(failure: Failure): boolean {
  return relativeGapAt(() => LARGE, failure) < 1e-3;
}

export function areProportional({ problem }: Failure): boolean {
  const probe = Probe.of(problem);
  if (!probe) return false;
  const ratios = [...probe.points()].map(({ point }) => probe.sidesAt(point)).map(([left, right]) => left / right);
  return ratios.length > 1 && ratios.every((ratio) => Math.abs(ratio / ratios[0] - 1) < 1e-9);
}

export function isCorner(node: Expr): boolean {
  return node.kind === "call" && CORNERED.has(node.name);
}

/** `|x - 7| = x - 7` holds only past a corner, which lies near one of its own numbers and away from the usual points. */
export function holdsPastCorner({ problem, goal }: Failure): boolean {
  const isCostly = someNode(goal, (node) => isOperator(node) && node.kind !== "derivative");
  const probe = someNode(goal, isCorner) && !isCostly && !hasArrays(problem) ? Probe.of(problem) : undefined;
  if (!probe || probe.names.length === 0) return false;
  const numbers = new Set(nodesOf(goal).flatMap((node) => (node.kind === "number" ? [node.value.toNumber()] : [])));
  const places = [...numbers].slice(0, MOST_CORNERS).flatMap((value) => [value + PAST, -value - PAST]);
  return places.some((place) => {
    const point = probe.names.map((_, index) => place * (1 + index / 7));
    // Sides that have grown huge or died away agree in doubles whatever their small terms are.
    const size = Math.abs(probe.sidesAt(point)[0]);
    return size > SMALL && size < LARGE && probe.holdsAt(point) === true;
  });
}
