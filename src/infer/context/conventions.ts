// What statistics means by a symbol without saying so.
import { countOf, meanNamed, sumsIn } from "../../claims/means.ts";
import { symbol } from "../../expr/build.ts";
import type { Expr } from "../../expr/tree.ts";
import { type Fact, factOf, type Origin } from "./facts.ts";

/** Beside a sum with no bounds, `n` counts its terms. */
function countNamed(name: string, link: Expr): Expr | undefined {
  const sum = /^[nN]$/.test(name) ? sumsIn(link).find(({ range }) => !range) : undefined;
  return sum && countOf(sum);
}

export function conventionalFact(name: string, link: Expr, origin: Origin): Fact | undefined {
  const value = countNamed(name, link) ?? meanNamed(name, link);
  return value && factOf(symbol(name), value, origin);
}
