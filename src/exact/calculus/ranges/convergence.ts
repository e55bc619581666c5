import { call, infiniteSign, power, symbol } from "../../../expr/build.ts";
import type { Expr, Range } from "../../../expr/tree.ts";
import { attempt } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { fraction, minus, times } from "../forms/arithmetic.ts";
import { inBasicTerms } from "../forms/basic-terms.ts";
import { isContinuousAt } from "../forms/guards.ts";
import { Approach, type Side } from "../limits/approach.ts";
import { orderedPiece, overPieces, type Piece } from "./piece.ts";
import { smoothOn } from "./smooth.ts";

/** By comparison with a power just on the safe side of `1/x`. */
export function convergesAt(integrand: Expr, variable: string, at: Expr, side: Side, algebra: Algebra): boolean {
  if (isContinuousAt(integrand, variable, at, algebra)) return true;
  const weight = infiniteSign(at)
    ? power(call("abs", symbol(variable)), fraction(17, 16))
    : power(call("abs", minus(symbol(variable), at)), fraction(15, 16));
  const approach = new Approach(variable, at, side, algebra);
  return attempt(() => approach.scale.finiteLimit(approach.overScale(times(weight, integrand)))) !== undefined;
}

/** Whether the integral of an expression in basic terms has been shown to converge absolutely. */
export function converges(integrand: Expr, whole: Piece): boolean {
  const convergesOn = (piece: Piece): boolean => {
    const smooth = smoothOn(integrand, piece);
    return piece.ends.every(({ at, side }) => convergesAt(smooth, piece.variable, at, side, piece.algebra));
  };
  return attempt(() => overPieces(whole, convergesOn).every(Boolean)) ?? false;
}

/** The same for a definite integral, whose bounds may be in either order. The algebra knows nothing of its variable. */
export function isConvergent(integral: { body: Expr; variable: string; range: Range }, algebra: Algebra): boolean {
  const { variable } = integral;
  const integrand = inBasicTerms(integral.body, variable);
  const whole = orderedPiece(integral, algebra);
  return whole ? converges(integrand, whole) : isContinuousAt(integrand, variable, symbol(variable), algebra);
}
