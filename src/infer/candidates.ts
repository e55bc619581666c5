import { integratedIn } from "../claims/link.ts";
import { sameTree } from "../expr/key.ts";
import { nodesOf, someNode } from "../expr/traverse.ts";
import type { Expr, RelationNode } from "../expr/tree.ts";
import { freeSymbols, isAntiderivative, unknownsOf } from "../expr/variables.ts";
import { ifPossible } from "../support/errors.ts";
import { factLists, type Setting, withFacts } from "./setting.ts";
import { constantsOf, haveNestedUnknowns, isName, isSubset } from "./shapes.ts";
import type { Step } from "./step.ts";
import { termwise } from "./termwise.ts";

export interface Candidate {
  readonly setting: Setting;
  /** The link with the setting's facts put in. */
  readonly goal: RelationNode;
  /** Another candidate follows that asks the same more leniently or more fully, so a failure here says nothing. */
  readonly isShortcut: boolean;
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
  const variables = integratedIn(link.chain);
  if (constants.length === 0 || (variables.size === 0 && constants.length < 2 && constants[0] !== "C"))
    return undefined;
  const shared = [...freeSymbols(goal.left)].filter(
    (name) => freeSymbols(goal.right).has(name) && !constants.includes(name),
  );
  const integrated = shared.find((name) => variables.has(name));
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
  const variables = new Set(nodesOf(goal).flatMap((node) => (isAntiderivative(node) ? [node.variable] : [])));
  if (variables.size > 1 || (variables.size > 0 && setting.premise)) return false;
  if (!setting.premise) return !isPlainDefinition(goal) && haveNestedUnknowns(goal);
  const premise = withFacts(setting.premise.relation, setting.facts);
  // One equation seldom fixes one of several unknowns.
  if (unknownsOf(goal).size === 1 && unknownsOf(premise).size > 1 && isName(goal.left)) return false;
  return (
    unknownsOf(goal).size > 0 && isSubset(unknownsOf(goal), unknownsOf(premise)) && !someNode(premise, isAntiderivative)
  );
}

function variantsOf(setting: Setting, goal: RelationNode, step: Step): Setting[] {
  if (!setting.premise && termwise(goal)) return [{ ...setting, isTermwise: true }, setting];
  if (setting.premise && step.alternatives.length > 0)
    return [{ ...setting, alternatives: step.alternatives }, setting];
  const upToConstantIn = setting.premise ? undefined : variableOfConstant(goal, step);
  return upToConstantIn === undefined ? [setting] : [setting, { ...setting, upToConstantIn }];
}

export function* candidatesOf(reading: RelationNode, step: Step): Generator<Candidate> {
  for (const plain of settingsOf(reading, step)) {
    const goal = ifPossible(() => step.scope.expand(withFacts(reading, plain.facts)));
    if (!goal || !ifPossible(() => isWorthTrying(goal, plain))) continue;
    const settings = variantsOf(plain, goal, step);
    for (const setting of settings) yield { setting, goal, isShortcut: setting !== settings.at(-1) };
  }
}
