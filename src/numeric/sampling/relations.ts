import { subtract } from "../../expr/build.ts";
import { conjunctsOf } from "../../expr/conditions.ts";
import type { Condition, Expr, RelationNode } from "../../expr/tree.ts";
import { attachment } from "../../support/attachment.ts";

const residuals = attachment<RelationNode, Expr>();

/** `left - right`, as the same node every time. */
export function residualOf(relation: RelationNode): Expr {
  const residual = residuals.get(relation) ?? subtract(relation.left, relation.right);
  residuals.set(relation, residual);
  return residual;
}

export function isEquation(condition: Condition): condition is RelationNode & { readonly operator: "=" } {
  return condition.kind === "relation" && condition.operator === "=" && !condition.tolerance;
}

/** It claims equations only, and all of them. */
export function isIdentity(goal: Condition): boolean {
  return conjunctsOf(goal).every(isEquation);
}
