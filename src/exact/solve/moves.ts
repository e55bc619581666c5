// What follows from one equation. The branches of a move together cover every point at which it holds.
import { add, divide, multiply, negate, relation, TWO, ZERO } from "../../expr/build.ts";
import { keyOf, sameTree } from "../../expr/key.ts";
import type { Condition, Expr, SymbolNode } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { printLatex } from "../../latex/print.ts";
import { nonNegative } from "../order/inequality.ts";
import { INVERSION_KINDS, type Inversion, inversionsOf } from "../order/inversions.ts";
import { asQuadratic, discriminantOf, rootParts } from "../order/roots.ts";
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
  /** The equation as it is arranged for the move. */
  readonly isolation?: Condition;
}

/** For the equation `zero = 0`, in which `zero` has no denominator. */
export type Rule = (zero: Expr, unknown: Expr, search: Search) => Move | undefined;

function nonZero(expr: Expr): Condition {
  return relation(expr, "!=", ZERO);
}

/** In `weight * K + rest = 0`, a rest that is not zero needs a weight that is not. */
function isPivot(weight: Expr, rest: Expr, search: Search): boolean {
  const parts = [weight, rest].sort((first, second) => keyOf(first).length - keyOf(second).length);
  return parts.some((part) => search.glance.isNonZero(part));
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
  const coefficients = search.algebra.coefficientsIn(zero, unknown);
  if (coefficients?.length !== 2 || !isPivot(coefficients[1], coefficients[0], search)) return undefined;
  return linearMove(unknown, coefficients);
};

export const solveLinearByCases: Rule = (zero, unknown, search) => {
  const coefficients = search.algebra.coefficientsIn(zero, unknown);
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
  const quadratic = asQuadratic(search.algebra.coefficientsIn(zero, unknown) ?? [], unknown, search.algebra);
  return quadratic && solving(unknown, rootsOfQuadratic(quadratic.coefficients, quadratic.unknown, search));
};

/** An odd power alone. An even one is a quadratic in a lower power. */
export const takeRoot: Rule = (zero, unknown, search) => {
  const coefficients = search.algebra.coefficientsIn(zero, unknown) ?? [];
  const degree = coefficients.length - 1;
  if (degree < 3 || degree % 2 === 0 || !coefficients.slice(1, -1).every((value) => search.algebra.isZero(value)))
    return undefined;
  const [rest, weight] = [coefficients[0], coefficients[degree]];
  const solution = { unknown, value: rootOf(negate(divide(rest, weight)), BigInt(degree)) };
  const move = solving(unknown, [{ conditions: [], guards: [nonZero(weight)], solution }]);
  return isPivot(weight, rest, search) ? move : besidesZeroPivot(move, weight, rest);
};

function inverting(inversion: Inversion, unknown: SymbolNode, search: Search): Move {
  const { move: name, weight, isolated, rest, range, sides, cleared } = inversion;
  const value = negate(divide(rest, weight));
  const hasPivot = isPivot(weight, rest, search);
  // The guard on signs is what keeps out the roots that raising to an even power would add.
  if (cleared && !hasPivot) {
    return {
      name,
      branches: [{ conditions: [vanishing(cleared)], guards: [relation(multiply(weight, rest), "<=", ZERO)] }],
    };
  }
  const inRange = range === "real" ? [] : [relation(value, range === "positive" ? ">" : ">=", ZERO)];
  const guards = [nonZero(weight), ...inRange];
  const isSolved = sameTree(search.algebra.simplify(sides[0]), unknown) && !dependsOn(sides[1], unknown.name);
  const branch = isSolved
    ? { conditions: [], guards, solution: { unknown, value: sides[1] } }
    : { conditions: [relation(sides[0], "=", sides[1])], guards };
  if (!hasPivot) return besidesZeroPivot({ name, branches: [branch] }, weight, rest);
  return { name, branches: [branch], isolation: relation(isolated, "=", value) };
}

export const invert: Rule = (zero, unknown, search) => {
  if (unknown.kind !== "symbol") return undefined;
  const isWanted = (kernel: Expr): boolean => dependsOn(kernel, unknown.name);
  // Logarithms and exponentials would only turn into each other while the unknown also stands outside them.
  const isApart = ({ weight, rest }: Inversion): boolean => !isWanted(weight) && !isWanted(rest);
  return firstResult(INVERSION_KINDS, (kind) => {
    const inversions = inversionsOf(kind, zero, isWanted, search.algebra);
    const inversion = kind === "clearRadicals" ? inversions[0] : inversions.find(isApart);
    return inversion && inverting(inversion, unknown, search);
  });
};
