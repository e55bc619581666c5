// What the words around a formula say about it.

import type { Passage } from "../../claims/passage.ts";
import * as cue from "./cues.ts";
import { episodeLevelOf } from "./memory.ts";

/** How many blocks, and characters of each, are looked at on either side of a formula. */
const NEAR_BLOCKS = 12;
const NEAR_CHARACTERS = 300;
/** How many blocks back the setting of an example or section is looked for. */
const SETTING_BLOCKS = 100;

const REFERENCE = /\\(?:eq|c|C|auto)?ref\{([^{}]+)\}|\{eq\}`([^`]+)`|@(eq[-:][\w:-]*\w)|\((\d+(?:\.\d+)*[a-z]?)\)/g;
const AFTERTHOUGHT = /^[\s,.(]*(where|with|for|if|when|whenever|provided|since|because|as long as|and)\b[^.]{0,40}$/;
const SENTENCE_END = /[.?!]\s+(?=[A-Z\\*])|\n\s*\n\s*(?=[A-Z])/g;

function wordsToward(passages: readonly Passage[], position: number, step: 1 | -1, mostBlocks = NEAR_BLOCKS): string {
  const pieces: string[] = [];
  for (let distance = 1; distance <= mostBlocks; distance++) {
    const block = passages[position + step * distance]?.block;
    if (!block || episodeLevelOf(block) !== undefined || (block.kind === "formula" && block.display)) break;
    if (block.kind === "formula") pieces.push(/\\(ll|gg)\b/.test(block.content.text) ? " small " : " X ");
    if (block.kind === "prose")
      pieces.push(step > 0 ? block.content.text.slice(0, NEAR_CHARACTERS) : block.content.text.slice(-NEAR_CHARACTERS));
  }
  return step > 0 ? pieces.join("").slice(0, NEAR_CHARACTERS) : pieces.reverse().join("").slice(-NEAR_CHARACTERS);
}

export class Surroundings {
  private wordsBefore: string | undefined;
  private labels: string[] | undefined;

  constructor(
    private readonly passages: readonly Passage[],
    private readonly position: number,
  ) {}

  /** The words since the last display, as far as they are near. */
  private get before(): string {
    this.wordsBefore ??= wordsToward(this.passages, this.position, -1);
    return this.wordsBefore;
  }

  /** The sentence that leads into the formula. */
  private get leadIn(): string {
    return this.before.split(SENTENCE_END).at(-1) ?? "";
  }

  private get lastTwoSentences(): string {
    return this.before.split(SENTENCE_END).slice(-2).join(". ");
  }

  /** The rest of its sentence, and the next. */
  private get sequel(): string {
    return wordsToward(this.passages, this.position, 1)
      .split(SENTENCE_END)
      .slice(0, 2)
      .join(" ")
      .slice(0, NEAR_CHARACTERS / 2);
  }

  /** Whether the words next to it call something wrong, so that the formula may be shown as a warning. */
  get disowns(): boolean {
    const { leadIn, sequel } = this;
    return (
      cue.DISCLAIMER.test(leadIn) || cue.REBUTTAL.test(sequel) || cue.DENIAL.test(leadIn) || cue.DENIAL.test(sequel)
    );
  }

  /** Whether a mistake or a contradiction is spoken of nearby, though perhaps not in this formula. */
  get speaksOfFalsehood(): boolean {
    const near = `${this.lastTwoSentences} ${this.sequel}`;
    return cue.DENIAL.test(near) || cue.CONTRADICTION.test(near) || cue.COUNTERFACTUAL.test(this.leadIn);
  }

  /** Whether its sentence asks if it holds. */
  get asks(): boolean {
    return cue.QUESTION.test(this.leadIn) || /^[^.,;:\n]{0,30}\?/.test(wordsToward(this.passages, this.position, 1));
  }

  /** Whether its sentence says that something is left out. */
  get approximates(): boolean {
    return cue.APPROXIMATION.test(this.leadIn);
  }

  /** Whether it is inline, and words such as "half of" operate on its left side. */
  get startsInWords(): boolean {
    const { block } = this.passages[this.position];
    return block.kind === "formula" && !block.display && cue.OPERATION.test(this.leadIn);
  }

  get speaksOfParity(): boolean {
    return /\b(even|odd)\b/i.test(this.leadIn);
  }

  get speaksOfSymmetry(): boolean {
    return cue.SYMMETRY.test(this.before);
  }

  /** Whether it, or the words before it, speak of remainders or of another base for numerals. */
  get speaksOfOtherArithmetic(): boolean {
    return cue.OTHER_ARITHMETIC.test(this.before) || cue.OTHER_ARITHMETIC.test(this.text);
  }

  /** Whether its example or section is set in a group, a finite field or the like, or defines an operation. */
  get isInOtherAlgebra(): boolean {
    const hasStar = /\*|\\ast|\\star/.test(this.text);
    const [words, next] = this.passages.slice(this.position + 1, this.position + 3).map(({ block }) => block);
    const isPlaced = words?.kind === "prose" && /^[\s~]*in[\s~]*$/.test(words.content.text) && next?.kind === "formula";
    if (isPlaced && (cue.OTHER_ALGEBRA.test(next.content.text) || cue.QUOTIENT.test(next.content.text))) return true;
    return this.settingSays(cue.OTHER_ALGEBRA) || (hasStar && this.settingSays(cue.OWN_OPERATION));
  }

  /** Whether its example or section uses a method whose results may be far from the true value. */
  get usesRoughMethod(): boolean {
    return this.settingSays(cue.METHOD);
  }

  get speaksOfDegrees(): boolean {
    return /\bin degrees\b/i.test(this.before);
  }

  /** Whether its sentence turns to another case or object than the one before. */
  get turnsToAnother(): boolean {
    return cue.COUNTERPART.test(this.leadIn.replace(/\s+/g, " ")) || cue.LOCUS.test(this.leadIn);
  }

  /** Whether words bring it in as a statement of its own: they set a scene, or do not say how it was got. */
  get isAnnounced(): boolean {
    const { leadIn } = this;
    const setsScene = cue.SCENE.test(leadIn) && !/\bX\b/.test(leadIn);
    return /[a-z]{2}/.test(leadIn) && (setsScene || !cue.WORKING.test(leadIn)) && this.citedLabels.length === 0;
  }

  /** How many blocks back the formula stands that is this many formulas back, as far as it is near. */
  private blocksBackTo(formulas: number): number {
    let blocks = 0;
    for (let count = 0; count < formulas && blocks < NEAR_BLOCKS; )
      if (this.passages[this.position - ++blocks]?.block.kind === "formula") count++;
    return blocks;
  }

  /** Whether the words since the formula this many back, or those right after it, give it a situation of its own. */
  changesSituationWithin(formulas: number): boolean {
    const between = wordsToward(this.passages, this.position, -1, this.blocksBackTo(formulas) - 1);
    return cue.NEW_SITUATION.test(between) || (formulas > 0 && cue.OWN_CASE.test(this.sequel));
  }

  /** Whether it follows the formula this many back without a word, and that one is announced as the first of several. */
  isListedWithin(formulas: number): boolean {
    const opening = new Surroundings(this.passages, this.position - this.blocksBackTo(formulas));
    const isWordless = formulas === 0 || !/\w/.test(this.before);
    return isWordless && opening.isAnnounced && cue.SEVERAL.test(opening.leadIn);
  }

  private settingSays(pattern: RegExp): boolean {
    for (let at = this.position; at >= Math.max(0, this.position - SETTING_BLOCKS); at--) {
      const { block } = this.passages[at];
      if ("content" in block && pattern.test(block.content.text.slice(-NEAR_CHARACTERS * 4))) return true;
      if (episodeLevelOf(block) !== undefined) break;
    }
    return false;
  }

  /** Whether its sentence, or the one before, says something of its symbols that a formula could have said. */
  get givesProperty(): boolean {
    return cue.PROPERTY.test(this.lastTwoSentences);
  }

  /** Whether it is concluded from something that is said in words alone. */
  get givesReason(): boolean {
    return cue.REASON.test(this.lastTwoSentences);
  }

  /** Whether words nearby say what a symbol is, as in "let $w$ be the ...". */
  describes(name: string): boolean {
    const near = this.passages.slice(Math.max(0, this.position - NEAR_BLOCKS / 2), this.position);
    return near.some(({ block }, index) => {
      const next = near[index + 1]?.block;
      const isNamed = block.kind === "formula" && block.content.text.trim() === name;
      return isNamed && next?.kind === "prose" && cue.DESCRIPTION.test(next.content.text);
    });
  }

  get speaksOfZeroMean(): boolean {
    return this.settingSays(cue.ZERO_MEAN);
  }

  get speaksOfUnrelated(): boolean {
    return this.settingSays(cue.UNRELATED);
  }

  get speaksOfComplex(): boolean {
    return this.settingSays(cue.COMPLEX);
  }

  get speaksOfSkewness(): boolean {
    return this.settingSays(cue.SKEWNESS);
  }

  /** The formula itself, and the next if a word such as "so" leads to that. */
  get withConclusion(): Passage[] {
    const [own, words, next] = this.passages.slice(this.position, this.position + 3);
    const isLed =
      words?.block.kind === "prose" && cue.SOLUTION.test(words.block.content.text.slice(0, NEAR_CHARACTERS));
    return isLed && next ? [own, next] : [own];
  }

  private get text(): string {
    const { block } = this.passages[this.position];
    return block.kind === "formula" ? block.content.text : "";
  }

  /** Whether its sentence lays something down, as "let" and "we need" do, and has not gone on to conclude. */
  get stipulates(): boolean {
    const last = [...this.leadIn.matchAll(cue.STIPULATION)].at(-1);
    return last !== undefined && !cue.CONCLUSION.test(this.leadIn.slice(last.index));
  }

  /** Whether its sentence says what is sought, not what is so. */
  get wishes(): boolean {
    return cue.WISH.test(this.leadIn);
  }

  /** Whether no more than a short "so" or "which gives" leads into it. */
  get concludes(): boolean {
    const { block } = this.passages[this.position - 1] ?? {};
    return block?.kind === "prose" && cue.CONNECTIVE.test(block.content.text.slice(0, NEAR_CHARACTERS));
  }

  get citedLabels(): string[] {
    this.labels ??= [...this.before.matchAll(REFERENCE)].map((match) => match[1] ?? match[2] ?? match[3] ?? match[4]);
    return this.labels;
  }

  /** Inline formulas that finish its sentence, as in "where $u = x^2$" or "for $x < 0$". */
  get afterthoughts(): Passage[] {
    const found: Passage[] = [];
    for (let next = this.position + 1; found.length < 3; next += 2) {
      const [words, formula] = [this.passages[next]?.block, this.passages[next + 1]];
      if (words?.kind !== "prose" || formula?.block.kind !== "formula" || formula.block.display) break;
      const [, word] = AFTERTHOUGHT.exec(words.content.text.slice(0, NEAR_CHARACTERS)) ?? [];
      if (!word || (word === "and" && found.length === 0)) break;
      found.push(formula);
    }
    return found;
  }
}
