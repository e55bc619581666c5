// Two limits or two series of the same kind are equal when what stands under them is.
import { INFINITY, infiniteSign, relation, symbol, ZERO } from "../expr/build.ts";
import { sameTree } from "../expr/key.ts";
import { hasOperator } from "../expr/kinds.ts";
import { mapChildren } from "../expr/traverse.ts";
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

type Bounded = Extract<Expr, { kind: "integral" | "increment" | "series" }>;

/** The integral, bracket with bounds or sum of which a side is a multiple. */
function boundedIn(side: Expr): Bounded | undefined {
  if (side.kind === "negate") return boundedIn(side.operand);
  if (side.kind === "integral" || side.kind === "increment") return side;
  if (side.kind === "series") return side.operator === "sum" ? side : undefined;
  const [factor, ...others] = side.kind === "multiply" ? side.factors.filter(hasOperator) : [];
  return factor && others.length === 0 ? boundedIn(factor) : undefined;
}

function integrandOf({ kind, body, variable }: Bounded): Expr {
  return kind === "increment" ? { kind: "derivative", body, variable, order: 1 } : body;
}

/** What stands under two integrals or sums with the same bounds. It shows where they part, but proves nothing of them. */
export function insides(link: RelationNode): Termwise | undefined {
  const [first, second] = [boundedIn(link.left), boundedIn(link.right)];
  if (!first?.range || !second?.range || first.variable !== second.variable || link.operator !== "=") return undefined;
  const { variable, range } = first;
  const isSum = first.kind === "series";
  if (
    isSum !== (second.kind === "series") ||
    !sameTree(range.from, second.range.from) ||
    !sameTree(range.to, second.range.to)
  )
    return undefined;
  const opened = (expr: Expr): Expr =>
    expr === first || expr === second ? integrandOf(expr as Bounded) : mapChildren(expr, opened);
  const bounds = [relation(range.from, "<=", symbol(variable)), relation(symbol(variable), "<=", range.to)];
  const finite = bounds.filter(({ left, right }) => !infiniteSign(left) && !infiniteSign(right));
  if (isSum && infiniteSign(range.from)) return undefined;
  return {
    goal: mapChildren(link, opened),
    conditions: [...(isSum ? wholeNumber(variable, range.from) : []), ...finite],
  };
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
