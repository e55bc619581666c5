// Two finite sums over independent ranges are nested in one fixed order, so that either order reads the same.
import { infiniteSign, multiply } from "../../../expr/build.ts";
import { nodesOf } from "../../../expr/traverse.ts";
import type { Expr, IndexedNode, SeriesNode } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import type { Run } from "../terms/run.ts";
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

/** The sum of a piece that holds one more sum, with the two swapped where they stand in the wrong order. */
export function inFixedOrder({ rational, kernel }: Summand, run: Run): SeriesNode | undefined {
  const [own, second] = kernel.filter(({ base }) => base.kind === "series");
  if (second || own?.exponent !== 1 || own.base.kind !== "series" || own.base.operator !== "sum") return undefined;
  const inner = own.base;
  const innerEnds = inner.range ? [inner.range.from, inner.range.to] : [];
  if (run.isInfinite || innerEnds.some((end) => run.varies(end) || infiniteSign(end))) return undefined;
  const others = productOf([...rational, ...kernel.filter((factor) => factor !== own)]);
  if ([others, ...run.ends].some((part) => dependsOn(part, inner.variable))) return undefined;
  const body = multiply(others, inner.body);
  return belongsOutside(inner.variable, run.variable, body) ? { ...inner, body: run.node("sum", body) } : undefined;
}
