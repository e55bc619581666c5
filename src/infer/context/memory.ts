// What the text has said so far and still holds.

import type { Passage } from "../../claims/passage.ts";
import type { Block } from "../../document/model.ts";
import { sameTree } from "../../expr/key.ts";
import type { Condition, RelationNode } from "../../expr/tree.ts";
import type { Side } from "../../latex/formula.ts";
import { PersistentMap } from "../../support/persistent-map.ts";
import type { Pair } from "./commutation.ts";
import { type Fact, isValue, type Origin } from "./facts.ts";

/** An equation that is no identity, so that later rows may be solving it. */
export interface Equation {
  readonly relation: RelationNode;
  readonly origin: Origin;
}

/** What holds to the end of a section. */
interface Section {
  readonly level: number;
  readonly facts: PersistentMap<Fact | undefined>;
  readonly functions: PersistentMap<true>;
}

export interface Labelled {
  readonly facts: Fact[];
  readonly equations: Equation[];
}

const EXAMPLE_LEVEL = 100;
/** For how many formulas a plain value such as `x = 3` is taken to hold. */
const LIFE_OF_A_VALUE = 30;
/** Words that ask the reader to judge what follows, and for how many formulas they do. */
const CHALLENGE =
  /\b(correct|(?<!, )right|true|valid|sound|justified|legitimate)\b[^.?]{0,60}\?|which (of the following|of these|ones?)\b[^.?]{0,40}\b(holds?|true|false|correct|valid)|(select|mark|circle) all\b|what('s| is| went) wrong|true( or |\/)false|(spot|find|identify) the (error|mistake|flaw)/i;
const REACH_OF_A_CHALLENGE = 12;
/** Environments in which the author speaks again, though perhaps quoting what was to be judged. */
const REPLY = /^(sol|ans|hint)/i;
const MOST_FORMER_VALUES = 3;
const RECENT_EQUATIONS = 3;
const RECENT_CONSTRAINTS = 12;

/** Environments that arrange or answer what came before; any other, such as an example, starts afresh. */
const CONTINUING =
  /^(item|itemize|enumerate|description|list|center|flush(left|right)|quot(e|ation)|minipage|multicols|subequations|.*fig.*|table|tabular.?|.*picture|scope|axis|proof|sol.*|ans.*|hint|remark|note|tip|dropdown|toggle|admonition)\*?$/i;

/** How deep the section or example is that a block opens, if it opens one. */
export function episodeLevelOf(block: Block): number | undefined {
  if (block.kind === "heading") return block.level;
  return block.kind === "begin" && !CONTINUING.test(block.environment) ? EXAMPLE_LEVEL : undefined;
}

export class Memory {
  private section: Section = {
    level: Number.NEGATIVE_INFINITY,
    facts: new PersistentMap(),
    functions: new PersistentMap(),
  };
  private readonly outerSections: Section[] = [];
  private readonly byLabel = new Map<string, Labelled>();
  private statements = 0;
  private formulas = 0;
  private episode = 0;
  private challengedUntil = -1;
  private isReplying = false;
  /** The latest first. */
  equations: readonly Equation[] = [];
  constraints: readonly Condition[] = [];
  /** `e` and `\pi`, where the episode uses them as variables. */
  symbols: ReadonlySet<string> = new Set();
  /** The latest pairs of letters that the episode has shown not to commute. */
  exchanged: readonly Pair[] = [];
  /** Whether `i` has been the imaginary unit in this episode. */
  isComplex = false;
  /** The side that the latest display ended in. */
  lastSide: Side | undefined;
  speaksOfMatrices = false;

  pass({ block, labels }: Passage): void {
    // A label that is used again means its latest formula.
    for (const label of labels) this.byLabel.delete(label);
    if (block.kind === "formula") this.formulas++;
    if (block.kind === "prose") {
      this.speaksOfMatrices ||= /matri(x|ces)/i.test(block.content.text);
      if (CHALLENGE.test(block.content.text)) {
        this.challengedUntil = this.formulas + REACH_OF_A_CHALLENGE;
        this.isReplying = false;
      }
    }
    if (block.kind === "begin" && REPLY.test(block.environment)) this.isReplying = true;
    if (block.kind === "begin" && block.environment === "item") {
      this.statements++;
      this.equations = [];
    }
    const level = episodeLevelOf(block);
    if (level !== undefined) this.beginEpisode(level);
  }

  /** What an example says outlasts its end, since its solution or discussion follows, but not the next one's start. */
  private beginEpisode(level: number): void {
    while (this.section.level >= level) this.section = this.outerSections.pop() as Section;
    this.outerSections.push(this.section);
    this.section = { ...this.section, level };
    this.episode++;
    this.lastSide = undefined;
    this.challengedUntil = -1;
    this.statements++;
    this.speaksOfMatrices = false;
    this.equations = [];
    this.constraints = [];
    this.symbols = new Set();
    this.exchanged = [];
    this.isComplex = false;
  }

  /** Whether the reader has been asked to judge what stands here, or has just been and is now given the answer. */
  get challenge(): "open" | "answered" | undefined {
    if (this.formulas > this.challengedUntil) return undefined;
    return this.isReplying ? "answered" : "open";
  }

  nextOrigin(labels: readonly string[]): Origin {
    return { order: this.statements++, formula: this.formulas, episode: this.episode, labels };
  }

  factAbout(key: string): Fact | undefined {
    const fact = this.section.facts.get(key);
    const isOld =
      fact && (fact.origin.episode !== this.episode || fact.origin.formula < this.formulas - LIFE_OF_A_VALUE);
    return isOld && isValue(fact) ? undefined : fact;
  }

  isFunction(name: string): boolean {
    return this.section.functions.get(name) === true;
  }

  cited(label: string): Labelled | undefined {
    return this.byLabel.get(label);
  }

  addFunction(name: string): void {
    if (!this.isFunction(name)) this.section = { ...this.section, functions: this.section.functions.with(name, true) };
  }

  addSymbol(name: string): void {
    this.symbols = new Set([...this.symbols, name]);
  }

  addExchanged(pair: Pair): void {
    this.exchanged = [pair, ...this.exchanged.slice(0, RECENT_CONSTRAINTS - 1)];
  }

  addFact(stated: Fact): void {
    const earlier = this.section.facts.get(stated.key);
    const isChanged =
      earlier?.origin.episode === this.episode && (earlier.isUnsteady || !sameTree(earlier.value, stated.value));
    const formerValues = isChanged ? [earlier.value, ...(earlier.formerValues ?? [])].slice(0, MOST_FORMER_VALUES) : [];
    const fact = isChanged ? { ...stated, isUnsteady: true, formerValues } : stated;
    this.section = { ...this.section, facts: this.section.facts.with(fact.key, fact) };
    for (const entry of this.entriesOf(fact.origin)) entry.facts.push(fact);
  }

  dropFact(key: string): void {
    if (this.factAbout(key)) this.section = { ...this.section, facts: this.section.facts.with(key, undefined) };
  }

  addEquation(equation: Equation): void {
    this.equations = [equation, ...this.equations.slice(0, RECENT_EQUATIONS - 1)];
    for (const entry of this.entriesOf(equation.origin)) entry.equations.push(equation);
  }

  addConstraint(condition: Condition): void {
    this.constraints = [condition, ...this.constraints.slice(0, RECENT_CONSTRAINTS - 1)];
  }

  private entriesOf({ labels }: Origin): Labelled[] {
    return labels.map((label) => {
      const entry = this.byLabel.get(label) ?? { facts: [], equations: [] };
      this.byLabel.set(label, entry);
      return entry;
    });
  }
}
