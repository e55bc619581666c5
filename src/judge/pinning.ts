import type { Problem } from "../expr/problem.ts";
import { someNode } from "../expr/traverse.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { substitute, unknownsOf } from "../expr/variables.ts";
import { attempt } from "../support/errors.ts";

function pinOf(condition: Condition, problem: Problem): [string, Expr] | undefined {
  if (condition.kind !== "relation" || condition.operator !== "=") return undefined;
  const { left, right } = condition;
  if (left.kind !== "symbol" || problem.types.has(left.name) || unknownsOf(right).size > 0) return undefined;
  return someNode(right, (node) => node.kind === "matrix" || (node.kind === "constant" && node.name === "infinity"))
    ? undefined
    : [left.name, right];
}

/** Puts in the values that assumptions such as `\sigma = 1` fix, so that a numeric claim has no symbols left. */
export function withPinnedValues(problem: Problem): {
  readonly problem: Problem;
  readonly values: ReadonlyMap<string, Expr>;
} {
  const values = new Map<string, Expr>();
  const others = problem.assumptions.filter((assumption) => {
    const pin = pinOf(assumption, problem);
    if (!pin || values.has(pin[0])) return true;
    values.set(...pin);
    return false;
  });
  const isInTypes = [...problem.types.values()].some((type) => type.kind === "array" || type.kind === "random");
  const pin = (condition: Condition): Condition => substitute(condition, values);
  const pinned =
    values.size === 0 || isInTypes
      ? undefined
      : attempt(() => ({
          ...problem,
          goal: pin(problem.goal),
          premises: problem.premises.map(pin),
          assumptions: others.map(pin),
        }));
  return pinned ? { problem: pinned, values } : { problem, values: new Map() };
}
