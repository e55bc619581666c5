// What the words around a formula say about it.

import type { Passage } from "../../claims/passage.ts";
import { episodeLevelOf } from "./memory.ts";

/** How many blocks, and characters of each, are looked at on either side of a formula. */
const NEAR_BLOCKS = 12;
const NEAR_CHARACTERS = 300;
/** How many blocks back the setting of an example or section is looked for. */
const SETTING_BLOCKS = 100;

const DENIAL =
  /\b(wrong(ly)?|incorrect(ly)?|false(ly)?\b(?![ -](pos|neg|al|disc))|fallac|mistake|erroneous|flaw|absurd|nonsens|invalid|na[iï]ve(ly)?\b(?! Bayes)|tempt|sloppy|bogus|not (true|correct|valid|the case|hold)|(cannot|can't|never|isn't|doesn't) (be )?(hold|true|right|correct)|(is|which's) impossible)/i;
/** Words that lead into a formula which the author does not vouch for. */
const DISCLAIMER =
  /\b(disprove|(common|frequent|typical) errors?|(student|friend|classmate|colleague|someone|somebody)s? (\w+ )?(writes?|wrote|claims?|says?|thinks?|argues?)|(do|does|should|must|can) ?n[o']t (get|write|say|follow|mean|conclude)|not possible|sake of argument|guess|counter.?example|blindly|careless(ly)?|pretend(ing)?|not (claim|say|assert)ing|(do|does) ?n[o']t (give|confuse|claim|imply)|(be (nice|convenient)|(might|may) (hope|expect|think)))\b|["“`]proof["”']/i;
/** What would follow from something that is not so. */
const COUNTERFACTUAL =
  /\b(had (we|you|one)|if (we|you|one) (had|could|were|tried)|would (have|be|get|find|give|conclude)|forg[eo]t\w*|beware)\b/i;
const REBUTTAL =
  /^[\s,.]*(fails|is not|(explain|find|spot|identify|correct) (the|their|his|her) errors?\b(?! (bound|term|in (the|this) (approx|estim))))/i;
const OPERATION = /(\b(times|twice|plus|minus)|(%|\b(percent|half|root|square|log|logarithm|derivative)) of)\s*$/i;
/** A sentence that has ended asks about the next formula only if it points to it. */
const QUESTION = /\bwhether\b([^,.]*|[^,]*\b(following|this|these|below|true|holds?|correct)\b[^,]*)$/i;
const CONTRADICTION = /\b(contradict|paradox)/i;
const SYMMETRY = /\b(even|odd|periodic)\b|symmetr/i;
const STIPULATION =
  /\b(let|set|setting|take|taking|choos|choice|namely|put|suppos|assum|defin|if|when|want|need|requir|solv|find|such that|satisf|must|equating|condition|where|meet|intersect|cross(es)?\b(?!.prod)|equilibri|conserv|balanc|continu(ity|ous)|look(ing)? for|seek|precisely|pythagor|similar triangles|multiplier|demand|obey|agree|coincid|indifferen|equidistant|fixed point|means\b(?! that))/gi;
const WISH = /\b(want|wish|hop(e|ing)|look(ing)? for|seek|such that|an? function with)\b[^,]*$/i;
const CONCLUSION = /\b(then|so|thus|hence|therefore|gives?|get|obtain|yields?|have|follows)\b/i;
const OTHER_ARITHMETIC =
  /\b[pb]?mod(ulo|ular)?\b|\b(binary|octal|hexadecimal|boolean|finite field|floating.point|overflows?|concatenat\w+|on a clock|in base.(\d+|two|three|five|eight|sixteen))\b/i;
/** Structures in which sums and products follow other rules than those of numbers. */
const OTHER_ALGEBRA =
  /\\mathbb\s*\{?(Z\}?\s*\/|[FZ]\}?_\{?[\dpqnm])|\bGF\b|\b(characteristic \$?(\d|two|p\b)|boolean (algebra|ring)|semirings?|semigroups?|monoids?|(non.?)?abelian|(dihedral|cyclic|symmetric|permutation|quotient|finite) (group|ring|field)|be an? (commutative )?(group|ring)\b(?! of)|anti.?commut\w+|non.?commut\w+|(exterior|grassmann|clifford|lie) algebra|ordinals|ideals|regular expressions?|cycles compose|binary operation)\b/i;
const QUOTIENT = /[QRZ]\}?\s*\//;
const OWN_OPERATION = /^\s*[a-z]\s*(\*|\\ast|\\star)\s*[a-z]\s*:?=/;
/** Words that tie symbols to each other without a formula. */
const PROPERTY =
  /\b(idempotent|nilpotent|involution|orthogonal|orthonormal|perpendicular|uncorrelated|(ladder|creation|annihilation) operators?|plus or minus one|roots? of unity|indifferen\w+|equidistant|(at|on) the (optimum|boundary|minimum|maximum)|steady.state|for (very )?large|binary (label|variable|outcome)s?|indicators?|commutators?|(along|on) (the|this|that|each|any) [^.,]{0,20}(axis|line|curve|circle|path|boundary|surface|sphere|edge))\b/i;
