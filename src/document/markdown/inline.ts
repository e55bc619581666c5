import { between, type Delimited, environmentFormula } from "../delimiters.ts";
import { directivesIn } from "../directives.ts";
import { takeDefinition } from "../macro-definitions.ts";
import type { Scanner } from "../scanner.ts";
import { bracketsAt, dollarsAt, takeFormula, unquoted } from "./formulas.ts";

/** What may begin something other than prose. Escaped characters match too, so that they are passed over. */
export const MARK = /\$\$?|`+|\\\\?[([]|\\[a-zA-Z]+|\\[^\n]|<!--|<(?:pre|code|script|style)(?=[\s>])|^[ \t]{0,12}:::/gm;

const DIRECTIVE_OPENER = /<!--+\s*stepcheck(?:\s*:|(?=[ \t]*\r?\n)|(?=\s+[a-z]))/y;
const ROLE = /\{(math|eq|ref|numref)\}$|:eqref:$/;

/** Reads what `mark` begins at `start`, and returns where to go on; undefined where it is only prose. */
export function takeInline(scanner: Scanner, mark: string, start: number): number | undefined {
  if (mark === "<!--") return takeComment(scanner, start);
  if (mark[0] === "<") return takeCodeElement(scanner, mark.slice(1), start);
  if (mark[0] === "`") return takeCodeSpan(scanner, mark, start);
  const formula = formulaAt(scanner, mark, start);
  if (formula) return takeFormula(scanner, formula);
  return mark[0] === "\\" ? takeDefinition(scanner, start) : undefined;
}

function formulaAt(scanner: Scanner, mark: string, start: number): Delimited | undefined {
  if (mark[0] === "$") return dollarsAt(scanner, start);
  if (mark === "\\begin") return environmentFormula(scanner, start);
  return /[([]$/.test(mark) ? bracketsAt(scanner, start, mark) : undefined;
}

function takeComment(scanner: Scanner, start: number): number | undefined {
  const opener = scanner.matchAt(DIRECTIVE_OPENER, start)?.[0];
  const close = scanner.next("-->", start + 2);
  if (opener === undefined) return close === Infinity ? undefined : scanner.take(start, close + 3);
  const bodyStart = start + opener.length;
  if (close >= scanner.next("<!--", bodyStart)) {
    scanner.fail("this stepcheck comment is never closed: end it with -->", start, bodyStart);
    return undefined;
  }
  const bodyEnd = scanner.text[close - 1] === "-" ? close - 1 : close;
  return scanner.take(start, close + 3, directivesIn(unquoted(scanner, bodyStart, bodyEnd)));
}

function takeCodeElement(scanner: Scanner, name: string, start: number): number | undefined {
  const closer = `</${name}>`;
  const close = scanner.next(closer, start);
  return close === Infinity ? undefined : scanner.take(start, close + closer.length);
}

function takeCodeSpan(scanner: Scanner, ticks: string, start: number): number | undefined {
  const close = scanner.next(ticks, start + ticks.length);
  if (close >= scanner.paragraphEnd(start)) return undefined;
  const role = ROLE.exec(scanner.text.slice(Math.max(scanner.position, start - 8), start));
  if (role?.[1] === "math")
    return takeFormula(scanner, between(start - role[0].length, role[0] + ticks, close, ticks, false));
  // A reference to an equation is part of the sentence.
  return role ? close + ticks.length : scanner.take(start, close + ticks.length);
}
