import { E, ONE, power, relation, subtract } from "../../../expr/build.ts";
import { rewriteUp, someNode } from "../../../expr/traverse.ts";
import type { Condition, Expr } from "../../../expr/tree.ts";
import { attempt } from "../../../support/errors.ts";
import type { Step } from "../../proof.ts";
import type { Context } from "../form/context.ts";
import { writeTerm } from "../form/write.ts";

export function equation([left, right]: readonly Expr[]): Condition {
  return relation(left, "=", right);
}

/** Factorials and powers of e stay as they were typed, where the claim has no Gamma and no exp. */
function inOwnNotation(context: Context, statement: Condition, claim: Condition): Condition {
  const isTyped = (name: string): boolean => someNode(claim, (node) => node.kind === "call" && node.name === name);
  const [hasExp, hasGamma] = [isTyped("exp"), isTyped("Gamma") || isTyped("Beta")];
  return rewriteUp(statement, (node) => {
    if (node.kind !== "call") return node;
    if (node.name === "exp" && !hasExp) return power(E, node.args[0]);
    if (node.name !== "Gamma" || hasGamma) return node;
    const count = writeTerm(context.field, context.withoutFacts().normal(subtract(node.args[0], ONE)));
    return { ...node, name: "factorial", args: [count] };
  });
}

/** Where writing the statement takes too much work, the claim stands in for it. */
export function lateStep(context: Context, move: string, claim: Condition, statement: () => Condition): Step {
  return { move, statement: () => attempt(() => inOwnNotation(context, statement(), claim)) ?? claim };
}
