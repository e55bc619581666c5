// A limit is read off two unrelated sequences of points on each side, which must all lead to one value.

import type { Arithmetic, Value } from "../../enclosure/arithmetic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { log2Size, log2Width } from "../../enclosure/measures.ts";
import { UNDEFINED } from "../../enclosure/signals.ts";
import { infiniteSign } from "../../expr/build.ts";
import { childrenOf, nodesOf } from "../../expr/traverse.ts";
import type { Expr, LimitNode } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { progression } from "../../support/collections.ts";
import { GaveUp } from "../../support/errors.ts";
import { accelerate, log2Distance, richardson, sharpest, type Term, withSafety, wynn } from "./acceleration.ts";
import { Approach, type Route } from "./approach.ts";
import { Diverges, type Host, SAFETY_BITS } from "./host.ts";
import { growthOf, log2Extent, settledValue } from "./trend.ts";

const UNSETTLED = new GaveUp("the limit could not be found numerically");
/** Leaps that got this far know better than any walk. */
const MANY_LEAPS = 8;
/** A value that the leaps settled on early must still hold at these powers. */
const FAR_POWERS = [2 ** 14, 2 ** 43];
/** An extrapolation that gains fewer bits than this on the sequence has not understood it. */
const LEAST_GAIN = 6;

/** A value, or the sign of an infinite limit. */
type Ending = Value | number;

function isLogarithm(expr: Expr): boolean {
  return expr.kind === "call" && expr.name.startsWith("log");
}

function logarithmDepth(expr: Expr, variable: string): number {
  if (!dependsOn(expr, variable)) return 0;
  const own = isLogarithm(expr) ? 1 : 0;
  return own + Math.max(0, ...childrenOf(expr).map((child) => logarithmDepth(child, variable)));
}

/** ln ln x stays below 31 at any place that can be reached, so it is never seen to outgrow its own powers or a constant. */
function isTooSlow(approach: Approach): boolean {
  const { body, variable } = approach.node;
  const isNested = (node: Expr): boolean => isLogarithm(node) && logarithmDepth(node, variable) > 1;
  const innerParts = nodesOf(body)
    .filter(isNested)
    .flatMap((node) => nodesOf(node).slice(1));
  return innerParts.some((part) => isLogarithm(part) && dependsOn(part, variable) && !approach.staysModest(part));
}

/**
 * A body such as x^c / e^(sqrt x) takes its final course only past some power of its constants,
 * and one with logarithms only once those have passed the constants.
 */
function wentFarEnough({ reach, node }: Approach, terms: readonly Term[], degree: number): boolean {
  const extent = log2Extent(terms);
  const slowest = logarithmDepth(node.body, node.variable) > 0 ? Math.log2(extent * Math.LN2) : extent;
  return extent >= degree * reach + 1.9 && slowest >= reach + 1;
}

function isSharp({ arithmetic, wantedBits }: Approach, value: Value | undefined, terms: readonly Term[]): boolean {
  if (!value) return false;
  const scale = Math.max(log2Size(value), Math.min(0, log2Size(terms[0].value)));
  return log2Width(arithmetic, value) <= scale - wantedBits + 8;
}

function holdsFarOut(approach: Approach, route: Route, value: Value): boolean {
  const { arithmetic } = approach;
  const allowed = withSafety(arithmetic, value);
  return [...approach.follow(route, FAR_POWERS)].every(
    (far) => !arithmetic.sign(arithmetic.subtract(far.value, allowed)),
  );
}

/** Squaring the place at each step outruns any power of a logarithm. */
function leap(approach: Approach, route: Route): { terms: Term[]; early?: Value } {
  const { arithmetic, reach, wantedBits } = approach;
  const terms: Term[] = [];
  let mayStopEarly = true;
  for (const term of approach.follow(
    route,
    progression(0, 44, 1).map((doublings) => route.firstLeap * 2 ** doublings),
  )) {
    terms.push(term);
    const value =
      mayStopEarly && log2Extent(terms) >= 4 * reach + wantedBits ? settledValue(arithmetic, terms) : undefined;
    if (
      !value ||
      !isSharp(approach, value, terms) ||
      !(wentFarEnough(approach, terms, 1) || terms.length >= MANY_LEAPS + 4)
    )
      continue;
    if (holdsFarOut(approach, route, value)) return { terms, early: value };
    mayStopEarly = false;
  }
  return { terms };
}

