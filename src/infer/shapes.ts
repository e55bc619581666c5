// What the form of an expression says about its part in a text.

import { literalValue } from "../expr/build.ts";
import { keyOf } from "../expr/key.ts";
import { isMoment } from "../expr/kinds.ts";
import type { Problem } from "../expr/problem.ts";
import { childrenOf, someNode } from "../expr/traverse.ts";
import type { Expr, RelationNode } from "../expr/tree.ts";
import { isAntiderivative, unknownsOf } from "../expr/variables.ts";
import { entryOf } from "../latex/entries.ts";

const UNORDERED: ReadonlySet<string> = new Set(["add", "multiply", "relation"]);
const INTEGRATION_CONSTANT = /^(?:\\(?:tilde|bar|hat)\{[Cc]\}|[CcDK])(?:_\d|'+)?$/;

export function isSubset(part: Iterable<string>, whole: ReadonlySet<string>): boolean {
  return [...part].every((name) => whole.has(name) || whole.has(entryOf(name)?.name ?? name));
}

export function isNumeral(expr: Expr): boolean {
  return literalValue(expr) !== undefined;
}

export function hasDecimal(expr: Expr): boolean {
  return someNode(expr, (node) => node.kind === "number" && node.decimals !== undefined);
}

/** A symbol, `f(x)`, `a_{n+1}`, `dy/dx` or `\mathrm{E}(X)`: it has no value but the one that the text gives it. */
export function isName(expr: Expr): boolean {
  if (expr.kind === "derivative")
    return isName(expr.body) && unknownsOf(expr.body).size > Number(unknownsOf(expr.body).has(expr.variable));
  if (expr.kind === "call") return isMoment(expr) && expr.args.every(isName);
  return expr.kind === "symbol" || expr.kind === "apply" || expr.kind === "indexed";
}

/** Whether it holds a function, sequence or random variable of which nothing is known. */
export function isAbstract(expr: Expr): boolean {
  return someNode(expr, (node) => node.kind !== "symbol" && (isName(node) || isMoment(node)));
}

/** The names that end a side as `+ C`. */
export function constantsOf(side: Expr): string[] {
  const last = side.kind === "add" ? side.terms[side.terms.length - 1] : undefined;
  return last?.kind === "symbol" && INTEGRATION_CONSTANT.test(last.name) ? [last.name] : [];
}

/** The unknowns of each side, leaving out constants of integration. */
function unknownsBySide({ left, right }: RelationNode): [Set<string>, Set<string>] {
  const isIndefinite = someNode(left, isAntiderivative) || someNode(right, isAntiderivative);
  const constants = [left, right].flatMap(constantsOf).filter((name) => isIndefinite || name.includes("C"));
  const of = (side: Expr): Set<string> => new Set([...unknownsOf(side)].filter((name) => !constants.includes(name)));
  return [of(left), of(right)];
}

export function haveSameUnknowns(link: RelationNode): boolean {
  const [left, right] = unknownsBySide(link);
  return isSubset(left, right) && isSubset(right, left);
}

export function haveNestedUnknowns(link: RelationNode): boolean {
  const [left, right] = unknownsBySide(link);
  return isSubset(left, right) || isSubset(right, left);
}

export function countLeaves(expr: Expr): number {
  return childrenOf(expr).reduce((count, child) => count + countLeaves(child), 0) || 1;
}

/** The form without its signs and order: the same for `2x + 1` and `1 - 2x`. */
export function unsignedFormOf(expr: Expr): string {
  // Working out a double sign is a step, so it is part of the form.
  if (expr.kind === "negate") return `${expr.operand.kind === "negate" ? "--" : ""}${unsignedFormOf(expr.operand)}`;
  const parts = childrenOf(expr).map(unsignedFormOf);
  if (parts.length === 0) return keyOf(expr);
  return `${"name" in expr ? expr.name : expr.kind}(${UNORDERED.has(expr.kind) ? parts.sort() : parts})`;
}

/** The form without its signs, numbers and order: the same for `2x + 1` and `3 - x`. */
export function outlineOf(expr: Expr): string {
  if (isNumeral(expr)) return "";
  if (expr.kind === "negate") return outlineOf(expr.operand);
  const parts = childrenOf(expr).map(outlineOf);
  const isScaling = expr.kind === "multiply" || expr.kind === "power" || (expr.kind === "divide" && parts[1] === "");
  const kept = isScaling ? parts.filter(Boolean) : parts;
  if (isScaling && kept.length <= 1) return kept.join();

  return `${"name" in expr ? expr.name : expr.kind}(${UNORDERED.has(expr.kind) ? kept.sort() : kept})`;
}

export function hasArrays({ types }: Problem): boolean {
  return [...types.values()].some(({ kind }) => kind === "array");
}

/** A quotient of polynomials, which cannot equal another on one range and not on the next. */
export function isRationalFunction(expr: Expr): boolean {
  if (expr.kind === "power") return literalValue(expr.exponent)?.isInteger === true && isRationalFunction(expr.base);
  return (
    /^(number|symbol|add|negate|multiply|divide|relation)$/.test(expr.kind) &&
    childrenOf(expr).every(isRationalFunction)
  );
}
