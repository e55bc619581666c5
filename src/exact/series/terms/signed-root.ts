import { call, multiply, negate, number } from "../../../expr/build.ts";
import type { Expr } from "../../../expr/tree.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { productOf } from "./summands.ts";

/** A `y` for which `z` is `y^2` or `-y^2`. It keeps the sign of a symbol, so that no absolute value arises. */
export function signedRoot(z: Expr, algebra: Algebra): { y: Expr; isNegative: boolean } | undefined {
  const { coefficient, factors } = algebra.factor(z);
  const halves = factors.map(({ base, exponent }) => ({ base, exponent: Math.floor(exponent / 2) }));
  const rest = multiply(
    number(coefficient),
    ...factors.filter(({ exponent }) => exponent % 2 !== 0).map(({ base }) => base),
  );
  const { negative, positive } = algebra.signsOf(rest);
  if (negative && positive) return undefined;
  return {
    y: algebra.simplify(multiply(productOf(halves), call("sqrt", negative ? negate(rest) : rest))),
    isNegative: negative,
  };
}
