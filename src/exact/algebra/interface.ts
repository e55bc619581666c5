import type { Rational } from "../../expr/rational.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import type { Budget } from "../../support/budget.ts";
import type { Step } from "../proof.ts";

/** Which signs have not been ruled out. */
export interface Signs {
  readonly negative: boolean;
  readonly zero: boolean;
  readonly positive: boolean;
}

export interface Factored {
  readonly coefficient: Rational;
  /** A denominator has a negative exponent. */
  readonly factors: readonly { readonly base: Expr; readonly exponent: number }[];
}

/**
 * Exact reasoning on scalars under a set of facts. Each answer holds wherever the facts do and the argument
 * is defined. `false` and `undefined` mean "not shown". Nodes that it has no rules for are opaque real values.
 * The methods that must return an expression throw `GaveUp` where it is too large, or is defined nowhere.
 */
export interface Algebra {
  readonly facts: readonly Condition[];
  readonly budget: Budget;
  /** The same with more facts, and more symbols known to be integers. */
  assuming(facts: readonly Condition[], integers?: readonly string[]): Algebra;
  /** For entering a binder: the same without what is known of a name. */
  forgetting(name: string): Algebra;
  isZero(expr: Expr): boolean;
  /** The moves that show two sides equal, splitting cases where it must. */
  showEqual(left: Expr, right: Expr): Step[] | undefined;
  /** Cheap reasoning only: factors, shifted coefficients, ranges of functions. */
  signsOf(expr: Expr): Signs;
  /** Whether `signsOf` settles the condition as true. */
  shows(condition: Condition): boolean;
  isInteger(expr: Expr): boolean;
  rationalValue(expr: Expr): Rational | undefined;
  /** A tidy, cancelled, factored equal of `expr`, defined wherever it is. */
  simplify(expr: Expr): Expr;
  factor(expr: Expr): Factored;
  /** Over one denominator, with common factors cancelled. */
  fractionOf(expr: Expr): { readonly numerator: Expr; readonly denominator: Expr };
  /** Multiplied out, as the terms of a sum. */
  termsOf(expr: Expr): Expr[];
  /** From degree 0 up, where `expr` is a polynomial in a part such as `\sqrt{y}`, or in a symbol that none of them holds. */
  coefficientsIn(expr: Expr, unknown: Expr): Expr[] | undefined;
}
