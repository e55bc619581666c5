// Joins the statements of successive rows into chains of sides and signs.
import type { Joint, RelationSign } from "../formula.ts";
import { isRelationSign } from "../grammar/lists.ts";
import { isMark, itemsOf, someToken, type Token } from "../token.ts";
import { RELATIONS } from "../vocabulary.ts";
import { type Row, rowsOf } from "./rows.ts";
import { type CutRow, cutRow, isOperator, type Segment } from "./segments.ts";

/** A chain whose sides are still tokens. */
export interface Draft {
  readonly joint: Joint;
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
  const cites = [...cut.cites];
  someToken(itemsOf(token), (item) => item.kind === "cite" && cites.push(item.text) < 0);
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

export function draftsOf(tokens: readonly Token[]): Draft[] {
  const rows = rowsOf(tokens);
  const cuts = rows.map((row) => cutRow(row.tokens));
  const drafts: Draft[] = [];
  const byColumn = new Map<number, Draft>();
  let open: Draft | undefined;
  let isOpenEnded = false;
  let pendingJoint: Joint = "row";
  cuts.forEach((cut, rowIndex) => {
    const row = rows[rowIndex];
    let main: Draft | undefined;
    cut.segments.forEach((segment, index) => {
      const aligned = segment.alignedAt === undefined ? undefined : byColumn.get(segment.alignedAt);
      let draft: Draft | undefined;
      if (isRelationSign(segment.tokens[0]) && !isMark(row.tokens[0], ":"))
        draft = index === 0 ? (aligned ?? open) : aligned?.joint === "beside" ? aligned : main;
      else if (index === 0 && open && continuesSide(segment, open, cuts[rowIndex + 1], isOpenEnded)) draft = open;
      if (!draft) {
        draft = { joint: segment.joint === "row" ? pendingJoint : segment.joint, sides: [[]], signs: [] };
        drafts.push(draft);
      }
      append(draft, segment, row, cut);
      if (segment.alignedAt !== undefined) byColumn.set(segment.alignedAt, draft);
      else if (index === 0 && draft !== open && segment.joint !== "proviso") byColumn.clear();
      if (!main || segment.joint === "implies") main = draft;
    });
    const isRemarkOnly = isMark(row.tokens[0], ":") || (main?.signs.length === 0 && main.joint !== "row");
    if (main && !isRemarkOnly) open = main;
    isOpenEnded = main !== undefined && !isRemarkOnly && !/^[.,;]$/.test(row.tokens[row.tokens.length - 1].text);
    const isArrow = row.tokens.some((token) => isMark(token, "\\implies") || isMark(token, "\\iff"));
    pendingJoint = main && !isRemarkOnly ? "row" : isArrow && !isRemarkOnly ? "implies" : "words";
  });
  return drafts;
}
