// Assumptions that say what a symbol is, rather than what values it takes.
import { sameTree } from "../expr/key.ts";
import type { SymbolType } from "../expr/problem.ts";
import type { Condition } from "../expr/tree.ts";

/** Of `A \in \mathbb{R}^{3 \times 2}`, `z \in \mathbb{C}` or `X \sim \mathcal{N}(0, 1)`. A rational counts as a real. */
export function declaredType(condition: Condition): { readonly name: string; readonly type?: SymbolType } | undefined {
  if (condition.kind !== "relation" || condition.left.kind !== "symbol") return undefined;
  const { operator, right } = condition;
  const { name } = condition.left;
  if (operator === "distributed" && right.kind === "distribution")
    return { name, type: { kind: "random", distribution: right } };
  if (operator !== "in" || right.kind !== "numberSet") return undefined;
  if (right.shape.length > 0)
    return right.name === "R" ? { name, type: { kind: "array", shape: right.shape } } : undefined;
  if (right.name === "C") return { name, type: { kind: "complex" } };
  return right.name === "Q" ? { name } : undefined;
}

/** The symbol that a lowered membership of the integers is about. */
export function integerAssumed(condition: Condition): string | undefined {
  if (condition.kind !== "relation" || condition.operator !== "=") return undefined;
  const { left, right } = condition;
  const isWhole = left.kind === "call" && left.name === "floor" && sameTree(left.args[0], right);
  return isWhole && right.kind === "symbol" ? right.name : undefined;
}
