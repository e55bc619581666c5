import { call, literalValue, number, ONE, power } from "../../../expr/build.ts";
import { keyOf } from "../../../expr/key.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import type { Expr } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { isLiteralZero, MINUS_ONE, negative, over, plus, raised, tidy, times } from "./arithmetic.ts";
import { inBasicTerms } from "./basic-terms.ts";
import { knownSign } from "./parameters.ts";

/** A varying base with a constant exponent. */
export interface Factor {
  readonly base: Expr;
  readonly exponent: Expr;
}

/** No two factors have the same base, and all exponentials are joined into one. */
export interface Product {
  readonly constant: Expr;
  readonly factors: readonly Factor[];
}

/** The parts of a product, quotient or power, each with the exponent that it has there. */
function partsOf(expr: Expr, variable: string): Factor[] | undefined {
  const once = (base: Expr): Factor => ({ base, exponent: ONE });
  if (expr.kind === "multiply") return expr.factors.map(once);
  if (expr.kind === "negate") return [once(MINUS_ONE), once(expr.operand)];
  if (expr.kind === "divide") return [once(expr.numerator), { base: expr.denominator, exponent: MINUS_ONE }];
  return expr.kind === "power" && !dependsOn(expr.exponent, variable) ? [expr] : undefined;
}

/** Equal to `expr`, which is in basic terms, wherever that is defined. */
export function productOf(expr: Expr, variable: string, algebra: Algebra): Product {
  const constants: Expr[] = [];
  const exponentials: Expr[] = [];
  const factors = new Map<string, Factor>();
  const isPositive = ({ base }: Pick<Factor, "base">): boolean => knownSign(base, algebra) === 1;
  const collect = (base: Expr, exponent: Expr): void => {
    const parts = partsOf(base, variable);
    if (!dependsOn(base, variable)) constants.push(raised(base, exponent));
    else if (isCallOf(base, "exp")) exponentials.push(times(exponent, base.args[0]));
    else if (parts && (literalValue(exponent)?.isInteger || parts.every(isPositive))) {
      for (const part of parts) collect(part.base, times(part.exponent, exponent));
    } else if (base.kind === "power" && !dependsOn(base.base, variable) && isPositive(base)) {
      exponentials.push(times(exponent, base.exponent, call("log", base.base)));
    } else {
      const earlier = factors.get(keyOf(base))?.exponent;
      factors.set(keyOf(base), { base, exponent: tidy(earlier ? plus(earlier, exponent) : exponent, algebra) });
    }
  };
  collect(expr, ONE);
  const varying = [...factors.values()].filter(({ exponent }) => !isLiteralZero(exponent));
  if (exponentials.length > 0) {
    const argument = exponentials.length > 1 ? simplified(plus(...exponentials), variable, algebra) : exponentials[0];
    if (dependsOn(argument, variable)) varying.push({ base: call("exp", argument), exponent: ONE });
    else constants.push(call("exp", argument));
  }
  return { constant: times(...constants), factors: varying };
}

export function multipliedOut(factors: readonly Factor[]): Expr {
  const isBelow = ({ exponent }: Factor): boolean => literalValue(exponent)?.sign === -1;
  const above = factors.filter((factor) => !isBelow(factor)).map(({ base, exponent }) => power(base, exponent));
  const below = factors.filter(isBelow).map(({ base, exponent }) => power(base, negative(exponent)));
  return over(times(...above), times(...below));
}

export function simplified(expr: Expr, variable: string, algebra: Algebra): Expr {
  return inBasicTerms(tidy(expr, algebra), variable);
}

export const LARGEST_EXPANDED_POWER = 12;

/** The terms after multiplying out the varying sums, with everything else left as it was written. */
export function termsIn(expr: Expr, variable: string, algebra: Algebra): Product[] {
  const combined = (left: Expr[], right: Expr[]): Expr[] => {
    algebra.budget.spend(left.length * right.length);
    return left.flatMap((first) => right.map((second) => times(first, second)));
  };
  const collected = (terms: readonly Expr[]): Product[] => {
    const byShape = new Map<string, Product>();
    for (const { constant, factors } of terms.map((term) => productOf(term, variable, algebra))) {
      const shape = factors.map(({ base, exponent }) => `${keyOf(base)}^${keyOf(exponent)}`).sort();
      const earlier = byShape.get(shape.join())?.constant;
      byShape.set(shape.join(), { constant: earlier ? tidy(plus(earlier, constant), algebra) : constant, factors });
    }
    return [...byShape.values()].filter(({ constant }) => !isLiteralZero(constant));
  };
  const expand = (node: Expr): Expr[] => {
    if (!dependsOn(node, variable)) return [node];
    if (node.kind === "add") return node.terms.flatMap(expand);
    if (node.kind === "negate") return expand(node.operand).map(negative);
    if (node.kind === "multiply") return node.factors.map(expand).reduce(combined);
    if (node.kind === "divide") return expand(node.numerator).map((term) => over(term, node.denominator));
    const count = node.kind === "power" ? literalValue(node.exponent) : undefined;
    if (node.kind !== "power" || !count?.isInteger || count.sign <= 0) return [node];
    const terms = expand(node.base);
    if (terms.length === 1 || count.numerator > LARGEST_EXPANDED_POWER) return [node];
    const lower = expand(power(node.base, number(count.numerator - 1n)));
    return collected(combined(lower, terms)).map(asExpr);
  };
  return collected(expand(expr));
}

export function asExpr({ constant, factors }: Product): Expr {
  return times(constant, multipliedOut(factors));
}
