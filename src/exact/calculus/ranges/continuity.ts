import { INFINITY, infiniteSign, negate, symbol } from "../../../expr/build.ts";
import { someNode } from "../../../expr/traverse.ts";
import type { Expr, Range } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import { attempt } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { inBasicTerms, isJump } from "../forms/basic-terms.ts";
import { isContinuousAt } from "../forms/guards.ts";
import { showsEqual } from "../forms/parameters.ts";
import type { Side } from "../limits/approach.ts";
import { oneSidedLimit } from "../limits/limit.ts";
import { boundsOn, overPieces, Piece } from "./piece.ts";
import { smoothOn } from "./smooth.ts";

/** Whether `expr` has been shown defined and continuous on a range with `from <= to`, its finite ends included. */
export function isContinuousOn(expr: Expr, variable: string, range: Range, algebra: Algebra): boolean {
  const outside = algebra.forgetting(variable);
  const basic = inBasicTerms(expr, variable);
  if (isContinuousAt(basic, variable, symbol(variable), outside.assuming(boundsOn(variable, range, "<=")))) return true;
  const isContinuous = (piece: Piece): boolean => {
    smoothOn(basic, piece);
    return piece.ends.every(({ at }) => infiniteSign(at) !== 0 || isContinuousAt(basic, variable, at, outside));
  };
  return (
    attempt(() => overPieces(new Piece(variable, range.from, range.to, outside), isContinuous).every(Boolean)) ?? false
  );
}

/** Whether `expr` has been shown to have the same limit from both sides at each of its breaks. */
export function hasNoJumps(expr: Expr, variable: string, algebra: Algebra): boolean {
  if (!someNode(expr, (node) => isJump(node) && dependsOn(node, variable))) return true;
  const outside = algebra.forgetting(variable);
  const basic = inBasicTerms(expr, variable);
  const breaks = overPieces(new Piece(variable, negate(INFINITY), INFINITY, outside), (piece) => {
    smoothOn(basic, piece);
    return piece.from;
  });
  const limitAt = (point: Expr, side: Side): Expr => oneSidedLimit(basic, variable, point, side, outside);
  return breaks.slice(1).every((point) => showsEqual(limitAt(point, "below"), limitAt(point, "above"), outside));
}
