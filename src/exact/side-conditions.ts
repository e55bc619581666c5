import { literalValue, relation, ZERO } from "../expr/build.ts";
import { distinctTrees, sameTree } from "../expr/key.ts";
import type { Context } from "../expr/problem.ts";
import type { Condition } from "../expr/tree.ts";
import { knowledgeOf } from "./solve/context.ts";

/** `\sqrt{y} \ne 0` as `y > 0`, and `2 q x^2 \ne 0` as `q \ne 0` and `x \ne 0`. */
function inPlainWords(condition: Condition): Condition[] {
  if (condition.operator !== "!=" || condition.right !== ZERO) return [condition];
  const { left } = condition;
  if (left.kind === "call" && left.name === "sqrt") return [relation(left.args[0], ">", ZERO)];
  const isPower = left.kind === "power" && literalValue(left.exponent)?.isInteger;
  const factors = left.kind === "multiply" ? left.factors : isPower ? [left.base] : undefined;
  return factors?.flatMap((factor) => inPlainWords(relation(factor, "!=", ZERO))) ?? [condition];
}

/** Those of a claim's conditions that neither the assumptions nor the others plainly give. */
export function sideConditions(conditions: readonly Condition[], context: Context): Condition[] {
  if (conditions.length === 0) return [];
  const { algebra } = knowledgeOf({ ...context, premises: [] }, [], "quick").search;
  const open = distinctTrees(conditions.flatMap(inPlainWords)).filter((condition) => !algebra.shows(condition));
  const isWeaker = (condition: Condition): boolean =>
    (condition.operator === ">=" || condition.operator === "!=") &&
    open.some((other) => sameTree(other, { ...condition, operator: ">" }));
  return open.filter((condition) => !isWeaker(condition));
}
