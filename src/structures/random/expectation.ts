// Removes E, Var and Cov by linearity, down to moments.
import { add, divide, literalValue, multiply, negate, ONE, square, subtract, symbol } from "../../expr/build.ts";
import { keyOf } from "../../expr/key.ts";
import { type Problem, rewriteProblem } from "../../expr/problem.ts";
import { mapChildren, nodesOf } from "../../expr/traverse.ts";
import type { CallNode, Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbols } from "../../expr/variables.ts";
import { GaveUp } from "../../support/errors.ts";
import type { Law } from "./distributions.ts";
import { isMomentOperation, type Randomness } from "./variables.ts";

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
  const body = multiply(...factors, law.density(symbol(variable)));
  const range = law.support;
  return law.discrete
    ? { kind: "series", operator: "sum", body, variable, range }
    : { kind: "integral", body, variable, range };
}

/** The value of the expectation of a product whose joint law is not known. */
export type UnknownMoment = (product: Expr, bound: readonly string[]) => Expr;

class Expectations {
  constructor(
    private readonly randomness: Randomness,
    private readonly unknownMoment: UnknownMoment,
  ) {}

  remove(expr: Expr, bound: readonly string[]): Expr {
    const inner = "variable" in expr ? [...bound, expr.variable] : bound;
    const node = mapChildren(expr, (child) => this.remove(child, inner));
    return isMomentOperation(node) ? this.operate(node, bound) : node;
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
    const position = factors.findIndex(
      (factor) =>
        factor.kind === "series" && factor.operator === "sum" && (factor.range?.to.kind ?? "symbol") !== "constant",
    );
    const sum = factors[position];
    if (
      sum?.kind === "series" &&
      !factors.some((factor) => dependsOn(factor, sum.variable)) &&
      !(sum.range && this.randomness.isRandom(sum.range.to))
    ) {
      return { ...sum, body: this.mean(multiply(...factors.with(position, sum.body)), [...bound, sum.variable]) };
    }
    const product = multiply(...factors.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)));
    const { laws } = this.randomness;
    const [name, ...others] = [...freeSymbols(product)].filter((free) => laws.has(free));
    const law =
      others.length === 0 && !nodesOf(product).some((node) => node.kind === "indexed" && laws.has(node.name))
        ? laws.get(name)
        : undefined;
    return law ? byLaw(factors, name, law) : this.unknownMoment(product, bound);
  }
}

export function withoutExpectations(problem: Problem, randomness: Randomness, unknownMoment: UnknownMoment): Problem {
  const expectations = new Expectations(randomness, unknownMoment);
  const scalar = rewriteProblem(problem, (part) => expectations.remove(part, []) as typeof part);
  return {
    ...scalar,
    assumptions: [...scalar.assumptions, ...[...randomness.laws.values()].flatMap((law) => law?.requires ?? [])],
    types: new Map([...problem.types].filter(([, type]) => type.kind !== "random")),
  };
}
