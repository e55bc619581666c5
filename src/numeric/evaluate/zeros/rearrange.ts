// Rewrites of an expression that keep all its zeros, and may bring them within reach of a formula.
import {
  add,
  call,
  divide,
  E,
  literalValue,
  multiply,
  negate,
  number,
  ONE,
  power,
  subtract,
  ZERO,
} from "../../../expr/build.ts";
import { keyOf, sameTree } from "../../../expr/key.ts";
import { boundBy, childrenOf, mapChildren, nodesOf } from "../../../expr/traverse.ts";
import type { CallNode, Expr } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import { coefficientsOf } from "./polynomial.ts";

/** Clearing denominators copies them, so it is kept to short expressions. */
const LARGEST_CLEARED = 150;

type Terms = Map<string, { readonly term: Expr; readonly count: number }>;

function countTerms(expr: Expr, sign: number, terms: Terms): Terms {
  if (expr.kind === "add") for (const term of expr.terms) countTerms(term, sign, terms);
  else if (expr.kind === "negate") countTerms(expr.operand, -sign, terms);
  else terms.set(keyOf(expr), { term: expr, count: sign + (terms.get(keyOf(expr))?.count ?? 0) });
  return terms;
}

function signedTerms(expr: Expr): Expr[] {
  return [...countTerms(expr, 1, new Map()).values()]
    .filter(({ count }) => count !== 0)
    .map(({ term, count }) => (count === -1 ? negate(term) : multiply(number(count), term)));
}

/** The difference, without the terms that both sides have. */
export function gapOf(first: Expr, second: Expr): Expr {
  return add(...signedTerms(subtract(first, second)));
}

interface Radical {
  readonly radicand: Expr;
  readonly degree: bigint;
}

function radicalOf(term: Expr): Radical | undefined {
  if (term.kind === "negate") return radicalOf(term.operand);
  if (term.kind === "call") return term.name === "sqrt" ? { radicand: term.args[0], degree: 2n } : undefined;
  if (term.kind !== "power") return undefined;
  const exponent = literalValue(term.exponent);
  const isEvenRoot = exponent?.numerator === 1n && exponent.denominator % 2n === 0n;
  return isEvenRoot ? { radicand: term.base, degree: exponent.denominator } : undefined;
}

/** Raises away one even root in a sum, or two alike that stand alone. */
function withoutRadicals(expr: Expr, variable: string): Expr[] | undefined {
  const terms = signedTerms(expr);
  const radicals = terms.map((term) => (dependsOn(term, variable) ? radicalOf(term) : undefined));
  const rest = terms.filter((_, index) => !radicals[index]);
  const [first, second, third] = radicals.flatMap((radical) => radical ?? []);
  if (!first || third) return undefined;
  if (!second) return [subtract(first.radicand, power(add(...rest), number(first.degree)))];
  return rest.length === 0 && first.degree === second.degree ? [gapOf(first.radicand, second.radicand)] : undefined;
}

type Fraction = readonly [numerator: Expr, denominator: Expr];

function plus(first: Fraction, second: Fraction): Fraction {
  if (sameTree(first[1], second[1])) return [add(first[0], second[0]), first[1]];
  return [add(multiply(first[0], second[1]), multiply(second[0], first[1])), multiply(first[1], second[1])];
}

function times(first: Fraction, second: Fraction): Fraction {
  return [multiply(first[0], second[0]), multiply(first[1], second[1])];
}

