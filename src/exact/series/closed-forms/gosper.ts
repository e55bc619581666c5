// Gosper's algorithm proposes a term whose differences are the given hypergeometric term.

import { divide, multiply, number, ONE, power, subtract, ZERO } from "../../../expr/build.ts";
import type { Expr } from "../../../expr/tree.ts";
import { type Polynomial, valueAt } from "../../calculus/forms/polynomial.ts";
import { coefficientsOf, lessMultiple, MAX_DEGREE } from "../terms/polynomials.ts";
import { paired, ratioOf } from "../terms/ratio.ts";
import { type Run, smallInteger } from "../terms/run.ts";
import { productOf, type Summand, varyingPart } from "../terms/summands.ts";

/** A polynomial `x` and its image `a(k) x(k + 1) - b(k) x(k)`. */
interface Mapped {
  readonly source: Polynomial;
  readonly image: Polynomial;
}

function degreeBound(a: Polynomial, b: Polynomial, target: Polynomial, run: Run): number {
  const top = Math.max(a.length, b.length) - 1;
  const leadersCancel = a.length === b.length && run.inside.isZero(subtract(a[top], b[top]));
  if (!leadersCancel) return target.length - 1 - top;
  const special = top > 0 ? smallInteger(divide(subtract(b[top - 1], a[top - 1]), a[top]), run.inside, MAX_DEGREE) : 0;
  return Math.max(target.length - top, special ?? 0);
}

function reduced(start: Mapped, basis: ReadonlyMap<number, Mapped>, run: Run): Mapped {
  const pivot = basis.get(start.image.length);
  if (!pivot) return start;
  const scale = divide(start.image[start.image.length - 1], pivot.image[pivot.image.length - 1]);
  const source = lessMultiple(start.source, scale, pivot.source, run.inside);
  return reduced(
    { source, image: lessMultiple(start.image.slice(0, -1), scale, pivot.image.slice(0, -1), run.inside) },
    basis,
    run,
  );
}

function solveDifferenceEquation(a: Expr, b: Expr, target: Polynomial, run: Run): Polynomial | undefined {
  const basis = new Map<number, Mapped>();
  const bound = degreeBound(coefficientsOf(a, run), coefficientsOf(b, run), target, run);
  for (let degree = 0; degree <= bound; degree++) {
    const monomial = power(run.index, number(degree));
    const image = coefficientsOf(subtract(multiply(a, run.shifted(monomial, 1)), multiply(b, monomial)), run);
    const mapped = reduced({ source: [...Array<Expr>(degree).fill(ZERO), ONE], image }, basis, run);
    if (mapped.image.length > 0) basis.set(mapped.image.length, mapped);
  }
  const { source, image } = reduced({ source: [], image: target }, basis, run);
  return image.length === 0 ? lessMultiple([], ONE, source, run.inside) : undefined;
}

/** For the part of the summand that varies. */
export function gosperAntidifference(summand: Summand, run: Run): Expr | undefined {
  const numerator = summand.rational.filter(({ exponent }) => exponent > 0);
  const denominator = summand.rational.filter(({ exponent }) => exponent < 0);
  const { rest, pairs } = paired(ratioOf(denominator, summand.kernel, run), (steps) => steps >= 0, run);
  const bridges = pairs.flatMap(({ factor, steps }) => run.window(factor, steps));
  const polynomial = multiply(productOf(numerator), ...bridges);
  const below = run.shifted(multiply(...rest.bottom), -1);
  const solution = solveDifferenceEquation(
    multiply(rest.scale, ...rest.top),
    below,
    coefficientsOf(polynomial, run),
    run,
  );
  return (
    solution &&
    run.inside.simplify(divide(multiply(below, valueAt(solution, run.index), varyingPart(summand)), polynomial))
  );
}
