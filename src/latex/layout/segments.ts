// Cuts a row into the statements that stand side by side on it.
import type { Joint } from "../formula.ts";
import { isRelationSign } from "../grammar/lists.ts";
import { isThousandsComma } from "../grammar/numbers.ts";
import { isBracket } from "../grammar/operands.ts";
import { isGroup, isMark, isScript, itemsOf, someToken, type Token } from "../token.ts";
import { OPERATORS } from "../vocabulary.ts";

export interface Segment {
  readonly joint: Joint;
  readonly tokens: Token[];
  /** How many `&` stand before its first token. */
  indent: number;
  /** The column of the `&` next to one of its relation signs. */
  alignedAt?: number;
  hasRelation: boolean;
}

export interface CutRow {
  readonly segments: readonly Segment[];
  readonly cites: readonly string[];
  readonly hasRemark: boolean;
}

const JOINING_WORDS: readonly (readonly [RegExp, Joint])[] = [
  [/^(and|resp(ectively)?)$/, "beside"],
  [/^or$/, "or"],
  [/^(so|thus|hence|therefore|then|i\.?e)\b/, "implies"],
  [
    /^(if|for|when|whenever|where|with|provided|given|assuming|since|as|because|at|on|s\.t|such|subject|using|by|let|from)\b/,
    "proviso",
  ],
];
const JOINING_MARKS: ReadonlyMap<string, Joint> = new Map([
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

export function isOperator(token: Token | undefined): boolean {
  return token?.kind === "mark" && OPERATORS.has(token.text);
}

function needsOperand(token: Token | undefined): boolean {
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
function isAside(token: Token, before: Token | undefined, isSetOff: boolean): boolean {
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

function jointAt(tokens: readonly Token[], index: number, before: Token | undefined): Joint | undefined {
  const token = tokens[index];
  if (token.kind === "text" || token.kind === "word") {
    return jointOfWords(token, before, tokens[isMark(tokens[index + 1], "&") ? index + 2 : index + 1]);
  }
  if (token.kind === "cite") return "words";
  if (token.kind !== "mark" || isScript(before)) return undefined;
  if (token.text === ".")
    return tokens[index + 1]?.kind === "digit" && !tokens[index + 1].gap ? undefined : endsSentence(tokens, index);
  if (token.text === "," && isThousandsComma(tokens, index)) return undefined;
  const isSetOffArrow = token.text === "\\to" && (token.gap === "wide" || before === undefined);
  return isSetOffArrow ? "implies" : JOINING_MARKS.get(token.text);
}

function endsSentence(tokens: readonly Token[], index: number): Joint | undefined {
  return tokens[index - 1]?.kind === "digit" && isMark(tokens[index + 1], "\\bar") ? undefined : "beside";
}

/** For each token, whether a relation sign follows it before the next break in the row. */
function relationsAhead(tokens: readonly Token[]): boolean[] {
  const ahead: boolean[] = new Array(tokens.length).fill(false);
  for (let index = tokens.length - 2; index >= 0; index--) {
    const next = tokens[index + 1];
    const isBreak = next.kind === "text" || (next.kind === "mark" && JOINING_MARKS.has(next.text));
    ahead[index] = isRelationSign(next) || (ahead[index + 1] && !isBreak && next.gap !== "wide");
  }
  return ahead;
}

export function cutRow(tokens: readonly Token[]): CutRow {
  const segments: Segment[] = [];
  const cites: string[] = [];
  const ahead = relationsAhead(tokens);
  let hasRemark = false;
  let column = 0;
  const begin = (joint: Joint): Segment => {
    segments.push({ joint, tokens: [], indent: column, hasRelation: false });
    return segments[segments.length - 1];
  };
  let segment = begin("row");
  tokens.forEach((token, index) => {
    if (isMark(token, "&")) {
      column++;
      if (isRelationSign(tokens[index - 1])) segment.alignedAt ??= column;
      return;
    }
    const before = segment.tokens.at(-1);
    const opensColumn = isMark(tokens[index - 1], "&");
    const isSetOff = token.gap === "wide" || (opensColumn && segment.hasRelation);
    const isRemark = isAside(token, before, isSetOff);
    const joint = isRemark
      ? "words"
      : (jointAt(tokens, index, before) ??
        (isSetOff && token.kind === "text" && !needsOperand(before) && before ? "words" : undefined));
    if (joint) {
      const isWritten = token.kind !== "mark";
      hasRemark ||= isWritten && joint !== "implies" && joint !== "beside" && joint !== "or";
      someToken([token], (item) => item.kind === "cite" && cites.push(item.text) < 0);
      // A proviso runs on over commas: "for x > 0, y > 0".
      const isWeaker =
        joint === "beside" && (segment.joint === "proviso" || (before === undefined && segment.joint !== "row"));
      segment = begin(isWeaker ? segment.joint : joint);
      if (isRemark && itemsOf(token).some(isRelationSign)) {
        for (const inner of cutRow(itemsOf(token)).segments) segments.push({ ...inner, joint: "proviso" });
        segment = begin("words");
      }
      return;
    }
    const startsStatement = isOperator(token)
      ? ahead[index] && segment.hasRelation && token.text === "-" && column % 2 === 0
      : !isRelationSign(token);
    if (isSetOff && before && !needsOperand(before) && startsStatement && (segment.hasRelation || ahead[index])) {
      segment = begin(segment.joint === "proviso" ? "proviso" : "beside");
    } else if (opensColumn && segment.hasRelation && isRelationSign(token) && isMark(tokens[index - 2], "&"))
      segment = begin("beside");
    if (segment.tokens.length === 0) segment.indent = column;
    if (isRelationSign(token)) {
      segment.hasRelation = true;
      if (opensColumn) segment.alignedAt ??= column;
    }
    segment.tokens.push(token);
  });
  return { segments: segments.filter((each) => each.tokens.length > 0), cites, hasRemark };
}
