import type { Expr } from "../../../expr/tree.ts";
import type { Algebra } from "../../algebra/interface.ts";
import type { Factor } from "../forms/product.ts";

/** What a rule is given. Rules only guess: whatever they return is checked before it is used. */
export interface Search {
  readonly variable: string;
  readonly algebra: Algebra;
  /** An antiderivative of a simpler integrand, in the same variable or in a new one. */
  integrate(integrand: Expr, variable?: string): Expr | undefined;
}

/** A rule for a product in basic terms, from which the constant has been taken. */
export type Rule = (factors: readonly Factor[], search: Search) => Expr | undefined;
