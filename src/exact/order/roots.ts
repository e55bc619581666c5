import {
  add,
  call,
  divide,
  multiply,
  negate,
  number,
  ONE,
  power,
  square,
  subtract,
  symbol,
  TWO,
  ZERO,
} from "../../expr/build.ts";
import { distinctTrees } from "../../expr/key.ts";
import type { Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, substituteOne } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import type { Algebra } from "../algebra/interface.ts";
import { DIRECTIONS, signed } from "./inequality.ts";
import { gapOf, INVERSION_KINDS, inversionsOf } from "./inversions.ts";
import type { Search } from "./search.ts";

const MOST_INVERSIONS = 3;

/** Coefficients come from degree 0 up. */
export function discriminantOf([c, b, a]: readonly Expr[]): Expr {
  return subtract(square(b), multiply(number(4), a, c));
}

/** `-b + sqrt(D)` and `-b - sqrt(D)`: each root is one of them over `2a`, and `2c` over the other. */
export function rootParts(coefficients: readonly Expr[]): Expr[] {
  const root = call("sqrt", discriminantOf(coefficients));
  return DIRECTIONS.map((direction) => add(negate(coefficients[1]), signed(direction, root)));
}

/** A polynomial in `x` as a quadratic in a power of `x`. */
export function asQuadratic(
  coefficients: readonly Expr[],
  x: Expr,
  algebra: Algebra,
): { coefficients: readonly Expr[]; unknown: Expr } | undefined {
  const half = (coefficients.length - 1) / 2;
  const fits = (value: Expr, degree: number): boolean => degree % half === 0 || algebra.isZero(value);
  if (half < 1 || !Number.isInteger(half) || !coefficients.every(fits)) return undefined;
  return { coefficients: coefficients.filter((_, degree) => degree % half === 0), unknown: power(x, number(half)) };
}

function solvedZeros(expr: Expr, name: string, algebra: Algebra, inversions: number): Expr[] {
  return algebra.factor(expr).factors.flatMap(({ base, exponent }) => {
    if (exponent < 0 || !dependsOn(base, name)) return [];
    const coefficients = algebra.coefficientsIn(base, symbol(name));
    if (coefficients?.length === 2) return [negate(divide(coefficients[0], coefficients[1]))];
    if (coefficients?.length === 3)
      return rootParts(coefficients).map((top) => divide(top, multiply(TWO, coefficients[2])));
    if (coefficients || inversions === 0) return [];
    const [inversion] = INVERSION_KINDS.flatMap((kind) =>
      inversionsOf(kind, base, (kernel) => dependsOn(kernel, name), algebra),
    );
    return (inversion && attempt(() => solvedZeros(gapOf(inversion), name, algebra, inversions - 1))) ?? [];
  });
}

/** Guesses only: they may be undefined or no zeros at all, and some zeros may be missing. */
export function likelyZeros(expr: Expr, name: string, { algebra, region }: Search): Expr[] {
  const plain = [ZERO, ONE, ...[...freeSymbols(expr)].filter((other) => other !== name).map(symbol)];
  const vanishes = (value: Expr): boolean => !region.samples.showNonZero(value) && algebra.isZero(value);
  const found = plain.filter((point) => attempt(() => vanishes(substituteOne(expr, name, point))));
  const solved = solvedZeros(expr, name, algebra, MOST_INVERSIONS);
  return distinctTrees([...found, ...solved.flatMap((point) => attempt(() => algebra.simplify(point)) ?? [])]);
}
