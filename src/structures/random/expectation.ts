// Removes E, Var and Cov by linearity, down to moments.

import {
  add,
  divide,
  infiniteSign,
  literalValue,
  multiply,
  negate,
  ONE,
  square,
  subtract,
  symbol,
} from "../../expr/build.ts";
import { keyOf, sameTree } from "../../expr/key.ts";
import { isMoment } from "../../expr/kinds.ts";
import { type Problem, rewriteProblem } from "../../expr/problem.ts";
import { boundBy, childrenOf, mapChildren, nodesOfAll, rewriteUp } from "../../expr/traverse.ts";
import type { CallNode, Expr, IndexedNode, SeriesNode, SymbolNode } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, freshName, substitute, substituteOne } from "../../expr/variables.ts";
import { kept } from "../../support/collections.ts";
import { GaveUp } from "../../support/errors.ts";
import type { Law } from "./distributions.ts";
import { probabilityOf, withinSupport } from "./events.ts";
import type { Randomness } from "./variables.ts";

/** A constant times a product of random factors. */
interface Term {
  readonly coefficient: Expr;
  readonly factors: readonly Expr[];
}

const MOST_DEGREE = 12;
const MOST_TERMS = 5000;

function productOf(sums: readonly (readonly Term[])[]): Term[] {
  if (sums.reduce((count, sum) => count * sum.length, 1) > MOST_TERMS)
    throw new GaveUp("an expectation with too many terms");
  return sums.reduce<Term[]>(
    (terms, sum) =>
      terms.flatMap((a) =>
        sum.map((b) => ({
          coefficient: multiply(a.coefficient, b.coefficient),
          factors: [...a.factors, ...b.factors],
        })),
      ),
    [{ coefficient: ONE, factors: [] }],
  );
}

function termsOf(expr: Expr, randomness: Randomness): Term[] {
  if (!randomness.isRandom(expr)) return [{ coefficient: expr, factors: [] }];
  const termsIn = (part: Expr): Term[] => termsOf(part, randomness);
  const exponent = expr.kind === "power" ? literalValue(expr.exponent) : undefined;
  if (expr.kind === "add") return expr.terms.flatMap(termsIn);
  if (expr.kind === "negate") return productOf([negate(ONE), expr.operand].map(termsIn));
  if (expr.kind === "multiply") return productOf(expr.factors.map(termsIn));
  if (expr.kind === "divide" && !randomness.isRandom(expr.denominator)) {
    return productOf([divide(ONE, expr.denominator), expr.numerator].map(termsIn));
  }
  if (expr.kind === "power" && exponent?.isInteger && exponent.sign > 0 && exponent.toNumber() <= MOST_DEGREE) {
    return productOf(Array.from({ length: exponent.toNumber() }, () => termsIn(expr.base)));
  }
  return [{ coefficient: ONE, factors: [expr] }];
}

function byLaw(factors: readonly Expr[], variable: string, law: Law): Expr {
  if (factors.every((factor) => factor.kind === "symbol") && factors.length <= MOST_DEGREE)
    return law.moment(factors.length);
  const probability = probabilityOf(factors, variable, law);
  if (probability) return probability;
  const body = multiply(...factors, law.density(symbol(variable)));
  const range = law.support;
  return law.discrete
    ? { kind: "series", operator: "sum", body, variable, range }
    : { kind: "integral", body, variable, range };
}

/** The random symbols and entries in some factors, each once. */
export function variablesIn(factors: readonly Expr[], { laws }: Randomness): (SymbolNode | IndexedNode)[] {
  const nodes = nodesOfAll(factors);
  const named = nodes.filter((node) => node.kind === "symbol" || node.kind === "indexed");
  return [...new Map(named.filter(({ name }) => laws.has(name)).map((node) => [keyOf(node), node])).values()];
}

/** The expectation of a product that holds one random variable, whose law is known. */
export function momentByLaw(factors: readonly Expr[], randomness: Randomness): Expr | undefined {
  const [variable, ...others] = variablesIn(factors, randomness);
  const law = variable && others.length === 0 ? randomness.laws.get(variable.name) : undefined;
  // Under an inner sum or product, one entry stands for many.
  const bound = nodesOfAll(factors).flatMap(boundBy);
  if (!law || bound.some((name) => dependsOn(variable, name))) return undefined;
  // Under its own name, the variable of the integral would pass for random in an outer moment.
  const name = freshName("u", [...factors, law.moment(2), ...[...randomness.laws.keys(), ...bound].map(symbol)]);
  const plain = factors.map((factor) => rewriteUp(factor, (node) => (sameTree(node, variable) ? symbol(name) : node)));
  return byLaw(plain, name, law);
}

