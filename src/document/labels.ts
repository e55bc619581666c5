// The ways in which authors label a formula.
import { type Delimited, DISPLAY_BEGIN } from "./delimiters.ts";
import type { Scanner } from "./scanner.ts";

const EQUATION_NUMBER = String.raw`(?:[A-Z]\.?)?\d{1,4}(?:[.-]\d{1,4}){0,3}[a-z']?`;
const NUMBER = String.raw`\*{0,2}\((${EQUATION_NUMBER})\)\*{0,2}`;
const NUMBER_BEFORE = new RegExp(String.raw`(?:^|\n)[ \t>]*${NUMBER}\s*$`);
const NUMBER_ENDING_LINE = new RegExp(String.raw`[ \t\u00a0]*(?:\r?\n[ \t]*)?${NUMBER}(?=[.,;]?[ \t]*$)`, "my");
const LINE_END = /[.,;]?[ \t]*$/my;
const LOOK_BEHIND = 40;

const AFTER_DISPLAY: readonly RegExp[] = [
  NUMBER_ENDING_LINE,
  new RegExp(String.raw`[ \t\u00a0]*${NUMBER}(?![ \t]*\$)`, "y"),
  // MyST
  /[ \t]*\(([\w:.-]{1,200})\)(?=[ \t]*$)/my,
  // Quarto and Pandoc
  /[ \t]*(?:\r?\n)?\{\s*#([^\s{}]{1,200})[^{}\n]{0,200}\}/y,
  // Sphinx
  /\s{0,8}:eqlabel:`([^`\n]{1,200})`/y,
];

const LABEL_COMMAND = /\\(?:label|tag\*?)\s*\{([^{}]{1,200})\}/g;
export const BOOKDOWN_LABEL = /\(\\#([\w:./-]{1,200})\)/g;
/** A wide space, several small ones, or a leader of dashes or dots. */
const SET_OFF = String.raw`(?:\\q?quad|\\eqno|\\hfill|\\hspace\*?\{[^{}]{1,20}\}|(?:(?:\\[ ;:]|\\space|~)\s*){2}(?:\\[ ;:]|\\space|~)?|-{3,40}>?|-->|\.{4,40}|(?:\\[lc]?dots\s*){2,3})`;
const TRAILING_NUMBER = new RegExp(
  String.raw`(?:${SET_OFF}\s*){1,8}(?:\((${EQUATION_NUMBER})\)|\\text\{\s*\((${EQUATION_NUMBER})\)\})$`,
);
const TRAILING_NUMBER_LENGTH = 80;

/** The label typed just before or after a formula, and the stretch of text that both take up. */
export function labelBeside(scanner: Scanner, place: Delimited): { labels: string[]; start: number; end: number } {
  const { start, end } = place;
  const display = place.display || DISPLAY_BEGIN.test(scanner.text.slice(place.contentStart, place.contentEnd));
  if (display || scanner.matchAt(LINE_END, end)) {
    const from = Math.max(0, scanner.position - 1, start - LOOK_BEHIND);
    const before = NUMBER_BEFORE.exec((from === 0 ? "" : "-") + scanner.text.slice(from, start));
    if (before) return { labels: [before[1]], start: start - before[0].trimStart().length, end };
  }
  for (const pattern of display ? AFTER_DISPLAY : [NUMBER_ENDING_LINE]) {
    const after = scanner.matchAt(pattern, end);
    if (after) return { labels: [after[1]], start, end: end + after[0].length };
  }
  return { labels: [], start, end };
}

export function labelsInside(formula: string): string[] {
  if (!/\\(?:label|tag|#)/.test(formula)) return [];
  const matches = [...formula.matchAll(LABEL_COMMAND), ...formula.matchAll(BOOKDOWN_LABEL)];
  return matches.map((match) => match[1].trim().replace(/^\((.*)\)$/, "$1"));
}

/** A number that ends the formula, as in `\qquad (4)`. */
export function trailingNumber(formula: string): { label: string; length: number } | undefined {
  const match = formula.includes("(") ? TRAILING_NUMBER.exec(formula.slice(-TRAILING_NUMBER_LENGTH)) : null;
  return match ? { label: match[1] ?? match[2], length: match[0].length } : undefined;
}
