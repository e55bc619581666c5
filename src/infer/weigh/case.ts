import { Mending } from "../../explain/mending.ts";
import { relation } from "../../expr/build.ts";
import { sameTree } from "../../expr/key.ts";
import type { Problem } from "../../expr/problem.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Expr, RelationNode } from "../../expr/tree.ts";
import { dependsOn, unknownsOf } from "../../expr/variables.ts";
import { ifPossible } from "../../support/errors.ts";
import { type Fact, factKeyOf, factKeysIn, isDifferential, isValue } from "../context/facts.ts";
import type { Equation } from "../context/memory.ts";
import { type Slip, slipIn } from "../probe/slips.ts";
import { pose, withFacts } from "../setting.ts";
import { hasArrays, isAbstract, isNumeral, outlineOf, unsignedFormOf } from "../shapes.ts";
import type { Failure, Step } from "../step.ts";
import { isCorner, mayBeExpansion } from "./trends.ts";

/** How many formulas back a definition may lie and still be surely the one that is meant. */
const NEAR_FORMULAS = 40;
const NEAR_FOR_UNSTEADY = 6;
const NEAR_STATEMENTS = 4;
/** Grounds and doubts ask for the slip of one failure many times, and finding it is costly. */
const SLIPS = new WeakMap<Failure, Slip | undefined>();

/** A failing link in one of its settings, and the questions that decide whether it is an error. */
export class Case {
  readonly reading: RelationNode;
  readonly goal: RelationNode;
  readonly facts: readonly Fact[];
  readonly isLater: boolean;

  constructor(
    readonly step: Step,
    readonly failure: Failure,
  ) {
    this.reading = step.reading;
    this.goal = failure.goal;
    this.facts = failure.setting.facts;
    this.isLater = step.index > 0 || step.link.left.tokens.length === 0;
  }

  get isLast(): boolean {
    return this.step.index === this.step.link.chain.signs.length - 1;
  }

  /** Nothing from elsewhere was put in. */
  get standsAlone(): boolean {
    return this.facts.length === 0 && !this.failure.setting.premise;
  }

  /** Every definition that was put in is cited, or near and the only one of its name. */
  get hasSureFacts(): boolean {
    return this.hasFactsWithin(NEAR_FOR_UNSTEADY);
  }

  /** Every definition that was put in is cited or near, though its name may have had others. */
  get hasNearFacts(): boolean {
    return this.hasFactsWithin(NEAR_FORMULAS);
  }

  private hasFactsWithin(reachOfUnsteady: number): boolean {
    const { origin, link } = this.step;
    const isNear = (fact: Fact): boolean =>
      fact.origin.episode === origin.episode &&
      origin.formula - fact.origin.formula <= (fact.isUnsteady ? reachOfUnsteady : NEAR_FORMULAS);
    return this.facts.every(
      (fact) => isNear(fact) || fact.origin.labels.some((label) => link.sign.cites.includes(label)),
    );
  }

  /** Every function in it is known, and every symbol is a number. */
  get isExplicit(): boolean {
    return !isAbstract(this.goal) && !hasArrays(this.failure.problem);
  }

  get usesValues(): boolean {
    return this.facts.some((fact) => fact.target.kind === "symbol" && isValue(fact));
  }

  /** A link that gives a name a value, whatever the name stood for until now. */
  get isRedefinition(): boolean {
    const isDefined = (side: Expr, other: Expr): boolean => {
      if (side.kind !== "symbol") return this.facts.some((fact) => sameTree(fact.target, side));
      if (isDifferential(side.name)) return this.facts.some((fact) => fact.origin.order < this.step.origin.order - 2);
      return !side.name.endsWith("'") && !dependsOn(other, side.name) && !this.step.scope.definitionOf(side.name);
    };
    const { left, right } = this.reading;
    if (this.isLater) return [left, right].some((side) => this.facts.some((fact) => sameTree(fact.target, side)));
    return isDefined(left, right) || isDefined(right, left);
  }

  /** Its left side is a derivative or the differential of the one name that was put in. */
  get differentiatesDefinition(): boolean {
    const { left, right } = this.reading;
    const [fact, ...others] = this.facts;
    if (!fact || others.length > 0 || this.failure.setting.premise || factKeysIn(right).has(fact.key)) return false;
    if (left.kind === "symbol") return isDifferential(left.name) && left.name !== fact.key;
    return left.kind === "apply" && left.orders !== undefined && left.name === fact.key;
  }

  /** `... = 0` says where something vanishes far more often than that it always does. */
  get isSetToNumber(): boolean {
    const { reading, goal } = this;
    return (
      (isNumeral(reading.right) && unknownsOf(goal.left).size > 0) ||
      (isNumeral(reading.left) && unknownsOf(goal.right).size > 0)
    );
  }

  /** The earlier statement that it fails against, if there is just one. */
  get sole(): Equation | undefined {
    const [fact, ...others] = this.facts;
    const definition = fact && { relation: relation(fact.target, "=", fact.value), origin: fact.origin };
    return this.failure.setting.premise ?? (others.length === 0 ? definition : undefined);
  }

  /** The equation that it would follow from: a premise, or a recent definition that it rearranges. */
  get source(): Equation | undefined {
    const { premise } = this.failure.setting;
    const { origin } = this.step;
    if (this.isLater) return undefined;
    if (premise) {
      const stated = ifPossible(() => withFacts(premise.relation, this.facts));
      return stated && { relation: stated, origin: premise.origin };
    }
    const [fact, ...others] = this.facts;
    if (!fact || others.length > 0 || fact.origin.order < origin.order - NEAR_STATEMENTS) return undefined;
    const isOfSameName = fact.key === factKeyOf(this.reading.left);
    const isRearranged = isOfSameName ? fact.origin.formula === origin.formula : !this.step.surroundings.stipulates;
    return isRearranged ? this.sole : undefined;
  }

  private get found(): Slip | undefined {
    const { step, failure } = this;
    if (!SLIPS.has(failure)) {
      const setting = { ...failure.setting, isTermwise: true };
      const posed = (link: RelationNode): Problem | undefined => ifPossible(() => pose(link, setting, step));
      SLIPS.set(failure, slipIn(this.reading, posed, new Mending(failure.problem, failure.judgement, step.judge)));
    }
    return SLIPS.get(failure);
  }

  /** The terms of which any one, with its sign changed, would make it hold. */
  get flippedTerms(): readonly Expr[] {
    return this.found?.kind === "sign" ? this.found.nodes : [];
  }

  get slip(): "sign" | "number" | undefined {
    // With unknown functions or arrays, a property that the text gives them can look like a changed number.
    const slip = this.found?.kind;
    if (slip === "sign" || !slip) return slip;
    // A term may be dropped because it is small, or is zero by a definition.
    const isCertain = slip === "number" || (this.standsAlone && !mayBeExpansion(this.failure));
    return this.isExplicit && isCertain ? "number" : undefined;
  }

  /** One sign from an identity, it holds only where a term vanishes, unless it can change form with a sign or a parity. */
  get holdsOnlyByChance(): boolean {
    const hasCases = (node: Expr): boolean =>
      isCorner(node) || node.kind === "cases" || (node.kind === "power" && node.base.kind === "negate");
    return !someNode(this.goal, hasCases) && this.slip === "sign";
  }

  /** Whether mending its slip gives more than two copies of one expression, as `x + 1 = x - 1` would. */
  hasSlipBetween(first: Expr, second: Expr): boolean {
    if (unsignedFormOf(first) === unsignedFormOf(second)) return false;
    return this.slip === "sign" || (this.slip === "number" && outlineOf(first) !== outlineOf(second));
  }
}
