import type { Excerpt } from "../../support/excerpt.ts";
import { between, bracketFormula, type Delimited, dollarFormula } from "../delimiters.ts";
import { formulaBlocks } from "../formula-blocks.ts";
import { labelBeside } from "../labels.ts";
import { collapsed, withoutMargin } from "../margins.ts";
import type { Scanner } from "../scanner.ts";

const SIGN_OF_MATHEMATICS = /[\\=^_<>+]|^\s*[a-zA-Z]\S*\s*$/;
const PLAIN_WORD = /\s[a-zA-Z]{3,}[\s,.]/;
const HEADING_OR_FENCE = /\n(?:#{1,6} |```|<!--\s*stepcheck)/g;
const MAY_BE_ESCAPED = /\\[\\_*]|&[a-z]+;/;
/** No row begins with such a word. */
const DOUBLED_COMMAND =
  /(?<!\\)\\\\(?:frac|sqrt|sum|int|lim|cdot|times|left|begin|sin|cos|log|alpha|beta|theta|sigma)(?![a-z])/;
/** Before a word, `\_` is an underscore within a name. */
const ESCAPE = /(?<!\\)\\(?:\*|_(?![A-Za-z]{2}))|&(?:amp|lt|gt|nbsp);/g;
const ENTITIES: Readonly<Record<string, string>> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&nbsp;": " " };

/** The formula that a dollar sign opens, unless it belongs to a price or stands alone. */
export function dollarsAt(scanner: Scanner, start: number): Delimited | undefined {
  const { text } = scanner;
  if (text[start + 1] === "$") return dollarFormula(scanner, start, displayLimit(scanner, start));
  if (text[start + 1] === "`") {
    const close = scanner.next("`$", start + 2);
    if (close < scanner.paragraphEnd(start)) return between(start, "$`", close, "`$", false);
  }
  const formula = dollarFormula(scanner, start, scanner.paragraphEnd(start));
  if (!formula) return undefined;
  const content = text.slice(formula.contentStart, formula.contentEnd);
  if (/\d/.test(text[formula.end] ?? "") && !/[\\^]/.test(content)) return undefined;
  if (content.includes("`") && !content.includes("\\")) return undefined;
  if (content.trim() === content) return formula;
  const price = /^\s?\d/.test(content) && PLAIN_WORD.test(content) && !content.includes("\\");
  return !price && SIGN_OF_MATHEMATICS.test(content) ? formula : undefined;
}

/** The formula that `\(` or `\[` opens, unless they only escape a bracket, as in `\[1\]`. */
export function bracketsAt(scanner: Scanner, start: number, opener: string): Delimited | undefined {
  const limit = opener.endsWith("[") ? displayLimit(scanner, start) : scanner.paragraphEnd(start);
  const formula = bracketFormula(scanner, start, opener, limit);
  if (!formula?.display) return formula;
  return /[\\=^_<>+\n]|\d\.\d|^\s/.test(scanner.text.slice(formula.contentStart, formula.contentEnd))
    ? formula
    : undefined;
}

/** A stray opener must not turn the rest of the document inside out. */
function displayLimit(scanner: Scanner, start: number): number {
  return Math.min(scanner.next(HEADING_OR_FENCE, start), scanner.text.length);
}

/** Some sites run Markdown over formulas too, so their authors escape what it would take. */
function unescaped(formula: Excerpt): Excerpt {
  if (!MAY_BE_ESCAPED.test(formula.text)) return formula;
  const single = DOUBLED_COMMAND.test(formula.text) ? collapsed(formula, /\\\\/g, () => "\\") : formula;
  return collapsed(single, ESCAPE, (typed) => ENTITIES[typed] ?? typed[1]);
}

/** Takes the formula with the label typed beside it, and returns the end of both. */
export function takeFormula(scanner: Scanner, place: Delimited): number {
  const { labels, start, end } = labelBeside(scanner, place);
  return scanner.take(
    start,
    end,
    formulaBlocks(scanner, place, labels, (from, to) => unescaped(unquoted(scanner, from, to))),
  );
}

/** A part of the text without the `>` of the block quotes that its first line stands in. */
export function unquoted({ source, text }: Scanner, start: number, end: number): Excerpt {
  const part = source.slice(start, end);
  if (!/\n[ \t]*>/.test(part.text)) return part;
  const margin = /^(?:[ \t>]|[-+*] |\d+[.)] )*/.exec(text.slice(text.lastIndexOf("\n", start - 1) + 1, start));
  const depth = (margin?.[0] ?? "").split(">").length - 1;
  return depth === 0 ? part : withoutMargin(part, new RegExp(String.raw`(?<=\n)(?:[ \t]*>){1,${depth}}`, "g"));
}
