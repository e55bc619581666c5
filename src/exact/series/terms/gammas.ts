import { add, call, divide, HALF, multiply, ONE, PI, power, subtract, TWO } from "../../../expr/build.ts";
import { rewriteUp } from "../../../expr/traverse.ts";
import type { Expr } from "../../../expr/tree.ts";
import { offset, type Run, smallInteger } from "./run.ts";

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

/** By the duplication formula, each Gamma whose argument rises by 2 becomes two whose arguments rise by 1. */
export function withSingleSteps(expr: Expr, run: Run): Expr {
  return rewriteUp(expr, (node) => {
    if (node.kind !== "call" || (node.name !== "Gamma" && node.name !== "factorial")) return node;
    const argument = node.name === "Gamma" ? node.args[0] : add(node.args[0], ONE);
    if (smallInteger(subtract(run.shifted(argument, 1), argument), run.inside, 2) !== 2) return node;
    const half = multiply(HALF, argument);
    return divide(
      multiply(power(TWO, offset(argument, -1)), call("Gamma", half), call("Gamma", add(half, HALF))),
      call("sqrt", PI),
    );
  });
}
