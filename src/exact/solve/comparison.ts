// Tactics that show a comparison as it stands, with no smaller task.

import { infiniteSign, symbol } from "../../expr/build.ts";
import { isComparison, SIGNS_WHERE_TRUE, withoutTolerance } from "../../expr/conditions.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Condition, Expr, RelationNode } from "../../expr/tree.ts";
import { attempt } from "../../support/errors.ts";
import { showCalculusEqual } from "../calculus/equalities.ts";
import { evaluateOperators } from "../calculus/operators.ts";
import type { Effort } from "../effort.ts";
import { differenceOf, inequalitiesOf } from "../order/inequality.ts";
import type { Search } from "../order/search.ts";
import { isRationalInSymbols, isTransparent } from "../order/terms.ts";
import type { Step } from "../proof.ts";
import { showSeriesEqual } from "../series/equalities.ts";
import { type Question, showBySolver } from "../solver/solver.ts";
import { type Argument, isEquation, type Tactic, type Task } from "./task.ts";

/** A side with an operator left in it may itself be infinite. */
function holdsAtInfinity(goal: RelationNode): boolean {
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
function showByOrder(goal: RelationNode, search: Search): Step[] | undefined {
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

/** Without the equations, and without a search. */
export const directly: Tactic = (task, show) => {
  const { goal, equations, search } = task;
  if (goal.kind === "logic") {
    const parts = goal.operator === "or" ? goal.operands : [];
    const isPlain = (operand: Condition): boolean =>
      attempt(() => directly({ ...task, goal: operand, isCase: true }, show)) !== undefined;
    return parts.some(isPlain) ? { steps: [{ move: "check one alternative", statement: () => goal }] } : undefined;
  }
  // An inequality that comes with equations most often needs them.
  if (equations.length > 0 && !isEquation(goal)) return undefined;
  const steps =
    (goal.operator === "=" ? showEquality(goal, search) : undefined) ??
    (goal.tolerance || (task.isCase && !isEquation(goal))
      ? showByOrder(withoutTolerance(goal), search.glance)
      : undefined);
  return steps && { steps };
};

export const byOrder: Tactic = ({ goal, equations, search }) => {
  if (goal.kind === "logic" || (isEquation(goal) && !goal.tolerance)) return undefined;
  const steps = showByOrder(goal, search.assuming(...equations));
  return steps && { steps };
};

/** Neither side is the greater. With depth, this also finds identities by squaring or from a derivative of zero. */
function squeezed({ goal, equations, search }: Task, depth: number): Argument | undefined {
  if (!isEquation(goal) || !showByOrder(goal, search.assuming(...equations).at(depth))) return undefined;
  return { steps: [{ move: "show that neither side is the greater", statement: () => goal }] };
}

/** A quick search is worth it only for a polynomial, which was no identity and so can hold only by the facts. */
export const BY_SQUEEZING: Record<Effort, Tactic> = {
  quick: (task) =>
    isEquation(task.goal) && isRationalInSymbols(differenceOf(task.goal)) ? squeezed(task, 0) : undefined,
  thorough: (task) => squeezed(task, 2),
};

export const asAntiderivatives: Tactic = ({ goal, search }) => {
  const steps = isEquation(goal) ? showEquality(goal, search) : undefined;
  return steps && { steps };
};

export const atInfinity: Tactic = ({ goal }) =>
  goal.kind === "relation" && holdsAtInfinity(goal) ? { steps: [] } : undefined;

export function bySolver(
  { goal, equations, search: { algebra } }: Task,
  onFailure: Question["onFailure"],
): Argument | undefined {
  const isInteger = (name: string): boolean => algebra.isInteger(symbol(name));
  const steps = showBySolver({ goal, equations, facts: algebra.facts, isInteger, onFailure });
  return steps && { steps };
}
