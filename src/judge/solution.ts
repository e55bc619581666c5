// "Exactly one solution", as ordinary claims: every solution is this one, and this one is a solution.
import { proposeSolutions } from "../exact/prove.ts";
import { allOf, relation, symbol } from "../expr/build.ts";
import { domainOf } from "../expr/domain.ts";
import type { Context, Problem } from "../expr/problem.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { dependsOn, substitute } from "../expr/variables.ts";
import { holds, type Judge, type Judgement, restingOnUnproved, undecided } from "./judgement.ts";

export interface Solution {
  readonly judgement: Judgement;
  /** The question that the judgement answers. */
  readonly problem?: Problem;
  /** In the order of the unknowns, where the judgement holds. */
  readonly values?: readonly Expr[];
}

function existenceProblems(context: Context, values: ReadonlyMap<string, Expr>): Problem[] {
  const isAboutUnknowns = (condition: Condition): boolean =>
    [...values.keys()].some((name) => dependsOn(condition, name));
  const required = [...context.premises, ...context.assumptions.filter(isAboutUnknowns)].map((condition) =>
    substitute(condition, values),
  );
  // The unknowns stay in the assumptions as stand-ins, so that "0 < x < a" still says that a is positive.
  const assumptions = [...context.assumptions, ...domainOf(context.premises)];
  const wholeness = [...values].filter(([name]) => context.types.get(name)?.kind === "integer");
  // A claim takes its own domain for granted, so each domain condition is a claim of its own.
  const goals = [
    ...domainOf([...values.values(), ...required]),
    ...required,
    ...wholeness.map(([, value]) => relation({ kind: "call", name: "floor", args: [value] }, "=", value)),
  ];
  return goals.map((goal) => ({ ...context, assumptions, premises: [], goal }));
}

function judgeCandidate(
  context: Context,
  unknowns: readonly string[],
  values: readonly Expr[],
  judge: Judge,
): Solution {
  const problem = {
    ...context,
    goal: allOf(unknowns.map((name, index) => relation(symbol(name), "=", values[index]))),
  };
  const uniqueness = judge(problem);
  let isProved = true;
  for (const part of existenceProblems(context, new Map(unknowns.map((name, index) => [name, values[index]])))) {
    const existence = judge(part);
    // Where uniqueness fails too, another candidate may take over just where this one ceases to exist.
    if (!holds(existence))
      return holds(uniqueness) ? { judgement: existence, problem: part } : { judgement: NOT_FOUND };
    isProved &&= existence.verdict === "proved";
  }
  const judgement = isProved ? uniqueness : restingOnUnproved(uniqueness);
  return { judgement, problem, values: holds(judgement) ? values : undefined };
}

const NOT_FOUND = undecided("no single solution was found in closed form");

export function judgeSolution(context: Context, unknowns: readonly string[], judge: Judge): Solution {
  let best: Solution = { judgement: NOT_FOUND };
  for (const values of proposeSolutions(context, [...unknowns])) {
    const solution = judgeCandidate(context, unknowns, values, judge);
    if (solution.values) return solution;
    if (!best.problem) best = solution;
  }
  return best;
}
