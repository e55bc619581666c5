import { isLiteral, negate, relation, subtract, ZERO } from "../../expr/build.ts";
import { keyOf } from "../../expr/key.ts";
import { Rational } from "../../expr/rational.ts";
import type { Condition, Expr, RelationNode } from "../../expr/tree.ts";
import { attempt } from "../../support/errors.ts";
import type { Algebra, Signs } from "../algebra/interface.ts";
import type { Step } from "../proof.ts";

/** `expr > 0`, or `expr >= 0`. */
export interface Inequality {
  readonly expr: Expr;
  readonly strict: boolean;
}

export type Direction = 1 | -1;

/** A side of zero, with or without zero itself. */
export interface Sign {
  readonly direction: Direction;
  readonly strict: boolean;
}

export const DIRECTIONS: readonly Direction[] = [1, -1];

export function positive(expr: Expr): Inequality {
  return { expr, strict: true };
}

export function nonNegative(expr: Expr): Inequality {
  return { expr, strict: false };
}

export function signed(direction: number, expr: Expr): Expr {
  return direction < 0 ? negate(expr) : expr;
}

export function keyOfInequality({ expr, strict }: Inequality): string {
  return `${strict ? ">" : ">="} ${keyOf(expr)}`;
}

export function negationOf({ expr, strict }: Inequality): Inequality {
  return { expr: negate(expr), strict: !strict };
}

export function conditionOf({ expr, strict }: Inequality): RelationNode {
  if (expr.kind === "negate") return relation(expr.operand, strict ? "<" : "<=", ZERO);
  return relation(expr, strict ? ">" : ">=", ZERO);
}

export function differenceOf({ left, right }: RelationNode): Expr {
  return isLiteral(left, Rational.ZERO) ? negate(right) : subtract(left, right);
}

/** The inequalities that together say the same as a comparison. None, for any other condition. */
export function inequalitiesOf(condition: Condition): Inequality[] {
  if (condition.kind === "logic") return [];
  const { operator } = condition;
  const difference = differenceOf(condition);
  if (operator === "=") return [nonNegative(difference), nonNegative(negate(difference))];
  if (operator === ">" || operator === ">=") return [{ expr: difference, strict: operator === ">" }];
  if (operator === "<" || operator === "<=") return [{ expr: negate(difference), strict: operator === "<" }];
  return [];
}

export function signAmong({ negative, zero, positive }: Signs): Sign | undefined {
  return negative && positive ? undefined : { direction: negative ? -1 : 1, strict: !zero };
}

/** For a statement that is shown to a reader, by which time the work limit may have been reached. */
export function tidy(expr: Expr, algebra: Algebra): Expr {
  return attempt(() => algebra.simplify(expr)) ?? expr;
}

export function stepTo(move: string, goal: Inequality, algebra: Algebra, conditions?: readonly Condition[]): Step {
  return { move, statement: () => conditionOf({ expr: tidy(goal.expr, algebra), strict: goal.strict }), conditions };
}
