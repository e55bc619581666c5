import { symbol } from "../../expr/build.ts";
import { keyOf } from "../../expr/key.ts";
import type { Context } from "../../expr/problem.ts";
import type { Expr, RelationNode } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import { firstResult } from "../order/search.ts";
import { knowledgeOf } from "./context.ts";
import { isImpossible } from "./contradiction.ts";
import { enter, factorMove, vanishingFactors } from "./equations.ts";
import { Evaluator } from "./evaluation.ts";
import { applyInverse, solveQuadraticInPart, takePieces, tryPlainValues } from "./guesses.ts";
import { invert, type Move, type Rule, solveLinear, solveLinearByCases, solveQuadratic, takeRoot } from "./moves.ts";
import { withStatedValues } from "./substitution.ts";
import { type Knowledge, withValue } from "./task.ts";

/** `values` are the unknowns, in terms of those that are still open. */
interface Progress extends Knowledge {
  readonly values: readonly Expr[];
  readonly moves: number;
}

// Inverses can undo each other for ever, as they do on x = cos x.
const MOST_MOVES_PER_UNKNOWN = 12;

const RULES: readonly Rule[] = [
  solveLinear,
  invert,
  solveLinearByCases,
  solveQuadratic,
  takeRoot,
  takePieces,
  solveQuadraticInPart,
  applyInverse,
  tryPlainValues,
];

function solutionsFrom(progress: Progress, unknowns: readonly string[]): Expr[][] {
  const { search, values, moves } = progress;
  if (moves > MOST_MOVES_PER_UNKNOWN * unknowns.length) return [];
  search.algebra.budget.spend(100);
  const unknownsIn = (expr: Expr): Expr[] => unknowns.filter((name) => dependsOn(expr, name)).map(symbol);
  const open = progress.equations.flatMap((equation) => {
    // A factor without an unknown vanishes only for special values of the parameters.
    const factors = vanishingFactors(equation, search)?.filter((factor) => unknownsIn(factor).length > 0);
    return factors ? [{ equation, factors }] : [];
  });
  if (open.length === 0) {
    if (values.some((value) => unknownsIn(value).length > 0) || isImpossible(search)) return [];
    return [values.map((value) => search.algebra.simplify(value))];
  }
  const follow = (used: RelationNode, move: Move | undefined): Expr[][] | undefined =>
    move?.branches.flatMap((branch) => {
      const equations = open.map(({ equation }) => equation).filter((equation) => equation !== used);
      const { known, solution } = enter({ ...progress, equations }, branch);
      const next = known && {
        ...known,
        moves: moves + 1,
        values: solution ? values.map((value) => withValue(value, solution)) : values,
      };
      return (next && attempt(() => solutionsFrom(next, unknowns))) ?? [];
    });
  const split = open.find(({ factors }) => factors.length !== 1);
  if (split) return follow(split.equation, factorMove(split.factors)) ?? [];
  const byRule = (rule: Rule): Expr[][] | undefined =>
    firstResult(open, ({ equation, factors: [zero] }) => {
      const move = firstResult(unknownsIn(zero), (unknown) => rule(zero, unknown, search));
      return follow(equation, move);
    });
  return firstResult(RULES, byRule) ?? [];
}

/**
 * Candidates in closed form, each with a value for every unknown, without those that the context is seen to rule out.
 * Nothing is claimed of them: they may fail, and others may exist.
 */
export function proposeSolutions(context: Context, unknowns: readonly string[]): Expr[][] {
  const hasUnknown = (expr: Expr): boolean => unknowns.some((name) => dependsOn(expr, name));
  const isOfParameters = (equation: RelationNode): boolean => !hasUnknown(equation);
  const statesUnknown = ({ left }: RelationNode): boolean => left.kind === "symbol" && hasUnknown(left);
  const found = attempt(() => {
    const stated = withStatedValues(knowledgeOf(context, [], "quick"), isOfParameters)?.known;
    if (!stated) return [];
    const start = new Evaluator("quick").evaluate(stated, [])?.known ?? stated;
    const equations = start.equations
      .filter(hasUnknown)
      .sort((first, second) => Number(statesUnknown(second)) - Number(statesUnknown(first)));
    return solutionsFrom({ ...start, equations, values: unknowns.map(symbol), moves: 0 }, unknowns);
  });
  return [...new Map(found?.map((values) => [values.map(keyOf).join(), values])).values()];
}
