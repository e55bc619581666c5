// Points that include every zero of a smooth expression inside a piece. Too many do no harm; each must be real.

import {
  call,
  HALF,
  infiniteSign,
  literalValue,
  number,
  ONE,
  PI,
  power,
  square,
  symbol,
  TWO,
  ZERO,
} from "../../../expr/build.ts";
import { sameTree } from "../../../expr/key.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import type { Expr, PowerNode, Range } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import { GaveUp } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import {
  fraction,
  isLiteralZero,
  minus,
  negative,
  over,
  plus,
  smallInteger,
  tidy,
  times,
} from "../forms/arithmetic.ts";
import { inBasicTerms, isKernel, varyingParts } from "../forms/basic-terms.ts";
import { firstAnswer, isAtMost, isNonZero, knownSign, showsAtMost, signOf } from "../forms/parameters.ts";
import { discriminantOf, type Polynomial, polynomialIn, vertexOf } from "../forms/polynomial.ts";
import { asExpr, productOf, termsIn } from "../forms/product.ts";
import { realFactors } from "../forms/real-factors.ts";
import type { Piece } from "./piece.ts";

export interface Search {
  readonly piece: Piece;
  /** An interval that holds the values of a smooth expression on the piece. */
  imageOf(expr: Expr): Range;
}

const MOST_PERIODS = 24;

export function rootsOf(polynomial: Polynomial, algebra: Algebra): Expr[] {
  const degree = polynomial.findLastIndex((coefficient) => isNonZero(coefficient, algebra));
  if (degree < 0) throw new GaveUp("every point is a zero");
  if (degree === 0) return [];
  if (degree === 1) return [over(negative(polynomial[0]), polynomial[1])];
  const step = [degree, degree / 2].find((each) => polynomial.every((c, at) => at % each === 0 || isLiteralZero(c)));
  if (step && step > 1 && Number.isInteger(step)) {
    const coarse = polynomial.filter((_, at) => at % step === 0);
    return rootsOf(coarse, algebra).flatMap((root) => realRoots(tidy(root, algebra), step, algebra));
  }
  if (degree > 2) {
    const factors = realFactors(polynomial.slice(0, degree + 1), algebra);
    if (!factors) throw new GaveUp("a polynomial's degree is too high");
    return factors.flatMap((factor) => rootsOf(factor, algebra));
  }
  const offsets = realRoots(tidy(discriminantOf(polynomial), algebra), 2, algebra);
  return offsets.map((offset) => plus(vertexOf(polynomial), over(offset, times(TWO, polynomial[2]))));
}

function realRoots(radicand: Expr, degree: number, algebra: Algebra): Expr[] {
  if (isLiteralZero(radicand)) return [ZERO];
  const root = power(radicand, fraction(1, degree));
  if (degree % 2 === 1) return [root];
  if (isAtMost(ZERO, radicand, algebra)) return [negative(root), root];
  return isNonZero(radicand, algebra) ? [] : [ZERO];
}

/** The angles in the image of `angle` that differ from one of `bases` by whole periods. */
function wherePeriodic(angle: Expr, bases: readonly Expr[], period: Expr, search: Search): Expr[] {
  const { algebra } = search.piece;
  const { from, to } = search.imageOf(angle);
  if (infiniteSign(from) || infiniteSign(to)) throw new GaveUp("there are endlessly many zeros");
  const run = (base: Expr, direction: number, isPast: (value: Expr) => boolean): Expr[] => {
    const values: Expr[] = [];
    for (let count = direction > 0 ? 0 : 1; count <= MOST_PERIODS; count++) {
      const value = plus(base, times(number(direction * count), period));
      if (isPast(value)) return values;
      if (!knownSign(minus(direction > 0 ? to : from, value), algebra)) break;
      values.push(value);
    }
    throw new GaveUp("the number of periods is not known");
  };
  const values = bases.flatMap((base) => [
    ...run(base, 1, (value) => showsAtMost(to, value, algebra)),
    ...run(base, -1, (value) => showsAtMost(value, from, algebra)),
  ]);
  return values.flatMap((value) => zerosOf(minus(angle, value), search));
}

function whereWave(name: string, angle: Expr, value: Expr, search: Search): Expr[] {
  const { algebra } = search.piece;
  if (signOf(minus(ONE, square(value)), algebra) < 0) return [];
  const base = tidy(call("arcsin", value), algebra);
  const phase = name === "sin" ? ZERO : times(HALF, PI);
  return wherePeriodic(angle, [minus(base, phase), minus(minus(PI, base), phase)], times(TWO, PI), search);
}

/** The values of the argument at which a function that is not periodic takes a value. */
const INVERSES: Record<string, (value: Expr, algebra: Algebra) => Expr[]> = {
  exp: (value, algebra) => (signOf(value, algebra) > 0 ? [call("log", value)] : []),
  log: (value) => [call("exp", value)],
  arcsin: (value) => [call("sin", value)],
  arctan: (value, algebra) => (isNonZero(call("cos", value), algebra) ? [call("tan", value)] : []),
};

