// What statistics means by a symbol without saying so.
import { divide, ONE, symbol } from "../../expr/build.ts";
import { nodesOf } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { type Fact, factOf, type Origin } from "./facts.ts";

const MEAN = /^\\bar\{([^{}]+)\}$/;
const COUNT = /^[nN]$/;

/** Beside a sum over `x_i`, `\bar{x}` is the mean of those entries; beside a sum with no bounds, `n` counts its terms. */
export function conventionalFact(name: string, link: Expr, origin: Origin): Fact | undefined {
  const [, sequence] = MEAN.exec(name) ?? [];
  if (sequence === undefined && !COUNT.test(name)) return undefined;
  for (const sum of nodesOf(link)) {
    if (sum.kind !== "series" || sum.operator !== "sum") continue;
    const count = { ...sum, body: ONE, span: undefined };
    if (sequence === undefined && !sum.range) return factOf(symbol(name), count, origin);
    const entry = nodesOf(sum.body).find(
      (node) =>
        node.kind === "indexed" && node.name === sequence && node.indices.length === 1 && dependsOn(node, sum.variable),
    );
    if (entry) return factOf(symbol(name), divide({ ...count, body: entry }, count), origin);
  }
  return undefined;
}
