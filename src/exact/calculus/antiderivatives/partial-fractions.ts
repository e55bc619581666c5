import { call, HALF, number, ONE, power, square, symbol, TWO, ZERO } from "../../../expr/build.ts";
import type { Expr } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { isLiteralZero, minus, negative, over, plus, raised, tidy, times } from "../forms/arithmetic.ts";
import { isKernel, varyingParts } from "../forms/basic-terms.ts";
import { signOf } from "../forms/parameters.ts";
import {
  difference,
  dividedBy,
  eitherSquareRoot,
  type Polynomial,
  polynomialIn,
  product,
  valueAt,
} from "../forms/polynomial.ts";
import { multipliedOut } from "../forms/product.ts";
import { realFactors } from "../forms/real-factors.ts";
import type { Rule } from "./search.ts";
import { logOfSize } from "./table.ts";

const HIGHEST_DEGREE = 16;

function ofPolynomial(polynomial: Polynomial, x: Expr): Expr {
  return valueAt([ZERO, ...polynomial.map((coefficient, degree) => over(coefficient, number(degree + 1)))], x);
}

function ofReciprocalPower(base: Expr, count: number): Expr {
  return count === 1 ? logOfSize(base) : over(raised(base, number(1 - count)), number(1 - count));
}

/** Of `1 / (y^2 + gap)^count`, where `quadratic` is that sum as it is written. */
function ofBump(y: Expr, gap: Expr, quadratic: Expr, count: number, algebra: Algebra): Expr {
  if (count > 1) {
    const lower = times(number(2 * count - 3), ofBump(y, gap, quadratic, count - 1, algebra));
    return over(plus(over(y, power(quadratic, number(count - 1))), lower), times(number(2 * count - 2), gap));
  }
  const { negative: mayBeNegative } = algebra.signsOf(gap);
  if (!mayBeNegative || signOf(gap, algebra) > 0) {
    const width = eitherSquareRoot(gap, algebra);
    return over(call("arctan", over(y, width)), width);
  }
  const width = eitherSquareRoot(negative(gap), algebra);
  return over(minus(logOfSize(minus(y, width)), logOfSize(plus(y, width))), times(TWO, width));
}

function ofFraction([constant, linear]: Polynomial, pole: Polynomial, count: number, x: Expr, algebra: Algebra): Expr {
  const base = valueAt(pole, x);
  if (pole.length === 2) return times(constant, ofReciprocalPower(base, count));
  const shift = times(HALF, pole[1]);
  const logarithmic = times(HALF, linear ?? ZERO, ofReciprocalPower(base, count));
  const rest = tidy(minus(constant, times(linear ?? ZERO, shift)), algebra);
  if (isLiteralZero(rest)) return logarithmic;
  const gap = tidy(minus(pole[0], square(shift)), algebra);
  return plus(logarithmic, times(rest, ofBump(plus(x, shift), gap, base, count, algebra)));
}

/** The reciprocal of `polynomial` modulo a monic one of degree one or two. */
function inverseModulo(polynomial: Polynomial, modulus: Polynomial, algebra: Algebra): Polynomial {
  const [b = ZERO, a] = dividedBy(polynomial, modulus, algebra).remainder;
  if (!a) return [tidy(over(ONE, b), algebra)];
  const conjugate = minus(b, times(a, modulus[1]));
  const norm = tidy(plus(times(b, conjugate), times(a, a, modulus[0])), algebra);
  return [over(conjugate, norm), over(negative(a), norm)];
}

function byPartialFractions(numerator: Polynomial, poles: readonly Polynomial[], x: Expr, algebra: Algebra): Expr {
  const parts: Expr[] = [];
  let rest = numerator;
  for (const pole of new Set(poles)) {
    const later = poles.slice(poles.lastIndexOf(pole) + 1);
    const cofactor = later.reduce((left, right) => product(left, right, algebra), [ONE]);
    const inverse = inverseModulo(cofactor, pole, algebra);
    for (let count = poles.filter((each) => each === pole).length; count > 0; count--) {
      const residue = dividedBy(rest, pole, algebra).remainder;
      const top = dividedBy(product(residue, inverse, algebra), pole, algebra).remainder;
      if (top.length > 0) parts.push(ofFraction(top, pole, count, x, algebra));
      rest = dividedBy(difference(rest, product(top, cofactor, algebra), algebra), pole, algebra).quotient;
    }
  }
  return plus(ofPolynomial(rest, x), ...parts);
}

export const rationalFunction: Rule = (factors, { variable, algebra }) => {
  const integrand = multipliedOut(factors);
  if (varyingParts(integrand, variable).some(isKernel)) return undefined;
  const { coefficient, factors: parts } = algebra.factor(integrand);
  const above: Expr[] = [number(coefficient)];
  const poles: Polynomial[] = [];
  for (const { base, exponent } of parts) {
    if (exponent > 0 || !dependsOn(base, variable)) {
      above.push(raised(base, number(exponent)));
      continue;
    }
    const polynomial = polynomialIn(base, variable, algebra);
    const real = polynomial && realFactors(polynomial, algebra);
    if (!real || poles.length - exponent > HIGHEST_DEGREE) return undefined;
    above.push(raised(polynomial[polynomial.length - 1], number(exponent)));
    poles.push(...real.flatMap((pole) => Array.from({ length: -exponent }, () => pole)));
  }
  const numerator = polynomialIn(times(...above), variable, algebra);
  return numerator && byPartialFractions(numerator, poles, symbol(variable), algebra);
};
