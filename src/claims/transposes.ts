// An italic `^T` is an exponent unless its base is a declared array. Its author may have meant a transpose.
import type { Problem } from "../expr/problem.ts";
import { nodesOfAll, someNode } from "../expr/traverse.ts";
import type { Expr, PowerNode } from "../expr/tree.ts";
import { dependsOn, freeSymbols } from "../expr/variables.ts";
import { isCapital } from "../latex/grammar/scripts.ts";

function isT(node: Expr): boolean {
  return node.kind === "symbol" && node.name === "T";
}

function isRaisedToT(node: Expr): node is PowerNode {
  return node.kind === "power" && isT(node.exponent);
}

/** `x^T y`, but not `a^T b^T`. */
function isInnerProduct(node: Expr): boolean {
  if (node.kind !== "multiply") return false;
  return node.factors.some((factor, at) => isRaisedToT(factor) && node.factors[at + 1]?.kind === "symbol");
}

/** `(AB)^T` and `x^T y`, but not `(1 + r)^T`, nor a claim that uses `T` otherwise or assumes something of it. */
export function mayTranspose({ goal, assumptions, premises, types }: Problem): boolean {
  if (!dependsOn(goal, "T") || types.has("T") || assumptions.some((part) => dependsOn(part, "T"))) return false;
  const nodes = nodesOfAll([goal, ...premises]);
  const bases = nodes.filter(isRaisedToT).map(({ base }) => base);
  const isNumeric = (node: Expr): boolean => node.kind === "constant" || node.kind === "divide";
  const isGrowth = (node: Expr): boolean =>
    node.kind === "number" || (node.kind === "add" && node.terms.some(({ kind }) => kind === "number"));
  if (bases.length !== nodes.filter(isT).length || bases.some((base) => isGrowth(base) || someNode(base, isNumeric)))
    return false;
  const hasCapital = (base: Expr): boolean => [...freeSymbols(base)].some((name) => name !== "T" && isCapital(name));
  return bases.some(hasCapital) || nodes.some(isInnerProduct);
}
