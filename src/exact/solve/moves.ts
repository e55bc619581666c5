// What follows from one equation. The branches of a move together cover every point at which it holds.
import { add, divide, multiply, negate, number, power, relation, TWO, ZERO } from "../../expr/build.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { printLatex } from "../../latex/print.ts";
import { nonNegative, signed } from "../order/inequality.ts";
import { INVERSION_KINDS, type Inversion, inversionsOf } from "../order/inversions.ts";
import { discriminantOf, polynomialIn, rootParts } from "../order/roots.ts";
import { firstResult, type Search } from "../order/search.ts";
import { rootOf } from "../order/terms.ts";
import { type Solution, vanishing } from "./task.ts";

export interface Branch {
  /** These take the equation's place. */
  readonly conditions: readonly Condition[];
  /** Shown along the way, and assumed from here on. */
  readonly guards?: readonly Condition[];
  readonly solution?: Solution;
}

export interface Move {
  readonly name: string;
  readonly branches: readonly Branch[];
}

/** For the equation `zero = 0`, in which `zero` has no denominator. */
export type Rule = (zero: Expr, unknown: Expr, search: Search) => Move | undefined;

function nonZero(expr: Expr): Condition {
  return relation(expr, "!=", ZERO);
}

function coefficientsOf(zero: Expr, unknown: Expr, { algebra }: Search): Expr[] | undefined {
  return unknown.kind === "symbol" ? polynomialIn(zero, unknown.name, algebra) : algebra.coefficientsIn(zero, unknown);
}

/** In `weight * K + rest = 0`, a rest that is not zero needs a weight that is not. */
function isPivot(weight: Expr, rest: Expr, search: Search): boolean {
  const { algebra, glance } = search;
  return (
    [weight, rest].some((part) => !algebra.signsOf(part).zero) || [weight, rest].some((part) => glance.isNonZero(part))
  );
}

/** The points at which the pivot vanishes make a branch of their own. */
function besidesZeroPivot(move: Move, pivot: Expr, rest: Expr): Move {
  return { ...move, branches: [...move.branches, { conditions: [vanishing(pivot), vanishing(rest)] }] };
}

function solving(unknown: Expr, branches: readonly Branch[]): Move {
  return { name: `solve for $${printLatex(unknown)}$`, branches };
}

function linearMove(unknown: Expr, [rest, weight]: readonly Expr[]): Move {
  const solution = { unknown, value: negate(divide(rest, weight)) };
  return solving(unknown, [{ conditions: [], guards: [nonZero(weight)], solution }]);
}

export const solveLinear: Rule = (zero, unknown, search) => {
  const coefficients = coefficientsOf(zero, unknown, search);
  if (coefficients?.length !== 2 || !isPivot(coefficients[1], coefficients[0], search)) return undefined;
  return linearMove(unknown, coefficients);
};

export const solveLinearByCases: Rule = (zero, unknown, search) => {
  const coefficients = coefficientsOf(zero, unknown, search);
  if (coefficients?.length !== 2) return undefined;
  return besidesZeroPivot(linearMove(unknown, coefficients), coefficients[1], coefficients[0]);
};

function rootsOfQuadratic(coefficients: readonly Expr[], x: Expr, search: Search): Branch[] {
  const [c, b, a] = coefficients;
  const discriminant = discriminantOf(coefficients);
  const isReal = relation(discriminant, ">=", ZERO);
  const branchOf = (top: Expr, bottom: Expr): Branch => {
    const guards = [isReal, nonZero(bottom)];
    if (x.kind === "symbol") return { conditions: [], guards, solution: { unknown: x, value: divide(top, bottom) } };
    return { conditions: [relation(x, "=", divide(top, bottom))], guards };
  };
  const slope = add(multiply(TWO, a, x), b);
  // The square of the slope is the discriminant, so where that cannot be positive both are zero.
  if (search.at(1).show(nonNegative(negate(discriminant))) && search.glance.isNonZero(a)) {
    return [{ conditions: [vanishing(discriminant), vanishing(slope)] }];
  }
  const usual = rootParts(coefficients).map((part) => branchOf(part, multiply(TWO, a)));
  if (search.glance.isNonZero(a)) return usual;
  // As a quadratic in 1/x it needs no case for a leading coefficient of zero.
  if (search.glance.isNonZero(c)) return rootParts(coefficients).map((part) => branchOf(multiply(TWO, c), part));
  return [...usual, { conditions: [vanishing(a), vanishing(add(multiply(b, x), c))] }];
}

/** In the unknown or in a power of it. */
export const solveQuadratic: Rule = (zero, unknown, search) => {
  const coefficients = coefficientsOf(zero, unknown, search) ?? [];
  const half = (coefficients.length - 1) / 2;
  const isGap = (value: Expr, degree: number): boolean => degree % half === 0 || search.algebra.isZero(value);
  if (half < 1 || !Number.isInteger(half) || !coefficients.every(isGap)) return undefined;
  const quadratic = [coefficients[0], coefficients[half], coefficients[2 * half]];
  return solving(unknown, rootsOfQuadratic(quadratic, power(unknown, number(half)), search));
};

/** An odd power alone. An even one is a quadratic in a lower power. */
export const takeRoot: Rule = (zero, unknown, search) => {
  const coefficients = coefficientsOf(zero, unknown, search) ?? [];
  const degree = coefficients.length - 1;
  if (degree < 3 || degree % 2 === 0 || !coefficients.slice(1, -1).every((value) => search.algebra.isZero(value)))
    return undefined;
  const [rest, weight] = [coefficients[0], coefficients[degree]];
  const solution = { unknown, value: rootOf(negate(divide(rest, weight)), BigInt(degree)) };
  const move = solving(unknown, [{ conditions: [], guards: [nonZero(weight)], solution }]);
  return isPivot(weight, rest, search) ? move : besidesZeroPivot(move, weight, rest);
};

function inverting({ move: name, weight, rest, range, gap }: Inversion, search: Search): Move {
  // The guard on signs is what keeps out the roots that raising to an even power would add.
  const sign = search.glance.signOf(weight);
  const opposed = sign?.strict ? signed(-sign.direction, rest) : negate(multiply(weight, rest));
  if (range === "nonNegative")
    return { name, branches: [{ conditions: [vanishing(gap)], guards: [relation(opposed, ">=", ZERO)] }] };
  const inRange =
    range === "positive" ? [relation(opposed, ">", ZERO), relation(negate(divide(rest, weight)), ">", ZERO)] : [];
  const move = { name, branches: [{ conditions: [vanishing(gap)], guards: [nonZero(weight), ...inRange] }] };
  return isPivot(weight, rest, search) ? move : besidesZeroPivot(move, weight, rest);
}

export const invert: Rule = (zero, unknown, search) => {
  if (unknown.kind !== "symbol") return undefined;
  const isWanted = (kernel: Expr): boolean => dependsOn(kernel, unknown.name);
  // Logarithms and exponentials would only turn into each other while the unknown also stands outside them.
  const isProgress = ({ weight, rest, move }: Inversion): boolean =>
    !move.startsWith("take") || ![weight, rest].some((part) => dependsOn(part, unknown.name));
  return firstResult(INVERSION_KINDS, (kind) => {
    const inversion = inversionsOf(kind, zero, isWanted, search.algebra).find(isProgress);
    return inversion && inverting(inversion, search);
  });
};
