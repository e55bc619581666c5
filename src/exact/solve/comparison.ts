// One comparison, shown from the facts alone.

import { infiniteSign } from "../../expr/build.ts";
import { isComparison, SIGNS_WHERE_TRUE, withoutTolerance } from "../../expr/conditions.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Expr, RelationNode } from "../../expr/tree.ts";
import { showCalculusEqual } from "../calculus/equalities.ts";
import { evaluateOperators } from "../calculus/operators.ts";
import { differenceOf, inequalitiesOf } from "../order/inequality.ts";
import type { Search } from "../order/search.ts";
import { isTransparent } from "../order/terms.ts";
import type { Step } from "../proof.ts";
import { showSeriesEqual } from "../series/equalities.ts";

/** A side with an operator left in it may itself be infinite. */
export function holdsAtInfinity(goal: RelationNode): boolean {
  const { left, operator, right } = goal;
  const isPlaced = (side: Expr): boolean =>
    infiniteSign(side) !== 0 || !someNode(side, (node) => infiniteSign(node) !== 0 || !isTransparent(node));
  if (!isComparison(operator) || !isPlaced(left) || !isPlaced(right)) return false;
  return SIGNS_WHERE_TRUE[operator].includes(Math.sign(infiniteSign(left) - infiniteSign(right)));
}

export function showEquality({ left, right }: RelationNode, { algebra }: Search): Step[] | undefined {
  const hasIntegral = [left, right].some((side) => someNode(side, (node) => node.kind === "integral"));
  return (
    algebra.showEqual(left, right) ??
    (hasIntegral ? showCalculusEqual(left, right, algebra) : undefined) ??
    showSeriesEqual(left, right, algebra, (expr, known) => evaluateOperators(expr, known).expr)
  );
}

/** An equation counts as two inequalities. */
export function showByOrder(goal: RelationNode, search: Search): Step[] | undefined {
  if (goal.operator === "!=") {
    const isApart = search.deepening((level) => level.isNonZero(differenceOf(goal)));
    return isApart ? [{ move: "check that no factor of the difference vanishes", statement: () => goal }] : undefined;
  }
  const steps: Step[] = [];
  for (const part of inequalitiesOf(withoutTolerance(goal))) {
    const shown = search.deepening((level) => level.show(part));
    if (!shown) return undefined;
    // The last move of a search concludes its goal, which reads best as it was written.
    const last = shown[shown.length - 1];
    steps.push(...shown.slice(0, -1), {
      move: last.move,
      statement: () => goal,
      get conditions(): Step["conditions"] {
        return last.conditions;
      },
    });
  }
  return steps.length > 0 ? steps : undefined;
}
