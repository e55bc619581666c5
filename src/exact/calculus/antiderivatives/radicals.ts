import { call, HALF, literalValue, number, ONE, power, square, symbol } from "../../../expr/build.ts";
import { sameTree } from "../../../expr/key.ts";
import type { Expr, PowerNode } from "../../../expr/tree.ts";
import { minus, negative, over, plus, raised, tidy, times } from "../forms/arithmetic.ts";
import { isKernel, replaceParts, varyingParts } from "../forms/basic-terms.ts";
import { signOf } from "../forms/parameters.ts";
import { eitherSquareRoot, polynomialIn, valueAt, vertexOf } from "../forms/polynomial.ts";
import { multipliedOut } from "../forms/product.ts";
import { aroundCircle, COSINE, type Point, SINE } from "./circle.ts";
import type { Rule } from "./search.ts";

/** A right triangle whose sides are `y`, a constant `a` and the root. */
interface Triangle {
  /** `y`, the root and the derivative of `y` by the angle, each over `a`. */
  readonly sides: readonly [Expr, Expr, Expr];
  point(y: Expr, root: Expr, a: Expr): Point;
}

const TANGENT: Expr = { kind: "divide", numerator: SINE, denominator: COSINE };
const SECANT: Expr = { kind: "divide", numerator: ONE, denominator: COSINE };

/** By the signs of `y^2` and of the constant under the root. */
const TRIANGLES: Record<string, Triangle> = {
  "-1 1": {
    sides: [SINE, COSINE, COSINE],
    point: (y, root, a) => ({ sine: over(y, a), cosine: over(root, a), angle: call("arcsin", over(y, a)) }),
  },
  "1 1": {
    sides: [TANGENT, SECANT, square(SECANT)],
    point: (y, root, a) => ({ sine: over(y, root), cosine: over(a, root), angle: call("arctan", over(y, a)) }),
  },
  "1 -1": {
    sides: [SECANT, TANGENT, { kind: "multiply", factors: [SECANT, TANGENT] }],
    point: (y, root, a) => ({ sine: over(root, y), cosine: over(a, y), angle: call("arctan", over(root, a)) }),
  },
};

function isSquareRoot(expr: Expr): expr is PowerNode {
  return expr.kind === "power" && literalValue(expr.exponent)?.denominator === 2n;
}

/** `expr` with each power of the root of `radicand` written as a power of `root`. */
function withRoot(expr: Expr, variable: string, root: (radicand: Expr) => Expr, position: Expr): Expr {
  return replaceParts(expr, variable, (part) => {
    if (isSquareRoot(part)) return raised(root(part.base), times(number(2), part.exponent));
    return part.kind === "symbol" ? position : undefined;
  });
}

/** The roots in a product, where it has no other functions. */
function rootsIn(expr: Expr, variable: string): PowerNode[] {
  const kernels = varyingParts(expr, variable).filter(isKernel);
  return kernels.every(isSquareRoot) ? kernels : [];
}

/** A rational function of the variable and the square root of a quadratic. */
export const rootOfQuadratic: Rule = (factors, search) => {
  const { variable, algebra } = search;
  const integrand = multipliedOut(factors);
  const [first, ...others] = rootsIn(integrand, variable);
  if (!first || !others.every(({ base }) => sameTree(base, first.base))) return undefined;
  const quadratic = polynomialIn(first.base, variable, algebra);
  if (quadratic?.length !== 3) return undefined;
  const centre = tidy(vertexOf(quadratic), algebra);
  const height = tidy(valueAt(quadratic, centre), algebra);
  const [opening, level] = [quadratic[2], height].map((constant) => signOf(constant, algebra));
  const triangle = TRIANGLES[`${opening} ${level}`];
  if (!triangle) return undefined;
  const stretch = eitherSquareRoot(times(number(opening), quadratic[2]), algebra);
  const a = tidy(power(times(number(level), height), HALF), algebra);
  const [y, root, slope] = triangle.sides.map((side) => times(a, side));
  const rational = times(
    withRoot(integrand, variable, () => root, plus(centre, over(y, stretch))),
    over(slope, stretch),
  );
  const point = triangle.point(times(stretch, minus(symbol(variable), centre)), power(first.base, HALF), a);
  return aroundCircle(rational, point, search);
};

/** The root of a quotient of linear factors, or the roots of two of them, as the root of a quadratic. */
export const joinedRoots: Rule = (factors, search) => {
  const { variable, algebra } = search;
  const roots = factors.filter(({ exponent }) => literalValue(exponent)?.denominator === 2n);
  if (roots.length === 0 || roots.length > 2) return undefined;
  const { numerator, denominator } = algebra.fractionOf(times(...roots.map(({ base }) => base)));
  if (roots.length === 1 && !varyingParts(denominator, variable).length) return undefined;
  const radicand = polynomialIn(times(numerator, denominator), variable, algebra);
  if (radicand?.length !== 3) return undefined;
  const whole = factors.map((factor) =>
    roots.includes(factor) ? { ...factor, exponent: minus(factor.exponent, HALF) } : factor,
  );
  const size = algebra.signsOf(denominator).positive ? denominator : negative(denominator);
  return search.integrate(times(multipliedOut(whole), over(power(valueAt(radicand, symbol(variable)), HALF), size)));
};
