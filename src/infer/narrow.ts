// Links that hold for some values only.

import { Mending } from "../explain/mending.ts";
import { missingAssumption } from "../explain/missing-assumption.ts";
import { atPoint, type Problem } from "../expr/problem.ts";
import { Rational } from "../expr/rational.ts";
import type { Condition, RelationNode } from "../expr/tree.ts";
import { freeSymbols, unknownsOf } from "../expr/variables.ts";
import { holds, unchecked } from "../judge/judgement.ts";
import { ifPossible } from "../support/errors.ts";
import { Probe } from "./probe/probe.ts";
import { pose } from "./setting.ts";
import { hasArrays } from "./shapes.ts";
import type { Failure, Outcome, Step } from "./step.ts";

const TRIAL_VALUES: readonly Rational[] = [Rational.of(2, 5), Rational.of(7, 3), Rational.of(-3, 2)];

/** The inequalities nearby that are about the link's own symbols. */
export function constraintsOn(problem: Problem, { memory }: Step): Condition[] {
  const names = freeSymbols(problem.goal);
  const latest = new Map<string, number>();
  return memory.constraints.filter((condition) => {
    const own = [...unknownsOf(condition)];
    const count = (latest.get(own.join()) ?? 0) + 1;
    latest.set(own.join(), count);
    // A bound on one symbol is a setting; any other inequality may be the very thing that is being derived.
    const isBound =
      condition.kind === "relation" && (condition.left.kind === "symbol" || condition.right.kind === "symbol");
    return isBound && count <= 2 && own.length > 0 && own.every((name) => names.has(name));
  });
}

/** It holds under the inequalities that stand nearby. */
export function underConstraints(
  reading: RelationNode,
  { setting, problem }: Failure,
  step: Step,
): Outcome | undefined {
  const nearby = constraintsOn(problem, step);
  for (const conditions of nearby.length > 1 ? [nearby, nearby.slice(0, 1)] : nearby.map((one) => [one])) {
    const narrower = ifPossible(() => pose(reading, { ...setting, conditions }, step));
    if (!narrower || (!hasArrays(narrower) && Probe.of(narrower)?.failsAsAssumed())) continue;
    const judgement = step.judge(narrower);
    if (holds(judgement)) return { judgement, setting: { ...setting, conditions }, problem: narrower };
  }
  return undefined;
}

/** It holds under an inequality that no formula states, if one can be found. */
export function conditional({ setting, problem, goal, judgement: known }: Failure, { judge }: Step): Outcome {
  const judgement = goal.operator === "=" ? (known ?? judge(problem)) : undefined;
  if (judgement?.verdict === "refuted") {
    const { counterexample } = judgement;
    const holdsIf = missingAssumption(new Mending(problem, judgement, judge));
    if (holdsIf) return { judgement: { verdict: "conditional", counterexample, holdsIf }, setting, problem };
  }
  return {
    judgement: unchecked("it holds for only some values, and the text does not say which are meant"),
    hint: "claim if CONDITIONS",
  };
}

/** For a link that holds at some points and not at others. */
export function narrowed(failure: Failure, step: Step): Outcome {
  return underConstraints(step.reading, failure, step) ?? conditional(failure, step);
}

/** Where the probe could see nothing, the judge's one counterexample does not show that a link fails throughout. */
export function holdsSomewhere({ problem, isSeen }: Failure, { judge }: Step): boolean {
  const names = [...freeSymbols(problem.goal)];
  const holdsFrom = (first: Rational): boolean => {
    const valueAt = (name: string, index: number): Rational =>
      problem.types.has(name) ? Rational.of(2 + index) : first.times(Rational.of(7 + index, 7));
    return holds(judge(atPoint(problem, new Map(names.map((name, index) => [name, valueAt(name, index)])))));
  };
  return !isSeen && !hasArrays(problem) && names.length > 0 && TRIAL_VALUES.some(holdsFrom);
}
