import { symbol } from "../../../expr/build.ts";
import { keyOf } from "../../../expr/key.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import type { Expr } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { plus, times } from "../forms/arithmetic.ts";
import { inBasicTerms, varyingParts } from "../forms/basic-terms.ts";
import { firstAnswerIfAny } from "../forms/parameters.ts";
import { multipliedOut, productOf, simplified, termsIn } from "../forms/product.ts";
import { rationalFunction } from "./partial-fractions.ts";
import {
  ofRaisedTerm,
  partsOnDerivative,
  partsOnInverse,
  partsOnPole,
  partsOnPolynomial,
  reverseProductRule,
} from "./parts.ts";
import { joinedRoots, rootOfQuadratic } from "./radicals.ts";
import type { Rule, Search } from "./search.ts";
import { derivativeDivides, inverseSubstitution } from "./substitution.ts";
import { dampedWave, functionOfLinear, gaussian, powerOfLinear } from "./table.ts";
import { ofOneAngle, productToSum } from "./trigonometric.ts";

const MOST_INTEGRANDS = 50;
const GREATEST_DEPTH = 7;
const MOST_WORK = 15_000;

function sumOf(terms: readonly Expr[], search: Search): Expr | undefined {
  const found: Expr[] = [];
  for (const term of terms) {
    const antiderivative = search.integrate(term);
    if (!antiderivative) return undefined;
    found.push(antiderivative);
  }
  return plus(...found);
}

const asWritten: Rule = ([{ base, exponent }, ...others], search) =>
  others.length === 0 && base.kind === "add" && keyOf(exponent) === "1" ? sumOf(base.terms, search) : undefined;

const termByTerm: Rule = (factors, search) => {
  const terms = termsIn(multipliedOut(factors), search.variable, search.algebra);
  if (terms.length === 1 && factors.every(({ base }) => base.kind !== "add")) return undefined;
  const each = terms.map(({ constant, factors: own }) => times(constant, multipliedOut(own)));
  const found = sumOf(each, search);
  if (found || terms.length === 1) return found;
  return (
    partsOnDerivative(terms, search) ??
    (terms.length === 2 ? ofRaisedTerm(terms, search) : undefined) ??
    reverseProductRule(terms, search)
  );
};

const afterSimplifying: Rule = (factors, search) =>
  search.integrate(simplified(multipliedOut(factors), search.variable, search.algebra));

/** The cheap and the decisive first. */
const RULES: readonly Rule[] = [
  asWritten,
  powerOfLinear,
  functionOfLinear,
  rationalFunction,
  gaussian,
  dampedWave,
  ofOneAngle,
  productToSum,
  derivativeDivides,
  rootOfQuadratic,
  termByTerm,
  joinedRoots,
  partsOnInverse,
  partsOnPolynomial,
  inverseSubstitution,
  partsOnPole,
  afterSimplifying,
];

/** Unknown functions integrate only by way of their derivatives, and no rule knows absolute values. */
function isHopeless(integrand: Expr, variable: string): boolean {
  const parts = varyingParts(integrand, variable);
  const unknowns = parts.filter((part) => part.kind === "apply");
  return (
    parts.some((part) => isCallOf(part, "abs")) ||
    (unknowns.length > 0 && !unknowns.some(({ orders }) => orders?.some(Boolean)))
  );
}

/** A likely antiderivative by the methods of a calculus course. It has not been checked. */
export function guessAntiderivative(integrand: Expr, variable: string, algebra: Algebra): Expr | undefined {
  // An integrand in progress maps to undefined, which stops a rule from going round in a circle.
  const met = new Map<string, Expr | undefined>();
  const integrate = (expr: Expr, name: string, depth: number): Expr | undefined => {
    algebra.budget.spend(keyOf(expr).length >> 6);
    const known = name === variable ? algebra : algebra.forgetting(name);
    const { constant, factors } = productOf(inBasicTerms(expr, name), name, known);
    if (factors.length === 0 || !dependsOn(expr, name)) return times(constant, symbol(name));
    const key = `${name} ${keyOf(multipliedOut(factors))}`;
    if (!met.has(key) && depth < GREATEST_DEPTH && !isHopeless(multipliedOut(factors), name)) {
      algebra.budget.spend(20);
      met.set(key, undefined);
      const search: Search = {
        variable: name,
        algebra: known,
        integrate: (simpler, next = name) => integrate(simpler, next, depth + 1),
      };
      const rules = RULES.map(
        (rule) => (): Expr | undefined => (met.size <= MOST_INTEGRANDS ? rule(factors, search) : undefined),
      );
      met.set(key, firstAnswerIfAny(rules));
    }
    const found = met.get(key);
    return found && times(constant, found);
  };
  return algebra.budget.capped(MOST_WORK, () => integrate(integrand, variable, 0));
}
