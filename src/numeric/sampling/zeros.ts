import { approximately } from "../../enclosure/arithmetic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { differentiate } from "../../expr/differentiate.ts";
import { keyOf } from "../../expr/key.ts";
import { Rational } from "../../expr/rational.ts";
import { nodesOf, someNode } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbols } from "../../expr/variables.ts";
import type { Budget } from "../../support/budget.ts";
import { progression } from "../../support/collections.ts";
import { attempt } from "../../support/errors.ts";
import type { Compiled } from "../evaluate/compile.ts";
import { refineRoot, signChanges } from "../evaluate/search.ts";
import { isolate } from "../evaluate/zeros/isolate.ts";
import { coefficientsOf } from "../evaluate/zeros/polynomial.ts";
import type { Doubles } from "../operators/doubles.ts";
import { isDear, isEstimated, isWave } from "../operators/kinds.ts";

type Finder = (others: readonly number[]) => number[];

const MAX_ZEROS = 12;
/** In units of work. The fast evaluator does not count for us, so the price goes by the kind of search. */
const PRICES = { solved: 300, sampled: 2000, wavy: 10_000, dear: 60_000 };
/** By price: where to look for changes of sign beyond a grid. Far enough out, doubles lose a wave's phase. */
const FAR_PLACES: Readonly<Record<number, readonly number[] | undefined>> = {
  [PRICES.sampled]: progression(0, 39, 8).map((exponent) => 10 ** exponent),
  [PRICES.wavy]: progression(0, 24, 1).map((step) => 30 * 1.23 ** step),
};

/** A search of the whole line is lost among endless waves, so this one keeps near the origin. */
function nearOrigin(program: Compiled): Finder {
  const grid = Array.from({ length: 401 }, (_, index) => Math.sinh((index - 200.3) / 50));
  return (others) => signChanges((x) => program.at([x, ...others]), grid);
}

function finderFor(doubles: Doubles, expr: Expr, name: string, others: readonly string[]): Finder {
  const isWavy = someNode(expr, (node) => isWave(node) && dependsOn(node, name));
  const everywhere = doubles.compileZeros(expr, name, others);
  if (!isWavy) return everywhere;
  const nearby = nearOrigin(doubles.compile(expr, [name, ...others]));
  return (point) => {
    const zeros = nearby(point);
    return zeros.length > 0 ? zeros : everywhere(point);
  };
}

/** Between each two neighbouring places at which the values are clearly of opposite signs. */
function crossingsAmong(program: Compiled, places: readonly number[], point: readonly number[]): number[] {
  const signed = places
    .toSorted((first, second) => first - second)
    .map((x) => ({ x, ...program.estimate([x, ...point]) }))
    .filter(({ value, error }) => Math.abs(value) > 8 * error || Math.abs(value) === Infinity);
  const valueAt = (x: number): number => program.at([x, ...point]);
  // The sign also changes at a pole, and where some part overflows.
  const vanishesAt = (x: number): boolean =>
    [0.99 * x, 1.01 * x]
      .map(valueAt)
      .every((beside) => Number.isFinite(beside) && Math.abs(valueAt(x)) < Math.abs(beside) / 100);
  return signed
    .slice(1)
    .flatMap(({ x, value }, index) =>
      value > 0 === signed[index].value > 0 ? [] : refineRoot(valueAt, signed[index].x, x),
    )
    .filter(vanishesAt);
}

/**
 * The zeros that a grid misses: turning points at which the expression vanishes but for rounding, close pairs on
 * either side of a turning point, and those far out.
 */
function hiddenFinderFor(doubles: Doubles, expr: Expr, name: string, others: readonly string[]): Finder {
  const turns = finderFor(doubles, differentiate(expr, name), name, others);
  const program = doubles.compile(expr, [name, ...others]);
  const isClear = (x: number, point: readonly number[]): boolean => {
    const { value, error } = program.estimate([x, ...point]);
    return !(Math.abs(value) <= 8 * error + 1e-24);
  };
  const sizes = FAR_PLACES[priceOf(expr, name)] ?? [];
  const scales = sizes.flatMap((size) => [size, -size]);
  return (point) => {
    const places = turns(point);
    const touches = places.filter((x) => !isClear(x, point) && isClear(x + 0.01 * (Math.abs(x) || 1), point));
    return sizes.length > 0 ? [...touches, ...crossingsAmong(program, [...places, ...scales], point)] : touches;
  };
}

function priceOf(expr: Expr, name: string): number {
  const moving = nodesOf(expr).filter((node) => dependsOn(node, name));
  if (moving.some(isDear)) return PRICES.dear;
  if (isolate([expr], name).implicit.length === 0 || coefficientsOf(expr, name)) return PRICES.solved;
  return moving.some(isWave) ? PRICES.wavy : PRICES.sampled;
}

interface Search {
  readonly finders: readonly Finder[];
  readonly others: readonly string[];
  readonly price: number;
}

/** Finds where expressions vanish along one variable, in doubles. */
export class ZeroFinder {
  private readonly searches = new Map<string, Search>();

  constructor(
    private readonly doubles: Doubles,
    private readonly budget: Budget,
    private readonly findsTouches: boolean,
  ) {}

  /** Those nearest to the origin, and the farthest on each side. */
  zerosOf(expr: Expr, name: string, bindings: Bindings): number[] {
    const { finders, others, price } = this.searchFor(expr, name);
    if (!this.budget.pays(price)) return [];
    const point = others.map((other) => approximately(bindings.get(other) ?? Rational.ZERO));
    const [plain = [], hidden = []] = finders.map((finder) => finder(point));
    const isNew = (x: number): boolean => plain.every((known) => Math.abs(known - x) > 1e-9 * Math.abs(x) + 1e-15);
    const zeros = [...plain, ...hidden.filter(isNew)]
      .filter(Number.isFinite)
      .sort((first, second) => Math.abs(first) - Math.abs(second) || second - first);
    return zeros.length <= MAX_ZEROS ? zeros : [...zeros.slice(0, MAX_ZEROS), Math.min(...zeros), Math.max(...zeros)];
  }

  private searchFor(expr: Expr, name: string): Search {
    const key = `${name} ${keyOf(expr)}`;
    let search = this.searches.get(key);
    if (!search) {
      const others = [...freeSymbols(expr)].filter((other) => other !== name);
      const makers = this.findsTouches && !someNode(expr, isEstimated) ? [finderFor, hiddenFinderFor] : [finderFor];
      const finders = makers.flatMap((make) => attempt(() => make(this.doubles, expr, name, others)) ?? []);
      search = { finders, others, price: priceOf(expr, name) };
      this.searches.set(key, search);
    }
    return search;
  }
}
