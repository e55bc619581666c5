// Finds the claims of a document that has no directives for them.
import type { Claim } from "../claims/claim.ts";
import { judgementOfFailure } from "../claims/declared.ts";
import { type Link, relationOf } from "../claims/link.ts";
import type { Passage } from "../claims/passage.ts";
import { holds, type Judge, unchecked } from "../judge/judgement.ts";
import type { Chain } from "../latex/formula.ts";
import { printLatex } from "../latex/print.ts";
import { blameMiddle } from "./blame.ts";
import { checkStep } from "./check.ts";
import { type Fact, factOf, type Origin } from "./context/facts.ts";
import { Memory } from "./context/memory.ts";
import { Surroundings } from "./context/prose.ts";
import { learnFrom } from "./learn.ts";
import { Formula } from "./readings.ts";
import { ifPossible, pose, type Setting } from "./setting.ts";
import type { Outcome, Step } from "./step.ts";

function notesOn({ facts, premise, conditions, upToConstantIn, isTermwise }: Setting): string[] {
  const used = facts.map((fact) => printLatex(fact.target));
  return [
    ...(used.length > 0 ? [`with what the text says of ${used.join(", ")}`] : []),
    ...(premise ? [`as a consequence of ${printLatex(premise.relation)}`] : []),
    ...(conditions
      ? [`for ${conditions.map((condition) => printLatex(condition)).join(", ")}, as the text says nearby`]
      : []),
    ...(isTermwise ? ["term by term"] : []),
    ...(upToConstantIn ? ["up to a constant"] : []),
  ];
}

function claimOf(formula: Formula, position: number, step: Step | undefined, outcome: Outcome): Claim {
  const { span, sign } = formula.links[position];
  const { judgement, setting, problem, variant, hint } = outcome;
  const origins = [...(setting?.facts ?? []), ...(setting?.premise ? [setting.premise] : [])].map(
    ({ origin }) => origin,
  );
  const labels = [...new Set([...formula.passage.labels, ...sign.labels])];
  const cites = new Set([
    ...sign.cites,
    ...origins.flatMap((origin) => origin.labels),
    ...(step?.index === 0 ? step.surroundings.citedLabels.filter((label) => step.memory.cited(label)) : []),
  ]);
  return {
    span,
    sign: sign.span,
    text: formula.block.content.within(span).text,
    declared: false,
    judgement,
    reading: step?.reading,
    problem,
    reread:
      step &&
      setting &&
      ((edit) => {
        const link = formula.reread(position, edit, variant);
        return link && ifPossible(() => pose(link, setting, step));
      }),
    labels,
    cites: [...cites].filter((label) => !labels.includes(label)),
    notes: [...(variant ? [variant.note] : []), ...(setting ? notesOn(setting) : []), ...(outcome.notes ?? [])],
    hint,
  };
}

function unreadable(link: Link): Outcome {
  try {
    relationOf(link);
    return { judgement: unchecked("it has a directive") };
  } catch (error) {
    return { judgement: judgementOfFailure(error) };
  }
}

class Inference {
  readonly claims: Claim[] = [];
  private readonly memory = new Memory();
  /** Those of the formula in hand that are not learnt yet, the last first. */
  private provisos: Chain[] = [];

  constructor(
    private readonly passages: readonly Passage[],
    private readonly judge: Judge,
  ) {}

  pass(passage: Passage): void {
    this.memory.pass(passage.block);
    const formula = Formula.read(passage, this.memory);
    if (!formula) return;
    const surroundings = new Surroundings(this.passages, passage.position);
    for (const later of surroundings.afterthoughts) this.learnProvisos(Formula.read(later, this.memory)?.chains ?? []);
    this.provisos = formula.chains.filter(({ joint }, index) => joint === "proviso" && index > 0).reverse();
    let position = 0;
    for (const chain of formula.chains) {
      if (chain.signs.length === 0) continue;
      const origin = this.memory.nextOrigin([...passage.labels, ...chain.signs.flatMap((sign) => sign.labels)]);
      const outcomes = passage.declared ? [] : this.checkChain(formula, chain, position, origin, surroundings);
      const isIdentity =
        outcomes.length > 0 &&
        outcomes.every(({ judgement, setting }) => holds(judgement) && setting?.facts.length === 0 && !setting.premise);
      if (chain.joint !== "proviso" || position === 0) learnFrom(chain, isIdentity, origin, this.memory);
      position += chain.signs.length;
    }
    this.learnProvisosUpTo(undefined);
  }

