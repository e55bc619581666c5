// The words, marks and asides that part one statement of a row from the next.
import type { Arrow, Joint } from "../formula.ts";
import { isRelationSign } from "../grammar/lists.ts";
import { isThousandsComma } from "../grammar/numbers.ts";
import { isBracket } from "../grammar/operands.ts";
import { isGroup, isMark, isScript, isSetApart, itemsOf, type Token } from "../token.ts";
import { OPERATORS } from "../vocabulary.ts";

const JOINING_WORDS: readonly (readonly [RegExp, Joint])[] = [
  [/^(and|resp(ectively)?)$/, "beside"],
  [/^or$/, "or"],
  [/^(so|thus|hence|therefore|then|impl(y|ies)|i\.?e)\b/, "implies"],
  [
    /^(if|for|when|whenever|where|with|provided|given|assuming|since|as|because|at|on|s\.t|such|subject|using|by|let|from)\b/,
    "proviso",
  ],
];
export const JOINING_MARKS: ReadonlyMap<string, Joint> = new Map([
  [",", "beside"],
  [";", "beside"],
  ["\\land", "beside"],
  ["\\lor", "or"],
  ["\\implies", "implies"],
  ["\\iff", "implies"],
  ["\\impliedby", "words"],
  ["\\forall", "proviso"],
  ["\\exists", "proviso"],
  ["\\because", "proviso"],
  [":", "words"],
]);

/** The way that a token which joins statements by `joint` points. */
export function directionOf({ text }: Token, joint: Joint | undefined): Arrow["direction"] | undefined {
  if (text === "\\impliedby") return "back";
  if (text === "\\iff" || /^\s*(iff|if and only if)\s*$/.test(text)) return "both";
  return joint === "implies" ? "forward" : undefined;
}

export function isOperator(token: Token | undefined): boolean {
  return token?.kind === "mark" && OPERATORS.has(token.text);
}

export function needsOperand(token: Token | undefined): boolean {
  return isOperator(token) || isRelationSign(token) || isScript(token);
}

/** Words join statements, unless they stand where only a quantity or a unit can. */
function jointOfWords(token: Token, before: Token | undefined, after: Token | undefined): Joint | undefined {
  if (isScript(before)) return undefined;
  const words = token.text.toLowerCase().replace(/^[\s,.;(]+|[\s,.;:)]+$/g, "");
  const [, joint] = JOINING_WORDS.find(([pattern]) => pattern.test(words)) ?? [];
  if (joint || token.kind === "word") return joint;
  if (/^\s*[(,.]|:\s*$/.test(token.text)) return "words";
  if (needsOperand(before) || (!before && (needsOperand(after) || isBracket(after)))) return undefined;
  if (!before) return token.text.endsWith(" ") || !after || after.gap === "wide" ? "words" : undefined;
  return token.gap === "wide" || words.includes(" ") || token.text.endsWith(" ") ? "words" : undefined;
}

/** `(\text{by parts})` or `(x > 0)` set off at the end of a statement. */
export function isAside(token: Token, before: Token | undefined, isSetOff: boolean): boolean {
  if (!(isGroup(token, "(") || isGroup(token, "[")) || needsOperand(before)) return false;
  const items = itemsOf(token);
  const isWordy = items[0]?.kind === "text" && items[0].text.trim().includes(" ");
  if (before === undefined) return false;
  if (items.some((item) => item.kind === "cite")) return true;
  const isLabel = items.every(
    (item) => item.kind === "digit" || item.kind === "text" || isMark(item, "*") || isMark(item, "."),
  );
  return (isSetOff && (isLabel || isWordy || items.some(isRelationSign))) || (token.gap === "thin" && isWordy);
}

/** How the token at `index` joins two statements, if it does. `before` is the last token of the statement so far. */
export function jointAt(tokens: readonly Token[], index: number, before: Token | undefined): Joint | undefined {
  const token = tokens[index];
  if (token.kind === "text" || token.kind === "word") {
    return jointOfWords(token, before, tokens[isMark(tokens[index + 1], "&") ? index + 2 : index + 1]);
  }
  if (token.kind === "cite") return "words";
  if (before === undefined && isItemLabel(token, tokens[index + 1])) return "beside";
  if (token.kind !== "mark" || isScript(before)) return undefined;
  if (token.text === ".")
    return tokens[index + 1]?.kind === "digit" && !tokens[index + 1].gap ? undefined : endsSentence(tokens, index);
  if (token.text === "," && isThousandsComma(tokens, index)) return undefined;
  const isRatio = token.text === ":" && before?.kind === "digit" && tokens[index + 1]?.kind === "digit";
  if (isRatio) return undefined;
  const isSetOffArrow = token.text === "\\to" && (token.gap === "wide" || before === undefined);
  return isSetOffArrow ? "implies" : JOINING_MARKS.get(token.text);
}

/** `(1)` or `(b)` in front of a statement. */
function isItemLabel(token: Token, next: Token | undefined): boolean {
  const [only, ...others] = isGroup(token, "(") ? itemsOf(token) : [];
  const isShort = only !== undefined && others.length === 0 && /^([\da-h]|[ivx]+)$/.test(only.text);
  return isShort && (isSetApart(next) || isMark(next, "&")) && !needsOperand(next);
}

/** Not in `0.\bar{3}` or `0.(3)`. */
function endsSentence(tokens: readonly Token[], index: number): Joint | undefined {
  const next = tokens[index + 1];
  return tokens[index - 1]?.kind === "digit" && (isMark(next, "\\bar") || (isGroup(next, "(") && !next.gap))
    ? undefined
    : "beside";
}
