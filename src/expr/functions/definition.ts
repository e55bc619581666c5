import type { Condition, Expr } from "../tree.ts";

/** All that the pipeline needs to know of one named function. */
export interface FunctionDefinition {
  readonly name: string;
  /** The operator names that authors type, as `sin` for `\sin` or `\operatorname{sin}`; the first is printed. */
  readonly spellings: readonly string[];
  readonly arity: number | "any";
  /** The function that a superscript -1 on its name stands for. */
  readonly inverse?: string;
  /** Conditions that all hold wherever it has a real value. */
  readonly domain?: (...args: Expr[]) => Condition[];
  /** The same function in terms of more basic ones, on the same domain. */
  readonly reduced?: (...args: Expr[]) => Expr;
  /** One for each argument. A function with a `reduced` form needs none. */
  readonly partials?: (...args: Expr[]) => Expr[];
  /** NaN outside the domain. Operators on matrices and random variables have none. */
  readonly value?: (...args: number[]) => number;
}
