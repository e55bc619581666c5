// Arithmetic on coefficients and exponents. Most are fractions, and those never reach the algebra.
import { add, divide, literalValue, multiply, negate, number, power, ZERO } from "../../../expr/build.ts";
import { Rational } from "../../../expr/rational.ts";
import type { Expr } from "../../../expr/tree.ts";
import { GaveUp } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";

export const MINUS_ONE: Expr = number(-1);
const LARGEST_FOLDED_EXPONENT = 64;

export function fraction(numerator: number, denominator: number): Expr {
  return number(Rational.of(numerator, denominator));
}

export function isLiteralZero(expr: Expr): boolean {
  return literalValue(expr)?.sign === 0;
}

/** The value of a literal integer that is small enough to count up to. */
export function smallInteger(expr: Expr): number | undefined {
  const value = literalValue(expr);
  const whole = value?.isInteger ? Number(value.numerator) : undefined;
  return whole !== undefined && Math.abs(whole) <= LARGEST_FOLDED_EXPONENT ? whole : undefined;
}

export function plus(...terms: Expr[]): Expr {
  let total = Rational.ZERO;
  const others: Expr[] = [];
  for (const term of terms) {
    const value = literalValue(term);
    if (value) total = total.plus(value);
    else others.push(term);
  }
  return add(...others, number(total));
}

export function negative(operand: Expr): Expr {
  const value = literalValue(operand);
  return value ? number(value.negated()) : negate(operand);
}

export function minus(left: Expr, right: Expr): Expr {
  return left === right ? ZERO : plus(left, negative(right));
}

export function times(...factors: Expr[]): Expr {
  let total = Rational.ONE;
  const others: Expr[] = [];
  for (const factor of factors) {
    const value = literalValue(factor);
    if (value) total = total.times(value);
    else others.push(factor);
  }
  if (others.length === 0) return number(total);
  const magnitude = multiply(number(total.abs()), ...others);
  return total.sign < 0 ? negate(magnitude) : magnitude;
}

export function over(numerator: Expr, denominator: Expr): Expr {
  const value = literalValue(denominator);
  if (value?.sign === 0) throw new GaveUp("a division by zero");
  if (value) return times(numerator, number(value.pow(-1)));
  return isLiteralZero(numerator) ? ZERO : divide(numerator, denominator);
}

export function raised(base: Expr, exponent: Expr): Expr {
  const value = literalValue(base);
  const whole = smallInteger(exponent);
  if (value?.equals(Rational.ONE)) return base;
  if (whole !== undefined && whole < 0) return over(number(1), raised(base, number(-whole)));
  return value && whole !== undefined ? number(value.pow(whole)) : power(base, exponent);
}

/** Simplified, and a literal wherever it is a fraction. */
export function tidy(expr: Expr, algebra: Algebra): Expr {
  if (expr.kind === "number" || expr.kind === "symbol") return expr;
  const simple = literalValue(expr) ? expr : algebra.simplify(expr);
  const value = literalValue(simple);
  return value ? number(value) : simple;
}
