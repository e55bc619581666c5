// Tries the settings of a link in turn, until it holds in one.

import { missingAssumption } from "../explain/missing-assumption.ts";
import { sameTree } from "../expr/key.ts";
import type { Problem } from "../expr/problem.ts";
import { nodesOf, someNode } from "../expr/traverse.ts";
import type { Condition, Expr, RelationNode } from "../expr/tree.ts";
import { freeSymbols } from "../expr/variables.ts";
import { holds, type Judgement, unchecked } from "../judge/judgement.ts";
import { Probe } from "./probe/probe.ts";
import { factLists, ifPossible, pose, type Setting, withFacts } from "./setting.ts";
import {
  constantsOf,
  haveNestedUnknowns,
  haveSameUnknowns,
  isAbstract,
  isAntiderivative,
  isName,
  isSubset,
  unknownsOf,
} from "./shapes.ts";
import type { Failure, Outcome, Step } from "./step.ts";
import { termwise } from "./termwise.ts";

export interface Search {
  /** It holds, or holds in part, or at least could not be shown to fail. */
  readonly outcome?: Outcome;
  readonly failures: readonly Failure[];
  /** It follows from an earlier equation at some of its solutions, as when a root is chosen. */
  readonly keepsSomeSolutions?: boolean;
}

/** A name is equal to nothing that does not mention it, so the judge need not be asked. */
function isPlainDefinition({ left, right }: RelationNode): boolean {
  const defines = (name: Expr, value: Expr): boolean => isName(name) && !isSubset(unknownsOf(name), unknownsOf(value));
  return defines(left, right) || defines(right, left);
}

/** The variable in which the sides of an antiderivative's chain are compared, where a `+ C` may absorb a number. */
function variableOfConstant(goal: RelationNode, { link }: Step): string | undefined {
  if (someNode(goal, isAntiderivative)) return undefined;
  const constants = [goal.left, goal.right].flatMap(constantsOf);
  const integrals = link.chain.sides.flatMap((side) => (side.expr ? nodesOf(side.expr).filter(isAntiderivative) : []));
  if (constants.length === 0 || (integrals.length === 0 && constants.length < 2 && constants[0] !== "C"))
    return undefined;
  const shared = [...freeSymbols(goal.left)].filter(
    (name) => freeSymbols(goal.right).has(name) && !constants.includes(name),
  );
  const integrated = shared.find((name) =>
    integrals.some((node) => node.kind === "integral" && node.variable === name),
  );
  return integrated ?? (shared.length === 1 ? shared[0] : undefined);
}

function* settingsOf(reading: RelationNode, step: Step): Generator<Setting> {
  yield { facts: [] };
  for (const facts of factLists(reading.left, reading.right, step.factAbout)) yield { facts };
  if (reading.operator !== "=") return;
  for (const premise of step.equations) {
    const unknowns = unknownsOf(premise.relation);
    if (![...unknownsOf(reading)].some((name) => unknowns.has(name)) || sameTree(premise.relation, reading)) continue;
    yield { facts: [], premise };
    if (premise.origin.formula < step.origin.formula - 1) continue;
    const isNew = (key: string): boolean => !(unknowns.has(key) && unknownsOf(reading).has(key));
    for (const facts of factLists(premise.relation, reading, (key) => (isNew(key) ? step.factAbout(key) : undefined)))
      yield { facts, premise };
  }
}

function isWorthTrying(goal: RelationNode, setting: Setting): boolean {
  const variables = new Set(
    nodesOf(goal).flatMap((node) => (node.kind === "integral" && !node.range ? [node.variable] : [])),
  );
  if (variables.size > 1 || (variables.size > 0 && setting.premise)) return false;
  if (!setting.premise) return !isPlainDefinition(goal) && haveNestedUnknowns(goal);
  const premise = withFacts(setting.premise.relation, setting.facts);
  return (
    unknownsOf(goal).size > 0 && isSubset(unknownsOf(goal), unknownsOf(premise)) && !someNode(premise, isAntiderivative)
  );
}

/** Where the probe sees nothing the judge is slow, and can do little with what is unknown under a limit. */
function isWorthJudgingUnseen(goal: RelationNode, { facts }: Setting): boolean {
  const isTranscendent = (node: Expr): boolean =>
    node.kind === "limit" || node.kind === "series" || node.kind === "integral";
  if (isAbstract(goal) && someNode(goal, isTranscendent)) return false;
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
function narrowed(reading: RelationNode, { setting, problem }: Failure, judgement: Judgement, step: Step): Outcome {
  const nearby = constraintsOn(problem, step);
  for (const conditions of nearby.length > 1 ? [nearby, nearby.slice(0, 1)] : nearby.map((one) => [one])) {
    const narrower = ifPossible(() => pose(reading, { ...setting, conditions }, step));
    const verdict = narrower && step.judge(narrower);
    if (verdict && holds(verdict))
      return { judgement: verdict, setting: { ...setting, conditions }, problem: narrower };
  }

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

function variantsOf(setting: Setting, goal: RelationNode, step: Step): Setting[] {
  if (!setting.premise && termwise(goal)) return [{ ...setting, isTermwise: true }, setting];
  const upToConstantIn = setting.premise ? undefined : variableOfConstant(goal, step);
  return upToConstantIn === undefined ? [setting] : [setting, { ...setting, upToConstantIn }];
}

export function search(reading: RelationNode, step: Step): Search {
  const failures: Failure[] = [];
  let fallback: (() => Outcome) | undefined;
  let keepsSomeSolutions = false;
  for (const plain of settingsOf(reading, step)) {
    const goal = ifPossible(() => step.scope.expand(withFacts(reading, plain.facts)));
    if (!goal || !ifPossible(() => isWorthTrying(goal, plain))) continue;
    if (
      plain.facts.length > 0 &&
      sameTree(goal.left, goal.right) &&
      [reading.left, reading.right].some((side) => plain.facts.some((fact) => sameTree(fact.target, side)))
    ) {
      return { outcome: { judgement: unchecked("it restates a definition") }, failures };
    }
    const settings = variantsOf(plain, goal, step);
    for (const setting of settings) {
      const problem = ifPossible(() => pose(reading, setting, step));
      if (!problem) continue;
      const outlook = Probe.of(problem)?.outlook() ?? "unknown";
      if (setting.isTermwise && outlook !== "agrees" && outlook !== "partly") continue;
      keepsSomeSolutions ||= outlook === "partly" && setting.premise !== undefined;
      if (outlook === "partly" && (setting.premise || (reading.operator !== "=" && step.index === 0))) continue;
      const isAsked =
        outlook === "unknown" ? !setting.premise && isWorthJudgingUnseen(goal, setting) : outlook !== "differs";
      const judgement = isAsked ? step.judge(problem) : undefined;
      if (judgement && holds(judgement)) return { outcome: { judgement, setting, problem }, failures };
      if (setting.isTermwise) continue;
      const failure = { setting, problem, goal };
      if (outlook === "differs" || (outlook === "unknown" && judgement?.verdict === "refuted")) {
        if (setting === settings.at(-1)) failures.push(failure);
      } else if (judgement?.verdict === "refuted" && setting.premise) keepsSomeSolutions = true;
      else if (judgement?.verdict === "refuted") fallback ??= () => narrowed(reading, failure, judgement, step);
      else if (judgement && outlook === "agrees") fallback ??= () => ({ judgement, setting, problem });
    }
  }
  return { outcome: fallback?.(), failures, keepsSomeSolutions };
}
