// The numeric route: looks for a counterexample, and says how well the claim stood up if there is none.

import { outcomeOf } from "../enclosure/signals.ts";
import type { Problem } from "../expr/problem.ts";
import { GaveUp } from "../support/errors.ts";
import { counterexampleOf } from "./counterexample.ts";
import type { Effort, Evidence } from "./evidence.ts";
import { instancesOf } from "./instances/instances.ts";
import { METHODS } from "./methods.ts";

import { agreementOf, Tally } from "./tally.ts";
import { Workbench } from "./workbench.ts";

const INSTANCES: Record<Effort, number> = { glance: 2, review: 3, search: 5 };

export function examine(problem: Problem, effort: Effort): Evidence {
  const instances = outcomeOf(() => instancesOf(problem, INSTANCES[effort]));
  if (instances instanceof GaveUp)
    return { kind: "inconclusive", reason: instances.message, witnessed: canBeMet(problem, effort) };
  const tallies: Tally[] = [];
  let objection: string | undefined;
  for (const instance of instances) {
    const tally = new Tally(new Workbench(instance, problem.functions, effort));
    const shortcoming = METHODS[effort](tally, instances.length);
    if (tally.failure) return { kind: "counterexample", counterexample: counterexampleOf(tally, tally.failure) };
    // A sample function may well be outside a formula's domain, and a size of data too.
    const isIdle = instances.length > 1 && tally.holding.length === 0;
    objection ??=
      tally.suspicion ??
      (effort !== "glance" ? instance.cannotConfirm : undefined) ??
      (isIdle ? undefined : shortcoming);
    tallies.push(tally);
  }
  const witnessed = tallies.some((tally) => tally.isWitnessed);
  const active = tallies.filter((tally) => tally.holding.length > 0);
  if (objection || active.length < (effort !== "glance" ? Math.min(2, instances.length) : 1)) {
    return { kind: "inconclusive", reason: objection ?? tallies[0].reasonForFewPoints(), witnessed };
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
