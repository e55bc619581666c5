// Polynomials in one variable whose coefficients are expressions, from degree 0 up. Zero has no coefficients.
import { HALF, number, ONE, power, symbol, ZERO } from "../../../expr/build.ts";
import type { Expr } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { isLiteralZero, minus, over, plus, tidy, times } from "./arithmetic.ts";
import { isKernel, varyingParts } from "./basic-terms.ts";

export type Polynomial = readonly Expr[];

export function withoutLeadingZeros(coefficients: readonly Expr[]): Polynomial {
  return coefficients.slice(0, coefficients.findLastIndex((coefficient) => !isLiteralZero(coefficient)) + 1);
}

function trimmed(coefficients: readonly Expr[], algebra: Algebra): Polynomial {
  return withoutLeadingZeros(coefficients.map((coefficient) => tidy(coefficient, algebra)));
}

export function polynomialIn(expr: Expr, variable: string, algebra: Algebra): Polynomial | undefined {
  if (expr.kind === "symbol" && expr.name === variable) return [ZERO, ONE];
  if (varyingParts(expr, variable).some(isKernel)) return undefined;
  const coefficients = algebra.coefficientsIn(expr, symbol(variable));
  if (!coefficients || coefficients.some((coefficient) => dependsOn(coefficient, variable))) return undefined;
  return withoutLeadingZeros(coefficients);
}

export function linearIn(expr: Expr, variable: string, algebra: Algebra): { offset: Expr; slope: Expr } | undefined {
  const coefficients = polynomialIn(expr, variable, algebra);
  return coefficients?.length === 2 ? { offset: coefficients[0], slope: coefficients[1] } : undefined;
}

export function valueAt(polynomial: Polynomial, point: Expr): Expr {
  return plus(...polynomial.map((each, degree) => times(each, power(point, number(degree)))).reverse());
}

export function discriminantOf([constant, linear, quadratic]: Polynomial): Expr {
  return minus(times(linear, linear), times(number(4), quadratic, constant));
}

/** Where a quadratic turns. */
export function vertexOf([, linear, quadratic]: Polynomial): Expr {
  return over(linear, times(number(-2), quadratic));
}

/** One of the two square roots, without the absolute values that choosing the positive one would bring. */
export function eitherSquareRoot(square: Expr, algebra: Algebra): Expr {
  const { coefficient, factors } = algebra.factor(square);
  const outside = factors.map(({ base, exponent }) => power(base, number(Math.floor(exponent / 2))));
  const inside = factors.filter(({ exponent }) => exponent % 2 !== 0).map(({ base }) => base);
  return tidy(times(...outside, power(times(number(coefficient), ...inside), HALF)), algebra);
}

export function difference(left: Polynomial, right: Polynomial, algebra: Algebra): Polynomial {
  const length = Math.max(left.length, right.length);
  return trimmed(
    Array.from({ length }, (_, degree) => minus(left[degree] ?? ZERO, right[degree] ?? ZERO)),
    algebra,
  );
}

export function product(left: Polynomial, right: Polynomial, algebra: Algebra): Polynomial {
  algebra.budget.spend(left.length * right.length);
  const length = Math.max(left.length + right.length - 1, 0);
  return trimmed(
    Array.from({ length }, (_, degree) => plus(...left.map((each, own) => times(each, right[degree - own] ?? ZERO)))),
    algebra,
  );
}

export function dividedBy(
  dividend: Polynomial,
  divisor: Polynomial,
  algebra: Algebra,
): { quotient: Polynomial; remainder: Polynomial } {
  algebra.budget.spend(dividend.length * divisor.length);
  const top = divisor.length - 1;
  const rest = [...dividend];
  const quotient: Expr[] = [];
  for (let shift = rest.length - divisor.length; shift >= 0; shift--) {
    const factor = tidy(over(rest[shift + top], divisor[top]), algebra);
    quotient.unshift(factor);
    for (let own = 0; own < top; own++) rest[shift + own] = minus(rest[shift + own], times(factor, divisor[own]));
  }
  return { quotient, remainder: trimmed(rest.slice(0, top), algebra) };
}
