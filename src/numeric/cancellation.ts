import { add, negate } from "../expr/build.ts";
import { sameTree } from "../expr/key.ts";
import type { Expr, RelationNode } from "../expr/tree.ts";

type SignOf = (expr: Expr) => number | undefined;

function termsOf(expr: Expr, signOf: SignOf): Expr[] {
  if (expr.kind === "add") return expr.terms.flatMap((term) => termsOf(term, signOf));
  if (expr.kind === "negate") return termsOf(expr.operand, signOf).map(negate);
  const sign = expr.kind === "call" && expr.name === "abs" && signOf(expr.args[0]);
  return sign ? termsOf(sign > 0 ? expr.args[0] : negate(expr.args[0]), signOf) : [expr];
}

/** `left - right` without the terms that stand on both sides, if there are any. Their intervals would only add up. */
export function cancelled({ left, right }: RelationNode, signOf: SignOf): Expr | undefined {
  const all = termsOf(left, signOf);
  const subtracted = termsOf(right, signOf);
  const kept: Expr[] = [];
  for (const term of all) {
    const place = subtracted.findIndex((other) => sameTree(other, term));
    if (place < 0) kept.push(term);
    else subtracted.splice(place, 1);
  }
  return kept.length < all.length ? add(...kept, ...subtracted.map(negate)) : undefined;
}
