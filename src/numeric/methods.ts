// What each effort does with one instance, and whether its agreement is enough to confirm.

import { relationsIn } from "../expr/conditions.ts";
import { isRounding } from "../expr/kinds.ts";
import { someNode } from "../expr/traverse.ts";
import type { Expr, RelationNode } from "../expr/tree.ts";
import { dependsOn, freeSymbols } from "../expr/variables.ts";
import { coefficientsOf } from "./evaluate/zeros/polynomial.ts";
import type { Effort } from "./evidence.ts";
import { hasDriftingWaves } from "./hunt/margins.ts";
import type { Strategy } from "./hunt/proposals.ts";
import { hardStrategiesFor, PLAIN_STRATEGIES } from "./hunt/strategies.ts";
import { isWave } from "./operators/kinds.ts";
import { BRISKLY, briefly, DEEPLY, hastily, type Patience, THOROUGHLY, WITHOUT_SHARPENING } from "./patience.ts";
import { isRigid } from "./rigidity.ts";
import { isEquation, isIdentity, residualOf } from "./sampling/relations.ts";
import { survey } from "./survey.ts";
import { Tally } from "./tally.ts";
import type { Outcome } from "./trial.ts";
import type { Workbench } from "./workbench.ts";

/** Sampling says little about an inequality in more variables than this. */
const MAX_SAMPLED_VARIABLES = 12;
const ORDINARY_POINTS = 10;
const FEWEST_POINTS = 3;
const GLANCE_ROUNDS = 12;
const MAX_REVISITED = 160;

function hunt(tally: Tally, strategies: readonly Strategy[]): void {
  const patience = hastily(tally.bench.hasSpecialFunction);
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

/** Such claims are number theory: Pell's equation, or how near sin n comes to 1. */
function mayFailAtLonePoints({ goal, context, variables, integers, nodes }: Workbench): boolean {
  if (variables.length > 0 && relationsIn(goal).some(({ operator }) => operator === "!=")) return true;
  const wholes = variables.filter((name) => integers.has(name));
  if (context.flatMap(relationsIn).some((condition) => isDiophantine(condition, wholes))) return true;
  const isIrregular = (node: Expr): boolean =>
    isIdentity(goal) ? isRounding(node) && someNode(node, isIrrational) : isWave(node);
  return nodes.some((node) => isIrregular(node) && wholes.some((name) => dependsOn(node, name)));
}

/** An equation between integers, none of which is a plain multiple of the rest, has solutions that only luck finds. */
function isDiophantine(condition: RelationNode, wholes: readonly string[]): boolean {
  const names = [...freeSymbols(condition)];
  const isPlain = (name: string): boolean => {
    const coefficients = coefficientsOf(residualOf(condition), name);
    return coefficients?.length === 2 && freeSymbols(coefficients[1]).size === 0;
  };
  return isEquation(condition) && names.length > 1 && names.every((name) => wholes.includes(name) && !isPlain(name));
}

function isIrrational(node: Expr): boolean {
  return node.kind === "constant" || (node.kind === "call" && node.name === "log");
}

function shortcomingOf(tally: Tally, outcomes: readonly Outcome[]): string | undefined {
  const { bench } = tally;
  if (bench.isExhausted && bench.variables.length > 0) return "the work limit was reached";
  if (bench.sumLengths.size > 0 && !isIdentity(bench.goal))
    return "a sum cannot be sampled far enough to confirm an inequality";
  if (bench.variables.length > MAX_SAMPLED_VARIABLES && !isIdentity(bench.goal))
    return "there are too many variables to sample";
  if (mayFailAtLonePoints(bench) || hasDriftingWaves(bench))
    return "it could fail at isolated points that no sampling finds";
  if (bench.isCostly && tally.blindSpot) return tally.blindSpot;
  const resolved = outcomes.filter((outcome) => outcome.kind === "holds" && outcome.isResolved).length;
  const mayHaveFewPoints = bench.sampler.planOf(0)?.free.every((name) => bench.integers.has(name));
  if (resolved >= (mayHaveFewPoints ? Math.max(1, outcomes.length) : Math.max(FEWEST_POINTS, outcomes.length / 2)))
    return undefined;
  const isBlunt = outcomes.some((outcome) => outcome.kind === "holds" && !outcome.isResolved);
  return isBlunt ? "a gap could hide below the accuracy that was reached" : tally.reasonForFewPoints();
}

/** Each method returns why the claim cannot be confirmed, if it cannot. */
type Method = (tally: Tally, instanceCount: number) => string | undefined;

const glance: Method = (tally, instanceCount) => {
  const { bench } = tally;
  const isOneEnough = instanceCount > 1 || (bench.isCostly && !bench.hasMeasure) || isRigid(bench.instance);
  const patience = hastily(bench.hasSpecialFunction);
  survey(tally, isOneEnough ? 1 : FEWEST_POINTS, GLANCE_ROUNDS, () => patience);
  return undefined;
};

const review: Method = (tally) => {
  const { bench } = tally;
  // A closed claim has one point, which is worth a closer look wherever that is cheap.
  const isCheap = bench.variables.length === 0 && !bench.hasSpecialFunction && !bench.isCostly;
  const patience = isCheap ? BRISKLY : briefly(bench.hasSpecialFunction);
  const outcomes = survey(tally, FEWEST_POINTS, 2 * GLANCE_ROUNDS, () => patience);
  // Where an ordinary point has no estimate, hard ones fare no better, and nothing can be confirmed.
  const isBlind = bench.isCostly && tally.blindSpot !== undefined;
  const strategies =
    isBlind || isRigid(bench.instance) ? PLAIN_STRATEGIES : [...PLAIN_STRATEGIES, ...hardStrategiesFor(bench)];
  if (tally.isWitnessed) hunt(tally, strategies);
  if (bench.isCostly || !isIdentity(bench.goal) || bench.sampler.planCount > 1)
    revisit(tally, patience, MAX_REVISITED / 10);
  const isInequality = bench.variables.length > 0 && !relationsIn(bench.goal).every(isEquation);
  return isInequality ? "a brief look cannot confirm an inequality" : shortcomingOf(tally, outcomes);
};

/** Cheap points that refute come before dear ones that confirm. */
const search: Method = (tally, instanceCount) => {
  const { bench } = tally;
  const { isCostly, variables, sampler, instance } = bench;
  const hardStrategies = hardStrategiesFor(bench);
  const wanted = Math.max(isCostly || instanceCount > 1 ? FEWEST_POINTS : ORDINARY_POINTS, sampler.planCount);
  const rounds = 8 * wanted + 24;
  // A first look teaches the sampler the domain, and secures a witness before the hunt can use up the work.
  const scout = new Tally(bench);
  survey(scout, isCostly ? 1 : wanted, rounds, () => hastily(bench.hasSpecialFunction));
  tally.failure = scout.failure;
  tally.isWitnessed = scout.isWitnessed;
  hunt(tally, isRigid(instance) ? PLAIN_STRATEGIES : [...PLAIN_STRATEGIES, ...hardStrategies]);
  const goesDeep = variables.length === 0 || (!isCostly && instanceCount === 1);
  const outcomes = survey(tally, wanted, rounds, (index) => (index === 0 && goesDeep ? DEEPLY : THOROUGHLY));
  if (isRigid(instance) && shortcomingOf(tally, outcomes)) hunt(tally, hardStrategies);
  revisit(tally, isCostly ? WITHOUT_SHARPENING : BRISKLY, MAX_REVISITED / instanceCount);
  return shortcomingOf(tally, outcomes);
};

export const METHODS: Record<Effort, Method> = { glance, review, search };
