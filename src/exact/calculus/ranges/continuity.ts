import { infiniteSign, symbol } from "../../../expr/build.ts";
import type { Expr, Range } from "../../../expr/tree.ts";
import { attempt } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { inBasicTerms } from "../forms/basic-terms.ts";
import { isContinuousAt } from "../forms/guards.ts";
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
