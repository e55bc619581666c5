import { add, divide, multiply, ONE, subtract, symbol } from "../../expr/build.ts";
import type { Expr } from "../../expr/tree.ts";
import { freshName } from "../../expr/variables.ts";
import { stepTo } from "./inequality.ts";
import { polynomialIn } from "./roots.ts";
import type { Method, Search } from "./search.ts";
import { kernelsOf, replacePart } from "./terms.ts";

interface Tangents {
  readonly below: Expr;
  readonly above?: Expr;
}

function tangentsOf(kernel: Expr): Tangents | undefined {
  if (kernel.kind === "power" && kernel.base.kind === "constant" && kernel.base.name === "e") {
    return { below: add(ONE, kernel.exponent) };
  }
  if (kernel.kind !== "call") return undefined;
  const [x] = kernel.args;
  if (kernel.name === "exp") return { below: add(ONE, x) };
  return kernel.name === "log" ? { below: subtract(ONE, divide(ONE, x)), above: subtract(x, ONE) } : undefined;
}

/** No greater than `expr`, with the kernel replaced by a bound where `expr` is linear in it. */
function lowered(expr: Expr, kernel: Expr, search: Search): Expr {
  const tangents = tangentsOf(kernel);
  if (!tangents) return expr;
  const name = freshName("{K}", [expr, ...search.algebra.facts]);
  const coefficients = polynomialIn(replacePart(expr, kernel, symbol(name)), name, search.algebra);
  if (coefficients?.length !== 2) return expr;
  const sign = search.glance.signOf(coefficients[1]);
  const bound = sign && (sign.direction > 0 ? tangents.below : tangents.above);
  return bound ? add(expr, multiply(coefficients[1], subtract(bound, kernel))) : expr;
}

/** Works on the goal as it was written, where the logarithm of a quotient is still whole. */
export const byTangents: Method = (goal, search) => {
  const expr = kernelsOf(goal.expr).reduce((sofar, kernel) => lowered(sofar, kernel, search), goal.expr);
  const steps = expr === goal.expr ? undefined : search.shallower.show({ ...goal, expr });
  return steps && [stepTo("bound by tangent lines", { ...goal, expr }, search.algebra), ...steps];
};
