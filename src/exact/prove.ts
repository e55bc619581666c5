// The exact route's entry.
import { expressionsOf, type Problem } from "../expr/problem.ts";
import type { Condition } from "../expr/tree.ts";
import { Budget } from "../support/budget.ts";
import { attempt } from "../support/errors.ts";
import type { Effort } from "./effort.ts";
import type { Proof } from "./proof.ts";
import { algebraOf, isRealScalar, startOf } from "./solve/context.ts";
import { showTask } from "./solve/show.ts";
import { showBySolver } from "./solver/solver.ts";

export type { Effort } from "./effort.ts";
export { proposeSolutions } from "./solve/propose.ts";

const WORK_FOR_CONDITIONS = 20_000;

/** Those that the assumptions do not plainly give. */
function sideConditions(conditions: readonly Condition[], problem: Problem): readonly Condition[] {
  if (conditions.length === 0) return conditions;
  const assumed = attempt(() => algebraOf(problem.assumptions, problem, new Budget(WORK_FOR_CONDITIONS)));
  return conditions.filter((condition) => !attempt(() => assumed?.shows(condition)));
}

/** Shows the goal at every point that meets the context and at which all expressions are defined, if any does. */
export function prove(problem: Problem, effort: Effort): Proof | undefined {
  if (!expressionsOf(problem).every((condition) => isRealScalar(condition, problem))) return undefined;
  const start = attempt(() => startOf(problem, [problem.goal], effort));
  if (!start) return undefined;
  const { equations, search } = start.known;
  const [goal] = start.goals;
  const isInteger = (name: string): boolean => problem.types.get(name)?.kind === "integer";
  const steps =
    attempt(() => showTask({ goal, equations, search }, effort))?.steps ??
    (effort === "thorough" ? showBySolver({ goal, equations, facts: search.algebra.facts, isInteger }) : undefined);
  return steps && { steps: [...start.steps, ...steps], conditions: sideConditions(start.conditions, problem) };
}
