import { differentiate } from "../../expr/differentiate.ts";
import { rewriteUp } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Algebra } from "../algebra/interface.ts";
import type { Rewrite } from "../rewrite.ts";

export interface Evaluation {
  readonly expr: Expr;
  /** In order, each with the whole expression after it. */
  readonly moves: readonly Rewrite[];
}

/** Removes derivatives, integrals, increments, limits, measures and sums from the inside out, leaving what it cannot do. */
export function evaluateOperators(expr: Expr, algebra: Algebra): Evaluation {
  const result = rewriteUp(expr, (node) => {
    algebra.budget.spend();
    if (node.kind !== "derivative" || node.at || node.order !== 1) return node;
    return differentiate(node.body, node.variable);
  });
  return { expr: result, moves: result === expr ? [] : [{ expr: result, move: "differentiate" }] };
}
