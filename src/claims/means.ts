// What statistics means by a bar over a letter.
import { divide, ONE } from "../expr/build.ts";
import { nodesOf } from "../expr/traverse.ts";
import type { Expr, SeriesNode } from "../expr/tree.ts";
import { dependsOn } from "../expr/variables.ts";

const MEAN = /^\\bar\{([^{}]+)\}$/;

export function sumsIn(expr: Expr): SeriesNode[] {
  return nodesOf(expr).filter((node): node is SeriesNode => node.kind === "series" && node.operator === "sum");
}

export function countOf(sum: SeriesNode): SeriesNode {
  return { ...sum, body: ONE, span: undefined };
}

/** Beside a sum over `x_i`, `\bar{x}` is the mean of those entries. */
export function meanNamed(name: string, link: Expr): Expr | undefined {
  const [, sequence] = MEAN.exec(name) ?? [];
  for (const sum of sequence === undefined ? [] : sumsIn(link)) {
    const entry = nodesOf(sum.body).find(
      (node) =>
        node.kind === "indexed" && node.name === sequence && node.indices.length === 1 && dependsOn(node, sum.variable),
    );
    if (entry) return divide({ ...countOf(sum), body: entry }, countOf(sum));
  }
  return undefined;
}