/** Words that turn from one case, body or curve to its counterpart, whose equation often differs by just a sign. */
const COUNTERPART =
  /\b(the other(?! (side|hand))|another|(for|on|in) the (second|left|right)(?!.(hand|side|term|equation|integral))|whereas|instead|opposite|(upper|lower|top|bottom|left|right) (half|branch|part|piece)|(going|coming|moving|way) (up|down|back)|replacing X by|reflect\w*|mirror\w*|swap\w*|together with|(up|down)wards?)\b/i;
const LOCUS =
  /\b(line|curve|circle|ellipse|parabola|hyperbola|plane|surface|sphere|cone|cylinder|\w+oid|asymptote)s?( is| are| has equation)?[\s:]*(X[\s,]*(and\s*)?)*$/i;
const METHOD =
  /\b(taylor|maclaurin|tangent line|(linear|quadratic|constant) approx|newton's method|euler's method|simpson|trapezoid|midpoint rule|riemann sum|partial sum|(two|three|four|five|few) terms|stirling)/i;
const SOLUTION =
  /^[\s,.;]*(and |which |this )?(so|thus|hence|therefore|whence|gives|giving|yields|forces|implies|means)\b[^.]{0,30}$/i;
const CONNECTIVE =
  /^[\s,.;]*(and )?(so|thus|hence|therefore|which (gives|yields|means)|giving)( that| we (get|have|find|obtain))?[\s,:]*$/i;
const APPROXIMATION =
  /\b(neglect|ignor|dropping|(first|second|leading|lowest).order|small|approximat|estimate|up to|lineari[sz]|roughly|absorb|discard|omit)/i;
