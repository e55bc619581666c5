// Reasons to take a link that fails for a claim, and so for an error, instead of a definition or a condition.
import { sameTree } from "../../expr/key.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Expr, RelationNode } from "../../expr/tree.ts";
import { isDifferential } from "../context/facts.ts";
import { type Slip, slipIn } from "../probe/slips.ts";
import { ifPossible, pose, withFacts } from "../setting.ts";
import {
  countLeaves,
  haveSameUnknowns,
  isAbstract,
  isName,
  isNumeral,
  isOperator,
  isSubset,
  outlineOf,
  unknownsOf,
} from "../shapes.ts";
import type { Failure, Step } from "../step.ts";

/** A failing link in one of its settings. */
class Case {
  readonly isLater: boolean;
  private foundSlip: Slip | undefined | null = null;

  constructor(
    readonly step: Step,
    readonly failure: Failure,
  ) {
    this.isLater = step.index > 0;
  }

  get reading(): RelationNode {
    return this.step.reading;
  }

  /** Nothing from elsewhere was put in. */
  get standsAlone(): boolean {
    return this.failure.setting.facts.length === 0 && !this.failure.setting.premise;
  }

  get usesOnlyNearFacts(): boolean {
    return this.failure.setting.facts.every(
      ({ origin }) =>
        origin.episode === this.step.origin.episode ||
        origin.labels.some((label) => this.step.link.sign.cites.includes(label)),
    );
  }

  get usesValues(): boolean {
    return this.failure.setting.facts.some(
      (fact) => fact.target.kind === "symbol" && unknownsOf(fact.value).size === 0,
    );
  }

  get slip(): Slip | undefined {
    const { step, failure } = this;
    if (this.foundSlip === null)
      this.foundSlip = slipIn(
        step.reading,
        (link) => ifPossible(() => pose(link, failure.setting, step.scope)),
        step.judge,
      );
    return this.foundSlip;
  }
}

interface Ground {
  readonly note: string;
  readonly applies: (it: Case) => boolean;
}

/** A first link that gives a name a value, whatever the name stood for until now. */
function isRedefinition({ reading, isLater, failure }: Case): boolean {
  const isDefined = (side: Expr): boolean =>
    side.kind === "symbol"
      ? !side.name.endsWith("'") && !isDifferential(side.name)
      : failure.setting.facts.some((fact) => sameTree(fact.target, side));
  return !isLater && (isDefined(reading.left) || isDefined(reading.right));
}

/** `... = 0` says where something vanishes far more often than that it always does. */
function isSetToNumber({ reading, failure: { goal } }: Case): boolean {
  return (
    (isNumeral(reading.right) && unknownsOf(goal.left).size > 0) ||
    (isNumeral(reading.left) && unknownsOf(goal.right).size > 0)
  );
}

function isArithmetic(it: Case): boolean {
  return it.standsAlone && unknownsOf(it.failure.goal).size === 0;
}

function isExplicitOperation(side: Expr): boolean {
  return someNode(side, isOperator) && !isAbstract(side);
}

/** A derivative, integral, sum or limit of an explicit expression, and a result in the same symbols. */
function isEvaluation(it: Case): boolean {
  const { goal, setting } = it.failure;
  if (setting.premise || it.usesValues || !it.usesOnlyNearFacts || isRedefinition(it)) return false;
  return (
    isExplicitOperation(goal.left) &&
    !isAbstract(goal.right) &&
    haveSameUnknowns(goal) &&
    unknownsOf(goal).size <= 1 + Number(it.standsAlone) * 2
  );
}

function isRewriting(it: Case): boolean {
  const { goal } = it.failure;
  return (
    it.isLater &&
    it.standsAlone &&
    haveSameUnknowns(goal) &&
    !isAbstract(goal) &&
    !isName(goal.right) &&
    !isName(goal.left) &&
    !it.step.link.sign.marked
  );
}

/** One change would make it an identity, and not merely the same thing written twice. */
function isNearMiss(it: Case): boolean {
  const { goal, setting } = it.failure;
  if (setting.premise || isRedefinition(it) || !it.usesOnlyNearFacts) return false;
  if (!it.isLater && (outlineOf(goal.left) === outlineOf(goal.right) || it.usesValues)) return false;
  if (isSetToNumber(it) && !(it.standsAlone && (it.isLater || countLeaves(goal) >= 8))) return false;
  if (countLeaves(it.usesValues ? it.reading : goal) < (it.standsAlone && it.isLater ? 3 : 5)) return false;
  return it.slip === "sign" || (it.slip === "number" && haveSameUnknowns(goal) && !it.usesValues);
}

function premiseOf({ failure: { setting } }: Case): RelationNode | undefined {
  return (
    setting.premise &&
    ifPossible(() => withFacts((setting.premise as { relation: RelationNode }).relation, setting.facts))
  );
}

function followsDirectly({ step, failure }: Case): boolean {
  const origin = failure.setting.premise?.origin;
  return (
    origin?.formula === step.origin.formula &&
    origin.order === step.origin.order - 1 &&
    /^(row|implies)$/.test(step.link.chain.joint)
  );
}

/** Two rows in one and the same unknown cannot be a system, so the second must keep the solutions of the first. */
function losesEverySolution(it: Case): boolean {
  const premise = premiseOf(it);
  if (!premise || it.isLater || !followsDirectly(it) || it.failure.setting.facts.length > 0) return false;
  return (
    unknownsOf(premise).size === 1 && !isAbstract(premise) && isSubset(unknownsOf(premise), unknownsOf(it.reading))
  );
}

function isNearlyConsequence(it: Case): boolean {
  const premise = premiseOf(it);
  if (
    !premise ||
    it.isLater ||
    it.usesValues ||
    (isRedefinition(it) && it.failure.setting.facts.length > 0) ||
    it.failure.setting.premise !== it.step.equations[0] ||
    !isSubset(unknownsOf(premise), unknownsOf(it.failure.goal))
  )
    return false;
  const isTwin = outlineOf(premise) === outlineOf(it.failure.goal) && it.step.link.chain.joint !== "implies";
  return !isTwin && countLeaves(it.reading) >= 4 && it.slip !== undefined;
}

const GROUNDS: readonly Ground[] = [
  { note: "both sides are numbers", applies: isArithmetic },
  { note: "one small change would make it hold", applies: isNearMiss },
  { note: "it evaluates an explicit expression", applies: isEvaluation },
  { note: "it rewrites the side before it in the same symbols", applies: isRewriting },
  { note: "one small change would make it follow from the equation before it", applies: isNearlyConsequence },
  { note: "it goes on solving the row above", applies: losesEverySolution },
];

export function groundFor(step: Step, failure: Failure): string | undefined {
  const it = new Case(step, failure);
  return GROUNDS.find((ground) => ground.applies(it))?.note;
}
