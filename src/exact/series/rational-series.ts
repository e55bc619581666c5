// Infinite sums of a rational function times a power, through partial fractions.

import {
  add,
  call,
  divide,
  multiply,
  negate,
  number,
  ONE,
  PI,
  power,
  relation,
  subtract,
  TWO,
  ZERO,
} from "../../expr/build.ts";
import { opposite } from "../../expr/conditions.ts";
import { rewriteUp } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { isDefined } from "../algebra/definedness.ts";
import type { Algebra } from "../algebra/interface.ts";
import { signedRoot } from "./candidates.ts";
import { geometric } from "./families.ts";
import { atMinusOne, atOne, insideCircle } from "./lerch.ts";
import { type Pole, partialFractions } from "./partial-fractions.ts";
import { type Coefficients, coefficientsOf, onFallingPowers } from "./polynomials.ts";
import { growthOf, ratioOf } from "./ratio.ts";
import { type BoundedRun, offset, type Setting, smallInteger, type Value } from "./run.ts";
import { productOf, type Summand, varyingPart } from "./summands.ts";

const MAX_EARLY_TERMS = 40;

/** What the series' convergence says of `z`, given its terms of order 0 and 1. */
function convergenceConditions(z: Expr, hasPolynomial: boolean, harmonic: Expr, algebra: Algebra): Condition[] {
  const mustAlternate = hasPolynomial || algebra.shows(relation(harmonic, "!=", ZERO));
  return [relation(z, hasPolynomial ? ">" : ">=", negate(ONE)), relation(z, mustAlternate ? "<" : "<=", ONE)];
}

function polesFrom(
  start: Expr,
  poles: readonly Pole[],
  polynomial: Coefficients,
  z: Expr,
  algebra: Algebra,
): Expr | undefined {
  const value = algebra.rationalValue(z)?.toString();
  const lerch = value === "1" ? atOne : value === "-1" ? atMinusOne : insideCircle(z);
  const parts: Expr[] = [];
  for (const { coefficient, offset: shift, order } of poles) {
    const first = algebra.simplify(add(start, shift));
    const sum = lerch(order, first, algebra);
    if (!sum) return undefined;
    parts.push(multiply(coefficient, sum));
  }
  const weights = onFallingPowers(polynomial, (n) => add(start, n), algebra);
  return add(...parts, ...weights.map((weight, order) => multiply(weight, geometric(z).moment(order))));
}

/** Zeta values converge, and digamma has a pole only where a term of the series has one. */
function withoutKnownSums(expr: Expr): Expr {
  const isKnown = (node: Expr): boolean =>
    node.kind === "series" || (node.kind === "call" && ["digamma", "trigamma"].includes(node.name));
  return rewriteUp(expr, (node) => (isKnown(node) ? ONE : node));
}

function byLinearPoles(summand: Summand, z: Expr, run: BoundedRun, { mustConverge }: Setting): Value | undefined {
  const { outside, range } = run;
  const fractions = partialFractions(summand.rational, run);
  if (!fractions) return undefined;
  const { poles, polynomial } = fractions;
  if (![...poles.map((pole) => pole.coefficient), ...polynomial].every((part) => isDefined(part, outside)))
    return undefined;
  const harmonic = add(...poles.filter(({ order }) => order === 1).map((pole) => pole.coefficient));
  const isBalanced = polynomial.length === 0 && outside.isZero(harmonic);
  if (!isBalanced && outside.isZero(subtract(z, ONE))) return undefined;
  const needed = convergenceConditions(z, polynomial.length > 0, harmonic, outside);
  const conditions = needed.filter((condition) => !outside.shows(condition));
  // Only terms that are surely not 0 make the conditions necessary.
  const isNeverZero =
    polynomial.length > 0
      ? polynomial.some((part) => outside.shows(relation(part, "!=", ZERO)))
      : summand.rational.every(
          ({ base, exponent }) =>
            exponent < 0 || coefficientsOf(base, run).some((part) => outside.shows(relation(part, "!=", ZERO))),
        );
  if (
    conditions.length > 0 &&
    !(mustConverge && isNeverZero && !conditions.some((condition) => outside.shows(opposite(condition))))
  )
    return undefined;
  const algebra = outside.assuming(conditions);
  const early = Math.max(
    0,
    ...poles.map(
      (pole) => smallInteger(call("floor", subtract(ONE, add(range.from, pole.offset))), outside, MAX_EARLY_TERMS) ?? 0,
    ),
  );
  const start = algebra.simplify(offset(range.from, early));
  const tail = polesFrom(start, poles, polynomial, z, algebra);
  if (!tail) return undefined;
  const head = run.termsFrom(varyingPart(summand), range.from, early);
  const expr = add(...head, algebra.simplify(multiply(run.at(productOf(summand.kernel), start), tail)));
  const isRegular = outside.rationalValue(z) !== undefined || algebra.shows(relation(z, "<", ONE));
  return isRegular && isDefined(withoutKnownSums(expr), algebra)
    ? { expr, move: "split into partial fractions and sum each", conditions }
    : undefined;
}

/** The sum of `(±1)^k / (k^2 + c)`, from the partial fractions of coth and csch. */
function byQuadraticPole({ rational, kernel }: Summand, z: Expr, run: BoundedRun): Value | undefined {
  const { outside, range } = run;
  const sign = smallInteger(z, outside, 1);
  const first = smallInteger(range.from, outside, MAX_EARLY_TERMS);
  const [constant, linear, leading, higher] =
    rational.length === 1 && rational[0].exponent === -1 ? coefficientsOf(rational[0].base, run) : [];
  if (!sign || first === undefined || first < 0 || !leading || higher || !outside.isZero(linear)) return undefined;
  const root = signedRoot(divide(constant, leading), outside);
  if (!root) return undefined;
  const name = root.isNegative ? (sign > 0 ? "cot" : "csc") : sign > 0 ? "coth" : "csch";
  const overAll = divide(
    multiply(number(root.isNegative ? -1 : 1), PI, call(name, multiply(PI, root.y))),
    multiply(leading, root.y),
  );
  const term = divide(power(z, run.index), rational[0].base);
  const fromZero = divide(add(overAll, run.at(term, ZERO)), TWO);
  const expr = multiply(run.at(productOf(kernel), ZERO), subtract(fromZero, add(...run.termsFrom(term, ZERO, first))));
  return isDefined(expr, outside) ? { expr, move: `use the partial fractions of ${name}` } : undefined;
}

export function byRationalSeries(summand: Summand, run: BoundedRun, setting: Setting): Value | undefined {
  if (
    !summand.kernel.every(({ base }) => growthOf(base, run)) ||
    summand.rational.every(({ exponent }) => exponent > 0)
  )
    return undefined;
  const z = ratioOf([], summand.kernel, run).scale;
  if (!isDefined(z, run.outside)) return undefined;
  return byLinearPoles(summand, z, run, setting) ?? byQuadraticPole(summand, z, run);
}
