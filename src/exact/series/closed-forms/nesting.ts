// Two finite sums over a rectangle or a triangle are nested in one fixed order, so that either order reads the same.
import { infiniteSign, multiply, subtract, symbol } from "../../../expr/build.ts";
import { sameTree } from "../../../expr/key.ts";
import { nodesOf } from "../../../expr/traverse.ts";
import type { Expr, IndexedNode, SeriesNode } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import { offset, type Run, smallInteger } from "../terms/run.ts";
import { productOf, type Summand } from "../terms/summands.ts";

/** Positive where the inner index stands earlier in the entry than the outer one. */
function leadOf({ indices }: IndexedNode, inner: string, outer: string): number {
  const [ours, theirs] = [inner, outer].map((name) => {
    const position = indices.findIndex((index) => dependsOn(index, name));
    return position < 0 ? indices.length : position;
  });
  return theirs - ours;
}

/** The entries of the alphabetically first sequence that holds either index decide, where they agree. */
function belongsOutside(inner: string, outer: string, body: Expr): boolean {
  const entries = nodesOf(body)
    .filter((node) => node.kind === "indexed")
    .filter((entry) => leadOf(entry, inner, outer) !== 0);
  const [first] = entries.map(({ name }) => name).sort();
  return entries.length > 0 && entries.every((entry) => entry.name !== first || leadOf(entry, inner, outer) > 0);
}

/** Where the inner index runs from the outer one to their common end, the sum in which it is the outer index. */
function asLowerTriangle(inner: SeriesNode, run: Run): SeriesNode | undefined {
  const { range, inside, outside } = run;
  const gap = inner.range && smallInteger(subtract(inner.range.from, run.index), inside, 1);
  if (!range || !inner.range || gap === undefined || gap < 0 || run.varies(inner.range.to)) return undefined;
  // As written, and not by the facts: those take the outer sum to have terms, and both must be empty together.
  const ends = [inner.range.to, offset(inner.range.to, -gap)];
  if (!ends.some((end) => sameTree(end, range.to))) return undefined;
  const below = {
    ...run.node("sum", inner.body),
    range: { from: range.from, to: offset(symbol(inner.variable), -gap) },
  };
  return { ...inner, range: { from: outside.simplify(offset(range.from, gap)), to: inner.range.to }, body: below };
}

/** The sum of a piece that holds one more sum, with the two swapped where they stand in the wrong order. */
export function inFixedOrder({ rational, kernel }: Summand, run: Run): SeriesNode | undefined {
  const [own, second] = kernel.filter(({ base }) => base.kind === "series");
  if (second || own?.exponent !== 1 || own.base.kind !== "series" || own.base.operator !== "sum") return undefined;
  const inner = own.base;
  const innerEnds = inner.range ? [inner.range.from, inner.range.to] : [];
  if (run.isInfinite || innerEnds.some(infiniteSign)) return undefined;
  const others = productOf([...rational, ...kernel.filter((factor) => factor !== own)]);
  if ([others, ...run.ends].some((part) => dependsOn(part, inner.variable))) return undefined;
  const body = multiply(others, inner.body);
  if (innerEnds.some((end) => run.varies(end))) return asLowerTriangle({ ...inner, body }, run);
  return belongsOutside(inner.variable, run.variable, body) ? { ...inner, body: run.node("sum", body) } : undefined;
}
