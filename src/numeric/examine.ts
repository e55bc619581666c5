// The numeric route: looks for a counterexample, and says how well the claim stood up if there is none.

import { outcomeOf } from "../enclosure/signals.ts";
import { allOf } from "../expr/build.ts";
import type { Problem } from "../expr/problem.ts";
import { attempt, GaveUp } from "../support/errors.ts";
import { counterexampleOf } from "./counterexample.ts";
import type { Agreement, Effort, Evidence, Sample } from "./evidence.ts";
import type { Instance } from "./instances/instance.ts";
import { instancesOf } from "./instances/instances.ts";
import { METHODS } from "./methods.ts";
import { hastily } from "./patience.ts";
import { survey } from "./survey.ts";

import { agreementOf, Tally } from "./tally.ts";
import { Workbench } from "./workbench.ts";

const TABLE_ROWS = 3;
const INSTANCES: Record<Effort, number> = { glance: 2, review: 3, search: 5 };

/** For a goal that has no numeric meaning, a proof still needs to know that the context is not contradictory. */
function canBeMet(problem: Problem, effort: Effort): boolean {
  const instances = attempt(() => instancesOf({ ...problem, goal: allOf([]) }, INSTANCES[effort])) ?? [];
  return instances.some((instance) => {
    const tally = new Tally(new Workbench(instance, problem.functions, effort));
    METHODS[effort](tally, instances.length);
    return tally.isWitnessed;
  });
}

/** A glance may try a single point, which makes a poor table for a reader. */
function withFullTable(agreement: Agreement, instance: Instance, { functions }: Problem): Agreement {
  const samples = (): readonly Sample[] => {
    const tally = new Tally(new Workbench(instance, functions, "glance"));
    survey(tally, TABLE_ROWS, 4 * TABLE_ROWS, () => hastily(tally.bench.hasSpecialFunction));
    return agreementOf([tally], () => true).samples();
  };
  return agreement.points < TABLE_ROWS ? { ...agreement, samples } : agreement;
}

/** What instances without a counterexample add up to. */
function summary(problem: Problem, effort: Effort, tallies: readonly Tally[], objection: string | undefined): Evidence {
  const active = tallies.filter((tally) => tally.holding.length > 0);
  if (objection || active.length < (effort === "glance" ? 1 : Math.min(2, tallies.length))) {
    const witnessed = tallies.some((tally) => tally.isWitnessed);
    const reason = objection ?? (active[0] ?? tallies[0]).reasonForFewPoints();
    return { kind: "inconclusive", reason, witnessed, tie: active[0]?.tie };
  }
  const [{ bench, holding }] = active;
  const agreement = agreementOf(active, (outcome) => effort === "glance" || outcome.isResolved);
  if (bench.variables.length > 0)
    return { kind: "agreement", agreement: withFullTable(agreement, bench.instance, problem) };
  return { kind: bench.goal === problem.goal && holding[0].isSure ? "enclosure" : "agreement", agreement };
}

export function examine(problem: Problem, effort: Effort): Evidence {
  const instances = outcomeOf(() => instancesOf(problem, INSTANCES[effort]));
  if (instances instanceof GaveUp) {
    return { kind: "inconclusive", reason: instances.message, witnessed: canBeMet(problem, effort) };
  }
  const tallies: Tally[] = [];
  let objection: string | undefined;
  for (const instance of instances) {
    const tally = new Tally(new Workbench(instance, problem.functions, effort));
    const shortcoming = METHODS[effort](tally, instances.length);
    if (tally.failure) return { kind: "counterexample", counterexample: counterexampleOf(tally, tally.failure) };
    // A sample function may well be outside a formula's domain, and a size of data too.
    const isIdle = instances.length > 1 && tally.holding.length === 0 && !tally.bench.isExhausted;
    objection ??= tally.suspicion ?? (effort === "glance" ? undefined : instance.cannotConfirm);
    objection ??= isIdle ? undefined : shortcoming;
    tallies.push(tally);
    if (tally.bench.isExhausted) break;
  }
  return summary(problem, effort, tallies, objection);
}
