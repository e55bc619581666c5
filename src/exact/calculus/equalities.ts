// Equations between integrals that were not evaluated.
import { infiniteSign, relation, ZERO } from "../../expr/build.ts";
import { differentiate } from "../../expr/differentiate.ts";
import { nodesOf } from "../../expr/traverse.ts";
import type { Condition, Expr, IntegralNode } from "../../expr/tree.ts";
import { attempt } from "../../support/errors.ts";
import type { Algebra } from "../algebra/interface.ts";
import type { Step } from "../proof.ts";
import { nearby } from "./derivative.ts";
import { minus } from "./forms/arithmetic.ts";
import { combinations } from "./integrals/combination.ts";
import { evaluateOperators } from "./operators.ts";

function isIndefinite(node: Expr): node is IntegralNode {
  return node.kind === "integral" && !node.range;
}

/** The steps that show two sides equal once their operators are evaluated. */
function byEvaluating(left: Expr, right: Expr, algebra: Algebra): Step[] | undefined {
  const { expr, moves } = evaluateOperators(relation(left, "=", right), algebra);
  if (expr.kind !== "relation" || moves.some(({ conditions = [] }) => conditions.length > 0)) return undefined;
  const last = algebra.showEqual(expr.left, expr.right);
  return (
    last && [...moves.map((each): Step => ({ move: each.move, statement: () => each.expr as Condition })), ...last]
  );
}

function upToConstant(left: Expr, right: Expr, variable: string, algebra: Algebra, depth: number): Step[] | undefined {
  const [first, second] = [left, right].map((side) => differentiate(side, variable));
  const rest = showEqual(first, second, nearby(algebra, variable), depth + 1);
  return rest && [{ move: "differentiate both sides", statement: () => relation(first, "=", second) }, ...rest];
}

function showEqual(left: Expr, right: Expr, algebra: Algebra, depth: number): Step[] | undefined {
  if (depth > 0) {
    const direct = byEvaluating(left, right, algebra);
    if (direct) return direct;
  }
  const [variable, ...others] = new Set(
    [left, right].flatMap((side) => nodesOf(side).filter(isIndefinite)).map((node) => node.variable),
  );
  if (variable)
    return others.length === 0 && depth === 0 ? upToConstant(left, right, variable, algebra, depth) : undefined;
  for (const { expr, move } of combinations(minus(left, right), algebra)) {
    const rest = byEvaluating(expr, ZERO, algebra);
    if (rest) return [{ move, statement: () => relation(expr, "=", ZERO) }, ...rest];
  }
  return undefined;
}

/**
 * The steps that show two sides with integrals in them equal: up to a constant where they hold antiderivatives,
 * and otherwise by bringing the integrals to one range.
 */
export function showCalculusEqual(left: Expr, right: Expr, algebra: Algebra): Step[] | undefined {
  if (infiniteSign(left) || infiniteSign(right)) return undefined;
  return attempt(() => showEqual(left, right, algebra, 0));
}
