// Groups chains that say one thing together, as `x = 2 \text{ or } x = 3` and `x = 2, 3` do.
import { sameTree } from "../expr/key.ts";
import type { Expr } from "../expr/tree.ts";
import type { Chain } from "../latex/formula.ts";

export interface Statement {
  /** Each chain, with the place of its first link among the formula's. */
  readonly parts: { readonly chain: Chain; readonly start: number }[];
  /** The values that are listed for one name. */
  readonly values: Expr[];
}

const MOST_VALUES = 12;

/** The name and the value of a chain such as `x = 2`. */
function assignmentOf({ sides, signs }: Chain): readonly [Expr, Expr] | undefined {
  const [name, value] = [sides[0].expr, sides[1]?.expr];
  return signs.length === 1 && signs[0].operator === "=" && name?.kind === "symbol" && value
    ? [name, value]
    : undefined;
}

function furtherValue(chain: Chain, { parts, values }: Statement): Expr | undefined {
  const [name] = assignmentOf(parts[0].chain) ?? [];
  if (!name || values.length >= MOST_VALUES || (chain.joint !== "or" && chain.joint !== "beside")) return undefined;
  if (chain.signs.length === 0) return chain.sides[0].expr;
  const [other, value] = assignmentOf(chain) ?? [];
  return other && sameTree(name, other) ? value : undefined;
}

export function statementsOf(chains: readonly Chain[]): Statement[] {
  const statements: Statement[] = [];
  let start = 0;
  for (const chain of chains) {
    const last = statements.at(-1);
    const value = last && furtherValue(chain, last);
    if (value) last.values.push(value);
    if (chain.signs.length === 0) continue;
    if (value) last.parts.push({ chain, start });
    else statements.push({ parts: [{ chain, start }], values: assignmentOf(chain)?.slice(1) ?? [] });
    start += chain.signs.length;
  }
  return statements;
}
