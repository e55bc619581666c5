// Guesses from a formula's own tokens, and from earlier ones, which letters are functions and what `i` is.

import { COMPLEX_LETTER } from "../../claims/complex-notation.ts";
import type { SymbolType } from "../../expr/problem.ts";
import type { Notation } from "../../latex/notation.ts";
import { scriptLatex, spell } from "../../latex/spell.ts";
import { contentOf, isGroup, isMark, itemsOf, someToken, type Token } from "../../latex/token.ts";
import { RELATIONS } from "../../latex/vocabulary.ts";
import type { Memory } from "./memory.ts";

const USUAL_FUNCTION = /^(?:[fgFG]|\\[a-z]+\{[fgFG]\})(?:_.+)?$/;

/** Ways of writing that only a variable of that name can have, such as a probability or an eccentricity. */
const VARIABLE_USES: ReadonlyMap<string, RegExp> = new Map([
  ["e", /^e(=[-01][\d.]*$|=\([^()]*,|\^2=e$|\\in\b)|0(<|\\le )e(<|\\le)1/],
  ["\\pi", /^\\pi(=[-01][\d.]*$|\\in\b|\\sim\b)|\(1-\\pi\)|0(<|\\le)\\pi(<|\\le)1|\\hat\{\\pi\}/],
]);

interface Usage {
  /** Seen before a lone letter or zero in brackets, which nobody writes for a product. */
  readonly applied: Set<string>;
  /** Seen before a lone number in brackets. */
  readonly evaluated: Set<string>;
  readonly bracketed: Set<string>;
  readonly bare: Set<string>;
  readonly primed: Set<string>;
  readonly indices: Set<string>;
  takesMean: boolean;
  raisedTs: number;
  /** Has `e^{i...}`, or a real or imaginary part. */
  looksComplex: boolean;
}

function isLoneName(items: readonly Token[]): boolean {
  if (items.length === 1 && items[0].text === "0") return true;
  return items[0]?.kind === "letter" && (items.length === 1 || (items.length === 3 && isMark(items[1], "_")));
}

function isComplexNotation(tokens: readonly Token[], index: number): boolean {
  const { kind, text } = tokens[index];
  if (kind === "word") return text === "Re" || text === "Im";
  const raised = isMark(tokens[index + 1], "^") && !isMark(tokens[index - 1], "_") ? tokens[index + 2] : undefined;
  if (!raised || kind !== "letter") return false;
  return text === "e"
    ? itemsOf(raised).some((item, at) => item.text === "i" && !isMark(itemsOf(raised)[at - 1], "_"))
    : false;
}

function survey(tokens: readonly Token[], usage: Usage): void {
  tokens.forEach((token, index) => {
    if (token.items) survey(token.items, usage);
    if (isMark(token, "^") && tokens[index + 1] && spell(contentOf(tokens[index + 1])) === "T") usage.raisedTs++;
    usage.looksComplex ||= isComplexNotation(tokens, index);
    if (isMark(token, "_") && tokens[index + 1])
      for (const item of contentOf(tokens[index + 1])) usage.indices.add(item.text);
    if (token.kind !== "letter" || isMark(tokens[index - 1], "^") || isMark(tokens[index - 1], "_")) return;
    const subscript = isMark(tokens[index + 1], "_") ? tokens[index + 2] : undefined;
    const name = subscript ? `${token.text}_${scriptLatex(spell(contentOf(subscript)))}` : token.text;
    let next = index + (subscript ? 3 : 1);
    const isPrimed = isMark(tokens[next], "'");
    if (isPrimed) usage.primed.add(name);
    while (isMark(tokens[next], "'")) next++;
    const isRaised = isMark(tokens[next], "^");
    const bracket = tokens[isRaised ? next + 2 : next];
    usage.takesMean ||=
      name === "E" &&
      (isGroup(bracket, "[") || (isGroup(bracket, "(") && /^[X-Z]$/.test(itemsOf(bracket)[0]?.text ?? "")));
    if (!isGroup(bracket, "(") || bracket.gap === "thin") usage.bare.add(name);
    else if (isPrimed || (!isRaised && isLoneName(itemsOf(bracket)) && !isMark(tokens[next + 1], "^")))
      usage.applied.add(name);
    else if (!isRaised && itemsOf(bracket).every((item) => item.kind === "digit")) usage.evaluated.add(name);
    else usage.bracketed.add(name);
  });
}

export interface Guess {
  readonly notation: Notation;
  /** The letters that were taken for functions but may be factors. */
  readonly doubtful: readonly string[];
  /** The letter that stands where it could be the imaginary unit: `i`, or in a formula without one, `j`. */
  readonly unit?: string;
}

export function guessNotation(tokens: readonly Token[], declared: Notation, memory: Memory): Guess {
  const usage: Usage = {
    applied: new Set(),
    evaluated: new Set(),
    bracketed: new Set(),
    bare: new Set(),
    primed: new Set(),
    indices: new Set(),
    takesMean: false,
    raisedTs: 0,
    looksComplex: false,
  };
  survey(tokens, usage);
  if (tokens[0]?.text === "i" && RELATIONS.has(tokens[1]?.text)) usage.indices.add("i");
  for (const [name, use] of VARIABLE_USES) {
    if ((usage.bare.has(name) || usage.bracketed.has(name)) && use.test(spell(tokens))) memory.addSymbol(name);
  }
  // Physics has its own \psi and \Phi. Only beside a Gamma function is \psi the digamma function.
  const isOwn = (name: string): boolean =>
    memory.isFunction(name) ||
    usage.primed.has(name) ||
    (name === "\\psi" && !someToken(tokens, (token) => token.text === "\\Gamma"));
  const isStandard = (name: string): boolean =>
    /^(e|d|i|\\pi)$/.test(name) || (/^\\(Gamma|Phi|psi)$/.test(name) && !isOwn(name));
  const isLikely = (name: string): boolean =>
    !usage.bare.has(name) && (memory.isFunction(name) || USUAL_FUNCTION.test(name) || name === "\\psi");
  const functions = new Set(
    [
      ...usage.applied,
      ...[...usage.evaluated].filter((name) => !usage.bare.has(name)),
      ...[...usage.bracketed].filter(isLikely),
    ].filter((name) => !isStandard(name)),
  );
  const isSure = (name: string): boolean =>
    usage.applied.has(name) || USUAL_FUNCTION.test(name) || (usage.evaluated.has(name) && memory.isFunction(name));
  const doubtful = [...functions].filter((name) => !isSure(name) && !declared.functions.has(name));
  for (const name of usage.applied) if (functions.has(name) && !usage.primed.has(name)) memory.addFunction(name);
  const unit = ["i", "j"].find((name) => usage.bare.has(name) || usage.bracketed.has(name) || usage.indices.has(name));
  memory.isComplex ||= usage.looksComplex && !usage.indices.has("i");
  const symbols = memory.symbols.size > 0 ? new Set([...declared.symbols, ...memory.symbols]) : declared.symbols;
  const guessType = (name: string): SymbolType | undefined => {
    if (memory.isComplex && COMPLEX_LETTER.test(name)) return { kind: "complex" };

    return usage.takesMean && /^[A-Z]$/.test(name) ? { kind: "random" } : undefined;
  };
  const typeOf = (name: string): SymbolType | undefined => declared.typeOf?.(name) ?? guessType(name);
  return {
    notation: {
      ...declared,
      symbols,
      transposes: !usage.bare.has("T") && (memory.speaksOfMatrices || usage.raisedTs > 1),
      imaginaryUnit: declared.imaginaryUnit || (memory.isComplex && !usage.indices.has("i")),
      increments: !usage.bare.has("d") || hasOnlyDifferentials(tokens),
      typeOf,
      functions: { has: (name) => functions.has(name) || declared.functions.has(name) },
    },
    doubtful,
    unit: unit && !usage.indices.has(unit) ? unit : undefined,
  };
}

/** Whether every `d` stands right before a letter or opens a derivative, so that it is no quantity of its own. */
function hasOnlyDifferentials(tokens: readonly Token[]): boolean {
  return tokens.every((token, index) => {
    if (token.items)
      return hasOnlyDifferentials(token.items) || (isMark(tokens[index - 1], "\\frac") && token.items[0].text === "d");
    return token.text !== "d" || token.upright || tokens[index + 1]?.kind === "letter";
  });
}
