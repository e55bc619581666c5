// The numeric route: looks for a counterexample, and says how well the claim stood up if there is none.
import { DOUBLE_BITS } from "../enclosure/precision.ts";
import { outcomeOf } from "../enclosure/signals.ts";
import type { Problem } from "../expr/problem.ts";
import { someNode } from "../expr/traverse.ts";
import { GaveUp } from "../support/errors.ts";
import type { Effort, Evidence } from "./evidence.ts";
import { strategiesFor } from "./hunt/strategies.ts";
import { instancesOf } from "./instances/instances.ts";
import { hastily, shrink, survey } from "./survey.ts";
import { agreementOf, Tally } from "./tally.ts";
import type { Patience } from "./trial.ts";
import { Workbench } from "./workbench.ts";

const NO_POINT = "no point was found that meets the assumptions and at which every expression is defined";
const INSTANCES: Record<Effort, number> = { glance: 2, search: 5 };
/** Sampling says little about an inequality in more variables than this. */
const MAX_SAMPLED_VARIABLES = 12;

/** For closed claims and for the first points of others: a gap may be far smaller than any number in the formula. */
const DEEPLY: Patience = { tieBits: 3072, leastBits: 3072, doubtBits: 3072 };
const THOROUGHLY: Patience = { tieBits: 3072, leastBits: DOUBLE_BITS, doubtBits: 1024 };
const BRISKLY: Patience = { tieBits: 1024, leastBits: DOUBLE_BITS, doubtBits: 1024 };
const IN_DOUBLES: Patience = { tieBits: DOUBLE_BITS, leastBits: DOUBLE_BITS, doubtBits: 192 };

/** Returns why the claim cannot be confirmed, if it cannot. */
type Method = (tally: Tally, instanceCount: number) => string | undefined;

function glance(tally: Tally, instanceCount: number): string | undefined {
  const { bench } = tally;
  const patience = hastily(bench);
  const hasMeasure =
    bench.isCostly && [bench.goal, ...bench.context].some((part) => someNode(part, (node) => node.kind === "measure"));
  survey(tally, instanceCount > 1 || (bench.isCostly && !hasMeasure) ? 1 : 3, 12, () => patience);
  if (tally.failure) shrink(tally, patience);
  return undefined;
}

function search(tally: Tally, instanceCount: number): string | undefined {
  const { bench } = tally;
  const { isCostly, variables, sampler } = bench;
  // Cheap points that refute come before dear ones that confirm.
  const first = new Tally(bench);
  const hasty = hastily(bench);
  hunt(first, hasty);
  tally.failure = first.failure;
  const wanted = Math.max(isCostly ? 3 : Math.ceil(12 / instanceCount), 2 * sampler.planCount);
  const deepCount = variables.length === 0 ? 1 : isCostly || instanceCount > 1 ? 0 : 1;
  const outcomes = survey(tally, wanted, 8 * wanted + 24, (index) => (index < deepCount ? DEEPLY : THOROUGHLY));
  if (!tally.isFinished) hunt(tally, isCostly ? IN_DOUBLES : BRISKLY);
  if (tally.failure) shrink(tally, isCostly ? IN_DOUBLES : BRISKLY);
  const resolved = outcomes.filter((outcome) => outcome.kind === "holds" && outcome.isResolved).length;
  const hasFewPoints = sampler.planOf(0)?.free.every((name) => bench.integers.has(name)) ?? false;
  if (bench.isExhausted) return "the work limit was reached";
  if (
    variables.length > MAX_SAMPLED_VARIABLES &&
    outcomes.some((outcome) => outcome.kind === "holds" && outcome.digits === 0)
  ) {
    return "there are too many variables to sample";
  }
  if (
    resolved >= Math.max(Math.min(wanted, 3), outcomes.length / 2) ||
    (hasFewPoints && resolved === outcomes.length && resolved > 0)
  )
    return undefined;
  if (outcomes.some((outcome) => outcome.kind === "holds" && !outcome.isResolved))
    return "a gap could hide below the accuracy that was reached";
  return tally.obstacle ?? (tally.isWitnessed ? "too few points were found that meet the assumptions" : NO_POINT);
}

function hunt(tally: Tally, patience: Patience): void {
  if (tally.bench.variables.length === 0) return;
  for (const strategy of strategiesFor(tally.bench)) {
    for (const point of strategy(tally.bench)) {
      tally.try(point, patience);
      if (tally.isFinished) return;
    }
  }
}

const METHODS: Record<Effort, Method> = { glance, search };

export function examine(problem: Problem, effort: Effort): Evidence {
  const instances = outcomeOf(() => instancesOf(problem, INSTANCES[effort]));
  if (instances instanceof GaveUp)
    return { kind: "inconclusive", reason: instances.message, witnessed: canBeMet(problem, effort) };
  const tallies: Tally[] = [];
  let objection: string | undefined;
  for (const instance of instances) {
    const tally = new Tally(new Workbench(instance, problem.functions, effort));
    const shortcoming = METHODS[effort](tally, instances.length);
    if (tally.failure) return { kind: "counterexample", counterexample: tally.counterexample(tally.failure.outcome) };
    // A sample function may well be outside a formula's domain, and a size of data too.
    const isIdle = instances.length > 1 && tally.holding.length === 0;
    objection ??=
      tally.suspicion ??
      (effort === "search" ? instance.cannotConfirm : undefined) ??
      (isIdle ? undefined : shortcoming);
    tallies.push(tally);
  }
  const witnessed = tallies.some((tally) => tally.isWitnessed);
  const active = tallies.filter((tally) => tally.holding.length > 0);
  if (objection || active.length < (effort === "search" ? Math.min(2, instances.length) : 1)) {
    return { kind: "inconclusive", reason: objection ?? tallies[0].obstacle ?? NO_POINT, witnessed };
  }
  const [{ bench, holding }] = active;
  const isClosed = instances[0].goal === problem.goal && bench.variables.length === 0 && instances.length === 1;
  const agreement = agreementOf(active, (outcome) => effort === "glance" || outcome.isResolved);
  return { kind: isClosed && holding[0].isSure ? "enclosure" : "agreement", agreement };
}

/** For a goal that has no numeric meaning, a proof still needs to know that the context is not contradictory. */
function canBeMet(problem: Problem, effort: Effort): boolean {
  const always = { kind: "logic", operator: "and", operands: [] } as const;
  if (problem.goal.kind === "logic" && problem.goal.operands.length === 0) return false;
  const evidence = examine({ ...problem, goal: always }, effort);
  return evidence.kind !== "inconclusive" || evidence.witnessed;
}
