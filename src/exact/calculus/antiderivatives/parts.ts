import { differentiate } from "../../../expr/differentiate.ts";
import type { Expr } from "../../../expr/tree.ts";
import { minus, plus, smallInteger, times } from "../forms/arithmetic.ts";
import { inBasicTerms, isCallOf, isKernel, varyingParts } from "../forms/basic-terms.ts";
import { polynomialIn } from "../forms/polynomial.ts";
import { asExpr, type Factor, multipliedOut, type Product, simplified, termsIn } from "../forms/product.ts";
import type { Rule, Search } from "./search.ts";

function byParts(factors: readonly Factor[], chosen: readonly Factor[], search: Search): Expr | undefined {
  const { variable, algebra } = search;
  if (chosen.length === 0) return undefined;
  const v = search.integrate(multipliedOut(factors.filter((factor) => !chosen.includes(factor))));
  if (!v) return undefined;
  const u = multipliedOut(chosen);
  const slope = simplified(differentiate(u, variable), variable, algebra);
  const rest = search.integrate(times(inBasicTerms(v, variable), slope));
  return rest && minus(times(u, v), rest);
}

/** A logarithm or an inverse function is differentiated away. */
export const partsOnInverse: Rule = (factors, search) => {
  const isInverse = ({ base, exponent }: Factor): boolean =>
    (smallInteger(exponent) ?? 0) > 0 && isCallOf(base, "log", "arcsin", "arctan", "erf");
  return byParts(factors, factors.filter(isInverse).slice(0, 1), search);
};

/** A polynomial is differentiated away. */
export const partsOnPolynomial: Rule = (factors, search) => {
  const { variable, algebra } = search;
  const chosen = factors.filter(
    ({ base, exponent }) => (smallInteger(exponent) ?? 0) > 0 && polynomialIn(base, variable, algebra),
  );
  const isTranscendental = ({ base }: Factor): boolean => varyingParts(base, variable).some(isKernel);
  return factors.some(isTranscendental) ? byParts(factors, chosen, search) : undefined;
};

/** A repeated pole is integrated away. */
export const partsOnPole: Rule = (factors, search) => {
  const pole = factors.find(({ exponent }) => (smallInteger(exponent) ?? 0) < -1);
  return (
    pole &&
    byParts(
      factors,
      factors.filter((factor) => factor !== pole),
      search,
    )
  );
};

/** A sum such as `u'v + uv'`, whose terms have no antiderivatives of their own. */
export function reverseProductRule(terms: readonly Product[], search: Search): Expr | undefined {
  const { variable, algebra } = search;
  const sum = plus(...terms.map(asExpr));
  for (const { constant, factors } of terms) {
    for (const factor of factors) {
      const primitive = search.integrate(multipliedOut([factor]));
      if (!primitive) continue;
      const guess = times(constant, primitive, multipliedOut(factors.filter((other) => other !== factor)));
      const left = minus(sum, inBasicTerms(differentiate(guess, variable), variable));
      if (algebra.isZero(left)) return guess;
      const rest = termsIn(left, variable, algebra).length < terms.length ? search.integrate(left) : undefined;
      if (rest) return plus(guess, rest);
    }
  }
  return undefined;
}
