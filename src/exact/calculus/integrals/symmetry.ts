import { HALF, infiniteSign, symbol, TWO, ZERO } from "../../../expr/build.ts";
import { distinctTrees } from "../../../expr/key.ts";
import type { Expr } from "../../../expr/tree.ts";
import { substituteOne } from "../../../expr/variables.ts";
import { minus, plus, tidy, times } from "../forms/arithmetic.ts";
import { isCallOf, varyingParts } from "../forms/basic-terms.ts";
import { firstAnswerIfAny } from "../forms/parameters.ts";
import { polynomialIn, vertexOf } from "../forms/polynomial.ts";
import { simplified } from "../forms/product.ts";
import { converges } from "../ranges/convergence.ts";
import { Piece } from "../ranges/piece.ts";

/** The middle of the range, or for the whole line the places about which the integrand might be symmetric. */
function centresOf(integrand: Expr, whole: Piece): Expr[] {
  const { variable, algebra, from, to } = whole;
  if (whole.isBounded) return [whole.innerPoint];
  if (!infiniteSign(from) || !infiniteSign(to)) return [];
  const vertices = varyingParts(integrand, variable).flatMap((part) => {
    const inner = isCallOf(part, "exp") ? part.args[0] : part.kind === "add" ? part : undefined;
    const polynomial = inner && polynomialIn(inner, variable, algebra);
    const isQuadratic = polynomial?.length === 3 && !algebra.signsOf(polynomial[2]).zero;
    return isQuadratic ? [tidy(vertexOf(polynomial), algebra)] : [];
  });
  return distinctTrees([...vertices.slice(0, 1), ZERO]);
}

/** Folds the range about its middle. Convergence is shown first, as folding may cancel two infinities. */
export function bySymmetry(
  integrand: Expr,
  whole: Piece,
  integrate: (integrand: Expr, piece: Piece) => Expr,
): Expr | undefined {
  const { variable, algebra } = whole;
  const about = (centre: Expr): Expr | undefined => {
    const half = new Piece(variable, centre, whole.to, algebra);
    const mirrored = substituteOne(integrand, variable, minus(times(TWO, centre), symbol(variable)));
    if (half.inside.isZero(minus(integrand, mirrored))) {
      const lower = new Piece(variable, whole.from, centre, algebra);
      const halves = whole.isBounded ? [half, lower] : [half];
      const value = firstAnswerIfAny(halves.map((each) => () => integrate(integrand, each)));
      return value && times(TWO, value);
    }
    if (!converges(integrand, whole)) return undefined;
    const folded = plus(integrand, mirrored);
    if (half.inside.isZero(folded)) return ZERO;
    if (!whole.isBounded) return integrate(folded, half);
    return times(HALF, integrate(simplified(folded, variable, whole.inside), whole));
  };
  return firstAnswerIfAny(centresOf(integrand, whole).map((centre) => () => about(centre)));
}
