import { call, HALF, number } from "../../../expr/build.ts";
import { keyOf } from "../../../expr/key.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import { gcd, Rational } from "../../../expr/rational.ts";
import type { Expr } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import { minus, negative, over, plus, times } from "../forms/arithmetic.ts";
import { isKernel, replaceParts, varyingParts } from "../forms/basic-terms.ts";
import { linearIn } from "../forms/polynomial.ts";
import { multipliedOut } from "../forms/product.ts";
import { wavesAsSum } from "../forms/waves.ts";
import { aroundCircle, COSINE, SINE } from "./circle.ts";
import type { Rule } from "./search.ts";

const LARGEST_MULTIPLE = 6;

export const productToSum: Rule = (factors, search) => {
  const sum = wavesAsSum(factors, search.variable, search.algebra);
  return sum && search.integrate(sum);
};

/** The sine and cosine of a multiple of the angle. */
function multipleAngle(count: number): { sin: Expr; cos: Expr } {
  if (count === 1) return { sin: SINE, cos: COSINE };
  const { sin, cos } = multipleAngle(Math.abs(count) - (count > 0 ? 1 : 0));
  if (count < 0) return { sin: negative(sin), cos };
  return { sin: plus(times(sin, COSINE), times(cos, SINE)), cos: minus(times(cos, COSINE), times(sin, SINE)) };
}

/** A rational function of sines and cosines of multiples of one linear angle. */
export const ofOneAngle: Rule = (factors, search) => {
  const { variable, algebra } = search;
  const integrand = multipliedOut(factors);
  const waves = varyingParts(integrand, variable).filter(isKernel);
  if (waves.length === 0 || !waves.every((wave) => isCallOf(wave, "sin", "cos"))) return undefined;
  const ratios = waves.flatMap(({ args }) => algebra.rationalValue(over(args[0], waves[0].args[0])) ?? []);
  if (ratios.length < waves.length) return undefined;
  const unit = ratios.reduce((a, b) =>
    Rational.of(gcd(a.numerator * b.denominator, b.numerator * a.denominator), a.denominator * b.denominator),
  );
  const multiples = new Map(waves.map((wave, at) => [keyOf(wave), Number(ratios[at].over(unit).numerator)]));
  const angle = times(number(unit), waves[0].args[0]);
  const line = linearIn(angle, variable, algebra);
  if (!line || [...multiples.values()].some((count) => count === 0 || Math.abs(count) > LARGEST_MULTIPLE))
    return undefined;
  const rational = replaceParts(integrand, variable, (part) => {
    if (!isCallOf(part, "sin", "cos")) return undefined;
    return multipleAngle(multiples.get(keyOf(part)) ?? 1)[part.name === "sin" ? "sin" : "cos"];
  });
  if (dependsOn(rational, variable)) return undefined;
  const half = times(HALF, angle);
  const point = { sine: call("sin", angle), cosine: call("cos", angle), angle, halfTangent: call("tan", half) };
  const found = aroundCircle(rational, point, search);
  return found && over(found, line.slope);
};
