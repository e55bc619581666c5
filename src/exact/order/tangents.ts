import { add, divide, multiply, ONE, subtract, symbol } from "../../expr/build.ts";
import { isCallOf } from "../../expr/kinds.ts";
import type { CallNode, Expr } from "../../expr/tree.ts";
import { freshName } from "../../expr/variables.ts";
import { stepTo } from "./inequality.ts";
import type { Method, Search } from "./search.ts";
import { kernelsOf, replacePart } from "./terms.ts";

/** No greater than `expr`, by `1 - 1/x <= log x <= x - 1`, where `expr` is linear in the logarithm. */
function lowered(expr: Expr, logarithm: CallNode, search: Search): Expr {
  const standIn = symbol(freshName("{K}", [expr, ...search.algebra.facts]));
  const coefficients = search.algebra.coefficientsIn(replacePart(expr, logarithm, standIn), standIn);
  const sign = coefficients?.length === 2 ? search.glance.signOf(coefficients[1]) : undefined;
  if (!coefficients || !sign) return expr;
  const [x] = logarithm.args;
  const bound = sign.direction > 0 ? subtract(ONE, divide(ONE, x)) : subtract(x, ONE);
  return add(expr, multiply(coefficients[1], subtract(bound, logarithm)));
}

/** Works on the goal as it was written, where the logarithm of a quotient is still whole. */
export const byTangents: Method = (goal, search) => {
  const logarithms = kernelsOf(goal.expr).filter((kernel) => isCallOf(kernel, "log"));
  // One logarithm alone is better left to its derivative, which loses nothing.
  if (logarithms.length < 2) return undefined;
  const weaker = { ...goal, expr: logarithms.reduce((sofar: Expr, each) => lowered(sofar, each, search), goal.expr) };
  const steps = weaker.expr === goal.expr ? undefined : search.shallower.show(weaker);
  return steps && [stepTo("bound each logarithm by a tangent", weaker, search.algebra), ...steps];
};
