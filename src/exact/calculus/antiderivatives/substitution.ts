import { call, literalValue, number, ONE, power, relation, square, symbol, ZERO } from "../../../expr/build.ts";
import { differentiate } from "../../../expr/differentiate.ts";
import { distinctTrees, sameTree } from "../../../expr/key.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import { gcd, Rational } from "../../../expr/rational.ts";
import { nodesOf } from "../../../expr/traverse.ts";
import type { Expr } from "../../../expr/tree.ts";
import { dependsOn, freshName, substituteOne } from "../../../expr/variables.ts";
import { attempt } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { minus, negative, over, plus, raised, tidy, times } from "../forms/arithmetic.ts";
import { inBasicTerms, intricacyOf, isKernel, replaceParts, varyingParts } from "../forms/basic-terms.ts";
import { linearIn } from "../forms/polynomial.ts";
import { multipliedOut, productOf, simplified } from "../forms/product.ts";
import { COSINE, withSquare } from "./circle.ts";
import type { Rule, Search } from "./search.ts";

const MOST_CANDIDATES = 10;

const INVERSES: Record<string, (value: Expr) => Expr> = {
  exp: (value) => call("log", value),
  log: (value) => call("exp", value),
  arcsin: (value) => call("sin", value),
  arctan: (value) => call("tan", value),
};

/** One value of the variable at which `expr` equals `value`. */
function solved(expr: Expr, value: Expr, variable: string, algebra: Algebra): Expr | undefined {
  const undo = (inner: Expr, innerValue: Expr): Expr | undefined => solved(inner, innerValue, variable, algebra);
  if (expr.kind === "symbol") return value;
  if (expr.kind === "call") return expr.name in INVERSES ? undo(expr.args[0], INVERSES[expr.name](value)) : undefined;
  if (expr.kind === "power") {
    if (dependsOn(expr.base, variable)) return undo(expr.base, raised(value, tidy(over(ONE, expr.exponent), algebra)));
    return undo(expr.exponent, over(call("log", value), call("log", expr.base)));
  }
  const varying = expr.kind === "add" ? expr.terms.filter((term) => dependsOn(term, variable)) : [];
  if (expr.kind === "add" && varying.length === 1) {
    return undo(varying[0], minus(value, plus(...expr.terms.filter((term) => term !== varying[0]))));
  }
  const { constant, factors } = productOf(expr, variable, algebra);
  const alone = factors.length === 1 ? power(factors[0].base, factors[0].exponent) : expr;
  if (!sameTree(alone, expr)) return undo(alone, over(value, constant));
  const { numerator, denominator } = algebra.fractionOf(expr);
  const line = linearIn(minus(numerator, times(value, denominator)), variable, algebra);
  return line && over(negative(line.offset), line.slope);
}

/** The exponent to which `inner` must be raised to give `part`. */
function exponentOf(part: Expr, inner: Expr, algebra: Algebra): Rational | undefined {
  if (isCallOf(part, "exp") && isCallOf(inner, "exp")) return algebra.rationalValue(over(part.args[0], inner.args[0]));
  if (inner.kind !== "power" || part.kind !== "power" || !sameTree(part.base, inner.base)) return undefined;
  const ratio = algebra.rationalValue(over(part.exponent, inner.exponent));
  return ratio?.isInteger ? ratio : undefined;
}

function withSymbol(expr: Expr, inner: Expr, name: string, { variable, algebra }: Search): Expr {
  return replaceParts(expr, variable, (part) => {
    const exponent = sameTree(part, inner) ? Rational.ONE : exponentOf(part, inner, algebra);
    return exponent && raised(symbol(name), number(exponent));
  });
}

/** The other wave of the same angle is removed too, where only even powers of it are left. */
function withoutPartner(expr: Expr, inner: Expr, name: string, { variable, algebra }: Search): Expr | undefined {
  if (!isCallOf(inner, "sin", "cos")) return expr;
  const partner = call(inner.name === "sin" ? "cos" : "sin", inner.args[0]);
  const marked = replaceParts(expr, variable, (part) => (sameTree(part, partner) ? COSINE : undefined));
  const even = withSquare(marked, COSINE, minus(ONE, square(symbol(name))), algebra);
  return even && !dependsOn(even, COSINE.name) ? even : undefined;
}

interface Changed {
  readonly integrand: Expr;
  readonly variable: string;
}

