import { domainOf } from "../expr/domain.ts";
import { hasOperator } from "../expr/kinds.ts";
import { expressionsOf, type Problem } from "../expr/problem.ts";
import { featuresOf } from "../structures/features.ts";
import { type Attachment, attachment } from "../support/attachment.ts";
import { attempt } from "../support/errors.ts";
import { isRealScalar, knowledgeOf } from "./solve/context.ts";
import { Evaluator } from "./solve/evaluation.ts";
import { hasAntiderivative } from "./solve/task.ts";

/** Set by a proof that could not evaluate the goal's operators, which would take as long to fail again. */
export const lacksClosedForm: Attachment<Problem, true> = attachment();

/** The same problem with every limit, integral and sum of its goal in closed form, where they all have one. */
export function withOperatorsEvaluated(problem: Problem): Problem | undefined {
  const { goal, assumptions } = problem;
  if (!hasOperator(goal) || hasAntiderivative(goal) || lacksClosedForm.get(problem)) return undefined;
  // Here `y` has not been made a function, so `dy/dx` would pass for 0.
  if (featuresOf(problem).has("dependent")) return undefined;
  if (!expressionsOf(problem).every((part) => isRealScalar(part, problem))) return undefined;
  const evaluated = attempt(() => new Evaluator("quick").evaluate(knowledgeOf(problem, [goal], "quick"), [goal]));
  if (!evaluated || hasOperator(evaluated.goals[0])) return undefined;
  const domain = [...domainOf([goal]), ...evaluated.required];
  return { ...problem, goal: evaluated.goals[0], assumptions: [...assumptions, ...domain] };
}
