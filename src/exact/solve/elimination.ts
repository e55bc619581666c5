// Tactics that use up the equations of a task.

import { symbol } from "../../expr/build.ts";
import { relationsIn } from "../../expr/conditions.ts";
import { sameTree } from "../../expr/key.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Expr, RelationNode } from "../../expr/tree.ts";
import { dependsOn, freeSymbols } from "../../expr/variables.ts";
import { differenceOf } from "../order/inequality.ts";
import { firstResult, type Search } from "../order/search.ts";
import { kernelsOf, sharesSymbol, varies } from "../order/terms.ts";
import type { Step } from "../proof.ts";
import { showBranches, subjectsOf } from "./branches.ts";
import { anglesIn } from "./circle.ts";
import { balanced, factorMove, isWorkedOut, vanishingFactors } from "./equations.ts";
import { followsFrom } from "./ideal.ts";
import { invert, type Rule, solveLinear, solveLinearByCases, solveQuadratic, takeRoot } from "./moves.ts";
import {
  type Argument,
  HOPELESS,
  isEquation,
  type Show,
  type Tactic,
  type Task,
  tidyCondition,
  vanishing,
} from "./task.ts";

/** An equation, and what it says once denominators and factors that cannot vanish are gone. */
interface Reduced {
  readonly equation: RelationNode;
  readonly zero: Expr;
}

/** A stage that applied, and led nowhere. */
const FAILED = "failed";
type Stage = (task: Task, reduced: readonly Reduced[], show: Show) => Argument | typeof FAILED | undefined;

function reductionOf({ equation, zero }: Reduced, { algebra }: Search): Step[] {
  if (isWorkedOut(equation) || [balanced(zero), vanishing(zero)].some((form) => sameTree(form, equation))) return [];
  const cancels = algebra.factor(differenceOf(equation)).factors.filter(({ exponent }) => exponent > 0).length > 1;
  const first = someNode(equation, (node) => node.kind === "divide") ? "clear denominators" : "collect terms";
  return [{ move: cancels ? `${first} and cancel what is not zero` : first, statement: () => balanced(zero) }];
}

function after(reduced: readonly Reduced[], search: Search, argument: Argument | undefined): Argument | undefined {
  return (
    argument && { ...argument, steps: [...reduced.flatMap((each) => reductionOf(each, search)), ...argument.steps] }
  );
}

/** Those of which least is known go first, since what is known of a symbol is harder to use of its value. */
function symbolsOf(zero: Expr, { goal, search: { algebra } }: Task): Expr[] {
  const bounds = algebra.facts.filter(({ operator }) => operator !== "!=");
  const rank = (name: string): number =>
    Number(dependsOn(goal, name)) +
    bounds.filter((fact) => dependsOn(fact, name)).length +
    (algebra.isInteger(symbol(name)) ? bounds.length + 2 : 0);
  return [...freeSymbols(zero)].sort((first, second) => rank(first) - rank(second)).map(symbol);
}

/** To put in a value for `sin a` would use up the equation without reaching `sin(a + b)`. */
function otherKernelsOf(zero: Expr, { goal, search }: Task): Expr[] {
  const isBuried = (angle: Expr): boolean =>
    anglesIn(tidyCondition(goal, search)).some(
      (other) => !sameTree(other, angle) && sharesSymbol(other, freeSymbols(angle)),
    );
  return kernelsOf(zero).filter(
    (kernel) => kernel.kind !== "symbol" && varies(kernel) && !anglesIn(kernel).some(isBuried),
  );
}

function byRule(rule: Rule, unknownsOf: (zero: Expr, task: Task) => Expr[]): Stage {
  return (task, reduced, show) => {
    const found = firstResult(reduced, (each) => {
      const move = firstResult(unknownsOf(each.zero, task), (unknown) => rule(each.zero, unknown, task.search));
      return move && { each, move };
    });
    if (!found) return undefined;
    const equations = reduced.filter((other) => other !== found.each).map(({ equation }) => equation);
    return after([found.each], task.search, showBranches({ ...task, equations }, found.move, show)) ?? FAILED;
  };
}

/** With several equations the others' unknowns are better eliminated first. */
function lastSubjects(zero: Expr, task: Task): Expr[] {
  if (task.equations.length > 1) return [];
  return subjectsOf(task.goal).filter((subject) => subject.kind === "symbol" && dependsOn(zero, subject.name));
}

/** Only for a goal that names its subject outright is a harder move worth making before the linear ones. */
function loneSubjects(zero: Expr, task: Task): Expr[] {
  const sides = relationsIn(task.goal).flatMap(({ left, right }) => [left, right]);
  return lastSubjects(zero, task).filter((subject) => sides.includes(subject));
}

const asMultiple: Stage = ({ goal, search }, reduced) => {
  if (!isEquation(goal)) return undefined;
  const { algebra } = search;
  const { factors } = algebra.factor(differenceOf(goal));
  const source = reduced.find(({ zero }) => factors.some(({ base, exponent }) => exponent > 0 && sameTree(base, zero)));
  return source && after([source], search, { steps: [{ move: "rearrange", statement: () => goal }] });
};

const inIdeal: Stage = ({ goal, search }, reduced) => {
  const zeros = reduced.map(({ zero }) => zero);
  if (!isEquation(goal) || !followsFrom(differenceOf(goal), zeros, search)) return undefined;
  return after(reduced, search, { steps: [{ move: "add up multiples of the equations", statement: () => goal }] });
};

const SOLVE_FOR_ANY = byRule(solveLinear, symbolsOf);

const STAGES: readonly Stage[] = [
  byRule(solveLinear, lastSubjects),
  asMultiple,
  byRule(invert, loneSubjects),
  byRule(solveQuadratic, loneSubjects),
  SOLVE_FOR_ANY,
  inIdeal,
  byRule(invert, symbolsOf),
  byRule(solveLinearByCases, symbolsOf),
  byRule(solveQuadratic, symbolsOf),
  byRule(takeRoot, symbolsOf),
  byRule(solveLinear, otherKernelsOf),
  byRule(solveQuadratic, otherKernelsOf),
];

/** Every move keeps the solutions, so when a few have failed, more are unlikely to help. */
const MOST_FAILURES = 3;

/** An equation that does not follow once a symbol is eliminated will not follow by other means either. */
export const byElimination: Tactic = (task, show) => {
  const reduced: Reduced[] = [];
  let split: { equation: RelationNode; factors: Expr[] } | undefined;
  for (const equation of task.equations) {
    const factors = vanishingFactors(equation, task.search);
    if (factors?.length === 1) reduced.push({ equation, zero: factors[0] });
    else if (factors && (!split || factors.length < split.factors.length)) split = { equation, factors };
  }
  if (split) {
    const equations = task.equations.filter((other) => other !== split.equation);
    return showBranches({ ...task, equations }, factorMove(split.factors), show);
  }
  const informed = { ...task, equations: reduced.map(({ equation }) => equation) };
  if (reduced.length < task.equations.length) return show(informed);
  let failures = 0;
  for (const stage of STAGES) {
    const outcome = stage(informed, reduced, show);
    if (outcome && outcome !== FAILED) return outcome;
    if (outcome && stage === SOLVE_FOR_ANY) return isEquation(task.goal) ? HOPELESS : undefined;
    if (outcome && ++failures === MOST_FAILURES) break;
  }
  return undefined;
};
