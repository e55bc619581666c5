import { divide, infiniteSign, negate, relation, subtract } from "../../expr/build.ts";
import { boundBy, nodesOf } from "../../expr/traverse.ts";
import type { Expr, SeriesNode } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import type { Rewrite } from "../rewrite.ts";
import { type BoundedRun, joined, offset } from "./terms/run.ts";

/** What changes sign at the node's kink. */
function switchOf(node: Expr): Expr | undefined {
  if (node.kind !== "call") return undefined;
  if (node.name === "abs") return node.args[0];
  return (node.name === "min" || node.name === "max") && node.args.length === 2
    ? subtract(node.args[0], node.args[1])
    : undefined;
}

/** Cuts the range at a whole number where an absolute value, minimum or maximum in the term changes its formula. */
export function splitAtKink(series: SeriesNode, run: BoundedRun): Rewrite | undefined {
  const { outside, inside, range } = run;
  const nodes = nodesOf(series.body);
  const inner = nodes.flatMap(boundBy);
  for (const change of nodes.flatMap((node) => switchOf(node) ?? [])) {
    if (!run.varies(change) || inner.some((name) => dependsOn(change, name))) continue;
    const [constant, slope, higher] = inside.coefficientsIn(change, run.index) ?? [];
    if (!slope || higher || !outside.rationalValue(slope)) continue;
    const { negative, positive } = inside.signsOf(change);
    const kink = outside.simplify(negate(divide(constant, slope)));
    const isInside =
      outside.shows(relation(range.from, "<=", kink)) &&
      (infiniteSign(range.to) || outside.shows(relation(kink, "<=", range.to)));
    if (!negative || !positive || !outside.isInteger(kink) || !isInside) continue;
    const halves = [
      { ...range, to: kink },
      { ...range, from: offset(kink, 1) },
    ];
    return {
      expr: joined(
        series.operator,
        halves.map((half) => ({ ...series, range: half })),
      ),
      move: "split the range where the term changes its formula",
    };
  }
  return undefined;
}
