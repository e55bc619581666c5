// Inequalities that an increasing function, applied to both sides, makes simpler.

import { call, negate, subtract } from "../../expr/build.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Step } from "../proof.ts";
import {
  conditionOf,
  DIRECTIONS,
  type Inequality,
  nonNegative,
  positive,
  type Sign,
  signed,
  stepTo,
} from "./inequality.ts";
import { gapOf, type Inversion, inversionsOf, logarithmOf } from "./inversions.ts";
import { firstResult, type Method, type Search } from "./search.ts";
import { asRadical, isRationalInSymbols, kernelsOf, varies } from "./terms.ts";

/** With the weight's sign known. */
function showInverted(goal: Inequality, inversion: Inversion, sign: Sign, search: Search): Step[] | undefined {
  const { move, rest, range } = inversion;
  const inverted = { expr: signed(sign.direction, gapOf(inversion)), strict: goal.strict };
  const showIn = (region: Search, guards: readonly Inequality[]): Step[] | undefined => {
    const steps = region.show(inverted);
    return steps && [stepTo(move, inverted, region.algebra, guards.map(conditionOf)), ...steps];
  };
  if (range === "real") return showIn(search, []);
  if (sign.direction < 0) {
    const guard = { expr: rest, strict: range === "positive" };
    return search.show(guard) && showIn(search.given(guard), [guard]);
  }
  // Where the rest is not negative, the goal holds already.
  const hardCase = { expr: negate(rest), strict: range === "positive" || !goal.strict };
  const plainCase = { expr: rest, strict: !hardCase.strict };
  if (search.glance.show(plainCase)) return [stepTo("check the sign of each term", goal, search.algebra)];
  if (search.glance.show(hardCase)) return showIn(search.given(hardCase), [hardCase]);
  const steps = search.show(plainCase) ?? showIn(search.given(hardCase), []);
  return steps && [stepTo(`${move} where they are positive`, goal, search.algebra)];
}

function byInversion(goal: Inequality, inversion: Inversion, search: Search): Step[] | undefined {
  const { weight, range, move } = inversion;
  const sign = search.glance.signOf(weight);
  const strict = range !== "nonNegative";
  if (sign && (sign.strict || !strict)) return showInverted(goal, inversion, sign, search);
  if (strict && !search.glance.isNonZero(weight)) return undefined;
  const holdsOn = (direction: 1 | -1): boolean => {
    const side = { ...nonNegative(signed(direction, weight)), strict };
    return showInverted(goal, inversion, { direction, strict }, search.given(side)) !== undefined;
  };
  return DIRECTIONS.every(holdsOn) ? [stepTo(`split on a sign and ${move}`, goal, search.algebra)] : undefined;
}

/** Squaring among more radicals than this may make more of them. */
const MOST_RADICALS_CLEARED_SURELY = 2;

export const byRadicals: Method = (goal, search) => {
  const kernels = kernelsOf(goal.expr);
  const radicals = kernels.filter((kernel) => asRadical(kernel));
  // Radicals of numbers are in the way only in a polynomial.
  const isWanted = kernels.every((kernel) => kernel.kind === "symbol" || !varies(kernel)) ? () => true : varies;
  if (!radicals.some(isWanted)) return undefined;
  const inner = radicals.length > MOST_RADICALS_CLEARED_SURELY ? search.shallower : search;
  const inversions = inversionsOf("clearRadicals", goal.expr, isWanted, search.algebra);
  return firstResult(inversions.slice(0, 2), (inversion) => byInversion(goal, inversion, inner));
};

export const byLogs: Method = (goal, search) => {
  const inversions = inversionsOf("takeLogs", goal.expr, varies, search.algebra);
  const inversion = inversions.find(({ weight }) => search.glance.isNonZero(weight));
  return inversion && byInversion(goal, inversion, search.shallower);
};

/** The greater side and the lesser, where the goal is a difference of two. */
function sidesOf(expr: Expr): Expr[] | undefined {
  if (expr.kind === "negate") return sidesOf(expr.operand)?.toReversed();
  return expr.kind === "add" && expr.terms.length === 2 ? [expr.terms[0], negate(expr.terms[1])] : undefined;
}

/** For a comparison, as it was written, of one exponential with a positive expression that has functions in it. */
export const byLogsOfSides: Method = (goal, search) => {
  const sides = sidesOf(goal.expr);
  if (!sides) return undefined;
  return firstResult(DIRECTIONS, (direction) => {
    const [power, side] = direction > 0 ? sides : sides.toReversed();
    const logarithm = varies(power) ? logarithmOf(power, search.algebra) : undefined;
    if (!logarithm || isRationalInSymbols(side) || !search.glance.show(positive(side))) return undefined;
    const inverted = { ...goal, expr: signed(direction, subtract(logarithm, call("log", side))) };
    const steps = search.show(inverted);
    return steps && [{ move: "take logs", statement: () => conditionOf(inverted) }, ...steps];
  });
};

export const byExponentials: Method = (goal, search) => {
  const [inversion] = inversionsOf("exponentiate", goal.expr, varies, search.algebra);
  return inversion && byInversion(goal, inversion, search.shallower);
};
