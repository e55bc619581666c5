// Rational functions of a point on the unit circle. The sine and cosine are plain symbols here, so the same methods
// serve trigonometric integrands and, through the classical substitutions, square roots of quadratics.
import { number, ONE, square, symbol, TWO } from "../../../expr/build.ts";
import type { Expr, SymbolNode } from "../../../expr/tree.ts";
import { substitute, substituteOne } from "../../../expr/variables.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { isLiteralZero, minus, negative, over, plus, raised, tidy, times } from "../forms/arithmetic.ts";
import { valueAt } from "../forms/polynomial.ts";
import type { Search } from "./search.ts";
import { logOfSize } from "./table.ts";

export const SINE: SymbolNode = symbol("the sine");
export const COSINE: SymbolNode = symbol("the cosine");
const SLOPE = "the new variable";
const HIGHEST_POWER = 24;

export interface Point {
  readonly sine: Expr;
  readonly cosine: Expr;
  readonly angle: Expr;
  /** The tangent of half the angle, where there is a better formula for it than the usual. */
  readonly halfTangent?: Expr;
}

/** Of `sin^m cos^n`, by the reduction formulas. */
function ofMonomial(m: number, n: number, point: Point): Expr {
  const { sine, cosine, angle } = point;
  const monomial = (up: number, across: number): Expr =>
    times(raised(sine, number(up)), raised(cosine, number(across)));
  const step = (term: Expr, weight: number, next: [number, number], divisor: number): Expr =>
    over(weight === 0 ? term : plus(term, times(number(weight), ofMonomial(...next, point))), number(divisor));
  if (n === 1) return m === -1 ? logOfSize(sine) : over(monomial(m + 1, 0), number(m + 1));
  if (m === 1) return negative(n === -1 ? logOfSize(cosine) : over(monomial(0, n + 1), number(n + 1)));
  if (n < -1) return step(monomial(m + 1, n + 1), -(m + n + 2), [m, n + 2], -(n + 1));
  if (m < -1) return step(monomial(m + 1, n + 1), m + n + 2, [m + 2, n], m + 1);
  if (m > 1) return step(negative(monomial(m - 1, n + 1)), m - 1, [m - 2, n], m + n);
  if (n > 1) return step(monomial(m + 1, n - 1), n - 1, [m, n - 2], m + n);
  if (m === 0) return n === 0 ? angle : logOfSize(over(plus(ONE, sine), cosine));
  return logOfSize(over(sine, n === 0 ? plus(ONE, cosine) : cosine));
}

function termByTerm(integrand: Expr, point: Point, algebra: Algebra): Expr | undefined {
  const { numerator, denominator } = algebra.fractionOf(integrand);
  const monomialsOf = (polynomial: Expr): { m: number; n: number; coefficient: Expr }[] =>
    (algebra.coefficientsIn(polynomial, SINE) ?? [])
      .flatMap((part, m) =>
        (algebra.coefficientsIn(part, COSINE) ?? []).map((coefficient, n) => ({ m, n, coefficient })),
      )
      .filter(({ coefficient }) => !isLiteralZero(coefficient));
  const [below, ...more] = monomialsOf(denominator);
  const above = monomialsOf(numerator);
  if (!below || more.length > 0 || [below, ...above].some(({ m, n }) => m + n > HIGHEST_POWER)) return undefined;
  const terms = above.map(({ m, n, coefficient }) => times(coefficient, ofMonomial(m - below.m, n - below.n, point)));
  return over(plus(...terms), below.coefficient);
}

/** `expr` with the square of `root` replaced, where that leaves none of it. */
export function withSquare(expr: Expr, root: SymbolNode, value: Expr, algebra: Algebra): Expr | undefined {
  const { numerator, denominator } = algebra.fractionOf(expr);
  const [above, below] = [numerator, denominator].map((part) => {
    const coefficients = algebra.coefficientsIn(part, root);
    if (!coefficients?.every((each, degree) => degree % 2 === 0 || isLiteralZero(each))) return undefined;
    return valueAt(
      coefficients.filter((_, degree) => degree % 2 === 0),
      value,
    );
  });
  return above && below && over(above, below);
}

type Substitution = (integrand: Expr, t: Expr, algebra: Algebra) => Expr | undefined;

/** Bioche's rules: the first that makes the integrand rational is used. */
const SUBSTITUTIONS: readonly { readonly integrand: Substitution; readonly value: (point: Point) => Expr }[] = [
  {
    integrand: (f, t, algebra) =>
      withSquare(over(substituteOne(f, SINE.name, t), COSINE), COSINE, minus(ONE, square(t)), algebra),
    value: ({ sine }) => sine,
  },
  {
    integrand: (f, t, algebra) =>
      withSquare(over(substituteOne(f, COSINE.name, t), negative(SINE)), SINE, minus(ONE, square(t)), algebra),
    value: ({ cosine }) => cosine,
  },
  {
    integrand: (f, t, algebra) => {
      const along = times(substituteOne(f, SINE.name, times(t, COSINE)), square(COSINE));
      return withSquare(along, COSINE, over(ONE, plus(ONE, square(t))), algebra);
    },
    value: ({ sine, cosine }) => over(sine, cosine),
  },
  {
    integrand: (f, t) => {
      const scale = plus(ONE, square(t));
      const values = new Map([
        [SINE.name, over(times(TWO, t), scale)],
        [COSINE.name, over(minus(ONE, square(t)), scale)],
      ]);
      return over(times(TWO, substitute(f, values)), scale);
    },
    value: ({ sine, cosine, halfTangent }) => halfTangent ?? over(sine, plus(ONE, cosine)),
  },
];

/** The antiderivative, by the angle, of a rational function of `SINE` and `COSINE`, written in terms of `point`. */
export function aroundCircle(integrand: Expr, point: Point, search: Search): Expr | undefined {
  const { algebra } = search;
  const direct = termByTerm(integrand, point, algebra);
  if (direct) return direct;
  for (const substitution of SUBSTITUTIONS) {
    const rational = substitution.integrand(integrand, symbol(SLOPE), algebra);
    if (!rational) continue;
    const found = search.integrate(tidy(rational, algebra), SLOPE);
    return found && substituteOne(found, SLOPE, substitution.value(point));
  }
  return undefined;
}
