// Cuts a row into the statements that stand side by side on it.

import type { Arrow, Joint } from "../formula.ts";
import { isRelationSign } from "../grammar/lists.ts";
import { isBetweenDigits } from "../grammar/numbers.ts";
import { isMark, itemsOf, type Token } from "../token.ts";
import { directionOf, isAside, isOperator, JOINING_MARKS, jointAt, needsOperand } from "./joints.ts";

export interface Segment {
  readonly joint: Joint;
  readonly direction?: Arrow["direction"];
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
  /** Of an arrow that ends the row. */
  readonly direction?: Arrow["direction"];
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

/** The formulas that are cited among some tokens. */
export function citesIn(tokens: readonly Token[]): string[] {
  return tokens.flatMap((token) => (token.kind === "cite" ? [token.text] : citesIn(itemsOf(token))));
}

class RowCutter {
  readonly segments: Segment[] = [];
  readonly cites: string[] = [];
  hasRemark = false;
  private column = 0;
  private segment = this.begin("row");
  private readonly ahead: readonly boolean[];

  constructor(private readonly tokens: readonly Token[]) {
    this.ahead = relationsAhead(tokens);
    for (let index = 0; index < tokens.length; index++) this.pass(index);
  }

  private begin(joint: Joint, direction?: Arrow["direction"]): Segment {
    this.segment = { joint, direction, tokens: [], indent: this.column, hasRelation: false };
    this.segments.push(this.segment);
    return this.segment;
  }

  private pass(index: number): void {
    const { tokens, segment } = this;
    const token = tokens[index];
    if (isMark(token, "&")) {
      this.column++;
      if (isRelationSign(tokens[index - 1])) segment.alignedAt ??= this.column;
      return;
    }
    const before = segment.tokens.at(-1);
    const opensColumn = index > 0 && isMark(tokens[index - 1], "&");
    const isSetOff = token.gap === "wide" || (opensColumn && segment.hasRelation);
    const isApart = isSetOff && before !== undefined && !needsOperand(before);
    const isRemark = isAside(token, before, isSetOff);
    const joint = isRemark
      ? "words"
      : (jointAt(tokens, index, before) ?? (isApart && token.kind === "text" ? "words" : undefined));
    // Cut at its decimal comma, `1,5 + 1 = 2,5` would leave a false `5 + 1 = 2`.
    if (joint && !(this.ahead[index] && isBetweenDigits(tokens, index))) this.join(token, joint);
    else {
      if (isApart && this.startsStatement(index)) this.begin(segment.joint === "proviso" ? "proviso" : "beside");
      this.take(token, opensColumn);
    }
  }

  /** Whether a token that is set apart begins a statement, as against going on with one. */
  private startsStatement(index: number): boolean {
    const { tokens, segment, ahead } = this;
    const token = tokens[index];
    if (isRelationSign(token))
      return segment.hasRelation && isMark(tokens[index - 1], "&") && isMark(tokens[index - 2], "&");
    if (isOperator(token)) return token.text === "-" && segment.hasRelation && ahead[index] && this.column % 2 === 0;
    return segment.hasRelation || ahead[index];
  }

  private join(token: Token, joint: Joint): void {
    const previous = this.segment;
    this.hasRemark ||= token.kind !== "mark" && (joint === "words" || joint === "proviso");
    for (const label of citesIn([token])) this.cites.push(label);
    const isCondition = token.kind === "group" && itemsOf(token).some(isRelationSign);
    for (const inner of isCondition ? cutRow(itemsOf(token)).segments : [])
      this.segments.push({ ...inner, joint: "proviso" });
    // A proviso runs on over commas, as in "for x > 0, y > 0", and a comma after "so" changes nothing.
    const isWeaker =
      joint === "beside" &&
      (previous.joint === "proviso" || (previous.tokens.length === 0 && previous.joint !== "row"));
    const waiting = previous.tokens.length === 0 ? previous.direction : undefined;
    this.begin(isWeaker ? previous.joint : joint, directionOf(token, joint) ?? waiting);
  }

  private take(token: Token, opensColumn: boolean): void {
    const { segment } = this;
    if (segment.tokens.length === 0) segment.indent = this.column;
    if (isRelationSign(token)) {
      segment.hasRelation = true;
      if (opensColumn) segment.alignedAt ??= this.column;
    }
    segment.tokens.push(token);
  }
}

export function cutRow(tokens: readonly Token[]): CutRow {
  const { segments, cites, hasRemark } = new RowCutter(tokens);
  const last = segments[segments.length - 1];
  const direction = last.tokens.length === 0 ? last.direction : undefined;
  return { segments: segments.filter((segment) => segment.tokens.length > 0), cites, hasRemark, direction };
}
