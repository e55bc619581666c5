// Tries the settings of a link in turn, until it holds in one.

import { sameTree } from "../expr/key.ts";
import { isMoment } from "../expr/kinds.ts";
import type { Problem } from "../expr/problem.ts";
import { someNode } from "../expr/traverse.ts";
import type { Expr, RelationNode } from "../expr/tree.ts";
import { unknownsOf } from "../expr/variables.ts";
import { holds, type Judgement, unchecked } from "../judge/judgement.ts";
import { isArrayOperation } from "../structures/arrays/expand.ts";
import { ifPossible } from "../support/errors.ts";
import { type Candidate, candidatesOf } from "./candidates.ts";
import { conditional, constraintsOn, underConstraints } from "./narrow.ts";
import { type Outlook, Probe } from "./probe/probe.ts";
import { pose, type Setting } from "./setting.ts";
import { hasArrays, haveSameUnknowns, isAbstract, isRationalFunction } from "./shapes.ts";
import type { Failure, Outcome, Step } from "./step.ts";

export interface Search {
  /** It holds, or restates a definition. */
  readonly outcome?: Outcome;
  /** It holds in part, or at least could not be shown to fail. To find where it holds is costly. */
  readonly fallback?: () => Outcome;
  readonly failures: readonly Failure[];
  /** It follows from an earlier equation at some of its solutions, as when a root is chosen. */
  readonly partial?: Failure;
  /** It holds at some points and not at others, with no premise. */
  readonly sporadic?: Failure;
}

/** Where the probe sees nothing the judge is slow, and can do little with what is unknown under a limit. */
function isWorthJudgingUnseen(goal: RelationNode, { facts }: Setting): boolean {
  const isTranscendent = (node: Expr): boolean =>
    node.kind === "limit" || node.kind === "series" || node.kind === "integral";
  if (isAbstract(goal) && someNode(goal, isTranscendent)) return false;
  if (someNode(goal, (node) => node.kind === "series" && someNode(node.body, (part) => part.kind === "integral")))
    return false;
  // Moments of vectors take far longer than all else, and mostly in vain.
  if (someNode(goal, (node) => isMoment(node) && someNode(node, isArrayOperation))) return false;
  if (haveSameUnknowns(goal)) return true;
  return goal.operator === "=" && facts.length === 0 && !isAbstract(goal);
}

function isRestatement(reading: RelationNode, { setting, goal }: Candidate): boolean {
  const isDefined = (side: Expr): boolean => setting.facts.some((fact) => sameTree(fact.target, side));
  return (isDefined(reading.left) || isDefined(reading.right)) && sameTree(goal.left, goal.right);
}

interface Trial {
  readonly outlook: Outlook;
  readonly judgement?: Judgement;
  /** The probe saw the outlook for itself. */
  readonly isSeen?: boolean;
  /** It surely fails at some point, and seems to hold at others. */
  readonly isSporadic?: boolean;
}

/** How a problem fares. The judge is asked only where it may hold throughout, or where nothing else can tell. */
function trial(problem: Problem, { setting, goal }: Candidate, step: Step): Trial {
  const isInequality = goal.operator !== "=" && goal.operator !== "approx";
  const isPlain = setting.facts.length === 0 && !setting.premise && !setting.isTermwise && goal.operator === "=";
  // Most such links hold, so that a probe first would only add to the cost.
  const isLikely =
    isPlain &&
    haveSameUnknowns(goal) &&
    (step.index > 0 || unknownsOf(goal).size === 0) &&
    isWorthJudgingUnseen(goal, setting);
  const early = isLikely ? step.judge(problem) : undefined;
  if (early && holds(early)) return { outlook: "agrees", judgement: early };
  // Writing out arrays entry by entry costs the probe as much as it does the judge.
  const probe = hasArrays(problem) ? undefined : Probe.of(problem);
  const outlook = probe?.outlook() ?? "unknown";
  if (outlook === "differs") return { outlook, isSeen: true };
  if (outlook === "unknown" && (setting.premise || setting.isTermwise || !isWorthJudgingUnseen(goal, setting)))
    return { outlook };
  if (
    outlook === "partly" &&
    (setting.premise || (isInequality && (!haveSameUnknowns(goal) || constraintsOn(problem, step).length === 0)))
  )
    return { outlook };
  // Where the probe takes two rational functions to agree in part, that is a gap too small for doubles.
  const isSeen = !isInequality && !setting.premise && isRationalFunction(goal);
  if (outlook === "partly" && !isSeen && probe?.failsAsAssumed())
    return { outlook, judgement: early, isSporadic: true };
  const judgement = early ?? step.judge(problem);
  if (judgement.verdict !== "refuted") return { outlook, judgement };
  if (outlook === "unknown" || isSeen) return { outlook: "differs", judgement, isSeen };
  return { outlook: "partly", judgement, isSporadic: true };
}

export function search(reading: RelationNode, step: Step): Search {
  const failures: Failure[] = [];
  let fallback: (() => Outcome) | undefined;
  let partial: Failure | undefined;
  let sporadic: Failure | undefined;
  for (const candidate of candidatesOf(reading, step)) {
    if (isRestatement(reading, candidate))
      return { outcome: { judgement: unchecked("it restates a definition") }, failures };
    const { setting, goal, isShortcut } = candidate;
    const problem = ifPossible(() => pose(reading, setting, step));
    if (!problem) continue;
    const { outlook, judgement, isSeen = false, isSporadic } = trial(problem, candidate, step);
    if (judgement && holds(judgement)) return { outcome: { judgement, setting, problem }, failures };
    if (isShortcut) continue;
    const failure = { setting, problem, goal, isSeen, judgement };
    if (outlook === "differs") failures.push(failure);
    else if (outlook === "partly" && setting.premise) partial ??= failure;
    else if (isSporadic) {
      sporadic ??= failure;
      fallback ??= () => conditional(failure, step);
    } else if (judgement && outlook !== "unknown") fallback ??= () => ({ judgement, setting, problem });
  }
  const outcome = sporadic && underConstraints(reading, sporadic, step);
  return { outcome, fallback, failures, partial, sporadic };
}
