import { call, HALF, literalValue, number, ONE, power, square } from "../../../expr/build.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import { boundBy, mapChildren } from "../../../expr/traverse.ts";
import type { CallNode, Expr, PowerNode } from "../../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../../expr/variables.ts";
import { GaveUp } from "../../../support/errors.ts";
import { minus, over, tidy, times } from "../forms/arithmetic.ts";
import { inBasicTerms, varyingParts } from "../forms/basic-terms.ts";
import { branchIn, type Place } from "../forms/branches.ts";
import { type Guard, guardsOf } from "../forms/guards.ts";
import { isNonZero, NoValue } from "../forms/parameters.ts";
import type { Piece } from "./piece.ts";
import { signOn } from "./signs.ts";

function demand(guard: Guard, piece: Piece): void {
  const { of, needs, mayBeNegative } = guard;
  const isConstantDivisor = needs === "nonzero" && !dependsOn(of, piece.variable);
  const sign = isConstantDivisor ? Number(isNonZero(of, piece.algebra)) : signOn(of, piece);
  if (sign === 0 || (sign < 0 && mayBeNegative)) throw new GaveUp("an expression is not smooth on the range");
  if (sign < 0 && needs === "positive") throw new NoValue("an expression is undefined on part of the range");
}

/** Touching zero does not matter here. */
function isNowhereNegative(expr: Expr, piece: Piece): boolean {
  const { negative, positive } = piece.inside.signsOf(expr);
  return !negative || (positive && signOn(expr, piece) >= 0);
}

type Resolution = (node: CallNode, piece: Piece) => Expr;

const RESOLUTIONS: Record<string, Resolution> = {
  abs: ({ args: [x] }, piece) => times(number(isNowhereNegative(x, piece) ? 1 : -1), x),
  sign: ({ args: [x] }, piece) => number(signOn(x, piece)),
  min: ({ args }, piece) => args.reduce((best, next) => (isNowhereNegative(minus(next, best), piece) ? best : next)),
  max: ({ args }, piece) => args.reduce((best, next) => (isNowhereNegative(minus(next, best), piece) ? next : best)),
  floor: (node, piece) => {
    for (const guard of guardsOf(node, piece.variable, piece.algebra)) demand(guard, piece);
    return tidy(substituteOne(node, piece.variable, piece.innerPoint), piece.algebra);
  },
};

/** The radicand as a constant times the square of a sine or cosine, as in `1 - \cos x` and `1 - \sin^2 x`. */
function asSquareOfWave(radicand: Expr, piece: Piece): { constant: Expr; wave: Expr } | undefined {
  const { variable, inside } = piece;
  const angle = varyingParts(radicand, variable).find((part) => isCallOf(part, "sin", "cos"))?.args[0];
  const angles = angle && radicand.kind === "add" ? [angle, times(HALF, angle)] : [];
  for (const wave of angles.flatMap((each) => [call("sin", each), call("cos", each)])) {
    const constant = tidy(over(radicand, square(wave)), inside);
    if (!dependsOn(constant, variable)) return { constant, wave };
  }
  return undefined;
}

/** A root of a positive radicand, with the repeated factors taken out. */
function withoutSquares(root: PowerNode, piece: Piece): Expr {
  const { variable, inside } = piece;
  const hidden = asSquareOfWave(root.base, piece);
  const { coefficient, factors } = hidden
    ? {
        coefficient: ONE.value,
        factors: [
          { base: hidden.constant, exponent: 1 },
          { base: hidden.wave, exponent: 2 },
        ],
      }
    : inside.factor(root.base);
  const repeated = factors.filter(({ base, exponent }) => Math.abs(exponent) > 1 && dependsOn(base, variable));
  if (repeated.length === 0) return root;
  const rest = factors
    .filter((each) => !repeated.includes(each))
    .map((each) => power(each.base, number(each.exponent)));
  const taken = repeated.map(({ base, exponent }) => {
    const basic = smoothOn(inBasicTerms(base, variable), piece);
    const sign = number(signOn(basic, piece));
    rest.push(power(sign, number(Math.abs(exponent) % 2)));
    return power(times(sign, basic), times(number(exponent), root.exponent));
  });
  const radicand = smoothOn(inBasicTerms(times(number(coefficient), ...rest), variable), piece);
  return times(...taken, power(radicand, root.exponent));
}

export function placeOf(piece: Piece): Place {
  return { variable: piece.variable, algebra: piece.algebra, signOf: (expr) => signOn(smoothOn(expr, piece), piece) };
}

/**
 * A formula without kinks or jumps that equals `expr`, in basic terms, on the piece, and is smooth all over it.
 * The piece is cut wherever that needs it.
 */
export function smoothOn(expr: Expr, piece: Piece): Expr {
  const { variable, algebra } = piece;
  const each = (part: Expr): Expr => smoothOn(part, piece);
  if (!dependsOn(expr, variable)) return expr;
  if (boundBy(expr).length > 0) throw new GaveUp(`cannot tell where this ${expr.kind} is smooth`);
  algebra.budget.spend();
  if (expr.kind === "cases") return each(branchIn(expr, placeOf(piece)));
  const node = mapChildren(expr, each);
  if (node.kind === "call" && node.name in RESOLUTIONS) return RESOLUTIONS[node.name](node, piece);
  if (!dependsOn(node, variable)) return node;
  for (const guard of guardsOf(node, variable, algebra)) demand(guard, piece);
  const isEvenRoot = node.kind === "power" && (literalValue(node.exponent)?.denominator ?? 1n) % 2n === 0n;
  return isEvenRoot && node.base.kind !== "symbol" ? withoutSquares(node, piece) : node;
}
