// Names that stand for entries of a sequence, and names that hold a bound variable.

import { number, symbol } from "../expr/build.ts";
import { nodesOfAll, rewriteUp } from "../expr/traverse.ts";
import type { Expr, IndexedNode } from "../expr/tree.ts";
import { InputError } from "../support/errors.ts";
import { INDEX_SLOT, LETTER_COMMANDS } from "./vocabulary.ts";

const SUBSCRIPTED = /^(.+?)_(?:([a-zA-Z\d])|\{([a-zA-Z\d,]+|\\[a-z]+)\})(\^.+|'+)?$/;

/** The symbol `x_1` or `a_{ij}` as an entry of its sequence. */
export function entryOf(name: string): IndexedNode | undefined {
  const [, base, single, several, decoration = ""] = SUBSCRIPTED.exec(name) ?? [];
  const parts = (single ?? several)?.match(/\d+|\\[a-z]+|[a-zA-Z]/g);
  if (
    !parts ||
    (parts[0].startsWith("\\") && !LETTER_COMMANDS.has(parts[0])) ||
    name.includes(INDEX_SLOT) ||
    /[(|[]/.test(base)
  )
    return undefined;
  const indices = parts.map((part) => (/\d/.test(part) ? number(BigInt(part)) : symbol(part)));
  return { kind: "indexed", name: base + decoration, indices };
}

/** The function of `i` and `x` that `f_i(x)` is. */
export function familyOf(stem: string): string {
  return `${stem}_`;
}

/** The arrays that are known by name: `0_n`, `\mathbf{1}`, `1_{nn}` and `I_n`. The shape is empty where none is shown. */
export function fixedArrayOf(name: string): { readonly filling?: Expr; readonly shape: readonly Expr[] } | undefined {
  const [, sign] = /^(?:\\math(?:bf|bb)\{)?([01I])\}?(?:_|$)/.exec(name) ?? [];
  const sizes = sign && name.includes("_") ? entryOf(name)?.indices : [];
  if (!sign || !sizes || sizes.length > 2) return undefined;
  return sign === "I"
    ? { shape: sizes.length === 1 ? [...sizes, ...sizes] : [] }
    : { filling: number(Number(sign)), shape: sizes };
}

/** Under a sum over k, `P(x|C_k)` and `x^{(k)}` are functions of k. This is `P(x|C_1)` or `x^{(1)}` as a value of one. */
function valueOfTemplate(name: string, templates: ReadonlySet<string>): Expr | undefined {
  for (const template of templates) {
    const [before, after, extra] = template.split(INDEX_SLOT);
    const braced = name.replace(/_(\d)/g, "_{$1}");
    const [start, end] = [before, after].map((part) => part.replace(/_(\d)/g, "_{$1}"));
    const filling =
      braced.startsWith(start) && braced.endsWith(end) ? braced.slice(start.length, braced.length - end.length) : "";
    if (extra === undefined && /^\d+$/.test(filling))
      return { kind: "apply", name: template, args: [number(BigInt(filling))] };
  }
  return undefined;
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
  const templates = new Set<string>();
  for (const node of nodesOfAll(exprs)) {
    if (node.kind === "apply" && node.name.includes(INDEX_SLOT)) templates.add(node.name);
    if (node.kind === "indexed")
      ranks.set(node.name, (ranks.get(node.name) ?? new Set<number>()).add(node.indices.length));
  }
  const link = (node: Expr): Expr => {
    if ("variable" in node && ranks.has(entryOf(node.variable)?.name ?? "")) {
      throw new InputError(`${node.variable} is both a variable and an entry of a sequence`, node.span);
    }
    const entry = node.kind === "symbol" ? entryOf(node.name) : undefined;
    const known = entry && ranks.get(entry.name);
    const linked = known ? withRank(entry, known) : node.kind === "symbol" && valueOfTemplate(node.name, templates);
    return linked ? { ...linked, span: node.span } : node;
  };
  return (expr) => (ranks.size + templates.size > 0 ? rewriteUp(expr, link) : expr);
}
