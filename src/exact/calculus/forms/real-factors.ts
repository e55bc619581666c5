import { HALF, number, ONE, power, square, TWO, ZERO } from "../../../expr/build.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { fraction, isLiteralZero, minus, negative, over, plus, tidy, times } from "./arithmetic.ts";
import { signOf } from "./parameters.ts";
import { discriminantOf, eitherSquareRoot, type Polynomial } from "./polynomial.ts";

type Splitting = (monic: Polynomial, algebra: Algebra) => Polynomial[] | undefined;

/** The constants `r` and `s` with `t^2 + bt + c = (t + r)(t + s)`, where they are real and distinct. */
function realParts(quadratic: Polynomial, algebra: Algebra): Polynomial | undefined {
  const discriminant = tidy(discriminantOf(quadratic), algebra);
  if (signOf(discriminant, algebra) <= 0) return undefined;
  const root = eitherSquareRoot(discriminant, algebra);
  return [plus, minus].map((combine) => times(HALF, combine(quadratic[1], root)));
}

const binomialCubic: Splitting = ([constant, linear, quadratic]) => {
  if (!isLiteralZero(linear) || !isLiteralZero(quadratic)) return undefined;
  const root = power(constant, fraction(1, 3));
  return [
    [root, ONE],
    [square(root), negative(root), ONE],
  ];
};

const biquadratic: Splitting = ([constant, linear, quadratic, cubic], algebra) => {
  if (!isLiteralZero(linear) || !isLiteralZero(cubic)) return undefined;
  const parts = realParts([constant, quadratic, ONE], algebra);
  if (parts) return parts.map((part) => [part, ZERO, ONE]);
  const root = power(constant, HALF);
  const middle = power(minus(times(TWO, root), quadratic), HALF);
  return [middle, negative(middle)].map((each) => [root, each, ONE]);
};

const palindromicQuartic: Splitting = ([constant, linear, quadratic, cubic], algebra) => {
  if (!algebra.isZero(minus(constant, ONE)) || !algebra.isZero(minus(linear, cubic))) return undefined;
  return realParts([plus(quadratic, number(-2)), cubic, ONE], algebra)?.map((part) => [ONE, part, ONE]);
};

const SPLITTINGS: Record<number, readonly Splitting[]> = { 3: [binomialCubic], 4: [biquadratic, palindromicQuartic] };

/** Monic factors of degree one or two, with radicals in their coefficients if need be. */
export function realFactors(polynomial: Polynomial, algebra: Algebra): Polynomial[] | undefined {
  const degree = polynomial.length - 1;
  const monic = polynomial.map((coefficient) => tidy(over(coefficient, polynomial[degree]), algebra));
  if (degree <= 2) return [monic];
  for (const splitting of SPLITTINGS[degree] ?? []) {
    const factors = splitting(monic, algebra);
    if (factors) return factors.map((factor) => factor.map((coefficient) => tidy(coefficient, algebra)));
  }
  return undefined;
}
