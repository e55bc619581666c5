import { add, call, divide, multiply, ONE, subtract } from "../../expr/build.ts";
import { rewriteUp } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";

/** Binomial coefficients as quotients of factorials. It is the same value only where those are all defined. */
export function withGammas(expr: Expr): Expr {
  return rewriteUp(expr, (node) => {
    if (node.kind !== "call" || node.name !== "binomial") return node;
    const [top, bottom, gap] = [...node.args, subtract(node.args[0], node.args[1])].map((part) =>
      call("Gamma", add(part, ONE)),
    );
    return divide(top, multiply(bottom, gap));
  });
}
