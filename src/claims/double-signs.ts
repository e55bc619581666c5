// What `\pm` says: one of two things in a conclusion, and both in an identity.
import { allOf, negate } from "../expr/build.ts";
import { rewriteUp, someNode } from "../expr/traverse.ts";
import type { Condition, Expr, RelationNode } from "../expr/tree.ts";
import { freeSymbols } from "../expr/variables.ts";

export function hasDoubleSign(expr: Expr): boolean {
  return someNode(expr, (node) => node.kind === "plusMinus");
}

export function withSign<T extends Expr>(expr: T, upper: boolean): T {
  return rewriteUp<Expr>(expr, (node) => {
    if (node.kind !== "plusMinus") return node;
    return upper === node.flipped ? negate(node.operand) : node.operand;
  }) as T;
}

/** As in `\cos(a \pm b)`, where the sign chooses a case and does not list two values. */
function hasInnerSign(expr: Expr): boolean {
  return someNode(expr, (node) => /^(call|power|limit)$/.test(node.kind) && hasDoubleSign(node));
}

function isOnBothSides({ left, right }: RelationNode): boolean {
  return hasDoubleSign(left) && hasDoubleSign(right);
}

/** For a claim without premises: `(a \pm b)^2 = a^2 \pm 2ab + b^2` is two identities. */
export function withBothSigns(claim: Condition): Condition {
  if (claim.kind !== "relation") return claim;
  const isGeneral = freeSymbols(claim).size > 0 || someNode(claim, ({ kind }) => kind === "limit");
  if (!isOnBothSides(claim) && !(isGeneral && hasInnerSign(claim))) return claim;
  return allOf([
    { ...withSign(claim, true), part: "the upper signs" },
    { ...withSign(claim, false), part: "the lower signs" },
  ]);
}

/** `\frac{2 \pm 4}{-2} = -1 \pm 2` lists the same two values, in the other order. */
export function asSameValues(claim: Condition): Condition | undefined {
  if (claim.kind !== "relation" || claim.operator !== "=" || !isOnBothSides(claim) || hasInnerSign(claim))
    return undefined;
  return allOf([true, false].map((upper) => ({ ...claim, left: withSign(claim.left, upper) })));
}
