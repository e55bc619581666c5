import type { Problem } from "../../expr/problem.ts";
import { featuresOf } from "../../structures/features.ts";
import { type Agreement, type Effort, type Evidence, withChosenValues } from "../evidence.ts";
import { examine } from "../examine.ts";
import { type Instance, instancesOf } from "./instances.ts";

/** The numeric route for any problem: arrays, random variables and complex numbers go through concrete cases. */
export function examineAny(problem: Problem, effort: Effort): Evidence {
  if (featuresOf(problem).size === 0) return examine(problem, effort);
  const agreements: (readonly [Agreement, Instance])[] = [];
  let failure: Evidence | undefined;
  for (const instance of instancesOf(problem)) {
    const evidence = examine(instance.problem, instance.isOversized && effort === "search" ? "review" : effort);
    if (instance.isOversized && evidence.kind !== "counterexample") continue;
    if (evidence.kind === "inconclusive") {
      // A case without points only has sizes that the assumptions rule out.
      if (evidence.witnessed || !failure) failure = evidence;
    } else if (evidence.kind === "counterexample") {
      if (instance.doubt) return { kind: "inconclusive", reason: instance.doubt, witnessed: true };
      return { ...evidence, counterexample: withChosenValues(evidence.counterexample, instance.choices) };
    } else if (instance.cannotConfirm) {
      failure = { kind: "inconclusive", reason: instance.cannotConfirm, witnessed: true };
    } else if (evidence.kind === "enclosure" && Object.keys(instance.choices).length === 0) {
      return evidence;
    } else {
      agreements.push([evidence.agreement, instance]);
      if (effort === "glance") break;
    }
  }
  if (failure && (agreements.length === 0 || (failure.kind === "inconclusive" && failure.witnessed))) return failure;
  const [first, firstInstance] = agreements[0];
  const agreement: Agreement = {
    points: agreements.reduce((sum, [{ points }]) => sum + points, 0),
    digits: Math.min(...agreements.map(([{ digits }]) => digits)),
    samples: () =>
      first.samples().map((sample) => ({ ...sample, point: { ...firstInstance.choices, ...sample.point } })),
  };
  return { kind: "agreement", agreement };
}