function basesOf({ exponent }: PowerNode, value: Expr, algebra: Algebra): Expr[] {
  const literal = literalValue(exponent);
  if (!isNonZero(exponent, algebra)) throw new GaveUp("a power is constant");
  const sign = signOf(value, algebra);
  if (sign === 0) return [ZERO];
  const size = power(times(number(sign), value), tidy(over(ONE, exponent), algebra));
  return literal && literal.denominator % 2n === 0n ? [size] : [size, negative(size)];
}

function whereEquals(kernel: Expr, target: Expr, search: Search): Expr[] {
  const { algebra, variable } = search.piece;
  const value = tidy(target, algebra);
  const where = (inner: Expr, values: Expr[]): Expr[] => values.flatMap((each) => zerosOf(minus(inner, each), search));
  if (isCallOf(kernel, "sin", "cos")) return whereWave(kernel.name, kernel.args[0], value, search);
  if (kernel.kind === "call" && kernel.name in INVERSES) {
    return where(kernel.args[0], INVERSES[kernel.name](value, algebra));
  }
  if (kernel.kind === "power" && !dependsOn(kernel.exponent, variable)) {
    return where(kernel.base, basesOf(kernel, value, algebra));
  }
  throw new GaveUp("a function has no known inverse");
}

function byKernel(expr: Expr, kernel: Expr, search: Search): Expr[] | undefined {
  const { algebra, inside, variable } = search.piece;
  const coefficients = inside.coefficientsIn(expr, kernel);
  if (!coefficients || coefficients.length < 2) return undefined;
  if (coefficients.every((coefficient) => !dependsOn(coefficient, variable))) {
    return rootsOf(coefficients, algebra).flatMap((root) => whereEquals(kernel, root, search));
  }
  if (coefficients.length > 2 || kernel.kind !== "power" || !sameTree(kernel.exponent, HALF)) return undefined;
  const [rest, factor] = coefficients;
  return zerosOf(inBasicTerms(minus(square(rest), times(square(factor), kernel.base)), variable), search);
}

/** Two terms cancel where their ratio is -1, or where both are zero. */
function byRatio(expr: Expr, search: Search): Expr[] | undefined {
  const { algebra, inside, variable } = search.piece;
  const terms = termsIn(expr, variable, inside);
  if (terms.length !== 2 || !terms.every(({ constant }) => isNonZero(constant, algebra))) return undefined;
  const { constant, factors } = productOf(over(asExpr(terms[0]), asExpr(terms[1])), variable, inside);
  const value = tidy(over(number(-1), constant), algebra);
  if (factors.length === 1) {
    const kernel = power(factors[0].base, factors[0].exponent);
    const crossings = isKernel(kernel) ? whereEquals(kernel, value, search) : undefined;
    return crossings && [...crossings, ...zerosOf(asExpr(terms[1]), search)];
  }
  const sine = factors.find(({ base }) => isCallOf(base, "sin"));
  if (factors.length !== 2 || sine?.base.kind !== "call") return undefined;
  const [angle] = sine.base.args;
  const direction = Math.abs(smallInteger(sine.exponent) ?? 0) === 1 ? sine.exponent : undefined;
  const tangent = direction && power(call("tan", angle), direction);
  if (!tangent || !inside.isZero(minus(asExpr({ constant: ONE, factors }), tangent))) return undefined;
  const crossings = wherePeriodic(angle, [tidy(call("arctan", power(value, direction)), algebra)], PI, search);
  return [...crossings, ...zerosOf(asExpr(terms[1]), search)];
}

function ofIrreducible(expr: Expr, search: Search): Expr[] {
  const { algebra, variable } = search.piece;
  const polynomial = polynomialIn(expr, variable, algebra);
  if (polynomial) return rootsOf(polynomial, algebra);
  const kernels = varyingParts(expr, variable).filter(isKernel);
  if (kernels[0] === expr) return whereEquals(expr, ZERO, search);
  return firstAnswer([...kernels.map((kernel) => () => byKernel(expr, kernel, search)), () => byRatio(expr, search)]);
}

export function zerosOf(expr: Expr, search: Search): Expr[] {
  const { algebra, inside, variable } = search.piece;
  algebra.budget.spend(10);
  if (sameTree(expr, symbol(variable))) return [ZERO];
  if (!inside.signsOf(expr).zero) return [];
  const { coefficient, factors } = inside.factor(expr);
  if (coefficient.sign === 0) throw new GaveUp("every point is a zero");
  // The poles of the factored form are candidates too, as it says nothing of them.
  return factors.flatMap(({ base }) => {
    if (dependsOn(base, variable)) {
      if (!inside.signsOf(base).zero) return [];
      return ofIrreducible(inBasicTerms(base, variable), search).map((zero) => tidy(zero, algebra));
    }
    if (isNonZero(base, algebra)) return [];
    throw new GaveUp("every point is a zero");
  });
}
