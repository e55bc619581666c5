import { subtract } from "../../expr/build.ts";
import { hasOperator } from "../../expr/kinds.ts";
import { childrenOf, someNode } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { isDependentDerivative } from "../../structures/dependents.ts";
import { attempt } from "../../support/errors.ts";
import type { Algebra } from "../algebra/interface.ts";
import type { Effort } from "../effort.ts";
import type { Rewrite } from "../rewrite.ts";
import { withLogarithmsOfProducts } from "../series/equations/merging.ts";
import { guessAntiderivative } from "./antiderivatives/guess.ts";
import { askNerdamer } from "./antiderivatives/nerdamer.ts";
import { asWritten, bySigns } from "./comparisons.ts";
import { after, Evaluator } from "./evaluator.ts";
import { intricacyOf, isJump } from "./forms/basic-terms.ts";
import type { Guesser } from "./integrals/antiderivative.ts";

export interface Evaluation {
  readonly expr: Expr;
  /** In order, each with the whole expression after it. */
  readonly moves: readonly Rewrite[];
}

/** A rounded value gets less: authors mostly print one where there is no closed form to find. */
const WORK = { forAll: 100_000, forRounding: 30_000, forComparing: 6000 };

/** On rational functions nerdamer finds nothing that partial fractions did not, and often never returns. */
const lastResort: Guesser = (integrand, variable) =>
  intricacyOf(integrand, variable) > 0 ? askNerdamer(integrand, variable) : undefined;

const GUESSERS: Record<Effort, readonly Guesser[]> = {
  quick: [guessAntiderivative],
  thorough: [guessAntiderivative, lastResort],
};

/** A step that only rewrites the inside of an integral or a limit is best shown as just that. */
function needsOnlyAlgebra(expr: Expr, algebra: Algebra): boolean {
  if (expr.kind !== "relation" || expr.operator !== "=" || !hasOperator(expr.left) || !hasOperator(expr.right))
    return false;
  return algebra.rationalValue(subtract(expr.left, expr.right))?.sign === 0;
}

function isContinuousEquation(expr: Expr): boolean {
  if (expr.kind === "logic") return expr.operands.every(isContinuousEquation);
  const isWeak = expr.kind !== "relation" || ["=", "<=", ">="].includes(expr.operator);
  const jumpsOutside = (node: Expr): boolean =>
    node.kind !== "derivative" && (isJump(node) || childrenOf(node).some(jumpsOutside));
  return isWeak && !jumpsOutside(expr);
}

function comparing(algebra: Algebra, method: () => Rewrite | undefined): Rewrite[] {
  const move = attempt(() => algebra.budget.capped(WORK.forComparing, method));
  return move ? [move] : [];
}

/** The moves, or better ones where they leave operators in a relation that can be shown without their values. */
function concluded(expr: Expr, moves: readonly Rewrite[], algebra: Algebra): readonly Rewrite[] {
  const result = after(expr, moves);
  const isUntouched = moves.length === 0 && !someNode(expr, ({ kind }) => kind === "limit");
  if (isUntouched || !hasOperator(result) || needsOnlyAlgebra(result, algebra)) return moves;
  const evaluate = (part: Expr, known: Algebra): Expr => evaluateOperators(part, known).expr;
  const direct = comparing(algebra, () => asWritten(expr, algebra, evaluate));
  return direct.length > 0 ? direct : [...moves, ...comparing(algebra, () => bySigns(result, algebra))];
}

/**
 * Removes derivatives, definite integrals, increments, limits, extrema, measures and sums from the inside out,
 * leaving what it cannot do, unless a relation is shown to hold without that.
 * Only a whole side of a relation, or the whole expression, can become infinite.
 * It gives up on an expression that it has shown to have no value.
 * `equations` are those that hold besides the facts of the algebra.
 */
export function evaluateOperators(
  expr: Expr,
  algebra: Algebra,
  effort: Effort = "quick",
  equations: readonly Condition[] = [],
): Evaluation {
  if (!hasOperator(expr) || needsOnlyAlgebra(expr, algebra)) return { expr, moves: [] };
  // Until `y` has been made a function, the rules would take dy/dx for zero.
  if ([expr, ...equations].some((part) => someNode(part, isDependentDerivative))) return { expr, moves: [] };
  const followsFromNearby = (name: string): boolean =>
    isContinuousEquation(expr) && !equations.some((equation) => dependsOn(equation, name));
  const evaluator = new Evaluator(GUESSERS[effort], followsFromNearby);
  const work = expr.kind === "relation" && expr.tolerance ? WORK.forRounding : WORK.forAll;
  // Signs come first: closed forms can be harder to compare than the integrands that they came from.
  const [bySign] = comparing(algebra, () => bySigns(expr, algebra));
  if (bySign) return { expr: bySign.expr, moves: [bySign] };
  const logs = attempt(() => withLogarithmsOfProducts(expr, algebra)) ?? expr;
  const found = [
    ...(logs === expr ? [] : [{ expr: logs, move: "write the logarithm of a product as a sum" }]),
    ...algebra.budget.capped(work, () => evaluator.movesFor(logs, { algebra, bound: [], isSide: true, effort })),
  ];
  const moves = concluded(expr, found, algebra);
  return { expr: after(expr, moves), moves };
}
