// The places in a formula where one edit could be made.
import { childrenOf } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { type Span, savedText } from "../../support/source.ts";

export interface Site {
  readonly node: Expr;
  readonly span: Span;
  /** A term takes a sign or a factor before it. A leaf that is not a term can only be replaced. */
  readonly isTerm: boolean;
  /** It is a whole argument, body, numerator or denominator, where a sign or factor is less often put than outside. */
  readonly isInner: boolean;
  /** The `+` typed before it, in a sum. */
  readonly plus?: Span;
  /** The power whose exponent it is. */
  readonly exponentOf?: Expr;
}

const MOST_SITES = 120;
const EDITABLE: readonly string[] = ["number", "symbol", "call", "add", "divide"];

function plusBetween(before: Span | undefined, after: Span): Span | undefined {
  if (before?.file !== after.file || before.end > after.start) return undefined;
  const offset = savedText({ file: after.file, start: before.end, end: after.start }).lastIndexOf("+");
  return offset < 0 ? undefined : { file: after.file, start: before.end + offset, end: before.end + offset + 1 };
}

function holdsTerm(parent: Expr, child: Expr): boolean {
  if (child.kind === "relation" || child.kind === "logic" || child.kind === "set") return false;
  if (parent.kind === "series" && child !== parent.body) return false;
  if (parent.kind === "power") return child === parent.exponent || child.kind === "negate";
  return (parent.kind !== "multiply" && parent.kind !== "negate") || child.kind === "negate";
}

/** Later sites come first. A definition that is used twice has its sites once. */
export function sitesIn(roots: readonly Expr[]): Site[] {
  const sites = new Map<Span, Site>();
  const visit = (parent: Expr): void => {
    const children = childrenOf(parent);
    children.forEach((node, index) => {
      const { span } = node;
      const isTerm = holdsTerm(parent, node);
      if (span && !sites.has(span) && (isTerm || EDITABLE.includes(node.kind))) {
        const plus =
          parent.kind === "add" && node.kind !== "negate" ? plusBetween(children[index - 1]?.span, span) : undefined;
        sites.set(span, {
          node,
          span,
          isTerm,
          isInner: parent.kind === "call" || parent.kind === "divide" || "variable" in parent,
          plus,
          exponentOf: parent.kind === "power" && index === 1 ? parent : undefined,
        });
      }
      visit(node);
    });
  };
  for (const root of roots) visit(root);
  return [...sites.values()].reverse().slice(0, MOST_SITES);
}