/** Brings the variable out of every denominator. */
function fractionOf(expr: Expr, variable: string): Fraction {
  if (!dependsOn(expr, variable)) return [expr, ONE];
  const of = (part: Expr): Fraction => fractionOf(part, variable);
  const turned = ([numerator, denominator]: Fraction): Fraction => [denominator, numerator];
  if (expr.kind === "add") return expr.terms.map(of).reduce(plus);
  if (expr.kind === "multiply") return expr.factors.map(of).reduce(times);
  if (expr.kind === "negate") return times([negate(ONE), ONE], of(expr.operand));
  if (expr.kind === "divide") return times(of(expr.numerator), turned(of(expr.denominator)));
  const exponent = expr.kind === "power" ? literalValue(expr.exponent) : undefined;
  if (expr.kind !== "power" || !exponent?.isInteger) return [expr, ONE];
  const [numerator, denominator] = exponent.sign < 0 ? turned(of(expr.base)) : of(expr.base);
  const raised = (part: Expr): Expr => (part === ONE ? ONE : power(part, number(exponent.abs())));
  return [raised(numerator), raised(denominator)];
}

/** The numerator of a rational function. */
function withoutFractions(expr: Expr, variable: string): Expr[] | undefined {
  if (nodesOf(expr).length > LARGEST_CLEARED) return undefined;
  const [numerator, denominator] = fractionOf(expr, variable);
  return dependsOn(denominator, variable) && coefficientsOf(numerator, variable) ? [numerator] : undefined;
}

/** A term as a coefficient free of the variable times e to an exponent. */
function exponentialOf(term: Expr, variable: string): [coefficient: Expr, exponent: Expr] | undefined {
  if (!dependsOn(term, variable)) return [term, ZERO];
  if (term.kind === "call") return term.name === "exp" ? [ONE, term.args[0]] : undefined;
  if (term.kind === "power") {
    if (dependsOn(term.base, variable)) return undefined;
    return [ONE, sameTree(term.base, E) ? term.exponent : multiply(term.exponent, call("log", term.base))];
  }
  if (term.kind !== "negate" && term.kind !== "multiply" && term.kind !== "divide") return undefined;
  const parts = childrenOf(term).map((part) => exponentialOf(part, variable));
  if (!parts.every((part) => part !== undefined)) return undefined;
  const [coefficients, exponents] = [0, 1].map((index) => parts.map((part) => part[index]));
  if (term.kind === "negate") return [negate(coefficients[0]), exponents[0]];
  if (term.kind === "multiply") return [multiply(...coefficients), add(...exponents)];
  return [divide(coefficients[0], coefficients[1]), subtract(exponents[0], exponents[1])];
}

/** Takes logarithms of two exponentials that cancel, which also keeps them from underflowing. */
function withoutExponentials(expr: Expr, variable: string): Expr[] | undefined {
  const terms = signedTerms(expr);
  const [first, second] = terms.length === 2 ? terms.map((term) => exponentialOf(term, variable)) : [];
  return first && second && [add(gapOf(first[1], second[1]), call("log", negate(divide(first[0], second[0]))))];
}

function forkIn(expr: Expr, variable: string): CallNode | undefined {
  if (!dependsOn(expr, variable) || boundBy(expr).length > 0) return undefined;
  if (expr.kind === "call" && ["abs", "min", "max"].includes(expr.name)) return expr;
  return childrenOf(expr).reduce<CallNode | undefined>((found, child) => found ?? forkIn(child, variable), undefined);
}

function replaced(expr: Expr, old: Expr, replacement: Expr): Expr {
  if (expr === old) return replacement;
  return boundBy(expr).length > 0 ? expr : mapChildren(expr, (child) => replaced(child, old, replacement));
}

/** The forms that an expression takes on each side of its first absolute value, minimum or maximum. */
function casesOf(expr: Expr, variable: string): Expr[] | undefined {
  const fork = forkIn(expr, variable);
  const values = fork?.name === "abs" ? [fork.args[0], negate(fork.args[0])] : fork?.args;
  return fork && values?.map((value) => replaced(expr, fork, value));
}

/** Expressions that together vanish wherever this one does, or undefined if no rewrite applies. */
export function rearranged(expr: Expr, variable: string): Expr[] | undefined {
  return (
    casesOf(expr, variable) ??
    withoutRadicals(expr, variable) ??
    withoutExponentials(expr, variable) ??
    withoutFractions(expr, variable)
  );
}
