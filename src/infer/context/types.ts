// Which symbols the form of a link shows to be whole numbers.
import { literalValue, ONE, relation, symbol, ZERO } from "../../expr/build.ts";
import { nodesOf } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { freeSymbols, freeSymbolsOfAll } from "../../expr/variables.ts";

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

/** A symbol that counts terms is at least 1, and one under a factorial at least 0. */
export function wholeNumberAssumptions(exprs: readonly Expr[]): Condition[] {
  const free = freeSymbolsOfAll(exprs);
  const least = new Map<string, Expr>();
  for (const node of exprs.flatMap((expr) => nodesOf(expr))) {
    for (const name of countsIn(node))
      if (free.has(name) && least.get(name) !== ONE)
        least.set(name, node.kind === "series" || node.kind === "indexed" ? ONE : ZERO);
  }
  return [...least].flatMap(([name, bound]) => [
    relation(symbol(name), "in", INTEGERS),
    relation(symbol(name), ">=", bound),
  ]);
}
