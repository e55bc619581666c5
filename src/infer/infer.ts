// Finds the claims of a document that has no directives for them.

import type { Claim } from "../claims/claim.ts";
import { type Link, relationOf } from "../claims/link.ts";
import type { Passage } from "../claims/passage.ts";
import { judgementOfFailure } from "../claims/question.ts";
import { holds, type Judge, undecided } from "../judge/judgement.ts";
import type { Chain } from "../latex/formula.ts";
import { contained } from "../support/contain.ts";
import { blameMiddle } from "./blame.ts";
import { checkStep } from "./check.ts";
import { claimOf } from "./claim.ts";
import { conventionalFact } from "./context/conventions.ts";
import { type Fact, factOf, type Origin } from "./context/facts.ts";
import { Memory } from "./context/memory.ts";
import { Surroundings } from "./context/prose.ts";
import { learnFrom } from "./learn.ts";
import { Formula } from "./readings.ts";
import { type Statement, statementsOf } from "./statements.ts";
import type { Outcome, Step } from "./step.ts";

const MOST_CITED_FACTS = 50;

/** A link that could be read, or why it could not. */
type Checked = { readonly step?: Step; readonly outcome: Outcome };

function holdsByItself({ outcome: { judgement, setting } }: Checked): boolean {
  return holds(judgement) && setting?.facts.length === 0 && !setting.premise;
}

/** Checks the links of one formula, and leaves in the memory what it says. */
class FormulaCheck {
  /** Those that are not learnt yet, the last first. */
  private readonly provisos: Chain[];

  constructor(
    private readonly formula: Formula,
    private readonly surroundings: Surroundings,
    private readonly memory: Memory,
    private readonly judge: Judge,
  ) {
    this.provisos = formula.chains.filter(({ joint }, index) => joint === "proviso" && index > 0).reverse();
  }

  run(claims: Claim[]): void {
    const { formula, memory } = this;
    const { labels, declared } = formula.passage;
    for (const later of this.surroundings.afterthoughts) this.learnProvisos(Formula.read(later, memory)?.chains ?? []);
    for (const statement of statementsOf(formula.chains)) {
      const { chain, start } = statement.parts[0];
      const origin = memory.nextOrigin([...labels, ...chain.signs.flatMap((sign) => sign.labels)]);
      const checked = declared
        ? []
        : statement.parts.flatMap((part) => this.checkChain(part.chain, part.start, statement, origin));
      for (const [offset, { step, outcome }] of checked.entries())
        claims.push(claimOf(formula, start + offset, step, outcome));
      // Of several values that are listed for a name, none is the value.
      const said = statement.values.length > 1 ? { ...chain, sides: chain.sides.slice(0, 1) } : chain;
      if (chain.joint !== "proviso" || start === 0)
        learnFrom(said, checked.length > 0 && checked.every(holdsByItself), origin, memory);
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

  private checkChain(chain: Chain, start: number, statement: Statement, origin: Origin): Checked[] {
    const checked = chain.signs.map((_, index): Checked => {
      this.learnProvisosUpTo(this.formula.links[start + index + 1]);
      let step: Step;
      try {
        step = this.stepAt(start + index, index, statement, origin);
      } catch (error) {
        return { outcome: { judgement: judgementOfFailure(error) } };
      }
      return {
        step,
        outcome: contained(
          () => checkStep(step),
          (reason) => ({ judgement: undecided(reason) }),
        ),
      };
    });
    for (let index = 1; index < checked.length; index++) {
      const [first, second] = [checked[index - 1], checked[index]];
      const blamed = contained(
        () => first.step && second.step && blameMiddle(first.step, second.step, [first.outcome, second.outcome]),
        () => undefined,
      );
      if (blamed) checked.splice(index++ - 1, 2, { ...first, outcome: blamed[0] }, { ...second, outcome: blamed[1] });
    }
    return checked;
  }

  /** Throws where the link cannot be read. */
  private stepAt(position: number, index: number, statement: Statement, origin: Origin): Step {
    const { formula, memory, surroundings, judge } = this;
    const { scope } = formula.passage;
    const link = formula.links[position];
    const reading = relationOf(link);
    const labels = formula.block.display ? [...link.sign.cites, ...surroundings.citedLabels] : link.sign.cites;
    const cited = labels.flatMap((label) => memory.cited(label) ?? []);
    const citedFacts = cited.flatMap(({ facts }) => facts.slice(-MOST_CITED_FACTS));
    const definedKey = index === 0 ? factOf(reading.left, reading.right, origin)?.key : undefined;
    const factAbout = (key: string): Fact | undefined => {
      const latest = memory.factAbout(key);
      const named =
        latest?.origin.formula === origin.formula ? undefined : citedFacts.findLast((fact) => fact.key === key);
      const fact = named ?? latest ?? conventionalFact(key, reading, origin);
      // A name that opens a chain is being defined anew, unless the statement before was about it.
      const isRedefined = key === definedKey && fact !== undefined && fact.origin.order < origin.order - 1;
      return scope.definitionOf(key) || isRedefined ? undefined : fact;
    };
    return {
      link,
      index,
      reading,
      otherReadings: () => formula.otherReadings(position, reading),
      joint: statement.parts[0].chain.joint,
      endsSolved: formula.links[formula.links.length - 1].chain.sides[0].expr?.kind === "symbol",
      alternatives: statement.values.filter((value) => value !== reading.right),
      origin,
      scope,
      topic: { isComplex: memory.isComplex, speaksOfMatrices: memory.speaksOfMatrices },
      memory,
      surroundings,
      factAbout,
      equations: [...new Set([...memory.equations, ...cited.flatMap(({ equations }) => equations.slice(-1))])],
      judge,
    };
  }
}

/** A claim for every link of each formula that has no directive. */
export function inferClaims(passages: readonly Passage[], judge: Judge): Claim[] {
  const claims: Claim[] = [];
  const memory = new Memory();
  // Declared formulas are read here only for what they tell later ones.
  const last = passages.findLastIndex(({ block, declared }) => block.kind === "formula" && !declared);
  for (const passage of passages.slice(0, last + 1)) {
    memory.pass(passage);
    const { block, labels, position } = passage;
    if (block.kind !== "formula") continue;
    contained(
      () => {
        const formula = Formula.read(passage, memory);
        if (formula) new FormulaCheck(formula, new Surroundings(passages, position), memory, judge).run(claims);
      },
      (reason) => {
        const { span, text } = block.content;
        claims.push({ span, text, declared: false, judgement: undecided(reason), labels, cites: [] });
      },
    );
  }
  return claims;
}
