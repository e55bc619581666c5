// Tries the settings of a link in turn, until it holds in one.

import { missingAssumption } from "../explain/missing-assumption.ts";
import { number, relation, symbol } from "../expr/build.ts";
import { sameTree } from "../expr/key.ts";
import type { Problem } from "../expr/problem.ts";
import { Rational } from "../expr/rational.ts";
import { someNode } from "../expr/traverse.ts";
import type { Condition, Expr, RelationNode } from "../expr/tree.ts";
import { freeSymbols } from "../expr/variables.ts";
import { holds, type Judgement, unchecked } from "../judge/judgement.ts";
import { type Candidate, candidatesOf } from "./candidates.ts";
import { type Outlook, Probe } from "./probe/probe.ts";
import { ifPossible, pose, type Setting } from "./setting.ts";
import { haveSameUnknowns, isAbstract, unknownsOf } from "./shapes.ts";
import type { Failure, Outcome, Step } from "./step.ts";

const TRIAL_VALUES: readonly Rational[] = [Rational.of(2, 5), Rational.of(7, 3), Rational.of(-3, 2)];

export interface Search {
  /** It holds, or holds in part, or at least could not be shown to fail. */
  readonly outcome?: Outcome;
  readonly failures: readonly Failure[];
  /** It follows from an earlier equation at some of its solutions, as when a root is chosen. */
  readonly partial?: Failure;
}

/** Where the probe sees nothing the judge is slow, and can do little with what is unknown under a limit. */
function isWorthJudgingUnseen(goal: RelationNode, { facts }: Setting): boolean {
  const isTranscendent = (node: Expr): boolean =>
    node.kind === "limit" || node.kind === "series" || node.kind === "integral";
  if (isAbstract(goal) && someNode(goal, isTranscendent)) return false;
  if (someNode(goal, (node) => node.kind === "series" && someNode(node.body, (part) => part.kind === "integral")))
    return false;
  if (haveSameUnknowns(goal)) return true;
  return goal.operator === "=" && facts.length === 0 && !isAbstract(goal);
}

/** The inequalities nearby that are about the link's own symbols. */
function constraintsOn(problem: Problem, { memory }: Step): Condition[] {
  const names = freeSymbols(problem.goal);
  const latest = new Map<string, number>();
  return memory.constraints.filter((condition) => {
    const own = [...unknownsOf(condition)];
    const count = (latest.get(own.join()) ?? 0) + 1;
    latest.set(own.join(), count);
    return count <= 2 && own.length > 0 && own.every((name) => names.has(name));
  });
}

/** For a link that holds at some points and not at others. */
export function narrowed(reading: RelationNode, { setting, problem }: Failure, step: Step): Outcome {
  const nearby = constraintsOn(problem, step);
  for (const conditions of nearby.length > 1 ? [nearby, nearby.slice(0, 1)] : nearby.map((one) => [one])) {
    const narrower = ifPossible(() => pose(reading, { ...setting, conditions }, step));
    const verdict = narrower && step.judge(narrower);
    if (verdict && holds(verdict))
      return { judgement: verdict, setting: { ...setting, conditions }, problem: narrower };
  }

  const judgement = step.judge(problem);
  const holdsIf =
    judgement.verdict === "refuted" && reading.operator === "=" ? missingAssumption(problem, step.judge) : undefined;
  if (holdsIf && judgement.verdict === "refuted") {
    return {
      judgement: { verdict: "conditional", counterexample: judgement.counterexample, holdsIf },
      setting,
      problem,
    };
  }

  return {
    judgement: unchecked("it holds for only some values, and the text does not say which are meant"),
    hint: "claim if CONDITIONS",
  };
}

function isRestatement(reading: RelationNode, { setting, goal }: Candidate): boolean {
  const isDefined = (side: Expr): boolean => setting.facts.some((fact) => sameTree(fact.target, side));
  return (isDefined(reading.left) || isDefined(reading.right)) && sameTree(goal.left, goal.right);
}

/** How a problem fares. The judge is asked only where it may hold throughout, or where nothing else can tell. */
function trial(
  problem: Problem,
  { setting, goal }: Candidate,
  step: Step,
): { outlook: Outlook; judgement?: Judgement } {
  const outlook = Probe.of(problem)?.outlook() ?? "unknown";
  if (outlook === "differs") return { outlook };
  if (outlook === "unknown" && (setting.premise || setting.isTermwise || !isWorthJudgingUnseen(goal, setting)))
    return { outlook };
  if (outlook === "partly" && (setting.premise || (goal.operator !== "=" && constraintsOn(problem, step).length === 0)))
    return { outlook };
  const judgement = step.judge(problem);
  if (judgement.verdict !== "refuted") return { outlook, judgement };
  return { outlook: outlook === "unknown" ? "differs" : "partly", judgement };
}

export function search(reading: RelationNode, step: Step): Search {
  const failures: Failure[] = [];
  let fallback: (() => Outcome) | undefined;
  let partial: Failure | undefined;
  for (const candidate of candidatesOf(reading, step)) {
    if (isRestatement(reading, candidate))
      return { outcome: { judgement: unchecked("it restates a definition") }, failures };
    const { setting, goal, isShortcut } = candidate;
    const problem = ifPossible(() => pose(reading, setting, step));
    if (!problem) continue;
    const { outlook, judgement } = trial(problem, candidate, step);
    if (judgement && holds(judgement)) return { outcome: { judgement, setting, problem }, failures };
    if (isShortcut) continue;
    const failure = { setting, problem, goal, isSeen: judgement === undefined };
    if (outlook === "differs") failures.push(failure);
    else if (outlook === "partly" && setting.premise) partial ??= failure;
    else if (judgement?.verdict === "refuted") fallback ??= () => narrowed(reading, failure, step);
    else if (judgement && outlook !== "unknown") fallback ??= () => ({ judgement, setting, problem });
  }
  return { outcome: fallback?.(), failures, partial };
}

/** Where the probe could see nothing, the judge's one counterexample does not show that a link fails throughout. */
export function holdsSomewhere({ problem, isSeen }: Failure, { judge }: Step): boolean {
  const names = [...freeSymbols(problem.goal)];
  const holdsFrom = (first: Rational): boolean => {
    const valueAt = (name: string, index: number): Rational =>
      problem.types.has(name) ? Rational.of(2 + index) : first.times(Rational.of(7 + index, 7));
    const pins = names.map((name, index) => relation(symbol(name), "=", number(valueAt(name, index))));
    return holds(judge({ ...problem, assumptions: [...problem.assumptions, ...pins] }));
  };
  return !isSeen && names.length > 0 && TRIAL_VALUES.some(holdsFrom);
}
