// What shows that a claim is about complex numbers, though it may hold for real ones.
import { relation, symbol } from "../expr/build.ts";
import { isCallOf } from "../expr/kinds.ts";
import { nodesOf, someNode } from "../expr/traverse.ts";
import type { Condition, Expr, RelationNode } from "../expr/tree.ts";
import { dependsOn, freeSymbols } from "../expr/variables.ts";

/** The letters that stand for complex numbers in a text about them. */
export const COMPLEX_LETTER = /^[zw](?:_\d)?$/;
const CONJUGATE = /^\\bar\{.*\}(?:_\d)?$|\^\*$/;
const INDEX_LETTER = /^[j-nMN]$/;

function isUnit(node: Expr): boolean {
  return node.kind === "symbol" && node.name === "i";
}

export function isPhase(node: Expr): boolean {
  return node.kind === "power" && node.base.kind === "constant" && dependsOn(node.exponent, "i");
}

/** `i^{2n}` and `i \sin t`. */
export function isCycling(node: Expr): boolean {
  if (node.kind === "multiply") return isImaginaryTerm(node) && node.factors.some((factor) => isCallOf(factor, "sin"));
  return node.kind === "power" && isUnit(node.base) && freeSymbols(node.exponent).size > 0;
}

export function isImaginaryTerm(node: Expr): boolean {
  return node.kind === "multiply" && node.factors.some(isUnit);
}

/** `|a + bi|`, `|1 + i|` and `|e^{it}|`, but not `|n - 2i|` or `|i - 1|`. */
function looksComplex(expr: Expr): boolean {
  const others = [...freeSymbols(expr)].filter((name) => name !== "i");
  if (others.some((name) => INDEX_LETTER.test(name))) return false;
  return someNode(
    expr,
    (node) =>
      isPhase(node) ||
      (node.kind === "add" && (others.length === 0 ? !isUnit(node.terms[0]) : someNode(node, isImaginaryTerm))),
  );
}

/** Nobody asks for the imaginary part of a real number, or whether it is real. */
export function showsImaginaryUnit(claim: Condition): boolean {
  const asksOfUnit = (node: Expr): boolean => {
    if (node.kind === "relation")
      return node.right.kind === "numberSet" && /[RC]/.test(node.right.name) && dependsOn(node.left, "i");
    if (!isCallOf(node, "abs", "realPart", "imaginaryPart") || !dependsOn(node, "i")) return false;
    return node.name !== "abs" || looksComplex(node.args[0]);
  };
  return dependsOn(claim, "i") && !someNode(claim, isEntryAtI) && someNode(claim, asksOfUnit);
}

function isEntryAtI(node: Expr): boolean {
  return (node.kind === "indexed" && dependsOn(node, "i")) || (node.kind === "symbol" && /_i$/.test(node.name));
}

export function declaredComplex(name: string): RelationNode {
  return relation(symbol(name), "in", { kind: "numberSet", name: "C", shape: [] });
}

/** Where parts are taken: each symbol whose own part is taken, and `z` and `w`. */
export function complexByParts(claim: Condition): string[] {
  const operands = nodesOf(claim).flatMap((node) => (isCallOf(node, "realPart", "imaginaryPart") ? node.args : []));
  const isOperand = (name: string): boolean => operands.some((node) => node.kind === "symbol" && node.name === name);
  const names = operands.length > 0 ? [...freeSymbols(claim)] : [];
  return [...new Set([...names.filter(isOperand), ...complexLettersIn(names)])].filter((name) => name !== "i");
}

/** The `z` and `w` of a claim that has a bar or star on one of them. */
export function complexByConjugates(claim: Condition): string[] {
  const names = [...freeSymbols(claim)];
  return complexLettersIn(names.filter((name) => CONJUGATE.test(name))).length > 0 ? complexLettersIn(names) : [];
}

/** Also those under a bar or star, which was read as part of a name. */
function complexLettersIn(names: readonly string[]): string[] {
  const lettersOf = (name: string): string[] =>
    CONJUGATE.test(name) ? (name.replace(/\\[a-zA-Z]+|[{}]/g, "").match(/[a-zA-Z](?:_\w)?/g) ?? []) : [name];
  return [...new Set(names.flatMap(lettersOf))].filter((name) => COMPLEX_LETTER.test(name));
}
