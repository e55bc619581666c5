// Which symbols the form of a link shows to be whole numbers, arrays or complex.

import { COMPLEX_LETTER, declaredComplex } from "../../claims/complex-notation.ts";
import { literalValue, ONE, relation, symbol, ZERO } from "../../expr/build.ts";
import { nodesOf, nodesOfAll } from "../../expr/traverse.ts";
import type { Expr, RelationNode } from "../../expr/tree.ts";
import { freeSymbols, freeSymbolsOfAll } from "../../expr/variables.ts";
import type { Notation } from "../../latex/notation.ts";
import { GaveUp } from "../../support/errors.ts";
import { arrayKindsIn } from "./arrays.ts";
import { shapesOf } from "./sizes.ts";

const COUNTER = /^[i-nKMN](?:_.+)?$/;
const INTEGERS: Expr = { kind: "numberSet", name: "Z", shape: [] };

/** The parts of a node that make sense only as whole numbers, or are nearly always meant so. */
function countsIn(node: Expr): string[] {
  if (node.kind === "series") return node.range ? [...freeSymbolsOfAll([node.range.from, node.range.to])] : [];
  if (node.kind === "indexed") return [...freeSymbolsOfAll(node.indices)];
  if (node.kind === "power" && literalValue(node.base)?.sign === -1) return [...freeSymbols(node.exponent)];
  if (node.kind === "power" && node.base.kind === "negate")
    return [...freeSymbols(node.exponent)].filter((name) => COUNTER.test(name));
  if (node.kind !== "call") return [];
  if (node.name === "factorial" || node.name === "binomial") return [...freeSymbols(node)];
  const isMultipleOfPi =
    /^(sin|cos|tan)$/.test(node.name) && nodesOf(node).some((part) => part.kind === "constant" && part.name === "pi");
  return isMultipleOfPi ? [...freeSymbols(node)].filter((name) => COUNTER.test(name)) : [];
}

export function wholeNumber(name: string, least: Expr): RelationNode[] {
  return [relation(symbol(name), "in", INTEGERS), relation(symbol(name), ">=", least)];
}

/** A symbol that counts terms is at least 1, and one under a factorial at least 0. */
function wholeNumberAssumptions(exprs: readonly Expr[]): RelationNode[] {
  const free = freeSymbolsOfAll(exprs);
  const least = new Map<string, Expr>();
  for (const node of nodesOfAll(exprs)) {
    for (const name of countsIn(node))
      if (free.has(name) && least.get(name) !== ONE)
        least.set(name, node.kind === "series" || node.kind === "indexed" ? ONE : ZERO);
  }
  return [...least].flatMap(([name, bound]) => wholeNumber(name, bound));
}

/** What the text around a formula suggests about the kinds of its symbols. */
export interface Topic {
  readonly isComplex: boolean;
  readonly speaksOfMatrices: boolean;
}

function arrayAssumptions(exprs: readonly Expr[], topic: Topic): RelationNode[] {
  const kinds = arrayKindsIn(exprs, topic.speaksOfMatrices);
  const shapes = kinds.size > 0 ? shapesOf(exprs, kinds) : [];
  if (!shapes) throw new GaveUp("it is not clear which symbols are vectors or matrices");
  return [...shapes].map(([name, shape]) => relation(symbol(name), "in", { kind: "numberSet", name: "R", shape }));
}

/** A type that a directive has given stands. */
export function typeAssumptions(exprs: readonly Expr[], topic: Topic, { typeOf }: Notation): RelationNode[] {
  const names = [...freeSymbolsOfAll(exprs)];
  const hasDeclaredArray = names.some((name) => typeOf?.(name)?.kind === "array");
  const complex = topic.isComplex ? names.filter((name) => COMPLEX_LETTER.test(name)) : [];
  return [
    ...wholeNumberAssumptions(exprs),
    ...(hasDeclaredArray ? [] : arrayAssumptions(exprs, topic)),
    ...complex.map(declaredComplex),
  ].filter(({ left }) => left.kind === "symbol" && !typeOf?.(left.name));
}
