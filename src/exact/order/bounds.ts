// What the facts, and a function's own range, say of where one kernel lies.
import { add, divide, negate, ONE, PI, subtract, TWO, ZERO } from "../../expr/build.ts";
import type { Expr } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { type Direction, type Inequality, signAmong, signed } from "./inequality.ts";
import type { Search } from "./search.ts";

export interface Bound {
  readonly value: Expr;
  readonly strict: boolean;
}

export interface Bounds {
  readonly lower: readonly Bound[];
  readonly upper: readonly Bound[];
}

/** An end that is missing is infinite. */
export interface Interval {
  readonly lower?: Bound;
  readonly upper?: Bound;
}

const MOST_INTERVALS = 4;
const HALF_PI = divide(PI, TWO);

function symmetric(value: Expr, strict: boolean): Interval {
  return { lower: { value: negate(value), strict }, upper: { value, strict } };
}

const RANGES: Readonly<Record<string, ((x: Expr) => Interval) | undefined>> = {
  sin: () => symmetric(ONE, false),
  cos: () => symmetric(ONE, false),
  erf: () => symmetric(ONE, true),
  arcsin: () => symmetric(HALF_PI, false),
  arctan: () => symmetric(HALF_PI, true),
  floor: (x) => ({ lower: { value: subtract(x, ONE), strict: true }, upper: { value: x, strict: false } }),
};

function ownRange(kernel: Expr, search: Search): Interval[] {
  const range = kernel.kind === "call" ? RANGES[kernel.name]?.(kernel.args[0]) : undefined;
  const sign = signAmong(search.algebra.signsOf(kernel));
  const bySign = sign && { [sign.direction > 0 ? "lower" : "upper"]: { value: ZERO, strict: sign.strict } };
  return [range ?? {}, bySign ?? {}];
}

/** The side on which a fact that is linear in the kernel bounds it. */
function boundFrom({ expr, strict }: Inequality, kernel: Expr, search: Search): Interval {
  const { algebra } = search;
  if (kernel.kind === "symbol" && !dependsOn(expr, kernel.name)) return {};
  const coefficients = algebra.coefficientsIn(expr, kernel);
  const sign = coefficients?.length === 2 ? signAmong(algebra.signsOf(coefficients[1])) : undefined;
  if (!coefficients || !sign?.strict) return {};
  const value = algebra.simplify(negate(divide(coefficients[0], coefficients[1])));
  const side = sign.direction > 0 ? "lower" : "upper";
  const isWhole = strict && algebra.isInteger(kernel) && algebra.isInteger(value);
  return { [side]: isWhole ? { value: add(value, signed(sign.direction, ONE)), strict: false } : { value, strict } };
}

/** Without those that another one implies. */
function tightest(bounds: readonly Bound[], side: Direction, search: Search): Bound[] {
  const implies = (first: Bound, second: Bound): boolean => {
    const { negative, zero } = search.algebra.signsOf(signed(side, subtract(first.value, second.value)));
    return !negative && (!zero || first.strict || !second.strict);
  };
  let kept: Bound[] = [];
  for (const bound of bounds) {
    if (!kept.some((other) => implies(other, bound))) kept = [...kept.filter((other) => !implies(bound, other)), bound];
  }
  return kept;
}

export function boundsOn(kernel: Expr, search: Search): Bounds {
  const stated = search.region.constraints.map((fact) => boundFrom(fact, kernel, search));
  const all = [...stated, ...ownRange(kernel, search)];
  return {
    lower: tightest(
      all.flatMap(({ lower }) => lower ?? []),
      1,
      search,
    ),
    upper: tightest(
      all.flatMap(({ upper }) => upper ?? []),
      -1,
      search,
    ),
  };
}

export function intervalsWithin({ lower, upper }: Bounds): Interval[] {
  const orNone = (bounds: readonly Bound[]): readonly (Bound | undefined)[] =>
    bounds.length > 0 ? bounds : [undefined];
  return orNone(lower)
    .flatMap((from) => orNone(upper).map((to) => ({ lower: from, upper: to })))
    .slice(0, MOST_INTERVALS);
}

/** That `x` lies in the interval. */
export function membership(x: Expr, { lower, upper }: Interval): Inequality[] {
  return [
    ...(lower ? [{ expr: subtract(x, lower.value), strict: lower.strict }] : []),
    ...(upper ? [{ expr: subtract(upper.value, x), strict: upper.strict }] : []),
  ];
}

/** What is left of the facts without a symbol: each of its lower bounds is below each upper one. */
export function eliminating(name: string, { lower, upper }: Bounds, search: Search): Search {
  const gaps = lower.flatMap((from) =>
    upper.map((to) => ({ expr: subtract(to.value, from.value), strict: from.strict || to.strict })),
  );
  return search.forgetting(name).given(...gaps);
}
