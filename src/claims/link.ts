import { nodesOf } from "../expr/traverse.ts";
import type { Expr, RelationNode } from "../expr/tree.ts";
import { isAntiderivative } from "../expr/variables.ts";
import type { Chain, RelationSign, Side } from "../latex/formula.ts";
import { attachment } from "../support/attachment.ts";
import { InputError } from "../support/errors.ts";
import { type Span, savedText, spanOver } from "../support/source.ts";

/** One relation sign with the sides next to it. */
export interface Link {
  readonly left: Side;
  readonly sign: RelationSign;
  readonly right: Side;
  readonly span: Span;
  readonly chain: Chain;
  /** Rows are counted only where one before the last has a condition: a condition at the very end covers them all. */
  readonly row: number;
}

export function linksOf(chains: readonly Chain[]): Link[] {
  const lastRow = chains.findLastIndex(({ joint }) => joint === "row");
  const isByRow = chains.some(({ joint }, index) => joint === "proviso" && index < lastRow);
  let row = 0;
  return chains.flatMap((chain) => {
    if (isByRow && chain.joint === "row") row++;
    return chain.signs.map((sign, index) => {
      const [left, right] = [chain.sides[index], chain.sides[index + 1]];
      return { left, sign, right, span: spanOver(left.span, right.span), chain, row };
    });
  });
}

/** Splits a list before each item at which `startsRun` holds. */
export function runsOf<T>(items: readonly T[], startsRun: (item: T, index: number) => boolean): T[][] {
  const runs: T[][] = [];
  items.forEach((item, index) => {
    if (index === 0 || startsRun(item, index)) runs.push([item]);
    else runs[runs.length - 1].push(item);
  });
  return runs;
}

/** Throws where a side or the sign cannot be read. */
export function relationOf({ left, sign, right, span }: Link): RelationNode {
  if (left.error) throw left.error;
  if (right.error) throw right.error;
  if (!sign.operator) throw new InputError(`the sign ${savedText(sign.span)} cannot be checked`, sign.span);
  return { kind: "relation", operator: sign.operator, left: left.expr, right: right.expr, span };
}

const integratedByChain = attachment<Chain, ReadonlySet<string>>();

/** The variables of a chain's antiderivatives, found once for all its links. */
export function integratedIn(chain: Chain): ReadonlySet<string> {
  const nodesOfSide = ({ expr }: Side): Expr[] => (expr ? nodesOf(expr) : []);
  const variables =
    integratedByChain.get(chain) ??
    new Set(chain.sides.flatMap(nodesOfSide).flatMap((node) => (isAntiderivative(node) ? node.variable : [])));
  integratedByChain.set(chain, variables);
  return variables;
}
