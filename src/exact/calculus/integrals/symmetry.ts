import { call, HALF, infiniteSign, ONE, square, symbol, TWO, ZERO } from "../../../expr/build.ts";
import { differentiate } from "../../../expr/differentiate.ts";
import { distinctTrees } from "../../../expr/key.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import type { Expr } from "../../../expr/tree.ts";
import { substituteOne } from "../../../expr/variables.ts";
import { minus, plus, smallInteger, tidy, times } from "../forms/arithmetic.ts";
import { inBasicTerms, intricacyOf, varyingParts } from "../forms/basic-terms.ts";
import { hasOnlyIsolatedKinks } from "../forms/kinks.ts";
import { firstAnswerIfAny } from "../forms/parameters.ts";
import { polynomialIn, vertexOf } from "../forms/polynomial.ts";
import { type Factor, productOf, simplified } from "../forms/product.ts";
import { isContinuousOn } from "../ranges/continuity.ts";
import { converges } from "../ranges/convergence.ts";
import { Piece } from "../ranges/piece.ts";

type Integration = (integrand: Expr, piece: Piece) => Expr;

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

/** With `x = tan t`, which turns the symmetries of `dx / (1 + x^2)` into reflections. */
function inAngle(integrand: Expr, { variable, from, to, algebra, isBounded }: Piece): [Expr, Piece] | undefined {
  const x = symbol(variable);
  const weight = plus(ONE, square(x));
  const isWeight = ({ base, exponent }: Factor): boolean =>
    smallInteger(exponent) === -1 && algebra.isZero(minus(base, weight));
  if (!isBounded || !productOf(integrand, variable, algebra).factors.some(isWeight)) return undefined;
  const inner = simplified(times(integrand, weight), variable, algebra);
  const [first, last] = [from, to].map((end) => tidy(call("arctan", end), algebra));
  return [
    inBasicTerms(substituteOne(inner, variable, call("tan", x)), variable),
    new Piece(variable, first, last, algebra),
  ];
}

export function bySymmetry(integrand: Expr, whole: Piece, integrate: Integration): Expr | undefined {
  const inOwnVariable = (): Expr | undefined => byFolding(integrand, whole, integrate);
  const inOtherVariable = (): Expr | undefined => {
    const changed = inAngle(integrand, whole);
    return changed && byFolding(...changed, integrate);
  };
  return firstAnswerIfAny([inOwnVariable, inOtherVariable]);
}

/** Folds the range about its middle. Convergence is shown first, as folding may cancel two infinities. */
function byFolding(integrand: Expr, whole: Piece, integrate: Integration): Expr | undefined {
  const { variable, algebra } = whole;
  const about = (centre: Expr): Expr | undefined => {
    const half = new Piece(variable, centre, whole.to, algebra);
    const mirrored = substituteOne(integrand, variable, minus(times(TWO, centre), symbol(variable)));
    if (half.inside.isZero(minus(integrand, mirrored))) {
      return times(
        TWO,
        integrate(integrand, whole.isBounded ? new Piece(variable, whole.from, centre, algebra) : half),
      );
    }
    if (!converges(integrand, whole)) return undefined;
    const folded = plus(integrand, mirrored);
    if (half.inside.isZero(folded)) return ZERO;
    if (!whole.isBounded) return integrate(folded, half);
    const isLevel =
      isContinuousOn(folded, variable, whole, algebra) &&
      whole.inside.isZero(differentiate(folded, variable)) &&
      hasOnlyIsolatedKinks(folded, variable, whole.inside);
    if (isLevel) {
      return times(minus(whole.to, centre), substituteOne(folded, variable, centre));
    }
    const simple = simplified(folded, variable, whole.inside);
    const isSimpler = intricacyOf(simple, variable) <= intricacyOf(integrand, variable);
    return isSimpler ? times(HALF, integrate(simple, whole)) : undefined;
  };
  return firstAnswerIfAny(centresOf(integrand, whole).map((centre) => () => about(centre)));
}
