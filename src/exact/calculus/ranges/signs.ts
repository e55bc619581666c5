import { infiniteSign, relation, ZERO } from "../../../expr/build.ts";
import { differentiate } from "../../../expr/differentiate.ts";
import { keyOf } from "../../../expr/key.ts";
import type { Expr, Range } from "../../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../../expr/variables.ts";
import { attempt, GaveUp } from "../../../support/errors.ts";
import { tidy } from "../forms/arithmetic.ts";
import { inBasicTerms } from "../forms/basic-terms.ts";
import { firstAnswer, knownSign, onlySign, type Sign, showsAtMost, signOf } from "../forms/parameters.ts";
import { discriminantOf, polynomialIn } from "../forms/polynomial.ts";
import { Approach } from "../limits/approach.ts";
import type { Piece, Solved } from "./piece.ts";
import { rootsOf, zerosOf } from "./zeros.ts";

const MOST_DERIVATIVES = 3;

function imageOf(expr: Expr, piece: Piece, derivatives: number): Range {
  if (derivatives === MOST_DERIVATIVES) throw new GaveUp("cannot tell where an expression rises");
  const { variable } = piece;
  const slope = signOn(inBasicTerms(differentiate(expr, variable), variable), piece, derivatives + 1);
  if (slope === 0) throw new GaveUp("an expression is constant");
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

/** An expression that only rises or only falls lies strictly between its limits. */
function signByImage(expr: Expr, piece: Piece, derivatives: number): Sign | undefined {
  const { from, to } = imageOf(expr, piece, derivatives);
  const isAbove = showsAtMost(ZERO, from, piece.algebra);
  if (isAbove === showsAtMost(to, ZERO, piece.algebra)) return undefined;
  return isAbove ? 1 : -1;
}

/** For a line or a parabola whose shape the facts settle. */
function solve(expr: Expr, { variable, algebra }: Piece): Solved | undefined {
  const polynomial = polynomialIn(expr, variable, algebra) ?? [];
  const degree = polynomial.length - 1;
  const sign = degree === 1 || degree === 2 ? knownSign(polynomial[degree], algebra) : undefined;
  if (!sign || (degree === 2 && !knownSign(discriminantOf(polynomial), algebra))) return undefined;
  return { sign, roots: rootsOf(polynomial, algebra).map((root) => tidy(root, algebra)) };
}

/** This asks only about constants, which is much cheaper than reasoning about the variable. */
function signByRoots(expr: Expr, piece: Piece): Sign | undefined {
  const key = keyOf(expr);
  if (!piece.solved.has(key)) piece.solved.set(key, solve(expr, piece));
  const solved = piece.solved.get(key);
  if (!solved) return undefined;
  const sign = (piece.cutAt(solved.roots) % 2 === 0) === solved.sign > 0 ? 1 : -1;
  if (solved.roots.length > 1) piece.learn(relation(expr, sign > 0 ? ">" : "<", ZERO));
  return sign;
}

function signBySearch(expr: Expr, piece: Piece, derivatives: number): Sign {
  const known = onlySign(piece.inside.signsOf(expr));
  if (known !== undefined || piece.inside.isZero(expr)) return known ?? 0;
  const sign = firstAnswer([() => signByZeros(expr, piece, derivatives), () => signByImage(expr, piece, derivatives)]);
  if (sign !== 0) piece.learn(relation(expr, sign > 0 ? ">" : "<", ZERO));
  return sign;
}

/** The one sign that a smooth expression has all over the piece, which is cut where that fails. */
export function signOn(expr: Expr, piece: Piece, derivatives = 0): Sign {
  if (!dependsOn(expr, piece.variable)) return signOf(expr, piece.algebra);
  const sign = piece.signs.get(keyOf(expr)) ?? signByRoots(expr, piece) ?? signBySearch(expr, piece, derivatives);
  piece.signs.set(keyOf(expr), sign);
  return sign;
}
