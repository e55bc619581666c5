// Signs that a link was typed to mean something other than what its tokens say.
import type { Link } from "../../claims/link.ts";
import { nodesOf } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { unknownsOf } from "../../expr/variables.ts";
import { isGroup, isMark, itemsOf, type Token } from "../../latex/token.ts";
import { append } from "../../support/collections.ts";
import { savedText } from "../../support/source.ts";
import type { Step } from "../step.ts";

/** A segment, an acronym, a unit, a small change, or a subscript without its braces. */
const ONE_QUANTITY = /^(?:[A-Z]{2,}|(?:[cdkmn]|\\mu)m|ft|\\delta.+|_.{2,})$/;
const ERROR_LETTER = /^\\(?:[dD]elta|(?:var)?epsilon|sigma)/;
const REPLACING_CANCEL = /\\cancelto|\\[bx]?cancel\s*\{[^{}]{1,40}\}\s*[_^\d]/;

/** Letters typed with nothing between them. */
interface Run {
  readonly letters: readonly string[];
  readonly text: string;
  readonly next: Token | undefined;
}

function runsIn(tokens: readonly Token[], runs: Run[] = []): Run[] {
  const continues = (index: number): boolean =>
    tokens[index]?.kind === "letter" && (!tokens[index].gap || tokens[index - 1].text.startsWith("\\"));
  for (let start = 0, end = 1; start < tokens.length; start = end++) {
    runsIn(itemsOf(tokens[start]), runs);
    if (tokens[start].kind !== "letter") continue;
    while (continues(end)) end++;
    const letters = tokens.slice(start, end).map(({ text }) => text);
    runs.push({ letters, text: (isMark(tokens[start - 1], "_") ? "_" : "") + letters.join(""), next: tokens[end] });
  }
  return runs;
}

/** For each run that stands on both sides, all its uses. */
function wordsIn({ left, right }: Link): Run[][] {
  const uses = new Map<string, Run[]>();
  for (const run of runsIn(left.tokens)) append(uses, run.text, run);
  const shared = runsIn(right.tokens).filter(({ text }) => uses.has(text));
  for (const run of shared) append(uses, run.text, run);
  return [...new Set(shared.map(({ text }) => uses.get(text) ?? []))];
}

/** `cost(-w) = cost(w)`. */
export function mayApplyWord({ link }: Step): boolean {
  return wordsIn(link).some((uses) => uses.every(({ letters, next }) => letters.length > 2 && isGroup(next, "(")));
}

/** `(3cm)^2 = 9cm^2`. */
export function mayRaiseWord({ link }: Step): boolean {
  return wordsIn(link).some((uses) => uses.some(({ text, next }) => ONE_QUANTITY.test(text) && isMark(next, "^")));
}

/** What is struck out stands beside the value that replaces it. */
export function replacesByCancelling({ link }: Step): boolean {
  return REPLACING_CANCEL.test(savedText(link.span));
}

/** `(10 \pm 3) + (10 \pm 4) = 20 \pm 5`, also with errors such as `\delta`, whose signs are independent. */
export function mayCombineErrors({ reading }: Step): boolean {
  const signsIn = (expr: Expr): Expr[] => nodesOf(expr).filter(({ kind }) => kind === "plusMinus");
  if (unknownsOf(reading).size === 0) return signsIn(reading).length > 2;
  const isError = (node: Expr): boolean => [...unknownsOf(node)].some((name) => ERROR_LETTER.test(name));
  return signsIn(reading.left).filter(isError).length > 1 && signsIn(reading.right).some(isError);
}

/** `1.2.3` for a product, `2 1/4` for a mixed number, `7 \% 2` for a remainder, `1.234(5)` for an uncertainty, `80 + 5\%` for 84. */
export function hasLooseNumerals({ link }: Step): boolean {
  const outline = (tokens: readonly Token[]): string =>
    tokens
      .map((token) => {
        const gap = token.gap ? " " : "";
        return gap + (token.items ? `(${outline(token.items)})` : token.text);
      })
      .join("");
  return [link.left, link.right].some(({ tokens }) =>
    /\d\.\d+\.\d|\d \d+\/\d|% ?\d|^ ?\d[\d.]*\d ?(?:[-+]|\\pm) ?[\d.]+ ?\\%$|\d\.\d{3,}\(\d\d?\)/.test(outline(tokens)),
  );
}
