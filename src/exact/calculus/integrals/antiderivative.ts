// The only door through which a guessed antiderivative, ours or a library's, reaches a proof.
import { infiniteSign, ZERO } from "../../../expr/build.ts";
import { differentiate } from "../../../expr/differentiate.ts";
import { domainOf } from "../../../expr/domain.ts";
import type { Condition, Expr } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { minus } from "../forms/arithmetic.ts";
import { inBasicTerms } from "../forms/basic-terms.ts";
import { holdsIn } from "../forms/branches.ts";
import { isContinuousAt } from "../forms/guards.ts";
import { isNonZero, NoValue, signOf, valueIfAny } from "../forms/parameters.ts";
import type { Piece } from "../ranges/piece.ts";
import { smoothOn } from "../ranges/smooth.ts";

/** Anything at all may be returned: it is not trusted. */
export type Guesser = (integrand: Expr, variable: string, algebra: Algebra) => Expr | undefined;

function isMet(condition: Condition, algebra: Algebra): boolean {
  if (condition.kind === "relation" && condition.operator === "!=") {
    return isNonZero(minus(condition.left, condition.right), algebra);
  }
  return holdsIn(condition, { algebra, signOf: (constant) => signOf(constant, algebra) });
}

/** The guess, once it is shown to be smooth all over the piece and to have the integrand as its derivative. */
export function antiderivativeOn(piece: Piece, integrand: Expr, guess: Guesser): Expr | undefined {
  const { variable, algebra } = piece;
  const guessed = guess(integrand, variable, piece.inside);
  if (!guessed) return undefined;
  const ofConstants = domainOf([guessed]).filter((condition) => !dependsOn(condition, variable));
  if (!ofConstants.every((condition) => isMet(condition, algebra))) return undefined;
  const smooth = valueIfAny(() => smoothOn(inBasicTerms(guessed, variable), piece));
  return smooth && piece.inside.isZero(minus(differentiate(smooth, variable), integrand)) ? smooth : undefined;
}

/** The rise of an antiderivative over its piece. An infinite one shows that the integral diverges. */
export function riseOver(piece: Piece, antiderivative: Expr): Expr {
  const isProper = piece.ends.every(({ at }) => isContinuousAt(antiderivative, piece.variable, at, piece.algebra));
  if (!isProper && piece.isEmpty) return ZERO;
  const [first, last] = piece.limitsOf(antiderivative);
  if (infiniteSign(first) || infiniteSign(last)) throw new NoValue("the integral diverges");
  return minus(last, first);
}
