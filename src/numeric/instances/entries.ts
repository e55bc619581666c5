// The two spellings of an entry of data: the node `indexed`, and a symbol such as `x_1`.
import { number, symbol } from "../../expr/build.ts";
import type { IndexedNode } from "../../expr/tree.ts";

const SUBSCRIPTED = /^(.+?)_(?:\{(.+)\}|(.))$/;
const INDEX = /^(\d+|[a-zA-Z]|\\ell)$/;

/** How many indices each array of data has. */
export type Ranks = ReadonlyMap<string, number>;

/** Reads the symbol `x_1`, `x_n` or `a_{ij}` as an entry of the data of that name. */
export function entryNamed(name: string, ranks: Ranks): IndexedNode | undefined {
  const [, base, braced, single] = SUBSCRIPTED.exec(name) ?? [];
  const rank = ranks.get(base);
  if (!rank) return undefined;
  const subscript = braced ?? single;
  const parts = subscript.includes(",") ? subscript.split(",") : rank > 1 ? [...subscript] : [subscript];
  if (parts.length !== rank || !parts.every((part) => INDEX.test(part))) return undefined;
  const indices = parts.map((part) => (/\d/.test(part) ? number(BigInt(part)) : symbol(part)));
  return { kind: "indexed", name: base, indices };
}

export function nameOfEntry(name: string, indices: readonly bigint[]): string {
  const subscript = indices.join(",");
  return subscript.length === 1 ? `${name}_${subscript}` : `${name}_{${subscript}}`;
}
