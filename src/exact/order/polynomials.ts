// Inequalities that are polynomial in one kernel, reduced to inequalities between the coefficients.
import { add, multiply, number, power, square, subtract, TWO } from "../../expr/build.ts";
import { Rational } from "../../expr/rational.ts";
import type { Expr } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import { rangeProduct } from "../algebra/ring/integers.ts";
import { boundsOn, eliminating, type Interval, intervalsWithin, membership } from "./bounds.ts";
import { conditionOf, type Inequality, nonNegative, positive, signed, stepTo } from "./inequality.ts";
import { asQuadratic } from "./roots.ts";
import { firstResult, type Method, type Search } from "./search.ts";
import { kernelsOf } from "./terms.ts";

interface View {
  readonly kernel: Expr;
  readonly coefficients: readonly Expr[];
}

const MOST_DEGREE = 8;

function viewsOf(expr: Expr, search: Search): View[] {
  return kernelsOf(expr)
    .filter((kernel) => freeSymbols(kernel).size > 0 || kernel.kind !== "call")
    .map((kernel) => ({ kernel, coefficients: search.algebra.coefficientsIn(expr, kernel) ?? [] }))
    .filter(({ coefficients }) => coefficients.length > 1 && coefficients.length <= MOST_DEGREE + 1)
    .sort((first, second) => first.coefficients.length - second.coefficients.length);
}

function choose(n: number, k: number): Rational {
  return Rational.of(rangeProduct(BigInt(n - k + 1), BigInt(n)), rangeProduct(1n, BigInt(k)));
}

/** The coefficients of `p(origin + scale t)` in `t`. */
function shifted(coefficients: readonly Expr[], origin: Expr, scale: Expr): Expr[] {
  return coefficients.map((_, order) => {
    const parts = coefficients
      .slice(order)
      .map((value, extra) => multiply(number(choose(order + extra, order)), value, power(origin, number(extra))));
    return multiply(add(...parts), power(scale, number(order)));
  });
}

/** On [0, 1] a polynomial is a weighted mean of these. The first and last are its values at the ends. */
function bernstein(coefficients: readonly Expr[]): Expr[] {
  const degree = coefficients.length - 1;
  return coefficients.map((_, index) =>
    add(
      ...coefficients
        .slice(0, index + 1)
        .map((value, order) => multiply(number(choose(index, order).over(choose(degree, order))), value)),
    ),
  );
}

/** Shows the coefficients not negative, and for a strict goal that one with a positive weight is positive. */
function showOnInterval(
  coefficients: readonly Expr[],
  { lower, upper }: Interval,
  strict: boolean,
  search: Search,
): boolean {
  const start = lower ?? upper;
  if (!start) return false;
  const end = lower && upper;
  const scale = end ? subtract(end.value, start.value) : number(lower ? 1 : -1);
  const moved = shifted(coefficients, start.value, scale);
  const values = end ? bernstein(moved) : moved;
  const last = values.length - 1;
  if (![values[0], ...values.slice(1).reverse()].every((value) => search.show(nonNegative(value)))) return false;
  if (!strict) return true;
  const isPositive = (index: number): boolean => search.show(positive(values[index])) !== undefined;
  const hasWeight = (index: number): boolean => (index === 0 || start.strict) && (!end || index === last || end.strict);
  return (
    values.some((_, index) => hasWeight(index) && isPositive(index)) || (!!end && isPositive(0) && isPositive(last))
  );
}

export const byBounds: Method = (goal, search) =>
  firstResult(viewsOf(goal.expr, search), ({ kernel, coefficients }) => {
    const bounds = boundsOn(kernel, search);
    const inner = (kernel.kind === "symbol" ? eliminating(kernel.name, bounds, search) : search).shallower;
    const interval = intervalsWithin(bounds).find((each) => showOnInterval(coefficients, each, goal.strict, inner));
    const used = interval && membership(kernel, interval).map(conditionOf);
    return used && [stepTo("expand about the ends of a range", goal, search.algebra, used)];
  });

/** `4a (a x^2 + b x + c) = (2 a x + b)^2 + (4 a c - b^2)`. */
function completeSquare(goal: Inequality, [c, b, a]: readonly Expr[], x: Expr, search: Search): boolean {
  const inner = search.shallower;
  const isOpenUpwards = inner.show(positive(a)) !== undefined;
  if (!isOpenUpwards && !(inner.show(nonNegative(a)) && inner.show({ ...goal, expr: c }))) return false;
  const leftOver = { ...goal, expr: subtract(multiply(number(4), a, c), square(b)) };
  if (inner.show(leftOver)) return true;
  if (goal.strict && isOpenUpwards && search.glance.isNonZero(add(multiply(TWO, a, x), b))) {
    if (inner.show(nonNegative(leftOver.expr))) return true;
  }
  // Where x keeps one sign, the square is needed only for a middle term that is negative.
  const sign = search.glance.signOf(x);
  if (!sign || !inner.show({ ...goal, expr: c })) return false;
  return inner.given(positive(signed(-sign.direction, b))).show(leftOver) !== undefined;
}

export const byDiscriminant: Method = (goal, search) =>
  firstResult(viewsOf(goal.expr, search), ({ kernel, coefficients }) => {
    const quadratic = asQuadratic(coefficients, kernel, search.algebra);
    return quadratic && completeSquare(goal, quadratic.coefficients, quadratic.unknown, search)
      ? [stepTo("complete the square", goal, search.algebra)]
      : undefined;
  });
