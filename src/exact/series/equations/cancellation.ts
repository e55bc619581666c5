import { sameTree } from "../../../expr/key.ts";
import type { Expr } from "../../../expr/tree.ts";
import { attempt } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { aligned, type Reindexing, seriesIn, toMatchStarts, toMatchTerms } from "./alignment.ts";
import { asRunningTotals, merged } from "./merging.ts";

/** Removes the operators that it can from an expression. */
export type Evaluate = (expr: Expr, algebra: Algebra) => Expr;

/** A term taken off one sum may be a sum itself, and is aligned in the next round. */
const ROUNDS = 3;

export const REINDEXINGS: readonly (Reindexing | undefined)[] = [undefined, toMatchTerms, toMatchStarts];

export function fullyAligned(
  exprs: readonly Expr[],
  algebra: Algebra,
  reindex: Reindexing | undefined,
  evaluate: Evaluate,
): Expr[] {
  let current = aligned(exprs, algebra, reindex).map((expr) => evaluate(expr, algebra));
  for (let round = 1; round < ROUNDS; round++) {
    const next = aligned(current, algebra);
    if (next.every((expr, at) => sameTree(expr, current[at]))) break;
    current = next.map((expr) => evaluate(expr, algebra));
  }
  return current;
}

/** The name of the move that shows an expression with aligned sums to be 0. */
export function cancellingMove(expr: Expr, algebra: Algebra, evaluate: Evaluate): string | undefined {
  if (algebra.isZero(expr)) return "cancel the common sums";
  if (seriesIn([expr]).length < 2) return undefined;
  if (algebra.isZero(asRunningTotals(expr, algebra))) return "join neighbouring ranges";
  return attempt(() => algebra.isZero(evaluate(merged(expr, algebra), algebra)))
    ? "bring the sums under one sign"
    : undefined;
}
