// Tactics that take a goal, or what is known, apart into cases.

import { anyOf, multiply, relation } from "../../expr/build.ts";
import { opposite } from "../../expr/conditions.ts";
import type { Condition } from "../../expr/tree.ts";
import { freeSymbolsOfAll } from "../../expr/variables.ts";
import { differenceOf } from "../order/inequality.ts";
import { findPiecewise, type Piece } from "../order/piecewise.ts";
import { firstResult } from "../order/search.ts";
import { replacePart, sharesSymbol } from "../order/terms.ts";
import { showBranches } from "./branches.ts";
import { type Argument, FALSE, isEquation, knowing, type Tactic, type Task, VACUOUS, vanishing } from "./task.ts";

function showAll<T>(items: readonly T[], show: (item: T) => Argument | undefined): Argument[] | undefined {
  const parts: Argument[] = [];
  for (const item of items) {
    const part = show(item);
    if (!part) return undefined;
    parts.push(part);
  }
  return parts;
}

export const byConjuncts: Tactic = (task, show) => {
  const { goal } = task;
  const parts =
    goal.operator === "and" ? showAll(goal.operands, (operand) => show({ ...task, goal: operand })) : undefined;
  return parts && { steps: parts.flatMap(({ steps }) => steps), isVacuous: parts.some(({ isVacuous }) => isVacuous) };
};

/** One of some equations holds where the product of their differences is zero, and no root needs a sign there. */
export const asProduct: Tactic = (task, show) => {
  const { goal } = task;
  if (goal.operator !== "or" || goal.operands.length < 2 || !goal.operands.every(isEquation)) return undefined;
  const argument = show({ ...task, goal: vanishing(multiply(...goal.operands.map(differenceOf))) });
  return (
    argument && { ...argument, steps: [...argument.steps, { move: "set a factor to zero", statement: () => goal }] }
  );
};

/** Where the first alternative fails, one of the others holds. */
export const byAlternatives: Tactic = (task, show) => {
  const { goal } = task;
  if (goal.operator !== "or" || goal.operands.length === 0) return undefined;
  const argument = firstResult(goal.operands.slice(0, 2), (last) => {
    const others = goal.operands.filter((operand) => operand !== last).map(opposite);
    return show({ ...knowing(task, others), goal: last, isCase: true });
  });
  return argument && { steps: [{ move: "rule out all alternatives but one", statement: () => goal }] };
};

export const byExclusion: Tactic = (task, show) => {
  const { goal } = task;
  if (goal.operator !== "!=") return undefined;
  const supposing = knowing(task, [relation(goal.left, "=", goal.right)]);
  if (!show({ ...supposing, goal: FALSE, isCase: true })) return undefined;
  return { steps: [{ move: "suppose equality, and reach a contradiction", statement: () => goal }] };
};

function withoutFacts(task: Task, facts: readonly Condition[]): Task {
  return { ...task, search: task.search.within(task.search.region.without(facts)) };
}

function isRelevant(fact: Condition, task: Task): boolean {
  return sharesSymbol(fact, freeSymbolsOfAll([task.goal, ...task.equations]));
}

export const byKnownAlternatives: Tactic = (task, show) => {
  const fact = task.search.algebra.facts.find((each) => each.operator === "or" && isRelevant(each, task));
  if (fact?.kind !== "logic") return undefined;
  const branches = fact.operands.map((operand) => ({ conditions: [operand] }));
  return showBranches(withoutFacts(task, [fact]), { name: "take each case in turn", branches }, show);
};

/** Splits on the first absolute value or the like, and replaces it wherever it stands. */
export const byPiecewiseParts: Tactic = (task, show) => {
  const { facts } = task.search.algebra;
  // Of known alternatives only one need have a value.
  const comparisons = facts.filter((fact) => fact.kind === "relation" && isRelevant(fact, task));
  const found = firstResult([...task.equations, ...comparisons, task.goal], findPiecewise);
  if (!found) return undefined;
  const holding = facts.filter((fact) => replacePart(fact, found.node, found.pieces[0].value) !== fact);
  const rest = withoutFacts({ ...task, equations: [], isCase: true }, holding);
  const parts = showAll(found.pieces, ({ value, facts: conditions }: Piece) => {
    if (task.search.glance.shows(anyOf(conditions.map(opposite)))) return VACUOUS;
    const inPiece = (condition: Condition): Condition => replacePart(condition, found.node, value);
    return show({
      ...knowing(rest, [...conditions, ...[...task.equations, ...holding].map(inPiece)]),
      goal: inPiece(task.goal),
    });
  });
  const steps = [{ move: "split into cases", statement: () => task.goal }];
  return parts && { steps, isVacuous: parts.every(({ isVacuous }) => isVacuous) };
};
