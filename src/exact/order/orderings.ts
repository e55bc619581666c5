import { add, relation, symbol, ZERO } from "../../expr/build.ts";
import { freeSymbols, substitute } from "../../expr/variables.ts";
import { nonNegative, stepTo } from "./inequality.ts";
import type { Method } from "./search.ts";
import { isRationalInSymbols } from "./terms.ts";

const MOST_SYMBOLS = 4;

function permutationsOf(names: readonly string[]): string[][] {
  if (names.length === 0) return [[]];
  return names.flatMap((name, at) => permutationsOf(names.toSpliced(at, 1)).map((rest) => [name, ...rest]));
}

/** For a polynomial that vanishes where its symbols are all equal: in each order of them, write it in their gaps. */
export const byOrderings: Method = (goal, search) => {
  const { algebra } = search;
  const names = [...freeSymbols(goal.expr)];
  if (goal.strict || !isRationalInSymbols(goal.expr) || names.length < 2 || names.length > MOST_SYMBOLS)
    return undefined;
  if (!algebra.isZero(substitute(goal.expr, new Map(names.map((name) => [name, symbol(names[0])]))))) return undefined;

  const signed = names.filter((name) => !algebra.signsOf(symbol(name)).negative);
  const blank = names.reduce((region, name) => region.forgetting(name), search.glance);
  const holdsInOrder = (order: readonly string[]): boolean => {
    // The names now stand for the least value and the gaps, so a symmetric goal is the same in every order.
    const sums = order.map((name, at) => [name, add(...names.slice(0, at + 1).map(symbol))] as const);
    const gaps = names.slice(signed.includes(order[0]) ? 0 : 1);
    const region = blank.assuming(...gaps.map((name) => relation(symbol(name), ">=", ZERO)));
    return region.show(nonNegative(substitute(goal.expr, new Map(sums)))) !== undefined;
  };
  const move = "order the variables and expand in their gaps";
  return permutationsOf(names).every(holdsInOrder) ? [stepTo(move, goal, algebra)] : undefined;
};
