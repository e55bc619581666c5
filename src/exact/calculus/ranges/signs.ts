import { infiniteSign, relation, ZERO } from "../../../expr/build.ts";
import { differentiate } from "../../../expr/differentiate.ts";
import { keyOf } from "../../../expr/key.ts";
import type { Expr, Range } from "../../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../../expr/variables.ts";
import { attempt, GaveUp } from "../../../support/errors.ts";
import { inBasicTerms } from "../forms/basic-terms.ts";
import { firstAnswer, knownSign, onlySign, type Sign, showsAtMost, signOf } from "../forms/parameters.ts";
import { Approach } from "../limits/approach.ts";
import type { Piece } from "./piece.ts";
import { zerosOf } from "./zeros.ts";

const MOST_DERIVATIVES = 3;

function imageOf(expr: Expr, piece: Piece, derivatives: number): Range {
  if (derivatives === MOST_DERIVATIVES) throw new GaveUp("cannot tell where an expression rises");
  const { variable } = piece;
  const slope = signOn(inBasicTerms(differentiate(expr, variable), variable), piece, derivatives + 1);
  const [first, last] = piece.limitsOf(expr);
  return slope < 0 ? { from: last, to: first } : { from: first, to: last };
}

/** For an expression without a zero in the piece, any one place tells. */
function signSomewhere(expr: Expr, piece: Piece): Sign {
  const { variable, from, to } = piece;
  const { negative, positive } = piece.inside.signsOf(expr);
  if (negative !== positive) return positive ? 1 : -1;
  const algebra = piece.isBounded ? piece.algebra.assuming([relation(from, "<", to)]) : piece.algebra;
  const sample = substituteOne(expr, variable, piece.innerPoint);
  const nearEnds = piece.ends
    .toSorted((first, second) => Math.abs(infiniteSign(first.at)) - Math.abs(infiniteSign(second.at)))
    .map(
      ({ at, side }) =>
        (): Sign | undefined =>
          attempt(() => new Approach(variable, at, side, algebra).signOf(expr)),
    );
  return firstAnswer([() => knownSign(sample, algebra), ...nearEnds, () => signOf(sample, algebra)]);
}

function signByZeros(expr: Expr, piece: Piece, derivatives: number): Sign {
  piece.cutAt(zerosOf(expr, { piece, imageOf: (inner) => imageOf(inner, piece, derivatives) }));
  return signSomewhere(expr, piece);
}

/** An expression that is not constant and only rises or only falls lies strictly between its limits. */
function signByImage(expr: Expr, piece: Piece, derivatives: number): Sign | undefined {
  const { from, to } = imageOf(expr, piece, derivatives);
  const isAbove = showsAtMost(ZERO, from, piece.algebra);
  if (isAbove === showsAtMost(to, ZERO, piece.algebra)) return undefined;
  return isAbove ? 1 : -1;
}

/** The one sign that a smooth expression has all over the piece, which is cut where that fails. */
export function signOn(expr: Expr, piece: Piece, derivatives = 0): Sign {
  if (!dependsOn(expr, piece.variable)) return signOf(expr, piece.algebra);
  let sign = piece.signs.get(keyOf(expr)) ?? onlySign(piece.inside.signsOf(expr));
  if (sign === undefined && piece.inside.isZero(expr)) sign = 0;
  if (sign === undefined) {
    sign = firstAnswer([() => signByZeros(expr, piece, derivatives), () => signByImage(expr, piece, derivatives)]);
    if (sign !== 0) piece.learn(relation(expr, sign > 0 ? ">" : "<", ZERO));
  }
  piece.signs.set(keyOf(expr), sign);
  return sign;
}