/** The integrand in the new variable `inner`. Only if `mayInvert` is the old variable solved for. */
function changedTo(inner: Expr, integrand: Expr, mayInvert: boolean, search: Search): Changed | undefined {
  const { variable, algebra } = search;
  const name = freshName("u", [integrand]);
  const isPositive = !algebra.signsOf(inner).negative;
  const known = algebra.forgetting(name).assuming(isPositive ? [relation(symbol(name), ">", ZERO)] : []);
  const slope = simplified(differentiate(inner, variable), variable, algebra);
  const quotient = withoutPartner(withSymbol(over(integrand, slope), inner, name, search), inner, name, search);
  const inverse = mayInvert ? solved(inner, symbol(name), variable, algebra) : undefined;
  if (!quotient || (mayInvert && !inverse)) return undefined;
  let changed = simplified(inverse ? substituteOne(quotient, variable, inverse) : quotient, name, known);
  if (!inverse && dependsOn(changed, variable)) {
    changed = withSymbol(inBasicTerms(changed, variable), inner, name, search);
    if (dependsOn(changed, variable)) return undefined;
  }
  // A kernel that becomes the variable must leave the integrand simpler, or its inverse has merely taken its place.
  const allowed = intricacyOf(integrand, variable) - (isKernel(inner) ? 1 : 0);
  return intricacyOf(changed, name) <= allowed ? { integrand: changed, variable: name } : undefined;
}

/** For each radicand or exponential, the power of which all the others like it are whole powers. */
function commonRoots(parts: readonly Expr[], algebra: Algebra): Expr[] {
  return parts.flatMap((part) => {
    if (!isCallOf(part, "exp") && !(part.kind === "power" && isKernel(part))) return [];
    if (part.kind === "power" && !literalValue(part.exponent)) return [];
    const reference = part.kind === "power" ? { ...part, exponent: ONE } : part;
    const exponents = parts.flatMap((other) => {
      if (other.kind !== "power" || part.kind !== "power") return exponentOf(other, reference, algebra) ?? [];
      return (sameTree(other.base, part.base) && literalValue(other.exponent)) || [];
    });
    const degree = exponents.reduce((all, { denominator }) => (all * denominator) / gcd(all, denominator), 1n);
    const exponent = number(Rational.of(1n, degree));
    return [part.kind === "power" ? power(part.base, exponent) : call("exp", times(exponent, part.args[0]))];
  });
}

/** Parts that might be a new variable, the largest first. */
export function innerFunctions(integrand: Expr, variable: string, algebra: Algebra): Expr[] {
  const parts = varyingParts(integrand, variable);
  const candidates = parts.flatMap((part): readonly Expr[] => {
    if (part.kind === "power" && dependsOn(part.exponent, variable)) return [part, part.exponent];
    if (part.kind === "power") return [part.base.kind === "symbol" ? part : part.base];
    if (part.kind === "divide") return [part.denominator];
    return part.kind === "call" || part.kind === "apply" ? [part, ...part.args] : [];
  });
  const { factors } = productOf(integrand, variable, algebra);
  const own = factors.find(({ base }) => base.kind === "symbol");
  const primitive = own ? [raised(own.base, plus(own.exponent, ONE))] : [];
  const bySize = distinctTrees(candidates).sort((first, second) => nodesOf(second).length - nodesOf(first).length);
  return distinctTrees([...primitive, ...bySize, ...commonRoots(parts, algebra)])
    .filter((part) => part.kind !== "symbol" && dependsOn(part, variable))
    .slice(0, MOST_CANDIDATES);
}

function bySubstituting(
  candidates: readonly Expr[],
  integrand: Expr,
  mayInvert: boolean,
  search: Search,
): Expr | undefined {
  for (const inner of candidates) {
    const changed = attempt(() => changedTo(inner, integrand, mayInvert, search));
    const found = changed && search.integrate(changed.integrand, changed.variable);
    if (found) return substituteOne(found, changed.variable, inner);
  }
  return undefined;
}

/** The integrand is a function of one of its parts, times that part's derivative. */
export const derivativeDivides: Rule = (factors, search) => {
  const { variable, algebra } = search;
  const integrand = multipliedOut(factors);
  const candidates = innerFunctions(integrand, variable, algebra).filter((part) => !linearIn(part, variable, algebra));
  return bySubstituting(candidates, integrand, false, search);
};

/** A radical, exponential or logarithm becomes the variable, and the old one is solved for. */
export const inverseSubstitution: Rule = (factors, search) => {
  const { variable, algebra } = search;
  const integrand = multipliedOut(factors);
  const parts = varyingParts(integrand, variable);
  const isLinearBase = (part: Expr): boolean =>
    factors.some(({ base }) => sameTree(base, part)) && linearIn(part, variable, algebra) !== undefined;
  const isUseful = (part: Expr): boolean => (isKernel(part) ? !isCallOf(part, "sin", "cos") : isLinearBase(part));
  const candidates = distinctTrees([...commonRoots(parts, algebra), ...innerFunctions(integrand, variable, algebra)]);
  return bySubstituting(candidates.filter(isUseful), integrand, true, search);
};
