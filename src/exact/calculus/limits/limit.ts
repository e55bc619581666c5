import { INFINITY, infiniteSign, negate } from "../../../expr/build.ts";
import type { Expr, LimitNode } from "../../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../../expr/variables.ts";
import { attempt, GaveUp } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { minus, tidy } from "../forms/arithmetic.ts";
import { inBasicTerms } from "../forms/basic-terms.ts";
import { isContinuousAt } from "../forms/guards.ts";
import { operatorByCases } from "../forms/operator-cases.ts";
import { firstAnswer, isNonZero, NoValue, type Outcome, showsEqual, valueIfAny } from "../forms/parameters.ts";
import { simplified } from "../forms/product.ts";
import { Approach, type Side, sidesOf } from "./approach.ts";
import { byLHopital } from "./lhopital.ts";

/** The limit of `expr`, in basic terms, from one side. It may be infinite. */
export function oneSidedLimit(expr: Expr, variable: string, target: Expr, side: Side, algebra: Algebra): Expr {
  if (isContinuousAt(expr, variable, target, algebra)) return substituteOne(expr, variable, target);
  const approach = new Approach(variable, target, side, algebra);
  const { scale } = approach;
  const rewritten = approach.overScale(expr);
  const limit = scale.finiteLimit(rewritten);
  if (!limit) return scale.signOf(rewritten) > 0 ? INFINITY : negate(INFINITY);
  if (scale.oscillates(limit)) throw new GaveUp("the expression keeps oscillating");
  return limit;
}

function fromEachSide(node: LimitNode, algebra: Algebra): Expr {
  const { body, variable, target } = node;
  const basic = inBasicTerms(body, variable);
  const fromSide = (each: Side): Expr => {
    const limit = (part: Expr): Expr => oneSidedLimit(part, variable, target, each, algebra);
    return firstAnswer([
      () => limit(basic),
      () => limit(simplified(basic, variable, algebra)),
      () => byLHopital(basic, variable, limit, algebra),
    ]);
  };
  const [first, second] = sidesOf(node).flatMap((each) => valueIfAny(() => fromSide(each)) ?? []);
  if (!first) throw new NoValue("the expression is undefined near the target");
  if (second && !showsEqual(first, second, algebra)) {
    const isJump = ![first, second].some(infiniteSign) && isNonZero(minus(first, second), algebra);
    throw new (isJump ? NoValue : GaveUp)("the two sides have different limits");
  }
  return infiniteSign(first) ? first : tidy(first, algebra);
}

/** The value may be infinite, or `cases` on the parameters. */
export function takeLimit(node: LimitNode, algebra: Algebra): Outcome {
  if (dependsOn(node.target, node.variable)) throw new GaveUp("the target holds the limit's own variable");
  return operatorByCases(node, algebra, fromEachSide);
}

/** The limit, which may be infinite, where it exists for all values of the parameters. */
export function limitOf(
  body: Expr,
  variable: string,
  target: Expr,
  side: Side | undefined,
  algebra: Algebra,
): Expr | undefined {
  const outcome = attempt(() => takeLimit({ kind: "limit", body, variable, target, side }, algebra));
  return outcome?.conditions.length === 0 ? outcome.expr : undefined;
}