const REFERENCE = /\\(?:eq|c|C|auto)?ref\{([^{}]+)\}|\{eq\}`([^`]+)`|@(eq[-:][\w:-]*\w)|\((\d+(?:\.\d+)*[a-z]?)\)/g;
const AFTERTHOUGHT = /^[\s,.(]*(where|with|for|if|when|whenever|provided|since|because|as long as|and)\b[^.]{0,40}$/;
const SENTENCE_END = /[.?!]\s+(?=[A-Z\\*])|\n\s*\n\s*(?=[A-Z])/g;

function wordsToward(passages: readonly Passage[], position: number, step: 1 | -1): string {
  const pieces: string[] = [];
  for (let distance = 1; distance <= NEAR_BLOCKS; distance++) {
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
    return DISCLAIMER.test(leadIn) || REBUTTAL.test(sequel) || DENIAL.test(leadIn) || DENIAL.test(sequel);
  }

  /** Whether a mistake or a contradiction is spoken of nearby, though perhaps not in this formula. */
  get speaksOfFalsehood(): boolean {
    const near = `${this.before.split(SENTENCE_END).slice(-2).join(" ")} ${this.sequel}`;
    return DENIAL.test(near) || CONTRADICTION.test(near) || COUNTERFACTUAL.test(this.leadIn);
  }

  /** Whether its sentence asks if it holds. */
  get asks(): boolean {
    return QUESTION.test(this.leadIn) || /^[^.,;:\n]{0,30}\?/.test(wordsToward(this.passages, this.position, 1));
  }

  /** Whether its sentence says that something is left out. */
  get approximates(): boolean {
    return APPROXIMATION.test(this.leadIn);
  }

  /** Whether it is inline, and words such as "half of" operate on its left side. */
  get startsInWords(): boolean {
    const { block } = this.passages[this.position];
    return block.kind === "formula" && !block.display && OPERATION.test(this.leadIn);
  }

  get speaksOfParity(): boolean {
    return /\b(even|odd)\b/i.test(this.leadIn);
  }

  get speaksOfSymmetry(): boolean {
    return SYMMETRY.test(this.before);
  }

  /** Whether it, or the words before it, speak of remainders or of another base for numerals. */
  get speaksOfOtherArithmetic(): boolean {
    return OTHER_ARITHMETIC.test(this.before) || OTHER_ARITHMETIC.test(this.text);
  }

  /** Whether its example or section is set in a group, a finite field or the like, or defines an operation. */
  get isInOtherAlgebra(): boolean {
    const hasStar = /\*|\\ast|\\star/.test(this.text);
    const [words, next] = this.passages.slice(this.position + 1, this.position + 3).map(({ block }) => block);
    const isPlaced = words?.kind === "prose" && /^[\s~]*in[\s~]*$/.test(words.content.text) && next?.kind === "formula";
    if (isPlaced && (OTHER_ALGEBRA.test(next.content.text) || QUOTIENT.test(next.content.text))) return true;
    return this.settingSays(OTHER_ALGEBRA) || (hasStar && this.settingSays(OWN_OPERATION));
  }

  /** Whether its example or section uses a method whose results may be far from the true value. */
  get usesRoughMethod(): boolean {
    return this.settingSays(METHOD);
  }

  get speaksOfDegrees(): boolean {
    return /\bin degrees\b/i.test(this.before);
  }

  /** Whether its sentence turns to another case or object than the one before. */
  get turnsToAnother(): boolean {
    return COUNTERPART.test(this.leadIn.replace(/\s+/g, " ")) || LOCUS.test(this.leadIn);
  }

  private settingSays(pattern: RegExp): boolean {
    for (let at = this.position; at >= Math.max(0, this.position - SETTING_BLOCKS); at--) {
      const { block } = this.passages[at];
      if ("content" in block && pattern.test(block.content.text.slice(-NEAR_CHARACTERS * 4))) return true;
      if (episodeLevelOf(block) !== undefined) break;
    }
    return false;
  }

  /** Whether its sentence says something of its symbols that a formula could have said. */
  get givesProperty(): boolean {
    return PROPERTY.test(this.leadIn);
  }

  /** The formula itself, and the next if a word such as "so" leads to that. */
  get withConclusion(): Passage[] {
    const [own, words, next] = this.passages.slice(this.position, this.position + 3);
    const isLed = words?.block.kind === "prose" && SOLUTION.test(words.block.content.text.slice(0, NEAR_CHARACTERS));
    return isLed && next ? [own, next] : [own];
  }

  private get text(): string {
    const { block } = this.passages[this.position];
    return block.kind === "formula" ? block.content.text : "";
  }

  /** Whether its sentence lays something down, as "let" and "we need" do, and has not gone on to conclude. */
  get stipulates(): boolean {
    const last = [...this.leadIn.matchAll(STIPULATION)].at(-1);
    return last !== undefined && !CONCLUSION.test(this.leadIn.slice(last.index));
  }

  /** Whether its sentence says what is sought, not what is so. */
  get wishes(): boolean {
    return WISH.test(this.leadIn);
  }

  /** Whether no more than a short "so" or "which gives" leads into it. */
  get concludes(): boolean {
    const { block } = this.passages[this.position - 1] ?? {};
    return block?.kind === "prose" && CONNECTIVE.test(block.content.text.slice(0, NEAR_CHARACTERS));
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
