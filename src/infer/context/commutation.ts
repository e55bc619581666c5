// Rules such as `ab = -ba` and `xp - px = c`, which nobody writes of numbers.

import type { Expr } from "../../expr/tree.ts";
import type { Chain } from "../../latex/formula.ts";
import { isMark, someToken } from "../../latex/token.ts";

export type Pair = readonly [string, string];

function termsOf(side: Expr): readonly Expr[] {
  return side.kind === "add" ? side.terms : [side];
}

/** The two different letters that a term ends in. */
function pairIn(term: Expr): Pair | undefined {
  if (term.kind === "negate") return pairIn(term.operand);
  const [first, second] = term.kind === "multiply" ? term.factors.slice(-2) : [];
  const left = first?.kind === "negate" ? first.operand : first;
  return left?.kind === "symbol" && second?.kind === "symbol" && left.name !== second.name
    ? [left.name, second.name]
    : undefined;
}

/** The letters whose product opens a short side, and stands in the other order beside it or on the next side. */
export function exchangedIn({ sides }: Chain): Pair[] {
  return sides.flatMap(({ expr, tokens }, index) => {
    const [first, ...others] = expr ? termsOf(expr) : [];
    const pair = first?.kind === "multiply" && first.factors.length === 2 && others.length < 2 && pairIn(first);
    if (!pair || someToken(tokens, (token) => isMark(token, "\\cdot"))) return [];
    const next = sides[index + 1]?.expr;
    const terms = others.length > 0 || !next ? others : termsOf(next);
    return terms.some((term) => `${pairIn(term)}` === `${pair.toReversed()}`) ? [pair] : [];
  });
}
