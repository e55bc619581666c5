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
} from "../../../expr/build.ts";
import { opposite } from "../../../expr/conditions.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import { rewriteUp } from "../../../expr/traverse.ts";
import type { Condition, Expr } from "../../../expr/tree.ts";
import { isDefined } from "../../algebra/definedness.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { type PartialFractions, type Pole, partialFractions } from "../terms/partial-fractions.ts";
import { coefficientsOf, onFallingPowers } from "../terms/polynomials.ts";
import { growthOf, ratioOf } from "../terms/ratio.ts";
import { type BoundedRun, isNonZero, offset, type Setting, smallInteger, type Value } from "../terms/run.ts";
import { signedRoot } from "../terms/signed-root.ts";
import { productOf, type Summand, varyingPart } from "../terms/summands.ts";
import { geometric } from "./families.ts";
import { atMinusOne, atOne, insideCircle } from "./lerch.ts";

const MAX_EARLY_TERMS = 40;

/** What convergence asks of `z` beyond the facts, or undefined where that is false or may not be assumed. */
function convergenceConditions(
  summand: Summand,
  z: Expr,
  { poles, polynomial }: PartialFractions,
  run: BoundedRun,
  { mustConverge }: Setting,
): Condition[] | undefined {
  const { outside } = run;
  const harmonic = add(...poles.filter(({ order }) => order === 1).map((pole) => pole.coefficient));
  const decays = polynomial.length === 0;
  if (outside.isZero(subtract(z, ONE))) return decays && outside.isZero(harmonic) ? [] : undefined;
  const mayReachOne = decays && !isNonZero(harmonic, outside);
  const needed = [relation(z, decays ? ">=" : ">", negate(ONE)), relation(z, mayReachOne ? "<=" : "<", ONE)];
  const open = needed.filter((condition) => !outside.shows(condition));
  if (open.some((condition) => outside.shows(opposite(condition)))) return undefined;
  // Only terms that are surely not 0 make the conditions necessary.
  const numerators = summand.rational
    .filter(({ exponent }) => exponent > 0)
    .map(({ base }) => coefficientsOf(base, run));
  const hasTerms = (decays ? numerators : [polynomial]).every((parts) =>
    parts.some((part) => isNonZero(part, outside)),
  );
  if (open.length > 0 && !(mustConverge && hasTerms)) return undefined;
  // At `z = 1` the logarithm in the value has none.
  return outside.assuming(open).shows(relation(z, "<", ONE)) ? open : undefined;
}

function sumFrom(start: Expr, { poles, polynomial }: PartialFractions, z: Expr, algebra: Algebra): Expr | undefined {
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
  return rewriteUp(expr, (node) => {
    if (isCallOf(node, "digamma", "trigamma")) return node.args[0];
    return node.kind === "series" ? ONE : node;
  });
}

function byLinearPoles(summand: Summand, z: Expr, run: BoundedRun, setting: Setting): Value | undefined {
  const { outside, range } = run;
  const fractions = partialFractions(summand.rational, run);
  const conditions = fractions && convergenceConditions(summand, z, fractions, run, setting);
  if (!conditions) return undefined;
  const algebra = outside.assuming(conditions);
  const termsBefore = (pole: Pole): number =>
    smallInteger(call("floor", subtract(ONE, add(range.from, pole.offset))), outside, MAX_EARLY_TERMS) ?? 0;
  const early = Math.max(0, ...fractions.poles.map(termsBefore));
  const start = algebra.simplify(offset(range.from, early));
  const tail = sumFrom(start, fractions, z, algebra);
  if (!tail) return undefined;
  const head = run.termsFrom(varyingPart(summand), range.from, early);
  const expr = add(...head, algebra.simplify(multiply(run.at(productOf(summand.kernel), start), tail)));
  if (!isDefined(withoutKnownSums(expr), algebra)) return undefined;
  return { expr, move: "split into partial fractions and sum each", conditions };
}

/** The function that gives the sum over all integers, by the sign of `c` and then that of `z`. */
const OVER_ALL_INTEGERS = { positive: ["coth", "csch"], negative: ["cot", "csc"] };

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
  const name = OVER_ALL_INTEGERS[root.isNegative ? "negative" : "positive"][sign > 0 ? 0 : 1];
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
  const hasPoles = summand.rational.some(({ exponent }) => exponent < 0);
  if (!hasPoles || !summand.kernel.every(({ base }) => growthOf(base, run))) return undefined;
  const z = ratioOf([], summand.kernel, run).scale;
  if (!isDefined(z, run.outside)) return undefined;
  return byLinearPoles(summand, z, run, setting) ?? byQuadraticPole(summand, z, run);
}
