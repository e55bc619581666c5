import type { Excerpt } from "../../support/excerpt.ts";
import { directivesIn } from "../directives.ts";
import { overwritten } from "../margins.ts";
import type { DirectiveBlock } from "../model.ts";
import { Scanner } from "../scanner.ts";

export interface PlacedDirective {
  readonly index: number;
  readonly block: DirectiveBlock;
}

const MARK = /%|\\begin\s*\{([a-zA-Z]+\*?)\}|\\([a-zA-Z]+)|\\[^\n]|^<<[^\n]{0,400}>>=/gm;
/** Of a code chunk of Sweave or knitr. */
const CHUNK_END = /^@/gm;
const DIRECTIVE_OPENER = /%+[ \t]*stepcheck[ \t]*:/y;
const UNREAD_ENVIRONMENT =
  /^(?:[vV]erbatim|[BL]Verbatim|lstlisting|minted|alltt|comment|filecontents|tikzpicture|pspicture|asy|pycode|sageblock|Sinput|Soutput)\*?$/;
const VERBATIM_COMMAND =
  /\\(?:verb\*?|lstinline(?:\[[^\]\n]*\])?|mintinline\{\w+\}|url(?=\{)|href(?=\{))([^a-zA-Z\s])/y;
/** TeX's own conditionals and those of `\newif`; `\iff` and `\ifthenelse` have no `\fi`. */
const CONDITIONAL = /\\(?:if(?!f\b|thenelse)[a-zA-Z]*|else\b|fi\b)/g;

/** The text with spaces for its comments, verbatim text and pictures, and the directives that stood in the comments. */
export function masked(source: Excerpt): { source: Excerpt; directives: PlacedDirective[] } {
  const scanner = new Scanner(source);
  const directives: PlacedDirective[] = [];
  let text = "";
  let position = 0;
  for (let mark = scanner.matchAt(MARK, 0); mark; mark = scanner.matchAt(MARK, position)) {
    const { index } = mark;
    const end = hiddenEnd(scanner, mark);
    position = end ?? index + mark[0].length;
    if (end === undefined) continue;
    const opener = scanner.matchAt(DIRECTIVE_OPENER, index)?.[0];
    if (opener)
      directives.push(...directivesIn(source.slice(index + opener.length, end)).map((block) => ({ index, block })));
    // A comment swallows its line end, so a line that holds only a comment ends no paragraph.
    if (mark[0] === "%" && /(?:^|\n)[ \t]*$/.test(source.text.slice(Math.max(0, index - 80), index))) {
      position = Math.min(end + 1, source.text.length);
    }
    text += source.text.slice(text.length, index) + " ".repeat(position - index);
  }
  return { source: overwritten(source, text + source.text.slice(text.length)), directives };
}

function hiddenEnd(
  scanner: Scanner,
  { 0: mark, 1: environment, 2: command, index }: RegExpExecArray,
): number | undefined {
  if (mark === "%") return scanner.lineEnd(index);
  if (mark[0] === "<") return Math.min(scanner.next(CHUNK_END, index) + 1, scanner.text.length);
  if (environment !== undefined) {
    if (!UNREAD_ENVIRONMENT.test(environment)) return undefined;
    const closer = `\\end{${environment}}`;
    return Math.min(scanner.next(closer, index) + closer.length, scanner.text.length);
  }
  if (command === "iffalse") return falseBranchEnd(scanner, index);
  const verbatim = scanner.matchAt(VERBATIM_COMMAND, index);
  if (!verbatim) return undefined;
  const close = scanner.next(verbatim[1] === "{" ? "}" : verbatim[1], index + verbatim[0].length);
  return close < scanner.lineEnd(index) ? close + 1 : undefined;
}

function falseBranchEnd(scanner: Scanner, start: number): number | undefined {
  if (/\\let\s*\\[a-zA-Z@]+\s*=?\s*$/.test(scanner.text.slice(Math.max(0, start - 80), start))) return undefined;
  let depth = 0;
  let word = scanner.matchAt(CONDITIONAL, start);
  for (; word; word = scanner.matchAt(CONDITIONAL, word.index + word[0].length)) {
    if (word[0] === "\\fi") depth--;
    else if (word[0] !== "\\else") depth++;
    if (depth === 0 || (depth === 1 && word[0] === "\\else")) return word.index + word[0].length;
  }
  return scanner.text.length;
}