/** Doubling the place at each step suits extrapolation, and gets somewhere before cancellation or overflow. */
function walk(approach: Approach, route: Route): Term[] {
  const { reach, maxPower } = approach;
  const length = approach.isHasty ? 12 : 24;
  return [
    ...approach.follow(route, progression(Math.max(1, Math.min(Math.floor(reach), maxPower - length)), length, 1)),
  ];
}

function extrapolated(approach: Approach, route: Route, terms: readonly Term[], rough: Value): Value {
  const { arithmetic, reach, isHasty } = approach;
  const latest = terms.slice(isHasty ? -7 : -20);
  const extent = Math.floor(log2Extent(terms) + 0.1);
  const isWalk = log2Extent(terms) - log2Extent(terms.slice(0, -1)) < 2;
  // Where the walk was short, more points on its last stretch give an extrapolation more to work with.
  const lastOctaves = (): Term[] => [
    ...approach.follow(
      route,
      progression(extent - 4, 16, 1 / 4).filter((power) => power >= 3),
    ),
  ];
  const attempts = [
    () => (isWalk ? accelerate(arithmetic, latest, richardson) : undefined),
    () => accelerate(arithmetic, latest, wynn),
    () => (!isHasty && extent < reach + 16 ? accelerate(arithmetic, lastOctaves(), richardson) : undefined),
  ];
  let best = rough;
  for (const guessAt of attempts) {
    const guess = isSharp(approach, best, terms) ? undefined : guessAt();
    const gains = guess && log2Width(arithmetic, guess) <= log2Width(arithmetic, rough) - LEAST_GAIN;
    if (gains && !arithmetic.sign(arithmetic.subtract(guess, rough)))
      best = sharpest(arithmetic, [best, guess]) ?? best;
  }
  return best;
}

function endingOf(approach: Approach, route: Route): Ending {
  if (isTooSlow(approach)) throw UNSETTLED;
  const { arithmetic, maxPower } = approach;
  const { terms: leaps, early } = leap(approach, route);
  if (early) return early;
  const terms = leaps.length >= MANY_LEAPS ? leaps : walk(approach, route);
  const farthest = leaps.length >= 4 && log2Extent(leaps) > log2Extent(terms) + 1 ? leaps : terms;
  const growth = growthOf(arithmetic, terms);
  if (growth !== 0 && growthOf(arithmetic, farthest) === growth && wentFarEnough(approach, farthest, 3)) return growth;
  const [rough, far] = [terms, farthest].map((list) => settledValue(arithmetic, list));
  const wasCutShort = log2Extent(farthest) < maxPower - 1;
  if (!far || !wentFarEnough(approach, farthest, wasCutShort ? 2 : 1)) throw UNSETTLED;
  if (!rough || isSharp(approach, far, farthest)) return far;
  const guess = extrapolated(approach, route, terms, rough);
  return arithmetic.sign(arithmetic.subtract(guess, far)) ? far : (sharpest(arithmetic, [far, guess]) ?? far);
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

/** The envelopes must lead to the same ending, but are too coarse to add to it. */
function endingsOf(approach: Approach): Ending[] {
  const endings = approach.routes.map((route) => endingOf(approach, route));
  for (const envelope of approach.envelopes()) joined(approach.arithmetic, endings[0], endingOf(approach, envelope));
  return endings;
}

export function limitOf(host: Host, node: LimitNode, bindings: Bindings): Value {
  const { arithmetic } = host;
  const toward = infiniteSign(node.target) || { above: 1, below: -1, both: 0 }[node.side ?? "both"];
  const approaches = (toward ? [toward] : [1, -1]).map((side) => new Approach(host, node, bindings, side));
  const endings = approaches.filter((approach) => approach.findDomain()).flatMap((approach) => endingsOf(approach));
  if (endings.length === 0) throw UNDEFINED;
  const ending = endings.reduce((first, second) => joined(arithmetic, first, second));
  if (typeof ending === "number") throw new Diverges(node, ending);
  return withSafety(arithmetic, ending);
}
