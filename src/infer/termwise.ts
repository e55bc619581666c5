// Two limits or two series of the same kind are equal when what stands under them is.
import { INFINITY, infiniteSign, relation, symbol, ZERO } from "../expr/build.ts";
import { sameTree } from "../expr/key.ts";
import type { Condition, Expr, RelationNode } from "../expr/tree.ts";
import { wholeNumber } from "./context/types.ts";

export interface Termwise {
  readonly goal: RelationNode;
  /** Where the variable, which is now free, lies. */
  readonly conditions: readonly Condition[];
}

function approachOf({ variable, target, side }: Extract<Expr, { kind: "limit" }>): Condition[] {
  const direction = infiniteSign(target);
  if (direction !== 0) return [relation(symbol(variable), direction > 0 ? ">" : "<", ZERO)];
  return side ? [relation(symbol(variable), side === "above" ? ">" : "<", target)] : [];
}

export function termwise(link: RelationNode): Termwise | undefined {
  const { left, right, operator } = link;
  const isAlike = (left.kind === "limit" || left.kind === "series") && right.kind === left.kind && operator === "=";
  if (!isAlike || !sameTree({ ...left, body: ZERO }, { ...right, body: ZERO })) return undefined;
  const goal = { ...link, left: left.body, right: right.body };
  if (left.kind === "limit") return { goal, conditions: approachOf(left) };
  if (!left.range || !sameTree(left.range.to, INFINITY)) return undefined;
  return { goal, conditions: wholeNumber(left.variable, left.range.from) };
}
