import { sameTree } from "../expr/key.ts";
import type { Rational } from "../expr/rational.ts";
import type { Condition, Expr, NumberNode, RelationNode, RelationOperator } from "../expr/tree.ts";
import { dependsOn } from "../expr/variables.ts";
import { joinLatex } from "./spell.ts";

/** How tightly a printed form holds together. An `OPEN` one, such as a sum over an index, swallows what follows. */
export const LOGIC = 0;
export const RELATION = 1;
export const SETS = 2;
export const SUM = 3;
export const SIGNED = 4;
export const OPEN = 5;
export const PRODUCT = 6;
export const FRACTION = 7;
export const POWER = 8;
export const ATOM = 9;

export type Printed = readonly [latex: string, binding: number];

export const RELATION_SIGNS: Record<RelationOperator, string> = {
  "=": "=",
  "!=": "\\ne",
  "<": "<",
  "<=": "\\le",
  ">": ">",
  ">=": "\\ge",
  approx: "\\approx",
  in: "\\in",
  notIn: "\\notin",
  distributed: "\\sim",
};
export const SET_SIGNS = { intersection: "\\cap", union: "\\cup", difference: "\\setminus" };
export const CONSTANTS = { pi: "\\pi", e: "e", i: "i", infinity: "\\infty" };
export const EXTREMA = { min: "\\min", max: "\\max", argmin: "\\arg\\min", argmax: "\\arg\\max" };
export const HAS_COMMAND = /^(a(rc)(sin|cos|tan)|(sin|cos|tan|cot)h?|sec|csc|exp|ln|det|min|max|Phi|Gamma)$/;
export const LETTER_NAMES: Record<string, string> = {
  Beta: "\\mathrm{B}",
  digamma: "\\psi",
  expectation: "\\mathbb{E}",
};

export function bracketed(latex: string, open = "(", close = ")"): string {
  const isTall = /\\(frac|sum|prod|int|binom|begin|left)/.test(latex);
  return isTall ? `${joinLatex(`\\left${open}`, latex)}\\right${close}` : joinLatex(open, latex) + close;
}

function printMagnitude(value: Rational, decimals: number | undefined): Printed {
  const scaled = decimals ? value.numerator * 10n ** BigInt(decimals) : 0n;
  if (decimals && scaled % value.denominator === 0n) {
    const digits = `${scaled / value.denominator}`.padStart(decimals + 1, "0");
    return [`${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`, ATOM];
  }
  return value.isInteger ? [`${value}`, ATOM] : [`\\frac{${value.numerator}}{${value.denominator}}`, FRACTION];
}

export function printNumber({ value, decimals, truncated }: NumberNode): Printed {
  const [latex, binding] = printMagnitude(value.abs(), decimals);
  return value.sign < 0 ? [`-${latex}`, SIGNED] : [truncated ? `${latex}\\ldots` : latex, binding];
}

/** Joins two factors so that they cannot be misread as a longer number, a mixed number or a function's value. */
export function timesSign(left: string, right: string, previous: Expr): string {
  if (/^\d/.test(right) || (/\d$/.test(left) && right.startsWith("\\frac"))) return " \\cdot ";
  const endsInName = previous.kind === "symbol" && /^\\(Phi|Gamma|psi|math)|'$/.test(previous.name);
  if (endsInName && /^(\\left)?\(/.test(right)) return " \\cdot ";
  const isTight = previous.kind === "number" || (left.endsWith(")") && /^(\\left)?\(/.test(right));
  return isTight ? "" : " ";
}

/** `0 < x` and `x \le a` make one chain. */
export function continues(first: Condition, second: RelationNode): boolean {
  const isAligned =
    first.kind === "relation" && /^[<>]/.test(first.operator) && first.operator[0] === second.operator[0];
  return isAligned && sameTree(first.right, second.left);
}

/** Whether a term ends in a sum or limit that would take in later terms, because they hold its variable. */
export function reachesOver(term: Expr, later: readonly Expr[]): boolean {
  if (term.kind === "negate" || term.kind === "plusMinus") return reachesOver(term.operand, later);
  if (term.kind === "multiply") return reachesOver(term.factors[term.factors.length - 1], later);
  if (term.kind !== "series" && term.kind !== "limit" && term.kind !== "extremum") return false;
  return later.some((other) => dependsOn(other, term.variable)) || reachesOver(term.body, later);
}
