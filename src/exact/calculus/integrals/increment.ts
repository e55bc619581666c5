import { infiniteSign } from "../../../expr/build.ts";
import { someNode } from "../../../expr/traverse.ts";
import type { Expr, IncrementNode } from "../../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../../expr/variables.ts";
import { attempt, GaveUp } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { minus } from "../forms/arithmetic.ts";
import { inBasicTerms, isJump, varyingParts } from "../forms/basic-terms.ts";
import { type Guard, guardsOf } from "../forms/guards.ts";
import { operatorByCases } from "../forms/operator-cases.ts";
import { isAtMost, isNonZero, NoValue, type Outcome } from "../forms/parameters.ts";
import { oneSidedLimit } from "../limits/limit.ts";

function hasValueAt(body: Expr, variable: string, end: Expr, algebra: Algebra): boolean {
  const isMet = ({ of, isContinuousAtZero }: Guard): boolean =>
    isContinuousAtZero || isNonZero(substituteOne(of, variable, end), algebra);
  const guards = (part: Expr): Guard[] =>
    isJump(part) ? [] : (attempt(() => guardsOf(part, variable, algebra)) ?? []);
  return !infiniteSign(end) && varyingParts(body, variable).reverse().flatMap(guards).every(isMet);
}

function riseOf({ body, variable, range }: IncrementNode, algebra: Algebra): Expr {
  const basic = inBasicTerms(body, variable);
  const valueAt = (end: Expr, other: Expr): Expr => {
    if (hasValueAt(basic, variable, end, algebra)) return substituteOne(body, variable, end);
    if (!infiniteSign(end) && someNode(basic, (part) => isJump(part) && dependsOn(part, variable))) {
      throw new GaveUp("cannot tell whether there is a value at a bound");
    }
    const limit = oneSidedLimit(basic, variable, end, isAtMost(end, other, algebra) ? "above" : "below", algebra);
    if (infiniteSign(limit)) throw new NoValue("the value at a bound is infinite");
    return limit;
  };
  return minus(valueAt(range.to, range.from), valueAt(range.from, range.to));
}

export function evaluateIncrement(node: IncrementNode, algebra: Algebra): Outcome {
  return operatorByCases(node, algebra, riseOf);
}
