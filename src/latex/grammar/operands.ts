import type { Expr } from "../../expr/tree.ts";
import { isGroup, isMark, itemsOf, type Token } from "../token.ts";
import { commands, DECORATIONS, ELLIPSIS } from "../vocabulary.ts";
import { isNameStart } from "./names.ts";
import { startsNumber } from "./numbers.ts";
import type { Reader } from "./reader.ts";

export const BIG_OPERATORS: ReadonlySet<string> = commands("sum prod int oint partial nabla");
const OPERAND_COMMANDS = commands("frac binom sqrt root infty emptyset");

export function isBar(token: Token | undefined): boolean {
  return isMark(token, "|") || isMark(token, "\\|");
}

export function isBracket(token: Token | undefined): boolean {
  return isGroup(token, "(") || isGroup(token, "[") || isGroup(token, "\\{");
}

/** The bracket that comes next, even where it is wrapped in braces as in `\sin{(x)}`. */
export function bracketAhead(reader: Reader): Token | undefined {
  const token = reader.peek();
  const inner = token && isGroup(token, "{") && itemsOf(token).length === 1 ? itemsOf(token)[0] : token;
  return isBracket(inner) ? inner : undefined;
}

/** Whether what comes next multiplies what was just read, with no sign between them. */
export function startsFactor(reader: Reader): boolean {
  const token = reader.peek();
  if (!token) return false;
  if (isNameStart(token) || token.items !== undefined) return token.kind !== "mark";
  if (isBar(token)) return reader.openBars === 0 && !reader.sees("_", 1) && !reader.sees("^", 1);
  if (token.text === ELLIPSIS) return reader.notation.ellipses === true;
  const isCommand = OPERAND_COMMANDS.has(token.text) || BIG_OPERATORS.has(token.text) || DECORATIONS.has(token.text);
  return startsNumber(reader) || (token.kind === "mark" && isCommand);
}

export function isTermSign(token: Token | undefined): boolean {
  return (
    token?.kind === "mark" &&
    (token.text === "+" || token.text === "-" || token.text === "\\pm" || token.text === "\\mp")
  );
}

/** Where the term that holds the token at `from` ends. */
export function endOfTerm(tokens: readonly Token[], from: number): number {
  let bars = 0;
  for (let end = from + 1; end < tokens.length; end++) {
    if (isMark(tokens[end], "|")) bars++;
    const followsOperator = tokens[end - 1].kind === "mark" && /^([_^/]|\\cdot|\\times)$/.test(tokens[end - 1].text);
    if (isTermSign(tokens[end]) && !followsOperator && bars % 2 === 0) return end;
  }
  return tokens.length;
}

export function productOf(reader: Reader, factors: Expr[], start: number): Expr {
  return factors.length === 1 ? factors[0] : { kind: "multiply", factors, span: reader.spanFrom(start) };
}