  private learnProvisos(chains: readonly Chain[]): void {
    for (const chain of chains)
      learnFrom({ ...chain, joint: "proviso" }, false, this.memory.nextOrigin([]), this.memory);
  }

  /** "Where u = x^2" and "for x < 0" follow the link that needs them, so each is learnt before the next sign is met. */
  private learnProvisosUpTo(next: Link | undefined): void {
    const end = next?.sign.span.start ?? Number.POSITIVE_INFINITY;
    const waiting = this.provisos.findLastIndex((chain) => chain.sides[0].span.start > end);
    this.learnProvisos(this.provisos.splice(waiting + 1).reverse());
  }

  private checkChain(
    formula: Formula,
    chain: Chain,
    start: number,
    origin: Origin,
    surroundings: Surroundings,
  ): Outcome[] {
    const links = formula.links.slice(start, start + chain.signs.length);
    const steps = links.map((link, index) =>
      this.stepOf(formula, link, start + index, { index, origin, surroundings }),
    );
    const outcomes = steps.map((step, index) => {
      this.learnProvisosUpTo(formula.links[start + index + 1]);
      return step ? checkStep(step) : unreadable(links[index]);
    });
    for (let index = 1; index < steps.length; index++) {
      const [first, second] = [steps[index - 1], steps[index]];
      const blamed = first && second && blameMiddle(first, second, [outcomes[index - 1], outcomes[index]]);
      if (blamed) outcomes.splice(index++ - 1, 2, ...blamed);
    }
    for (const [index, outcome] of outcomes.entries())
      this.claims.push(claimOf(formula, start + index, steps[index], outcome));
    return outcomes;
  }

  private stepOf(
    formula: Formula,
    link: Link,
    position: number,
    place: Pick<Step, "index" | "origin" | "surroundings">,
  ): Step | undefined {
    if (!link.left.expr || !link.right.expr || !link.sign.operator) return undefined;
    const { memory, judge } = this;
    const { scope } = formula.passage;
    const reading = relationOf(link);
    const labels = formula.block.display ? [...link.sign.cites, ...place.surroundings.citedLabels] : link.sign.cites;
    const cited = labels.flatMap((label) => memory.cited(label) ?? []);
    const definedKey = factOf(reading.left, reading.right, place.origin)?.key;
    const citedFacts = cited.flatMap(({ facts }) => facts);
    const factAbout = (key: string): Fact | undefined => {
      const [latest, named] = [memory.factAbout(key), citedFacts.findLast((fact) => fact.key === key)];
      const fact = latest?.origin.formula === place.origin.formula ? latest : (named ?? latest);
      // A name that opens a chain is being defined anew, unless the statement before was about it.
      const isRedefined = place.index === 0 && key === definedKey && (fact?.origin.order ?? 0) < place.origin.order - 1;
      return scope.definitionOf(key) || isRedefined ? undefined : fact;
    };
    return {
      ...place,
      link,
      reading,
      otherReadings: () => formula.otherReadings(position, reading),

      scope,
      topic: { isComplex: memory.isComplex, speaksOfMatrices: memory.speaksOfMatrices },
      memory,
      factAbout,
      equations: [...new Set([...memory.equations, ...cited.flatMap(({ equations }) => equations.slice(-1))])],
      judge,
    };
  }
}

/** A claim for every link of each formula that has no directive. */
export function inferClaims(passages: readonly Passage[], judge: Judge): Claim[] {
  const inference = new Inference(passages, judge);
  for (const passage of passages) inference.pass(passage);
  return inference.claims;
}
