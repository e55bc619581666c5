// The course of a function of one symbol over an open interval, with the other symbols held fixed.
import { add, divide, INFINITY, infiniteSign, ONE, subtract, symbol, TWO, ZERO } from "../../expr/build.ts";
import { differentiate } from "../../expr/differentiate.ts";
import type { Expr } from "../../expr/tree.ts";
import { substituteOne } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import { inBasicTerms, varyingParts } from "../calculus/forms/basic-terms.ts";
import { conditionOf, guardsOf } from "../calculus/forms/guards.ts";
import { limitOf } from "../calculus/limits/limit.ts";
import { membership } from "./bounds.ts";
import { DIRECTIONS, type Direction, type Inequality, nonNegative, positive, signed } from "./inequality.ts";
import type { Search } from "./search.ts";

/** An end that is missing is infinite. */
export interface Stretch {
  readonly from?: Expr;
  readonly to?: Expr;
}

/** Why the goal holds: it holds at one end and improves from there, or at both and bulges between. */
export type Course = Direction | "concave";

/** In one symbol, with the others held where the expression is defined. */
function isAnalytic(expr: Expr, name: string, search: Search): boolean {
  const isAnalyticPart = (part: Expr): boolean =>
    part.kind !== "apply" && guardsOf(part, name, search.algebra).every((guard) => search.shows(conditionOf(guard)));
  return attempt(() => varyingParts(inBasicTerms(expr, name), name).every(isAnalyticPart)) === true;
}

function middleOf({ from, to }: Stretch): Expr {
  if (from && to) return divide(add(from, to), TWO);
  return from ? add(from, ONE) : to ? subtract(to, ONE) : ZERO;
}

/** `outside` knows nothing of the symbol. */
export function courseOf(goal: Inequality, name: string, stretch: Stretch, outside: Search): Course | undefined {
  const { from, to } = stretch;
  const interval = { lower: from && { value: from, strict: true }, upper: to && { value: to, strict: true } };
  const around = from && to ? outside.given(positive(subtract(to, from))) : outside;
  const inside = around.given(...membership(symbol(name), interval));
  if (!isAnalytic(goal.expr, name, inside)) return undefined;
  const slope = differentiate(goal.expr, name);

  const holdsAtStart = (direction: Direction, strict: boolean): boolean => {
    const end = (direction > 0 ? from : to) ?? signed(-direction, INFINITY);
    const value = limitOf(goal.expr, name, end, direction > 0 ? "above" : "below", around.algebra);
    if (!value) return false;
    return infiniteSign(value) ? infiniteSign(value) > 0 : around.show({ expr: value, strict }) !== undefined;
  };
  // An analytic function that is not zero throughout is not zero along any part of the stretch.
  const isSomewhereNonZero = (): boolean =>
    [slope, goal.expr].some((expr) => around.glance.isNonZero(substituteOne(expr, name, middleOf(stretch))));

  const improves = (direction: Direction): boolean => {
    const rising = nonNegative(signed(direction, slope));
    if (inside.region.samples.refute(rising) || !holdsAtStart(direction, false) || !inside.show(rising)) return false;
    if (!goal.strict || inside.glance.show(positive(rising.expr))) return true;
    return isSomewhereNonZero() || holdsAtStart(direction, true) || inside.show(positive(rising.expr)) !== undefined;
  };
  const direction = DIRECTIONS.find(improves);
  if (direction || !from || !to) return direction;
  const bulging = nonNegative(signed(-1, differentiate(slope, name)));
  const isConcave =
    !inside.region.samples.refute(bulging) &&
    DIRECTIONS.every((each) => holdsAtStart(each, false)) &&
    inside.show(bulging);
  return isConcave && (!goal.strict || isSomewhereNonZero()) ? "concave" : undefined;
}
