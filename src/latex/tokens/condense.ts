// From lexemes to flat tokens: drops what only sets spaces and sizes, and gathers words, text and labels.
import { spanOver } from "../../support/source.ts";
import { type Gap, isScript, type Token } from "../token.ts";
import { commands, ELLIPSIS, LETTER_COMMANDS, SYNONYMS, WORD_COMMANDS } from "../vocabulary.ts";
import { takeBareName } from "./bare-names.ts";
import type { Lexeme } from "./lexer.ts";
import { Stream, textOf } from "./stream.ts";

/** A flat token. One that `\left` or `\right` sized, or that begins or ends an environment, knows its side. */
export interface FlatToken extends Token {
  readonly side?: "open" | "close";
}

const GAP_ORDER: readonly (Gap | undefined)[] = [undefined, "typed", "thin", "wide"];
const THIN_SPACES_IN_A_WIDE = 3;
const INVISIBLE = commands(
  "! / limits nolimits displaystyle textstyle scriptstyle scriptscriptstyle nonumber notag hline strut mathstrut " +
    "allowbreak nobreak relax null protect qedhere checkmark small footnotesize scriptsize tiny large Large " +
    "$ normalsize it hidewidth negthinspace smallskip medskip bigskip noindent",
);
const ENVIRONMENTS_WITH_ARGUMENT = /^(array|subarray|tabular|alignat|alignedat|xalignat|IEEEeqnarray)$/;
const COMPOUND_SIGNS: ReadonlyMap<string, string> = new Map([
  [": =", ":="],
  ["= :", "=:"],
  ["! =", "\\ne"],
  ["< =", "\\le"],
  ["> =", "\\ge"],
  ["= =", "="],
  ["= >", "\\implies"],
  ["\\le >", "\\iff"],
  ["- >", "\\to"],
  ["\\not =", "\\ne"],
  ["\\not \\in", "\\notin"],
]);

function kindOf(text: string): Token["kind"] {
  if (text.length > 1) return LETTER_COMMANDS.has(text) ? "letter" : "mark";
  if (text >= "0" && text <= "9") return "digit";
  return (text >= "a" && text <= "z") || (text >= "A" && text <= "Z") ? "letter" : "mark";
}

class Condenser {
  readonly tokens: FlatToken[] = [];
  /** Since the last token. */
  thinSpaces = 0;
  private gap: Gap | undefined;

  constructor(readonly stream: Stream) {}

  widen(gap: Gap): void {
    if (GAP_ORDER.indexOf(gap) > GAP_ORDER.indexOf(this.gap)) this.gap = gap;
  }

  /** Adds a token that runs from `first` to the last lexeme taken. */
  emit(kind: Token["kind"], text: string, first: Lexeme, side?: FlatToken["side"], upright?: boolean): void {
    const last = this.stream.last ?? first;
    const span = last === first ? first.span : spanOver(first.span, last.span);
    this.tokens.push({ kind, text, span, call: first.call, gap: this.gap, side, upright });
    this.gap = undefined;
    this.thinSpaces = 0;
  }

  /** Takes back the last `count` tokens, to be replaced by one that starts where they did. */
  retract(count: number): Lexeme {
    const [first] = this.tokens.splice(-count);
    this.gap = first.gap;
    return first;
  }
}

type Rule = (out: Condenser, command: Lexeme) => void;

function spacing(gap: Gap): Rule {
  return (out) => {
    if (gap === "thin") out.thinSpaces++;
    out.widen(out.thinSpaces >= THIN_SPACES_IN_A_WIDE ? "wide" : gap);
  };
}

function skipLength({ stream }: Condenser): void {
  while (/^[-+\d. ]$/.test(stream.peek()?.text ?? "")) stream.next();
  const isRegister = (stream.next()?.text.length ?? 0) > 1;
  if (!isRegister) stream.next();
}