/** The value of the expectation of a product whose joint law is not known. */
export type UnknownMoment = (factors: readonly Expr[], bound: readonly string[]) => Expr;

/** An index that captures nothing beside the sum. With no range, the index names the set and cannot change. */
function indexFor(
  { variable, range }: SeriesNode,
  factors: readonly Expr[],
  bound: readonly string[],
): string | undefined {
  const isFree = (name: string): boolean => !factors.some((factor) => dependsOn(factor, name));
  if (isFree(variable)) return variable;
  return range && ["j", "k", "l"].find((name) => isFree(name) && !bound.includes(name));
}

class Expectations {
  private readonly firstNames = new Map<string, readonly string[]>();

  constructor(
    private readonly randomness: Randomness,
    private readonly unknownMoment: UnknownMoment,
  ) {}

  remove(expr: Expr, bound: readonly string[]): Expr {
    const inner = "variable" in expr ? [...bound, expr.variable] : bound;
    const node = mapChildren(expr, (child) => this.remove(child, inner));
    return isMoment(node) ? this.operate(node, bound) : node;
  }

  private operate({ name, args: [first, second = first] }: CallNode, bound: readonly string[]): Expr {
    const mean = this.mean(first, bound);
    if (name === "expectation") return mean;
    return subtract(
      this.mean(multiply(first, second), bound),
      name === "variance" ? square(mean) : multiply(mean, this.mean(second, bound)),
    );
  }

  private mean(expr: Expr, bound: readonly string[]): Expr {
    return add(
      ...termsOf(expr, this.randomness).map(({ coefficient, factors }) =>
        multiply(coefficient, this.moment(factors, bound)),
      ),
    );
  }

  private moment(factors: readonly Expr[], bound: readonly string[]): Expr {
    if (factors.length === 0) return ONE;
    const { isRandom } = this.randomness;
    const isFixedSum = (factor: Expr): factor is SeriesNode =>
      factor.kind === "series" &&
      factor.operator === "sum" &&
      !childrenOf(factor)
        .slice(1)
        .some((end) => infiniteSign(end) || isRandom(end));
    const sum = factors.find(isFixedSum);
    const index = sum && indexFor(sum, factors, bound);
    if (sum && index) {
      const inside = factors.with(factors.indexOf(sum), substituteOne(sum.body, sum.variable, symbol(index)));
      return { ...sum, variable: index, body: this.mean(multiply(...inside), [...bound, index]) };
    }
    const sorted = factors.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
    return momentByLaw(sorted, this.randomness) ?? this.unknown(sorted, bound);
  }

  /** `E[X_j]` must be the same function of its index as `E[X_i]`, so each is asked for under the names first met. */
  private unknown(factors: readonly Expr[], bound: readonly string[]): Expr {
    const product = multiply(...factors);
    const own = [...freeSymbols(product)].filter((name) => bound.includes(name));
    const renaming = (from: readonly string[], to: readonly string[]): Map<string, Expr> =>
      new Map(from.map((name, at) => [name, symbol(to[at])]));
    const shape = keyOf(
      substitute(
        product,
        renaming(
          own,
          own.map((_, at) => `#${at}`),
        ),
      ),
    );
    const first = kept(this.firstNames, shape, () => own);
    const renamed = factors.map((factor) => substitute(factor, renaming(own, first)));
    return substitute(this.unknownMoment(renamed, first), renaming(first, own));
  }
}

/** The number of trials is whole, declared so or not. */
function countsOf({ discrete, support: { to } }: Law): string[] {
  const terms = (to.kind === "add" ? to.terms : [to]).filter((term) => !literalValue(term)?.isInteger);
  return discrete && terms.length === 1 && terms[0].kind === "symbol" ? [terms[0].name] : [];
}

export function withoutExpectations(posed: Problem, randomness: Randomness, unknownMoment: UnknownMoment): Problem {
  const expectations = new Expectations(randomness, unknownMoment);
  const scalar = rewriteProblem(randomness.problem, (part) => expectations.remove(part, []) as typeof part);
  const known = [...randomness.laws].flatMap(([name, law]) => (law ? [{ name, law }] : []));
  const needs = known.flatMap(({ name, law }) => [
    ...law.requires,
    ...(dependsOn(scalar.goal, name) ? withinSupport(symbol(name), law) : []),
  ]);
  const types = new Map([...posed.types].filter(([, type]) => type.kind !== "random"));
  for (const name of known.flatMap(({ law }) => countsOf(law))) types.set(name, { kind: "integer" });
  return { ...scalar, assumptions: [...scalar.assumptions, ...needs], types };
}
