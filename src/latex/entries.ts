// Names that stand for entries of a sequence, and names that hold a bound variable.

import { number, symbol } from "../expr/build.ts";
import { nodesOfAll, rewriteUp } from "../expr/traverse.ts";
import type { Expr, IndexedNode } from "../expr/tree.ts";
import { InputError } from "../support/errors.ts";
import { INDEX_SLOT } from "./vocabulary.ts";

const SUBSCRIPTED = /^(.+?)_(?:([a-zA-Z\d])|\{([a-zA-Z\d,]+)\})(\^.+|'+)?$/;

/** The symbol `x_1` or `a_{ij}` as an entry of its sequence. */
export function entryOf(name: string): IndexedNode | undefined {
  const [, base, single, several, decoration = ""] = SUBSCRIPTED.exec(name) ?? [];
  const parts = (single ?? several)?.match(/\d+|[a-zA-Z]/g);
  if (!parts || name.includes(INDEX_SLOT) || /[(|[]/.test(base)) return undefined;
  const indices = parts.map((part) => (/\d/.test(part) ? number(BigInt(part)) : symbol(part)));
  return { kind: "indexed", name: base + decoration, indices };
}

/** `x_{12}` is the twelfth entry of a sequence, but the first row's second of a table. */
function withRank(entry: IndexedNode, ranks: ReadonlySet<number>): IndexedNode | undefined {
  if (ranks.has(entry.indices.length)) return entry;
  const [index] = entry.indices;
  const digits = entry.indices.length === 1 && index.kind === "number" ? [...index.value.toString()] : [];
  return ranks.has(digits.length) ? { ...entry, indices: digits.map((digit) => number(Number(digit))) } : undefined;
}

/**
 * A rewrite for expressions that are read together: where one of them has an entry such as `a_{n+1}`,
 * the symbols `a_n` and `a_1` become entries of the same sequence. It throws on a derivative in one entry.
 */
export function linkEntries(exprs: readonly Expr[]): <T extends Expr>(expr: T) => T {
  const ranks = new Map<string, Set<number>>();
  for (const node of nodesOfAll(exprs)) {
    if (node.kind === "indexed")
      ranks.set(node.name, (ranks.get(node.name) ?? new Set<number>()).add(node.indices.length));
  }
  const link = (node: Expr): Expr => {
    if ("variable" in node && ranks.has(entryOf(node.variable)?.name ?? "")) {
      throw new InputError(`${node.variable} is both a variable and an entry of a sequence`, node.span);
    }
    const entry = node.kind === "symbol" ? entryOf(node.name) : undefined;
    const known = entry && ranks.get(entry.name);
    const linked = known && withRank(entry, known);
    return linked ? { ...linked, span: node.span } : node;
  };
  return (expr) => (ranks.size > 0 ? rewriteUp(expr, link) : expr);
}