function sized(side: FlatToken["side"]): Rule {
  return (out, command) => {
    // `\lvert` and its like bring a side of their own.
    const own = out.stream.accept("\\left") ? "open" : out.stream.accept("\\right") ? "close" : undefined;
    const typed = out.stream.nextVisible()?.text ?? ".";
    const delimiter = { "<": "\\langle", ">": "\\rangle" }[typed] ?? SYNONYMS.get(typed) ?? typed;
    if (side || delimiter !== ".") out.emit("mark", delimiter, command, side ?? own);
  };
}

function environmentEdge(side: FlatToken["side"]): Rule {
  return (out, command) => {
    const name = textOf(out.stream.argument()).replace("*", "").trim();
    if (side === "open" && /^\[[tbc]\]$/.test(out.stream.upcoming(3))) out.stream.optionalArgument();
    if (side === "open" && ENVIRONMENTS_WITH_ARGUMENT.test(name)) out.stream.argument();
    out.emit("environment", name, command, side);
  };
}

function rowEnd(out: Condenser, command: Lexeme): void {
  if (out.stream.peek()?.text === "*") out.stream.next();
  if (/^ ?\[[-\d. ]*([a-z]{2} ?\]|\\[a-z]*(skip|jot))/.test(out.stream.upcoming(12))) out.stream.optionalArgument();
  out.emit("mark", "\\\\", command);
}

function named(kind: "label" | "cite"): Rule {
  return (out, command) => {
    out.stream.accept("*");
    out.emit(kind, textOf(out.stream.argument()).trim(), command);
  };
}

function emitWord(out: Condenser, word: string, first: Lexeme): void {
  if (word.length === 1) out.emit("letter", word, first, undefined, true);
  else if (/^d[xyztuv]$/.test(word))
    for (const letter of word) out.emit("letter", letter, first, undefined, letter === "d");
  else out.emit("word", word, first);
}

function plainText(lexemes: readonly Lexeme[]): string {
  const pieces = lexemes.map(({ text }) => (text.length > 1 || text === "~" ? " " : text.replace(/[{}]/, "")));
  return pieces.join("").replace(/ +/g, " ");
}

/** Text with formulas in it, as pieces of plain text with the formulas between them. */
function withFormulasTakenOut(content: readonly Lexeme[], command: Lexeme): Lexeme[] {
  const marks = (...texts: string[]): Lexeme[] => texts.map((text) => ({ ...command, text }));
  let isInFormula = false;
  const pieces = content.flatMap((lexeme) => {
    if (!isMathShift(lexeme)) return [lexeme];
    isInFormula = !isInFormula;
    return isInFormula ? marks("}") : marks("\\text", "{");
  });
  return [...marks("\\text", "{"), ...pieces, ...(isInFormula ? [] : marks("}"))];
}

function isMathShift({ text }: Lexeme): boolean {
  return text === "$" || text === "\\(" || text === "\\)";
}

function text(out: Condenser, command: Lexeme): void {
  const content = out.stream.argument();
  if (content.some(isMathShift)) {
    out.stream.putBack(withFormulasTakenOut(content, command));
    return;
  }
  const words = plainText(content);
  if (words.startsWith(" ")) out.widen("thin");
  if (/^[a-zA-Z]$/.test(words.trim())) emitWord(out, words.trim(), command);
  else if (/^ ?[.,;] ?$/.test(words)) out.emit("mark", words.trim(), command);
  else if (words.trim()) out.emit("text", words, command);
  if (words.endsWith(" ")) out.widen("thin");
}

/** Words between two rows become a row of their own, on which each formula is a proviso. */
function intertext(out: Condenser, command: Lexeme): void {
  const content = new Stream(out.stream.argument());
  const mark = (text: string): Lexeme => ({ ...command, text });
  const row = [mark("\\\\"), mark(":")];
  for (content.until("$"); content.peek(); content.until("$")) {
    row.push(mark("\\because"));
    for (const lexeme of content.until("$")) row.push(lexeme);
  }
  out.stream.putBack([...row, mark("\\\\")]);
}

function roman(out: Condenser, command: Lexeme): void {
  out.stream.accept("*");
  const content = out.stream.argument();
  const words = textOf(content).replace(/\\[,;! ]|\s|\\rm/g, "");
  if (/^[a-zA-Z][a-zA-Z\d]*$/.test(words)) emitWord(out, words, command);
  else out.stream.putBack([{ ...command, text: "\\rm" }, ...content, { ...command, text: "\\relax" }]);
}

