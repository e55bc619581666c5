import { allOf, anyOf, call, number, relation, subtract } from "./build.ts";
import type { Comparison, Condition, Expr, RelationNode, RelationOperator } from "./tree.ts";

const OPPOSITE: Record<RelationOperator, RelationOperator | undefined> = {
  "=": "!=",
  "!=": "=",
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
  in: "notIn",
  notIn: "in",
  approx: undefined,
  distributed: undefined,
};

/** The signs of `left - right` at which each comparison holds. */
export const SIGNS_WHERE_TRUE: Record<Comparison, readonly number[]> = {
  "=": [0],
  "!=": [-1, 1],
  "<": [-1],
  "<=": [-1, 0],
  ">": [1],
  ">=": [0, 1],
};

export function isComparison(operator: RelationOperator): operator is Comparison {
  return operator in SIGNS_WHERE_TRUE;
}

export function isCondition(expr: Expr): expr is Condition {
  return expr.kind === "relation" || expr.kind === "logic";
}

/** A claim of rounding as the inequality that it stands for. */
export function withoutTolerance(claim: RelationNode): RelationNode {
  if (!claim.tolerance) return claim;
  return relation(call("abs", subtract(claim.left, claim.right)), "<=", number(claim.tolerance));
}

export function opposite(condition: Condition): Condition {
  if (condition.kind === "logic") {
    return (condition.operator === "and" ? anyOf : allOf)(condition.operands.map(opposite));
  }
  const { left, operator, right } = withoutTolerance(condition);
  const flipped = OPPOSITE[operator];
  if (!flipped) throw new RangeError(`"${operator}" has no opposite`);
  return relation(left, flipped, right);
}

/** The parts of a condition that must all hold. */
export function conjunctsOf(condition: Condition): Condition[] {
  const isConjunction = condition.kind === "logic" && condition.operator === "and";
  return isConjunction ? condition.operands.flatMap(conjunctsOf) : [condition];
}

export function relationsIn(condition: Condition): RelationNode[] {
  return condition.kind === "logic" ? condition.operands.flatMap(relationsIn) : [condition];
}
