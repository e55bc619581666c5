// Inequalities that hold with room to spare, by enclosures on ever smaller boxes.

import { type Bounds, enclose } from "../../enclosure/enclose.ts";
import { symbol } from "../../expr/build.ts";
import { freeSymbols } from "../../expr/variables.ts";
import { boundsOn } from "./bounds.ts";
import { stepTo } from "./inequality.ts";
import { enclosureOf } from "./samples.ts";
import type { Method, Search } from "./search.ts";

type Box = ReadonlyMap<string, Bounds>;

const MOST_SYMBOLS = 2;
const BOXES_PER_DEPTH = 60;
const MOST_HALVINGS = 14;

function rangeOf(name: string, search: Search): Bounds {
  const { lower, upper } = boundsOn(symbol(name), search);
  const enclosed = (bounds: typeof lower): Bounds[] =>
    bounds.filter(({ value }) => freeSymbols(value).size === 0).map(({ value }) => enclose(value, new Map()));
  return {
    lower: Math.max(...enclosed(lower).map((bound) => bound.lower)),
    upper: Math.min(...enclosed(upper).map((bound) => bound.upper)),
  };
}

/** Any point will do, so rounding is harmless. An infinite range is cut ever further out. */
function cutOf({ lower, upper }: Bounds): number {
  if (lower < 0 && upper > 0) return 0;
  if (upper === Infinity) return 2 * lower + 1;
  return lower === -Infinity ? 2 * upper - 1 : (lower + upper) / 2;
}

export const bySubdivision: Method = (goal, search) => {
  const names = [...freeSymbols(goal.expr)];
  if (names.length > MOST_SYMBOLS) return undefined;
  const facts = search.region.constraints.filter(({ expr }) =>
    [...freeSymbols(expr)].every((name) => names.includes(name)),
  );
  let boxesLeft = BOXES_PER_DEPTH * search.depth;
  const holdsOn = (box: Box, halvings: number): boolean => {
    const { budget } = search.algebra;
    const { lower, upper } = enclosureOf(goal.expr, box, budget);
    if (
      lower > 0 ||
      (lower === 0 && !goal.strict) ||
      facts.some(({ expr }) => enclosureOf(expr, box, budget).upper < 0)
    )
      return true;
    if (upper < 0 || halvings >= MOST_HALVINGS * names.length || boxesLeft-- <= 0) return false;
    const name = names[halvings % names.length];
    const range = box.get(name) as Bounds;
    const cut = cutOf(range);
    const halves = [
      { ...range, upper: cut },
      { ...range, lower: cut },
    ];
    return halves.every((half) => holdsOn(new Map(box).set(name, half), halvings + 1));
  };
  const whole = new Map(names.map((name) => [name, rangeOf(name, search)]));
  const isBox = [...whole.values()].every(({ lower, upper }) => lower <= upper);
  return isBox && holdsOn(whole, 0) ? [stepTo("enclose in intervals, box by box", goal, search.algebra)] : undefined;
};
