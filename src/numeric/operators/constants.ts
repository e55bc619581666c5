import type { Bindings } from "../../enclosure/evaluator.ts";
import { log2Size } from "../../enclosure/measures.ts";
import { infiniteSign } from "../../expr/build.ts";
import { isInfiniteSeries } from "../../expr/kinds.ts";
import { boundBy, childrenOf, nodesOf, someNode } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { freeSymbols, substituteOne } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import type { Host } from "./host.ts";
import { isEstimated } from "./kinds.ts";

/** The largest parts that stay fixed while the variables of binders, and the `moving` ones, run. */
export function fixedParts(expr: Expr, moving: readonly string[] = []): Expr[] {
  const isArithmetic = !someNode(
    expr,
    (node) => boundBy(node).length > 0 || node.kind === "relation" || node.kind === "apply",
  );
  if (isArithmetic && !moving.some((name) => freeSymbols(expr).has(name))) return [expr];
  return childrenOf(expr).flatMap((child, place) =>
    fixedParts(child, place === 0 ? [...moving, ...boundBy(expr)] : moving),
  );
}

/** The body of each integral and finite series at the finite ends of its range. */
export function bodiesAtEnds(expr: Expr): Expr[] {
  return nodesOf(expr).flatMap((node) => {
    if ((node.kind !== "integral" && node.kind !== "series") || isInfiniteSeries(node)) return [];
    if (!node.range || someNode(node.body, isEstimated)) return [];
    const ends = [node.range.from, node.range.to].filter((end) => !infiniteSign(end));
    return ends.flatMap((end) => attempt(() => substituteOne(node.body, node.variable, end)) ?? []);
  });
}

/**
 * How many powers of two the constants lie from 1, or their logarithms from 0, as in 0.999^n.
 * A sequence may change its course until it is past them.
 */
export function log2Reach(host: Host, expr: Expr, bindings: Bindings): number {
  const parts = [...fixedParts(expr), ...nodesOf(expr).filter((node) => node.kind === "number")];
  const values = parts
    .filter((part) => part.kind !== "constant")
    .flatMap((part) => attempt(() => host.value(part, bindings)) ?? []);
  const sizes = values.filter((value) => host.arithmetic.sign(value)).map((value) => Math.abs(log2Size(value)));
  return Math.max(0, ...sizes.map((size) => (size > 1e-14 ? Math.max(size, -Math.log2(size)) : 0)));
}
