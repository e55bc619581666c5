// The thorough look at one instance: hunts for a counterexample, and judges whether agreement is enough to confirm.
import { DOUBLE_BITS } from "../enclosure/precision.ts";
import { literalValue } from "../expr/build.ts";
import { relationsIn } from "../expr/conditions.ts";
import { someNode } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { freeSymbols } from "../expr/variables.ts";
import { hardStrategiesFor, PLAIN_STRATEGIES, type Strategy } from "./hunt/strategies.ts";
import { isEquation, isIdentity } from "./sampling/relations.ts";
import { hastily, survey } from "./survey.ts";
import type { Tally } from "./tally.ts";
import type { Outcome, Patience } from "./trial.ts";
import type { Workbench } from "./workbench.ts";

/** Sampling says little about an inequality in more variables than this. */
const MAX_SAMPLED_VARIABLES = 12;
const ORDINARY_POINTS = 10;
const FEWEST_POINTS = 3;
const MAX_REVISITED = 160;

/** For closed claims and for the first point of others: a gap may be far smaller than any number in the formula. */
const DEEPLY: Patience = { tieBits: 3072, isRelentless: true, doubtBits: 3072 };
const THOROUGHLY: Patience = { tieBits: 3072, doubtBits: 768 };
const BRISKLY: Patience = { tieBits: 768, doubtBits: 768 };
const IN_DOUBLES: Patience = { tieBits: DOUBLE_BITS, doubtBits: 192 };

const WITHOUT_BRANCHES: ReadonlySet<string> = new Set(
  "exp sin cos tan cot sec csc sinh cosh tanh coth sech csch erf erfc Phi Gamma Beta factorial digamma".split(" "),
);

function mayBranch(node: Expr): boolean {
  if (node.kind === "power") return !literalValue(node.exponent)?.isInteger && freeSymbols(node.base).size > 0;
  if (node.kind === "call") return !WITHOUT_BRANCHES.has(node.name) && freeSymbols(node).size > 0;
  return node.kind === "cases" || node.kind === "extremum";
}

/** Such an identity cannot hold near one point and fail near another. */
function isRigid({ goal, context, isCostly }: Workbench): boolean {
  return isIdentity(goal) && !isCostly && !someNode(goal, mayBranch) && !context.flatMap(relationsIn).some(isEquation);
}

function hunt(tally: Tally, strategies: readonly Strategy[]): void {
  const patience = hastily(tally.bench);
  for (const strategy of tally.bench.variables.length > 0 ? strategies : []) {
    for (const point of tally.isFinished ? [] : strategy(tally.bench)) {
      tally.screen(point, patience);
      if (tally.isFinished) return;
    }
  }
}

/** The points that a hasty look left open: all the early ones, and a spread of the rest. */
function revisit(tally: Tally, patience: Patience, most: number): void {
  const stride = Math.ceil(tally.pending.length / (most / 2));
  for (const [index, point] of tally.pending.entries()) {
    const isSolved = point.some((coordinate) => coordinate.kind !== "exact") && !isIdentity(tally.bench.goal);
    if (!tally.isFinished && (index < most / 2 || index % stride === 0 || isSolved)) tally.try(point, patience);
  }
}

function shortcomingOf(tally: Tally, outcomes: readonly Outcome[]): string | undefined {
  const { bench } = tally;
  if (bench.isExhausted && bench.variables.length > 0) return "the work limit was reached";
  if (bench.sumLengths.size > 0 && !isIdentity(bench.goal))
    return "a sum cannot be sampled far enough to confirm an inequality";
  if (bench.variables.length > MAX_SAMPLED_VARIABLES && !isIdentity(bench.goal))
    return "there are too many variables to sample";
  const resolved = outcomes.filter((outcome) => outcome.kind === "holds" && outcome.isResolved).length;
  const mayHaveFewPoints = bench.sampler.planOf(0)?.free.every((name) => bench.integers.has(name));
  if (resolved >= (mayHaveFewPoints ? Math.max(1, outcomes.length) : Math.max(FEWEST_POINTS, outcomes.length / 2)))
    return undefined;
  const isBlunt = outcomes.some((outcome) => outcome.kind === "holds" && !outcome.isResolved);
  return isBlunt ? "a gap could hide below the accuracy that was reached" : tally.reasonForFewPoints();
}

/** Returns why the claim cannot be confirmed, if it cannot. Cheap points that refute come before dear ones that confirm. */
export function search(tally: Tally, instanceCount: number): string | undefined {
  const { bench } = tally;
  const { isCostly, variables, sampler } = bench;
  const hardStrategies = hardStrategiesFor(bench);
  hunt(tally, isRigid(bench) ? PLAIN_STRATEGIES : [...PLAIN_STRATEGIES, ...hardStrategies]);
  const wanted = Math.max(isCostly || instanceCount > 1 ? FEWEST_POINTS : ORDINARY_POINTS, sampler.planCount);
  const goesDeep = variables.length === 0 || (!isCostly && instanceCount === 1);
  const outcomes = survey(tally, wanted, 8 * wanted + 24, (index) => (index === 0 && goesDeep ? DEEPLY : THOROUGHLY));
  if (isRigid(bench) && shortcomingOf(tally, outcomes)) hunt(tally, hardStrategies);
  revisit(tally, isCostly ? IN_DOUBLES : BRISKLY, MAX_REVISITED / instanceCount);

  return shortcomingOf(tally, outcomes);
}
