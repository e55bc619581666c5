// What each statement of `A \implies B \iff C` is claimed to follow from.
import type { Arrow, RelationSign } from "../latex/formula.ts";
import type { Excerpt } from "../support/excerpt.ts";
import { savedText } from "../support/source.ts";
import type { Link } from "./link.ts";

const ARROW =
  /\\(?:(implies|(?:R|Longr)ightarrow)|(iff|(?:L|Longl)eftrightarrow)|impliedby|(?:L|Longl)eftarrow)(?![A-Za-z])|([⇒⟹])|([⇔⟺])/g;

/** Statements that stand together, by their positions. */
export interface Part {
  readonly members: readonly number[];
  /** Before it. */
  readonly direction?: Arrow["direction"];
}

/** Sets of premises, any one of which may bear a statement out. A refutation is of the first. */
export type Demand = readonly (readonly number[])[];

export interface Role {
  /** All must be met. */
  readonly demands: readonly Demand[];
  /** Nothing implies it, so it need not hold. */
  readonly isHypothesis: boolean;
  /** What its arrow starts from is outside the formula, or could not be told. */
  readonly lacksPremise: boolean;
}

/** The maths of a directive between its arrows. */
export function splitAtArrows(text: Excerpt): (Pick<Part, "direction"> & { readonly text: Excerpt })[] {
  const arrows = [...text.text.matchAll(ARROW)];
  return [undefined, ...arrows].map((arrow, index) => ({
    direction: arrow && (arrow[1] || arrow[3] ? "forward" : arrow[2] || arrow[4] ? "both" : "back"),
    text: text.slice(arrow ? arrow.index + arrow[0].length : 0, arrows[index]?.index),
  }));
}

/** In `x > 1 \to x^2 > 1`, the arrow is a sign of the chain, and may be a limit or an implication. */
export function roleBeside({ chain: { signs } }: Link): Role | undefined {
  const isArrow = (sign: RelationSign, index: number): boolean =>
    !sign.operator && index > 0 && index < signs.length - 1 && /\\to|rightarrow|→/.test(savedText(sign.span));
  return signs.length < 10 && signs.some(isArrow)
    ? { demands: [], isHypothesis: false, lacksPremise: true }
    : undefined;
}

export function rolesOf(parts: readonly Part[]): Map<number, Role> {
  const roles = new Map<number, Role>();
  parts.forEach(({ members, direction }, index) => {
    const [previous, next] = [parts[index - 1]?.members ?? [], parts[index + 1]];
    const isImplied = direction === "forward" || direction === "both";
    const demands: Demand[] = [];
    if (isImplied && previous.length > 0) {
      // A later step may still draw on the opening hypothesis.
      const earlier = [...new Set([...parts[0].members, ...(parts[index - 2]?.members ?? []), ...previous])];
      demands.push(earlier.length > previous.length ? [previous, parts[0].members, earlier] : [previous]);
    }
    if (next && next.members.length > 0 && (next.direction === "both" || next.direction === "back"))
      demands.push([next.members]);
    const lacksPremise = isImplied && previous.length === 0;
    const isHypothesis = demands.length === 0 && (direction ?? next?.direction) !== undefined;
    for (const member of members) roles.set(member, { demands, isHypothesis, lacksPremise });
  });
  return roles;
}
