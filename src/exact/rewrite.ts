import type { Condition, Expr } from "../expr/tree.ts";

/** An expression after one named move. It equals the one before, wherever the facts hold and that one is defined. */
export interface Rewrite {
  readonly expr: Expr;
  /** A short imperative for a learner: "differentiate", "take the limit". */
  readonly move: string;
  /**
   * True wherever the facts hold and the expression before is defined, so a proof may assume them:
   * guards that were shown, and conditions without which an integral or a series diverges.
   */
  readonly conditions?: readonly Condition[];
}
