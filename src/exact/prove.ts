// The exact route's entry.

import { outcomeOf } from "../enclosure/signals.ts";
import { domainOf } from "../expr/domain.ts";
import { expressionsOf, type Problem } from "../expr/problem.ts";
import type { Condition } from "../expr/tree.ts";
import { type Attachment, attachment } from "../support/attachment.ts";
import { GaveUp } from "../support/errors.ts";
import { once } from "../support/once.ts";
import { Divergent } from "./calculus/evaluator.ts";
import type { Effort } from "./effort.ts";
import { lacksClosedForm } from "./evaluated.ts";
import type { Proof } from "./proof.ts";
import { sideConditions } from "./side-conditions.ts";
import { isRealScalar, knowledgeOf } from "./solve/context.ts";
import { Evaluator } from "./solve/evaluation.ts";
import { showTask } from "./solve/show.ts";
import type { Suspect } from "./solver/solver.ts";

export type { Effort } from "./effort.ts";
export { proposeSolutions } from "./solve/propose.ts";

/** Set by a proof that failed because z3 found the goal false. */
export const failsNear: Attachment<Problem, Suspect> = attachment();

/** Set, to the reason, by a proof that found an integral, sum or limit of the goal to have no value. */
export const lacksValue: Attachment<Problem, string> = attachment();

/** Shows the goal at every point that meets the context and at which all expressions are defined, if there is any. */
export function prove(problem: Problem, effort: Effort): Proof | undefined {
  const { goal } = problem;
  if (!expressionsOf(problem).every((condition) => isRealScalar(condition, problem))) return undefined;
  const evaluator = new Evaluator(effort);
  const argument = outcomeOf(() =>
    showTask({ ...knowledgeOf(problem, [goal], effort), goal }, effort, evaluator, (near) =>
      failsNear.set(problem, near),
    ),
  );
  if (evaluator.hasFailedOn(goal)) lacksClosedForm.set(problem, true);
  if (argument instanceof Divergent) lacksValue.set(problem, argument.message);
  if (!argument || argument instanceof GaveUp) return undefined;
  return { steps: argument.steps, conditions: conditionsOf(problem, argument.required ?? []) };
}

/** Its own function, so that it keeps none of the argument's working alive. */
function conditionsOf(problem: Problem, required: readonly Condition[]): Proof["conditions"] {
  return once(() => sideConditions([...domainOf([problem.goal, ...problem.premises]), ...required], problem));
}
