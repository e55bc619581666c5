import { symbol } from "../../../expr/build.ts";
import { differentiate } from "../../../expr/differentiate.ts";
import { distinctTrees } from "../../../expr/key.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import type { Expr } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import { attempt } from "../../../support/errors.ts";
import { isLiteralZero, minus, negative, over, plus, smallInteger, tidy, times } from "../forms/arithmetic.ts";
import { inBasicTerms, isKernel, varyingParts } from "../forms/basic-terms.ts";
import { linearIn, polynomialIn } from "../forms/polynomial.ts";
import { asExpr, type Factor, multipliedOut, type Product, productOf, simplified, termsIn } from "../forms/product.ts";
import type { Rule, Search } from "./search.ts";

function slopeOf(expr: Expr, { variable, algebra }: Search): Expr {
  return simplified(differentiate(expr, variable), variable, algebra);
}

function isInverse(expr: Expr): boolean {
  return isCallOf(expr, "log", "arcsin", "arctan", "erf");
}

/** A logarithm or an inverse function is differentiated away, so long as integrating the rest brings no other. */
export const partsOnInverse: Rule = (factors, search) => {
  const chosen = factors.find(({ base, exponent }) => (smallInteger(exponent) ?? 0) > 0 && isInverse(base));
  if (!chosen) return undefined;
  const v = search.integrate(multipliedOut(factors.filter((factor) => factor !== chosen)));
  if (!v || varyingParts(v, search.variable).some(isInverse)) return undefined;
  const u = multipliedOut([chosen]);
  const rest = search.integrate(times(v, slopeOf(u, search)));
  return rest && minus(times(u, v), rest);
};

/** A polynomial is differentiated away, while the rest is integrated again and again. */
export const partsOnPolynomial: Rule = (factors, search) => {
  const { variable, algebra } = search;
  const isPolynomial = ({ base, exponent }: Factor): boolean =>
    (smallInteger(exponent) ?? 0) > 0 && polynomialIn(base, variable, algebra) !== undefined;
  const others = factors.filter((factor) => !isPolynomial(factor));
  const isSuited = others.length < factors.length && !others.some(({ base }) => isInverse(base));
  if (!isSuited || !others.some(({ base }) => varyingParts(base, variable).some(isKernel))) return undefined;
  const terms: Expr[] = [];
  let v = multipliedOut(others);
  for (let u = multipliedOut(factors.filter(isPolynomial)); !isLiteralZero(u); u = negative(slopeOf(u, search))) {
    const next = search.integrate(v);
    if (!next) return undefined;
    v = plus(...termsIn(next, variable, algebra).map(asExpr));
    terms.push(times(u, v));
  }
  return plus(...terms);
};

/** A repeated pole is integrated, where the derivative of the rest then cancels it. */
export const partsOnPole: Rule = (factors, search) => {
  const { variable, algebra } = search;
  const pole = factors.find(
    ({ base, exponent }) => (smallInteger(exponent) ?? 0) < -1 && linearIn(base, variable, algebra),
  );
  const v = pole && search.integrate(multipliedOut([pole]));
  if (!v) return undefined;
  const u = multipliedOut(factors.filter((factor) => factor !== pole));
  const left = tidy(times(v, slopeOf(u, search)), algebra);
  const isPoleLeft = productOf(inBasicTerms(left, variable), variable, algebra).factors.some(
    ({ exponent }) => (smallInteger(exponent) ?? 0) < 0,
  );
  const rest = isPoleLeft ? undefined : search.integrate(left);
  return rest && minus(times(u, v), rest);
};

/** The terms with the highest derivative of an unknown function are integrated by parts, all at once. */
export function partsOnDerivative(terms: readonly Product[], search: Search): Expr | undefined {
  const { variable, algebra } = search;
  const orderOf = ({ base, exponent }: Factor): number =>
    base.kind === "apply" && smallInteger(exponent) === 1 ? Math.max(0, ...(base.orders ?? [])) : 0;
  const [highest] = terms.flatMap(({ factors }) => factors).sort((first, second) => orderOf(second) - orderOf(first));
  const primitive = highest && orderOf(highest) > 0 ? search.integrate(highest.base) : undefined;
  if (!primitive) return undefined;
  const sum = plus(...terms.map(asExpr));
  const weight = algebra.coefficientsIn(sum, highest.base)?.[1];
  if (!weight || varyingParts(weight, variable).some(({ kind }) => kind === "apply")) return undefined;
  const guess = times(weight, primitive);
  const rest = search.integrate(simplified(minus(sum, differentiate(guess, variable)), variable, algebra));
  return rest && plus(guess, rest);
}

/** A sum such as `u'v + uv'`, whose terms have no antiderivatives of their own. */
export function reverseProductRule(terms: readonly Product[], search: Search): Expr | undefined {
  const { variable, algebra } = search;
  const sum = plus(...terms.map(asExpr));
  for (const { constant, factors } of terms) {
    for (const factor of factors.length > 1 ? factors : []) {
      const primitive = search.integrate(multipliedOut([factor]));
      if (!primitive) continue;
      const guess = times(constant, primitive, multipliedOut(factors.filter((other) => other !== factor)));
      const left = minus(sum, inBasicTerms(differentiate(guess, variable), variable));
      const rest = termsIn(left, variable, algebra).length < terms.length ? search.integrate(left) : undefined;
      if (rest) return plus(guess, rest);
    }
  }
  return undefined;
}

/** The integrand of a reduction formula: the slope of one of its terms with one power raised. */
export function ofRaisedTerm(terms: readonly Product[], search: Search): Expr | undefined {
  const { variable, algebra } = search;
  const sum = plus(...terms.map(asExpr));
  for (const { factors } of terms) {
    const steps = factors.flatMap(({ base }) => attempt(() => over(base, differentiate(base, variable))) ?? []);
    for (const step of distinctTrees([symbol(variable), ...steps])) {
      const guess = times(multipliedOut(factors), step);
      const weight = attempt(() => tidy(over(sum, differentiate(guess, variable)), algebra));
      if (weight && !dependsOn(weight, variable)) return times(weight, guess);
    }
  }
  return undefined;
}
