// Equations between sums and products that have no closed form of their own.
import { relation, subtract } from "../../expr/build.ts";
import { sameTree } from "../../expr/key.ts";
import type { Expr, RelationNode } from "../../expr/tree.ts";
import { attempt } from "../../support/errors.ts";
import type { Algebra } from "../algebra/interface.ts";
import type { Step } from "../proof.ts";
import { seriesIn } from "./equations/alignment.ts";
import { cancellingMove, type Evaluate, fullyAligned, REINDEXINGS } from "./equations/cancellation.ts";
import { showByInduction } from "./equations/induction.ts";
import { withProductsAsSums } from "./equations/merging.ts";
import { withWholeEnds } from "./terms/run.ts";

function byAlignment(claim: RelationNode, algebra: Algebra, evaluate: Evaluate): Step[] | undefined {
  if (seriesIn([claim]).length < 2) return undefined;
  for (const reindex of REINDEXINGS) {
    const [left, right] = fullyAligned([claim.left, claim.right], algebra, reindex, evaluate);
    const move = cancellingMove(subtract(left, right), algebra, evaluate);
    if (!move) continue;
    const after = relation(left, "=", right);
    const shift = sameTree(after, claim)
      ? []
      : [{ move: "shift indices and split off end terms", statement: () => after }];
    return [...shift, { move, statement: () => after }];
  }
  return undefined;
}

function byLogarithms(claim: RelationNode, algebra: Algebra, evaluate: Evaluate): Step[] | undefined {
  const asSums = withProductsAsSums(claim, algebra);
  if (asSums === claim) return undefined;
  const after = relation(evaluate(asSums.left, algebra), "=", evaluate(asSums.right, algebra));
  const rest = algebra.showEqual(after.left, after.right) ?? byAlignment(after, algebra, evaluate);
  return rest && [{ move: "write products as sums of logarithms", statement: () => after }, ...rest];
}

/** By shifting indices, merging sums, or induction. `evaluate` removes the operators that it can. */
export function showSeriesEqual(left: Expr, right: Expr, known: Algebra, evaluate: Evaluate): Step[] | undefined {
  const claim = relation(left, "=", right);
  const series = seriesIn([claim]);
  if (series.length === 0) return undefined;
  const algebra = series.reduce((sofar, { range }) => (range && withWholeEnds(range, sofar)) ?? sofar, known);
  for (const method of [byLogarithms, byAlignment, showByInduction]) {
    const steps = attempt(() => method(claim, algebra, evaluate));
    if (steps) return steps;
  }
  return undefined;
}
