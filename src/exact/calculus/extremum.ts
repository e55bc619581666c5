import { call, infiniteSign, number } from "../../expr/build.ts";
import { differentiate } from "../../expr/differentiate.ts";
import type { Expr, ExtremumNode } from "../../expr/tree.ts";
import { substituteOne } from "../../expr/variables.ts";
import { GaveUp } from "../../support/errors.ts";
import type { Algebra } from "../algebra/interface.ts";
import { minus, times } from "./forms/arithmetic.ts";
import { inBasicTerms } from "./forms/basic-terms.ts";
import { isContinuousAt } from "./forms/guards.ts";
import { operatorByCases } from "./forms/operator-cases.ts";
import { isAtMost, type Outcome, signOf } from "./forms/parameters.ts";
import { oneSidedLimit } from "./limits/limit.ts";
import { overPieces, Piece } from "./ranges/piece.ts";
import { signOn } from "./ranges/signs.ts";
import { smoothOn } from "./ranges/smooth.ts";

/** The points, infinite ends among them, where a continuous function stops falling and does not fall again at once. */
function valleysOf(body: Expr, whole: Piece): { points: Expr[]; hasPlateau: boolean } {
  const { variable, algebra } = whole;
  const stretches = overPieces(whole, (piece) => {
    const slope = inBasicTerms(differentiate(smoothOn(body, piece), variable), variable);
    const sign = signOn(slope, piece);
    if (!piece.ends.every(({ at }) => infiniteSign(at) || isContinuousAt(body, variable, at, algebra))) {
      throw new GaveUp("the function was not shown to be continuous");
    }
    return { from: piece.from, sign };
  });
  const marks = [...stretches, { from: whole.to, sign: 1 }];
  const points = marks
    .filter(({ sign }, at) => sign >= 0 && (at === 0 || marks[at - 1].sign < 0))
    .map(({ from }) => from);
  return { points, hasPlateau: stretches.some(({ sign }) => sign === 0) };
}

function extremumOf({ operator, body, variable, range }: ExtremumNode, algebra: Algebra): Expr {
  if (!isAtMost(range.from, range.to, algebra)) throw new GaveUp("the range may be empty");
  const lowered = inBasicTerms(times(number(operator.endsWith("min") ? 1 : -1), body), variable);
  const whole = new Piece(variable, range.from, range.to, algebra);
  const { points, hasPlateau } = valleysOf(lowered, whole);
  const finite = points.filter((point) => !infiniteSign(point));
  const isAtPoint = operator.startsWith("arg");
  if (finite.length === 0 || (isAtPoint && hasPlateau)) throw new GaveUp("there is no single best point");
  const heightAt = (point: Expr): Expr => oneSidedLimit(lowered, variable, point, "above", algebra);
  const isLower = (first: Expr, second: Expr): boolean => {
    const [own, other] = [heightAt(first), heightAt(second)];
    return infiniteSign(other) ? infiniteSign(other) > 0 : signOf(minus(other, own), algebra) > 0;
  };
  const valueAt = (point: Expr): Expr => substituteOne(body, variable, point);
  if (!isAtPoint && finite.length > 1 && finite.length === points.length) return call(operator, ...finite.map(valueAt));
  const best = finite.reduce((least, point) => (isLower(point, least) ? point : least));
  const rivals = points.filter((point) => point !== best && (isAtPoint || infiniteSign(point)));
  if (!rivals.every((rival) => isLower(best, rival))) throw new GaveUp("there is no single best point");
  return isAtPoint ? best : valueAt(best);
}

export function evaluateExtremum(node: ExtremumNode, algebra: Algebra): Outcome {
  if (node.over !== "reals") throw new GaveUp("an extremum over the integers");
  return operatorByCases(node, algebra, extremumOf);
}
