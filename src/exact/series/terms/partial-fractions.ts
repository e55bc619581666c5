import { divide, multiply, negate, number, power, subtract, ZERO } from "../../../expr/build.ts";
import type { Expr } from "../../../expr/tree.ts";
import { isDefined } from "../../algebra/definedness.ts";
import type { Polynomial } from "../../calculus/forms/polynomial.ts";
import { coefficientsOf } from "./polynomials.ts";
import type { Run } from "./run.ts";
import { type Factor, productOf } from "./summands.ts";

/** `coefficient / (k + offset)^order`. */
export interface Pole {
  readonly coefficient: Expr;
  readonly offset: Expr;
  readonly order: number;
}

export interface PartialFractions {
  readonly poles: readonly Pole[];
  readonly polynomial: Polynomial;
}

/** For a denominator with linear factors only, whose roots are shown to differ. */
export function partialFractions(rational: readonly Factor[], run: Run): PartialFractions | undefined {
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
  const polynomial = coefficientsOf(rest, run);
  const coefficients = [...poles.map((pole) => pole.coefficient), ...polynomial];
  return coefficients.every((part) => isDefined(part, run.outside)) ? { poles, polynomial } : undefined;
}
