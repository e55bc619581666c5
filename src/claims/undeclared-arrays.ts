// Symbols that were read as numbers, but are written as matrices would be.
import type { Problem } from "../expr/problem.ts";
import { nodesOfAll, someNode } from "../expr/traverse.ts";
import type { Expr, MultiplyNode, PowerNode } from "../expr/tree.ts";
import { dependsOn, freeSymbols } from "../expr/variables.ts";
import { isCapital } from "../latex/grammar/scripts.ts";
import { isBold } from "../latex/vocabulary.ts";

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

/** Numbers commute, and matrices do not. */
export function multipliesUndeclaredMatrices({ goal, types }: Problem): boolean {
  const isArray = (name: string): boolean => types.get(name)?.kind === "array";
  const isMatrix = (name: string): boolean =>
    !types.has(name) && ((isBold(name) && /\{[A-Z]\}/.test(name)) || (isCapital(name) && isArray(name.split("^")[0])));
  const has = (test: (name: string) => boolean, factor: Expr): boolean => [...freeSymbols(factor)].some(test);
  const mayNotCommute = ({ factors }: MultiplyNode): boolean =>
    factors.some((factor) => has(isMatrix, factor)) &&
    factors.filter((factor) => has(isMatrix, factor) || has(isArray, factor)).length > 1;
  return (
    [...freeSymbols(goal)].some(isMatrix) && someNode(goal, (node) => node.kind === "multiply" && mayNotCommute(node))
  );
}
