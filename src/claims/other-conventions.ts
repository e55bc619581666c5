// Conventions that are not ours, but common enough that a claim which holds under one is not called false.
import { call, divide, ONE } from "../expr/build.ts";
import { isCallOf } from "../expr/kinds.ts";
import { rewriteUp, someNode } from "../expr/traverse.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { isScaledDecimal } from "./rounding.ts";

interface Convention {
  readonly reason: string;
  /** Undefined where it makes no difference. */
  readonly restate: (claim: Condition) => Condition | undefined;
}

function asRounding(claim: Condition): Condition | undefined {
  const isRounded =
    claim.kind === "relation" && claim.operator === "=" && [claim.left, claim.right].some(isScaledDecimal);
  return isRounded ? { ...claim, operator: "approx" } : undefined;
}

function withOddArccot(claim: Condition): Condition | undefined {
  const asOdd = (node: Expr): Expr => (isCallOf(node, "arccot") ? call("arctan", divide(ONE, node.args[0])) : node);
  return someNode(claim, (node) => isCallOf(node, "arccot")) ? rewriteUp(claim, asOdd) : undefined;
}

export const OTHER_CONVENTIONS: readonly Convention[] = [
  { reason: "it holds only as a rounding; \\approx would say so", restate: asRounding },
  { reason: "it holds only where arccot is taken to be odd; \\arctan(1/x) would say so", restate: withOddArccot },
];