/** `\rm` sets the letters that follow it as one word. */
function romanSwitch(out: Condenser): void {
  while (out.stream.peek()?.text === " ") out.stream.next();
  const first = out.stream.peek();
  let word = "";
  while (/^[a-zA-Z]$/.test(out.stream.peek()?.text ?? "")) word += out.stream.next()?.text;
  if (first && word) emitWord(out, word, first);
}

function each(names: string, rule: Rule): [string, Rule][] {
  return [...commands(names)].map((name) => [name, rule]);
}

const RULES: ReadonlyMap<string, Rule> = new Map([
  [" ", spacing("typed")],
  ["~", spacing("thin")],
  ["\\ ", spacing("thin")],
  ...each(", ; : > thinspace medspace thickspace enspace enskip space", spacing("thin")),
  ...each("quad qquad hfill hfil", spacing("wide")),
  ...each("hspace mspace", (out) => {
    out.stream.accept("*");
    out.stream.argument();
    out.widen("wide");
  }),
  ...each("hskip kern mkern mskip vskip", (out) => {
    skipLength(out);
    out.widen("wide");
  }),
  ...each("displaybreak allowdisplaybreaks", (out) => void out.stream.optionalArgument()),
  ...each("left bigl Bigl biggl Biggl mleft", sized("open")),
  ...each("right bigr Bigr biggr Biggr mright", sized("close")),
  ...each("big Big bigg Bigg middle bigm Bigm biggm Biggm", sized(undefined)),
  ["\\begin", environmentEdge("open")],
  ["\\end", environmentEdge("close")],
  ["\\\\", rowEnd],
  ...each("label tag", named("label")),
  ["\\eqref", named("cite")],
  ["\\text", text],
  ["\\intertext", intertext],
  ["\\mathrm", roman],
  ["\\rm", romanSwitch],
]);

function emitLetter(out: Condenser, lexeme: Lexeme): void {
  const previous = out.tokens.at(-1);
  const followsLetter = previous?.kind === "letter" && previous.span.end >= lexeme.span.start;
  const name = isScript(previous) ? undefined : takeBareName(lexeme.text, out.stream, followsLetter);
  if (name === "sqrt") out.emit("mark", "\\sqrt", lexeme);
  else out.emit(name ? "word" : "letter", name ?? lexeme.text, lexeme);
}

function emitMark(out: Condenser, sign: string, lexeme: Lexeme): void {
  const previous = out.tokens.at(-1);
  // `a != 0` is a programmer's inequality, and `n! = 1` a factorial.
  const isTight = previous?.text !== "!" || (previous.gap === "typed" && previous.span.end === lexeme.span.start);
  const mayJoin = previous?.kind === "mark" && isTight && !isScript(out.tokens.at(-2));
  const compound = mayJoin ? COMPOUND_SIGNS.get(`${previous.text} ${sign}`) : undefined;
  if (compound) out.emit("mark", compound, out.retract(1));
  else if (sign === "." && previous?.text === "." && out.tokens.at(-2)?.text === ".")
    out.emit("mark", ELLIPSIS, out.retract(2));
  else out.emit("mark", sign, lexeme);
}

export function condense(lexemes: readonly Lexeme[]): FlatToken[] {
  const out = new Condenser(new Stream(lexemes));
  for (let lexeme = out.stream.next(); lexeme; lexeme = out.stream.next()) {
    const kind = kindOf(lexeme.text);
    if (kind === "letter") emitLetter(out, lexeme);
    if (kind === "digit") out.emit(kind, lexeme.text, lexeme);
    if (kind !== "mark") continue;
    const sign = SYNONYMS.get(lexeme.text) ?? lexeme.text;
    const rule = RULES.get(sign);
    if (rule) rule(out, lexeme);
    else if (WORD_COMMANDS.has(sign)) out.emit("word", sign.slice(1), lexeme);
    else if (!INVISIBLE.has(sign)) emitMark(out, sign, lexeme);
  }
  return out.tokens;
}
