// The order in which the tactics are tried.

import { attempt } from "../../support/errors.ts";
import { type Effort, LIMITS } from "../effort.ts";
import { firstResult } from "../order/search.ts";
import type { Question } from "../solver/solver.ts";
import { asProduct, byAlternatives, byConjuncts, byExclusion, byKnownAlternatives, byPiecewiseParts } from "./cases.ts";
import { byEqualWaves, onCircle } from "./circle.ts";
import { asAntiderivatives, atInfinity, BY_SQUEEZING, byOrder, bySolver, directly } from "./comparison.ts";
import { asImpossible, byContraposition } from "./contradiction.ts";
import { byElimination } from "./elimination.ts";
import type { Evaluator } from "./evaluation.ts";
import { byHomogenising } from "./homogeneous.ts";
import { asRewritten } from "./rewriting.ts";
import { bySubstitution, statesPlainValue } from "./substitution.ts";
import { type Argument, HOPELESS, hasAntiderivative, hasInfinity, type Show, type Tactic, type Task } from "./task.ts";

const WITH_EQUATIONS: readonly Tactic[] = [
  asRewritten,
  asProduct,
  byKnownAlternatives,
  byEqualWaves,
  byHomogenising,
  byElimination,
  byConjuncts,
  byAlternatives,
  byPiecewiseParts,
  onCircle,
  asImpossible,
  byOrder,
  byExclusion,
  byContraposition,
];

const WITHOUT_EQUATIONS: readonly Tactic[] = [
  byConjuncts,
  asProduct,
  asImpossible,
  byOrder,
  byAlternatives,
  byKnownAlternatives,
  byPiecewiseParts,
  byExclusion,
  byContraposition,
  onCircle,
];

/** The first is tried with all the work that is left, and the others within the limit for a search. */
function tacticsFor({ goal, equations }: Task, effort: Effort): readonly Tactic[] {
  // An antiderivative has no one value, so nothing but its own rules may speak of it.
  if (hasAntiderivative(goal)) return [asAntiderivatives, byConjuncts];
  if (hasInfinity(goal)) return [atInfinity, byConjuncts];
  return [directly, ...(equations.length > 0 ? WITH_EQUATIONS : WITHOUT_EQUATIONS), BY_SQUEEZING[effort]];
}

/** Puts in stated values and evaluates operators, until there are none left for `show` to meet. */
function preparing(evaluator: Evaluator, show: Show): Show {
  const prepared: Show = (task) => {
    task.search.algebra.budget.spend(100);
    if (task.equations.some(statesPlainValue)) return bySubstitution(task, prepared);
    const evaluated = evaluator.evaluate(task, [task.goal]);
    if (!evaluated) return show(task);
    const argument = prepared({ ...evaluated.known, goal: evaluated.goals[0] });
    const required = [...evaluated.required, ...(argument?.required ?? [])];
    return argument && { ...argument, steps: [...evaluated.steps, ...argument.steps], required };
  };
  return prepared;
}

export function showTask(
  root: Task,
  effort: Effort,
  evaluator: Evaluator,
  onFailure: Question["onFailure"],
): Argument | undefined {
  const firstOf = (tactics: readonly Tactic[], task: Task): Argument | undefined => {
    const outcome = firstResult(tactics, (tactic) => attempt(() => tactic(task, show)));
    return outcome === HOPELESS ? undefined : outcome;
  };
  const show = preparing(evaluator, (task) => firstOf(tacticsFor(task, effort), task));
  const showWhole: Show = (task) => {
    const [plainly, ...searches] = tacticsFor(task, effort);
    const { search } = task;
    return (
      firstOf([plainly], task) ??
      firstOf(searches, { ...task, search: search.within(search.region.limitedTo(LIMITS[effort].searchWork)) }) ??
      firstOf(effort === "thorough" ? [(whole) => bySolver(whole, onFailure)] : [], task)
    );
  };
  return preparing(evaluator, showWhole)(root);
}
