// Polynomials in the index.
import { divide, multiply, number, subtract, ZERO } from "../../../expr/build.ts";
import type { Expr } from "../../../expr/tree.ts";
import { GaveUp } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { type Polynomial, valueAt, withoutLeadingZeros } from "../../calculus/forms/polynomial.ts";
import { offset, type Run } from "./run.ts";

export const MAX_DEGREE = 40;

export function coefficientsOf(polynomial: Expr, run: Run): Polynomial {
  const coefficients = run.inside.coefficientsIn(polynomial, run.index);
  if (!coefficients || coefficients.length > MAX_DEGREE + 1) throw new GaveUp("no polynomial of low degree");
  return withoutLeadingZeros(coefficients);
}

/** `start (start - 1) ...`, with `count` factors. */
export function falling(start: Expr, count: number): Expr {
  return multiply(...Array.from({ length: count }, (_, step) => offset(start, -step)));
}

/** The same polynomial's coefficients on the falling powers of `n`, where the index is `indexAt(n)`. */
export function onFallingPowers(coefficients: Polynomial, indexAt: (n: Expr) => Expr, algebra: Algebra): Expr[] {
  let differences = coefficients.map((_, n) => algebra.simplify(valueAt(coefficients, indexAt(number(n)))));
  const result: Expr[] = [];
  while (differences.length > 0) {
    result.push(differences[0]);
    const row = differences;
    differences = row
      .slice(1)
      .map((next, at) => algebra.simplify(divide(subtract(next, row[at]), number(result.length))));
  }
  return result;
}

/** `first - scale * second`. */
export function lessMultiple(first: Polynomial, scale: Expr, second: Polynomial, algebra: Algebra): Polynomial {
  const length = Math.max(first.length, second.length);
  const at = (degree: number): Expr => subtract(first[degree] ?? ZERO, multiply(scale, second[degree] ?? ZERO));
  return withoutLeadingZeros(Array.from({ length }, (_, degree) => algebra.simplify(at(degree))));
}
