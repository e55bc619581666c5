import type { Expr } from "../../expr/tree.ts";
import { isMark, itemsOf, type Token } from "../token.ts";
import { RELATIONS } from "../vocabulary.ts";
import { isThousandsComma } from "./numbers.ts";
import type { Reader } from "./reader.ts";

/** Inside brackets a comma parts items, unless only thousands can be meant: `(1,000)` but `(1,200)`. */
export function splitList(tokens: readonly Token[]): Token[][] {
  const parts: Token[][] = [[]];
  const isInNumber = (index: number): boolean =>
    isThousandsComma(tokens, index) &&
    (tokens[index + 1].text === "0" ||
      tokens.some((token) => token.kind === "mark" && /^[+/]$|^\\(cdot|times)$/.test(token.text)));
  tokens.forEach((token, index) => {
    if (isMark(token, ",") && !isInNumber(index)) parts.push([]);
    else parts[parts.length - 1].push(token);
  });
  return parts;
}

export function readItems(reader: Reader, group: Token): Expr[] {
  return splitList(itemsOf(group)).map((tokens) => reader.expressionOf(tokens));
}

export function isRelationSign(token: Token | undefined): boolean {
  return token?.kind === "mark" && RELATIONS.has(token.text);
}

/** The position of a bar that cannot be half of an absolute value, or -1. */
export function conditioningBar(tokens: readonly Token[]): number {
  const explicit = tokens.findIndex((token) => isMark(token, "\\mid"));
  if (explicit >= 0) return explicit;
  const bars = tokens.flatMap((token, index) => (isMark(token, "|") && !isMark(tokens[index + 1], "_") ? [index] : []));
  return bars.length % 2 === 1 && bars[0] > 0 ? bars[0] : -1;
}

/** Whether a bracket holds an event or a conditioning bar, as in `P(X = 1)` or `p(x | y)`. */
export function holdsEvent(group: Token): boolean {
  const items = itemsOf(group);
  if (!items.some((token) => token.kind === "mark" && !/^[-+^_]$/.test(token.text))) return false;
  const isBetweenOperands = (token: Token, index: number): boolean =>
    isMark(token, "\\|") && index > 0 && items.filter((other) => isMark(other, "\\|")).length === 1;
  const isDoubleBar = (token: Token, index: number): boolean =>
    isMark(token, "|") &&
    isMark(items[index + 1], "|") &&
    index > 0 &&
    items.filter((other) => isMark(other, "|")).length === 2;
  return (
    conditioningBar(items) >= 0 ||
    items.some((token, index) => isRelationSign(token) || isBetweenOperands(token, index) || isDoubleBar(token, index))
  );
}
