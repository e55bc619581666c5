// Sides with antiderivatives are equal up to a constant, so their derivatives are compared.

import { add, divide, multiply, negate } from "../../expr/build.ts";
import { relationsIn } from "../../expr/conditions.ts";
import { mapChildren, nodesOf, someNode } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { dependsOn, isAntiderivative } from "../../expr/variables.ts";
import { GaveUp } from "../../support/errors.ts";
import { isEquation } from "../sampling/relations.ts";
import type { Instance } from "./instance.ts";

const NOT_COMPARABLE = new GaveUp("these antiderivatives cannot be compared up to a constant");

function slopeOf(expr: Expr, variable: string): Expr {
  if (!someNode(expr, isAntiderivative)) return { kind: "derivative", body: expr, variable, order: 1 };
  if (isAntiderivative(expr)) return expr.body;
  if (expr.kind === "negate") return negate(slopeOf(expr.operand, variable));
  if (expr.kind === "add") return add(...expr.terms.map((term) => slopeOf(term, variable)));
  if (expr.kind === "divide" && !dependsOn(expr.denominator, variable))
    return divide(slopeOf(expr.numerator, variable), expr.denominator);
  if (expr.kind === "series" && expr.operator === "sum") return { ...expr, body: slopeOf(expr.body, variable) };
  const varying = expr.kind === "multiply" ? expr.factors.filter((factor) => dependsOn(factor, variable)) : [];
  if (expr.kind !== "multiply" || varying.length !== 1) throw NOT_COMPARABLE;
  return multiply(...expr.factors.map((factor) => (factor === varying[0] ? slopeOf(factor, variable) : factor)));
}

/** The derivative of an antiderivative is its integrand, whatever the constant. */
function undone(expr: Expr): Expr {
  const node = mapChildren(expr, undone);
  if (node.kind !== "derivative" || !someNode(node.body, isAntiderivative)) return node;
  const sharesVariable = nodesOf(node.body).every((part) => !isAntiderivative(part) || part.variable === node.variable);
  if (!sharesVariable) throw NOT_COMPARABLE;
  return { ...node, body: slopeOf(node.body, node.variable), order: node.order - 1 };
}

function bySlopes(goal: Condition, context: readonly Condition[]): Condition {
  if (goal.kind === "logic") return { ...goal, operands: goal.operands.map((operand) => bySlopes(operand, context)) };
  const variables = new Set(
    nodesOf(goal)
      .filter(isAntiderivative)
      .map((node) => node.variable),
  );
  if (variables.size === 0) return goal;
  const [variable] = variables;
  // An equation such as u = x^2 would make other symbols vary with the variable.
  const isTied = context.flatMap(relationsIn).some((relation) => isEquation(relation) && dependsOn(relation, variable));
  if (variables.size > 1 || isTied || !isEquation(goal)) throw NOT_COMPARABLE;
  const [left, right] = [goal.left, goal.right].map((side) => slopeOf(side, variable));
  const part = goal.part ? `the derivative of ${goal.part}` : "the derivative";
  return bySlopes({ ...goal, left, right, part }, context);
}

export function withoutAntiderivatives(instance: Instance): Instance {
  return { ...instance, goal: bySlopes(undone(instance.goal) as Condition, instance.context) };
}
