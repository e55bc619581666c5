// The order in which the tactics are tried.

import { symbol } from "../../expr/build.ts";
import { withoutTolerance } from "../../expr/conditions.ts";
import type { Condition } from "../../expr/tree.ts";
import { attempt } from "../../support/errors.ts";
import { type Effort, LIMITS } from "../effort.ts";
import { differenceOf } from "../order/inequality.ts";
import { firstResult } from "../order/search.ts";
import { kernelsOf } from "../order/terms.ts";
import { showBySolver } from "../solver/solver.ts";
import { byAlternatives, byConjuncts, byExclusion, byKnownAlternatives, byPiecewiseParts } from "./cases.ts";
import { onCircle } from "./circle.ts";
import { holdsAtInfinity, showByOrder, showEquality } from "./comparison.ts";
import { asImpossible, byContraposition } from "./contradiction.ts";
import { byElimination } from "./elimination.ts";
import { Evaluator } from "./evaluation.ts";
import { bySubstitution, statesPlainValue } from "./substitution.ts";
import {
  type Argument,
  hasAntiderivative,
  hasInfinity,
  isEquation,
  type Show,
  type Tactic,
  type Task,
} from "./task.ts";

/** Without the equations, and without a search. */
const directly: Tactic = (task, show) => {
  const { goal, equations, search } = task;
  if (goal.kind === "logic") {
    const parts = goal.operator === "or" ? goal.operands : [];
    const isPlain = (operand: Condition): boolean =>
      attempt(() => directly({ ...task, goal: operand, isCase: true }, show)) !== undefined;
    return parts.some(isPlain) ? { steps: [{ move: "check one alternative", statement: () => goal }] } : undefined;
  }
  const isIdentity = (): boolean => isEquation(goal) && search.algebra.isZero(differenceOf(goal));
  if (equations.length > 0 && !isIdentity()) return undefined;
  const steps =
    (goal.operator === "=" ? showEquality(goal, search) : undefined) ??
    (goal.tolerance || (task.isCase && !isEquation(goal))
      ? showByOrder(withoutTolerance(goal), search.glance)
      : undefined);
  return steps && { steps };
};

const byOrder: Tactic = ({ goal, equations, search }) => {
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
const BY_SQUEEZING: Record<Effort, Tactic> = {
  quick: (task) =>
    isEquation(task.goal) && kernelsOf(differenceOf(task.goal)).every(({ kind }) => kind === "symbol")
      ? squeezed(task, 0)
      : undefined,
  thorough: (task) => squeezed(task, 2),
};

const WITH_EQUATIONS: readonly Tactic[] = [
  byKnownAlternatives,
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

const asAntiderivatives: Tactic = ({ goal, search }) => {
  const steps = isEquation(goal) ? showEquality(goal, search) : undefined;
  return steps && { steps };
};

const atInfinity: Tactic = ({ goal }) =>
  goal.kind === "relation" && holdsAtInfinity(goal) ? { steps: [] } : undefined;

const bySolver: Tactic = ({ goal, equations, search: { algebra } }) => {
  const isInteger = (name: string): boolean => algebra.isInteger(symbol(name));
  const steps = showBySolver({ goal, equations, facts: algebra.facts, isInteger });
  return steps && { steps };
};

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

export function showTask(root: Task, effort: Effort): Argument | undefined {
  const evaluator = new Evaluator(effort);
  const firstOf = (tactics: readonly Tactic[], task: Task): Argument | undefined =>
    firstResult(tactics, (tactic) => attempt(() => tactic(task, show)));
  const show = preparing(evaluator, (task) => firstOf(tacticsFor(task, effort), task));
  const showWhole: Show = (task) => {
    const [plainly, ...searches] = tacticsFor(task, effort);
    const { search } = task;
    return (
      firstOf([plainly], task) ??
      firstOf(searches, { ...task, search: search.within(search.region.limitedTo(LIMITS[effort].searchWork)) }) ??
      firstOf(effort === "thorough" ? [bySolver] : [], task)
    );
  };
  return preparing(evaluator, showWhole)(root);
}
