import { divide, multiply, negate, number, power, subtract, ZERO } from "../../expr/build.ts";
import type { Expr } from "../../expr/tree.ts";
import { type Coefficients, coefficientsOf } from "./polynomials.ts";
import type { Run } from "./run.ts";
import { type Factor, productOf } from "./summands.ts";

/** `coefficient / (k + offset)^order`. */
export interface Pole {
  readonly coefficient: Expr;
  readonly offset: Expr;
  readonly order: number;
}

/** For a denominator with linear factors only. It is right wherever its coefficients are defined. */
export function partialFractions(
  rational: readonly Factor[],
  run: Run,
): { poles: Pole[]; polynomial: Coefficients } | undefined {
  const algebra = run.inside;
  const poles: Pole[] = [];
  let rest = productOf(rational);
  for (const { base, exponent } of rational.filter((factor) => factor.exponent < 0)) {
    const [constant = ZERO, slope, higher] = coefficientsOf(base, run);
    if (higher) return undefined;
    const offset = algebra.simplify(divide(constant, slope));
    for (let order = -exponent; order > 0; order--) {
      const denominator = power(divide(base, slope), number(order));
      const coefficient = run.outside.simplify(run.at(algebra.simplify(multiply(rest, denominator)), negate(offset)));
      rest = algebra.simplify(subtract(rest, divide(coefficient, denominator)));
      if (!run.outside.isZero(coefficient)) poles.push({ coefficient, offset, order });
    }
  }
  return { poles, polynomial: coefficientsOf(rest, run) };
}
