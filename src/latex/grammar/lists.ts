import type { Expr } from "../../expr/tree.ts";
import { isMark, itemsOf, type Token } from "../token.ts";
import { RELATIONS } from "../vocabulary.ts";
import { isThousandsComma } from "./numbers.ts";
import type { Reader } from "./reader.ts";

/**
 * Inside brackets a comma parts items, as in `(1,200)`, unless only thousands can be meant, as in `(1,000)`.
 * In a bracket that `mayBeValue`, so does one in a calculation: `(1,200 + x)`.
 */
export function splitList(tokens: readonly Token[], mayBeValue = false): Token[][] {
  const parts: Token[][] = [[]];
  let computes: boolean | undefined;
  const isInNumber = (index: number): boolean => {
    if (!isThousandsComma(tokens, index)) return false;
    computes ??=
      mayBeValue && tokens.some((token) => token.kind === "mark" && /^[+/]$|^\\(cdot|times)$/.test(token.text));
    return computes || tokens[index + 1].text === "0";
  };
  tokens.forEach((token, index) => {
    if (isMark(token, ",") && !isInNumber(index)) parts.push([]);
    else parts[parts.length - 1].push(token);
  });
  return parts;
}

export function readItems(reader: Reader, group: Token, mayBeValue = false): Expr[] {
  return splitList(itemsOf(group), mayBeValue).map((tokens) => reader.expressionOf(tokens));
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

/** The lone double bar of a divergence, as in `D(p \| q)` or `D(p || q)`. */
function holdsDoubleBar(items: readonly Token[]): boolean {
  const positionsOf = (bar: string): number[] => items.flatMap((token, index) => (isMark(token, bar) ? [index] : []));
  const [doubles, singles] = [positionsOf("\\|"), positionsOf("|")];
  return (
    (doubles.length === 1 && doubles[0] > 0) ||
    (singles.length === 2 && singles[0] > 0 && singles[1] === singles[0] + 1)
  );
}

/** Whether a bracket holds an event or a conditioning bar, as in `P(X = 1)` or `p(x | y)`. */
export function holdsEvent(group: Token): boolean {
  const items = itemsOf(group);
  if (items.some(isRelationSign)) return true;
  const hasBar = items.some((token) => token.kind === "mark" && (token.text.endsWith("|") || token.text === "\\mid"));
  return hasBar && (conditioningBar(items) >= 0 || holdsDoubleBar(items));
}
