// Equations that state a symbol's value outright, as `y = x^2` does.

import { allOf } from "../../expr/build.ts";
import { hasOperator } from "../../expr/kinds.ts";
import type { Expr, RelationNode } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { firstResult } from "../order/search.ts";
import {
  type Argument,
  type Knowledge,
  type Show,
  type Solution,
  type Task,
  VACUOUS,
  withSolution,
  withValue,
} from "./task.ts";

function statedSolution({ left, right }: RelationNode): Solution | undefined {
  const isAlone = (unknown: Expr, value: Expr): boolean => unknown.kind === "symbol" && !dependsOn(value, unknown.name);
  if (isAlone(left, right)) return { unknown: left, value: right };
  return isAlone(right, left) ? { unknown: right, value: left } : undefined;
}

/** With the stated values put in, in this order; or undefined where one contradicts a fact. */
export function withStatedValues<T extends Knowledge>(
  known: T,
  isWanted: (equation: RelationNode) => boolean,
): { known: T; solutions: Solution[] } | undefined {
  const found = firstResult(known.equations.filter(isWanted), (equation) => {
    const solution = statedSolution(equation);
    return solution && { equation, solution };
  });
  if (!found) return { known, solutions: [] };
  const next = withSolution(
    { ...known, equations: known.equations.filter((other) => other !== found.equation) },
    found.solution,
  );
  const rest = next && withStatedValues(next, isWanted);
  return rest && { known: rest.known, solutions: [found.solution, ...rest.solutions] };
}

/** A value with an operator in it is better evaluated once than in each place where it would be put. */
export function statesPlainValue(equation: RelationNode): boolean {
  return statedSolution(equation) !== undefined && !hasOperator(equation);
}

/** The argument for a task that had values put in, led by what they changed. */
export function showSubstituted(before: Task, after: Task, show: Show): Argument | undefined {
  const argument = show(after);
  const changed = after.equations.filter((equation) => !before.equations.includes(equation));
  const statements = [
    ...(changed.length > 0 ? [allOf(changed)] : []),
    ...(after.goal === before.goal ? [] : [after.goal]),
  ];
  const steps = statements.map((statement) => ({ move: "substitute", statement: () => statement }));
  return argument && { ...argument, steps: [...steps, ...argument.steps] };
}

export function bySubstitution(task: Task, show: Show): Argument | undefined {
  const substituted = withStatedValues(task, statesPlainValue);
  if (!substituted) return VACUOUS;
  const { known, solutions } = substituted;
  const goal = solutions.reduce(withValue, task.goal);
  return showSubstituted(task, { ...known, goal }, show);
}
