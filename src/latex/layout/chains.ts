// Joins the statements of successive rows into chains of sides and signs.

import type { Arrow, Joint, RelationSign } from "../formula.ts";
import { isRelationSign } from "../grammar/lists.ts";
import { isMark, itemsOf, type Token } from "../token.ts";
import { RELATIONS } from "../vocabulary.ts";
import { isOperator } from "./joints.ts";
import { type Row, rowsOf } from "./rows.ts";
import { type CutRow, citesIn, cutRow, type Segment } from "./segments.ts";

/** A chain whose sides are still tokens. */
export interface Draft {
  readonly joint: Joint;
  readonly arrow?: Arrow;
  readonly sides: Token[][];
  readonly signs: RelationSign[];
}

function markOf(sign: Token, row: CutRow): RelationSign["marked"] {
  const note = itemsOf(sign)
    .map((token) => token.text)
    .join("")
    .toLowerCase();
  if (/^(:=|=:|\\equiv)$/.test(sign.text) || /^\s*(def|\\delta$|\\triangle)/.test(note)) return "definition";
  if (/^[!?]$|set/.test(note)) return "demand";
  return note || row.hasRemark ? "explained" : undefined;
}

function signOf(token: Token, row: Row, cut: CutRow): RelationSign {
  const cites = [...cut.cites, ...citesIn(itemsOf(token))];
  return {
    operator: RELATIONS.get(token.text),
    span: token.span,
    labels: row.labels,
    cites,
    marked: markOf(token, cut),
  };
}

function lastSide(draft: Draft): Token[] {
  return draft.sides[draft.sides.length - 1];
}

function append(draft: Draft, segment: Segment, row: Row, cut: CutRow): void {
  segment.tokens.forEach((token, index) => {
    const side = lastSide(draft);
    // A sign at the end of a row is often repeated at the start of the next.
    const isRepeated = index === 0 && isOperator(token) && side.at(-1)?.text === token.text;
    if (isRepeated) return;
    if (!isRelationSign(token)) side.push(token);
    else if (side.length > 0 || draft.signs.length === 0 || index > 0) {
      draft.signs.push(signOf(token, row, cut));
      draft.sides.push([]);
    }
  });
}

/** Whether the first statement of a row goes on with the last side of the row above. */
function continuesSide(segment: Segment, open: Draft, nextRow: CutRow | undefined, isOpenEnded: boolean): boolean {
  const [first] = segment.tokens;
  const last = lastSide(open).at(-1);
  if (segment.joint !== "row") return false;
  if (last === undefined || isOperator(last)) return true;
  if (!isOpenEnded) return false;
  if (isOperator(first) && !isMark(first, "-")) return true;
  if (segment.hasRelation)
    return isMark(first, "-") && segment.indent > 0 && segment.alignedAt === undefined && open.signs.length === 0;
  const isLeftSide = isRelationSign(nextRow?.segments[0]?.tokens[0]) && segment.indent === 0 && !isOperator(first);
  return !isLeftSide && (isOperator(first) || (segment.indent > 0 && open.signs.length > 0 && first.gap === "wide"));
}

class Drafter {
  readonly drafts: Draft[] = [];
  /** The chain whose sign last stood in each column. */
  private readonly byColumn = new Map<number, Draft>();
  /** The chain that a row goes on with, unless its column says otherwise. */
  private open: Draft | undefined;
  /** Whether the row above ended without punctuation. */
  private isOpenEnded = false;
  /** Set by a row that holds only words or an arrow. */
  private pendingJoint: Joint = "row";
  private pendingDirection: Arrow["direction"] | undefined;

  pass(row: Row, cut: CutRow, next: CutRow | undefined): void {
    const isIntertext = isMark(row.tokens[0], ":");
    let main: Draft | undefined;
    for (const segment of cut.segments) {
      const isFirst = main === undefined;
      const draft =
        (isIntertext ? undefined : this.continuedBy(segment, main, cut, next)) ?? this.begin(segment, isFirst);
      append(draft, segment, row, cut);
      if (segment.alignedAt !== undefined) this.byColumn.set(segment.alignedAt, draft);
      else if (isFirst && draft !== this.open && segment.joint !== "proviso") this.byColumn.clear();
      if (isFirst || segment.joint === "implies") main = draft;
    }
    const isRemark = isIntertext || (main?.signs.length === 0 && cut.segments[0].joint !== "row");
    const hasStatement = main !== undefined && !isRemark;
    const isArrow = !isRemark && row.tokens.some((token) => isMark(token, "\\implies") || isMark(token, "\\iff"));
    if (hasStatement) this.open = main;
    this.pendingDirection = cut.direction;
    this.isOpenEnded = hasStatement && !/^[.,;]$/.test(row.tokens[row.tokens.length - 1].text);
    this.pendingJoint = hasStatement ? "row" : isArrow ? "implies" : "words";
  }

  /** The chain that a statement is part of. `main` is the one that its row began with. */
  private continuedBy(
    segment: Segment,
    main: Draft | undefined,
    cut: CutRow,
    next: CutRow | undefined,
  ): Draft | undefined {
    const { open } = this;
    if (!isRelationSign(segment.tokens[0])) {
      return !main && open && continuesSide(segment, open, next, this.isOpenEnded) ? open : undefined;
    }
    const aligned = segment.alignedAt === undefined ? undefined : this.byColumn.get(segment.alignedAt);
    if (!main) return aligned ?? open;
    // A second column goes on from above only on a row that itself goes on.
    return aligned?.joint === "beside" && isRelationSign(cut.segments[0].tokens[0]) ? aligned : main;
  }

  private begin({ joint, direction: own }: Segment, opensRow: boolean): Draft {
    const direction = own ?? (opensRow ? this.pendingDirection : undefined);
    const arrow = direction && { direction, opensRow };
    const draft: Draft = { joint: joint === "row" ? this.pendingJoint : joint, arrow, sides: [[]], signs: [] };
    this.drafts.push(draft);
    return draft;
  }
}

export function draftsOf(tokens: readonly Token[]): Draft[] {
  const rows = rowsOf(tokens);
  const cuts = rows.map((row) => cutRow(row.tokens));
  const drafter = new Drafter();
  for (const [index, row] of rows.entries()) drafter.pass(row, cuts[index], cuts[index + 1]);
  return drafter.drafts;
}
