import {
  add,
  divide,
  infiniteSign,
  multiply,
  number,
  ONE,
  relation,
  subtract,
  symbol,
  ZERO,
} from "../../../expr/build.ts";
import { distinctTrees } from "../../../expr/key.ts";
import { mapChildren } from "../../../expr/traverse.ts";
import type { Condition, Expr, RelationNode } from "../../../expr/tree.ts";
import { dependsOn, freeSymbolsOfAll, substituteOne } from "../../../expr/variables.ts";
import { attempt } from "../../../support/errors.ts";
import { isDefined } from "../../algebra/definedness.ts";
import type { Algebra } from "../../algebra/interface.ts";
import type { Step } from "../../proof.ts";
import { withGammas } from "../terms/gammas.ts";
import { offset } from "../terms/run.ts";
import { mapSeries, seriesIn } from "./alignment.ts";
import { cancellingMove, type Evaluate, fullyAligned, REINDEXINGS } from "./cancellation.ts";

/** The step may need more than the least value gives, so this many are checked on their own. */
const MAX_BASE_CASES = 3;
const SMALL_STARTS = [3, 2, 1, 0, -1];

/** The greatest of some likely values that the symbol is shown not to go below. */
function leastValue(name: string, difference: Expr, algebra: Algebra): Expr | undefined {
  const starts = seriesIn([difference]).flatMap(({ range }) =>
    range && !dependsOn(range.from, name) && freeSymbolsOfAll([range.from]).size > 0 ? [range.from] : [],
  );
  const candidates = [
    ...starts.flatMap((start) => [1, 0, -1].map((steps) => offset(start, steps))),
    ...SMALL_STARTS.map(number),
  ];
  return candidates.find((start) => algebra.isInteger(start) && algebra.shows(relation(symbol(name), ">=", start)));
}

/** Whether it has a value at each smaller `name` too. Parts that do not depend on it have one already. */
function isDefinedThroughout(expr: Expr, name: string, algebra: Algebra): boolean {
  const withoutFixedParts = (part: Expr): Expr => {
    if (!dependsOn(part, name)) return part.kind === "number" ? part : ONE;
    if (part.kind === "series") {
      // Its terms are among those of the claim, where only its upper end moves, and moves up.
      const { range, body } = part;
      const isGrowing =
        range &&
        !dependsOn(body, name) &&
        !dependsOn(range.from, name) &&
        algebra.shows(relation(substituteOne(range.to, name, offset(symbol(name), 1)), ">=", range.to));
      return isGrowing ? { ...part, body: ONE } : part;
    }
    return ["add", "negate", "multiply"].includes(part.kind) ? mapChildren(part, withoutFixedParts) : part;
  };
  return isDefined(withoutFixedParts(expr), algebra);
}

/** Multiples of the hypothesis to take from the next case: 1, and the one that removes the sums and products. */
function multipliers(next: Expr, current: Expr, algebra: Algebra): Expr[] {
  const openPart = (expr: Expr): Expr => add(...algebra.termsOf(expr).filter((term) => seriesIn([term]).length > 0));
  const ratio = attempt(() => algebra.simplify(divide(openPart(next), openPart(current))));
  return ratio && seriesIn([ratio]).length === 0 ? [ONE, ratio] : [ONE];
}

function stepHolds(difference: Expr, name: string, algebra: Algebra, evaluate: Evaluate): boolean {
  const following = substituteOne(difference, name, add(symbol(name), ONE));
  const [later, now] = [following, difference].map((expr) => mapSeries(expr, () => ZERO));
  // Where the terms depend on the symbol, this is the method of Wilf and Zeilberger.
  const closedRatio = attempt(() => algebra.simplify(withGammas(divide(later, now))));
  const isMoving = seriesIn([difference]).some(({ body }) => dependsOn(body, name));
  return (isMoving ? REINDEXINGS : [undefined]).some((reindex) => {
    const [next, current] = fullyAligned([following, difference], algebra, reindex, evaluate);
    const ratios = distinctTrees([
      ...(isMoving && closedRatio ? [closedRatio] : []),
      ...multipliers(next, current, algebra),
    ]);
    return ratios.some(
      (ratio) =>
        isDefined(ratio, algebra) && cancellingMove(subtract(next, multiply(ratio, current)), algebra, evaluate),
    );
  });
}

function inductionOn(name: string, claim: RelationNode, algebra: Algebra, evaluate: Evaluate): Step[] | undefined {
  const difference = subtract(claim.left, claim.right);
  const least = leastValue(name, difference, algebra);
  if (!least) return undefined;
  const outside = algebra.forgetting(name).assuming([], [name]);
  const from = (start: Expr): Condition[] => [relation(symbol(name), ">=", start)];
  if (!isDefinedThroughout(difference, name, outside.assuming(from(least)))) return undefined;
  const steps: Step[] = [];
  for (let count = 0; count < MAX_BASE_CASES; count++) {
    const start = outside.simplify(offset(least, count));
    const base = evaluate(substituteOne(difference, name, start), outside);
    if (!outside.isZero(base)) return undefined;
    if (count === 0)
      steps.push({ move: "check the first case of an induction", statement: () => substituteOne(claim, name, start) });
    if (!stepHolds(difference, name, outside.assuming(from(start)), evaluate)) continue;
    const statement = (): Condition => substituteOne(claim, name, add(symbol(name), ONE));
    return [...steps, { move: "derive each case from the one before", statement, conditions: from(least) }];
  }
  return undefined;
}

/** On an integer in the upper end of a sum or product. */
export function showByInduction(claim: RelationNode, algebra: Algebra, evaluate: Evaluate): Step[] | undefined {
  const ends = seriesIn([claim]).flatMap(({ range }) => (range && !infiniteSign(range.to) ? [range.to] : []));
  for (const name of freeSymbolsOfAll(ends)) {
    const steps = algebra.isInteger(symbol(name)) && attempt(() => inductionOn(name, claim, algebra, evaluate));
    if (steps) return steps;
  }
  return undefined;
}
