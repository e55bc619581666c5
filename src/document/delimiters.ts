import type { Scanner } from "./scanner.ts";

/** Where a formula lies in a scanner's text, with its delimiters and without. */
export interface Delimited {
  readonly start: number;
  readonly end: number;
  readonly contentStart: number;
  readonly contentEnd: number;
  readonly display: boolean;
}

const DISPLAY_ENVIRONMENTS =
  "equation|align|x{0,2}alignat|flalign|gather|multline|eqnarray|displaymath|IEEEeqnarray|dmath|empheq";

/** MathJax and KaTeX also typeset these outside any other delimiter. */
const INNER_ENVIRONMENTS = "split|aligned|alignedat|gathered";

export const DISPLAY_BEGIN = new RegExp(String.raw`\\begin\s*\{((?:${DISPLAY_ENVIRONMENTS})\*?)\}`);
const MATH_BEGIN = new RegExp(
  String.raw`\\begin\s*\{((?:${DISPLAY_ENVIRONMENTS}|${INNER_ENVIRONMENTS}|math)\*?)\}`,
  "y",
);
const TEXT_COMMAND = /\\(?:text[a-z]{0,6}|[mhf]box|(?:short)?intertext|tag\*?|footnote)\s*(?=\{)/y;
const BRACKETS: Readonly<Record<string, string>> = { "(": ")", "[": "]" };

export function between(start: number, opener: string, close: number, closer: string, display: boolean): Delimited {
  return { start, end: close + closer.length, contentStart: start + opener.length, contentEnd: close, display };
}

/** The formula that the `$` or `$$` at `start` opens, if it is closed before `limit`. */
export function dollarFormula(scanner: Scanner, start: number, limit: number): Delimited | undefined {
  const delimiter = scanner.text[start + 1] === "$" ? "$$" : "$";
  if (scanner.next(delimiter, start + delimiter.length) >= limit) return undefined;
  const { text } = scanner;
  for (let index = start + delimiter.length; index < limit; index++) {
    if (text[index] === "\\") index = commandEnd(scanner, index, limit) - 1;
    else if (text[index] === "$" && text.startsWith(delimiter, index)) {
      return between(start, delimiter, index, delimiter, delimiter === "$$");
    }
  }
  return undefined;
}

/** Text inside a formula may hold dollar signs of its own. */
function commandEnd(scanner: Scanner, start: number, limit: number): number {
  const command = scanner.matchAt(TEXT_COMMAND, start);
  const end = command ? scanner.groupEnd(start + command[0].length) : undefined;
  return end !== undefined && end <= limit ? end : start + 2;
}

/** The formula that `opener`, a bracket after backslashes, opens at `start`. */
export function bracketFormula(scanner: Scanner, start: number, opener: string, limit: number): Delimited | undefined {
  const bracket = opener.slice(-1);
  const closer = opener.slice(0, -1) + BRACKETS[bracket];
  const close = scanner.next(closer, start + opener.length);
  return close < limit ? between(start, opener, close, closer, bracket === "[") : undefined;
}

/** The environment of mathematics that begins at `start`, if one does. */
export function environmentFormula(scanner: Scanner, start: number): Delimited | undefined {
  const begin = scanner.matchAt(MATH_BEGIN, start);
  if (!begin) return undefined;
  const closer = `\\end{${begin[1]}}`;
  const close = scanner.next(closer, start);
  if (close === Infinity) return undefined;
  if (begin[1] === "math") return between(start, begin[0], close, closer, false);
  return between(start, "", close + closer.length, "", true);
}
