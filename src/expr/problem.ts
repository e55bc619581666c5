import { number, relation, symbol } from "./build.ts";
import type { Rational } from "./rational.ts";
import type { Condition, DistributionNode, Expr } from "./tree.ts";

/** What a symbol is, where it is not a real number. `\mathbb{N}` is an integer with an assumption. */
export type SymbolType =
  | { readonly kind: "integer" }
  | { readonly kind: "complex" }
  /** A column has one size and a matrix two. Sizes may be symbols. */
  | { readonly kind: "array"; readonly shape: readonly Expr[] }
  | { readonly kind: "random"; readonly distribution?: DistributionNode };

/** Numeric functions from `--functions`, by the name that formulas call them. Nothing can be proved of them. */
export type ExternalFunctions = ReadonlyMap<string, (...args: number[]) => number>;

/** What is known, with every definition expanded. */
export interface Context {
  readonly assumptions: readonly Condition[];
  /** Cited formulas, mostly equations. */
  readonly premises: readonly Condition[];
  readonly types: ReadonlyMap<string, SymbolType>;
  readonly functions?: ExternalFunctions;
}

/**
 * What both routes are asked: does the goal hold wherever the context does and every expression is defined?
 *
 * It holds no `plusMinus` or `setOperation`, no relation between tuples, and no relation but comparisons,
 * except membership of the integers inside `cases` or a set. Each `measure` is of a `set` node.
 * Sides with an antiderivative in them are equal when they differ by a constant.
 */
export interface Problem extends Context {
  readonly goal: Condition;
}

export function expressionsOf(problem: Problem): Condition[] {
  return [problem.goal, ...problem.premises, ...problem.assumptions];
}

export function rewriteProblem(problem: Problem, rewrite: (part: Condition) => Condition): Problem {
  const { goal, premises, assumptions, types, functions } = problem;
  return {
    goal: rewrite(goal),
    premises: premises.map(rewrite),
    assumptions: assumptions.map(rewrite),
    types,
    functions,
  };
}

/** The same problem, at one point. */
export function atPoint(problem: Problem, point: ReadonlyMap<string, Rational>): Problem {
  const pins = [...point].map(([name, value]) => relation(symbol(name), "=", number(value)));
  return { ...problem, assumptions: [...pins, ...problem.assumptions] };
}

export function namesOfKind(types: Context["types"], kind: SymbolType["kind"]): string[] {
  return [...types].flatMap(([name, type]) => (type.kind === kind ? name : []));
}
