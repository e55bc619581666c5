import { add, divide, isLiteral, literalValue, multiply, negate, number, ONE, ZERO } from "../../../expr/build.ts";
import { Rational } from "../../../expr/rational.ts";
import type { Expr } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import type { Frame } from "../machine/frame.ts";
import type { Step } from "../machine/step.ts";
import { refineRoot } from "../search.ts";

/** Lowest power first. */
export type Coefficients = readonly Expr[];

const HIGHEST_DEGREE = 12;

function sumOf(first?: Coefficients, second?: Coefficients): Coefficients | undefined {
  if (!first || !second) return undefined;
  const length = Math.max(first.length, second.length);
  return Array.from({ length }, (_, degree) => add(first[degree] ?? ZERO, second[degree] ?? ZERO));
}

function productOf(first?: Coefficients, second?: Coefficients): Coefficients | undefined {
  if (!first || !second || first.length + second.length - 2 > HIGHEST_DEGREE) return undefined;
  return Array.from({ length: first.length + second.length - 1 }, (_, degree) =>
    add(...first.map((coefficient, own) => multiply(coefficient, second[degree - own] ?? ZERO))),
  );
}

/** Undefined unless the expression is written as a polynomial in the variable. Powers are of its distance from `centre`. */
export function coefficientsOf(expr: Expr, variable: string, centre: Expr = ZERO): Coefficients | undefined {
  if (!dependsOn(expr, variable)) return [expr];
  const of = (part: Expr): Coefficients | undefined => coefficientsOf(part, variable, centre);
  switch (expr.kind) {
    case "symbol":
      return [centre, ONE];
    case "negate":
      return of(expr.operand)?.map(negate);
    case "add":
      return expr.terms.map(of).reduce(sumOf);
    case "multiply":
      return expr.factors.map(of).reduce(productOf);
    case "divide":
      if (dependsOn(expr.denominator, variable)) return undefined;
      return of(expr.numerator)?.map((part) =>
        isLiteral(part, Rational.ZERO) ? part : divide(part, expr.denominator),
      );
    case "power": {
      const exponent = literalValue(expr.exponent)?.toNumber() ?? Number.NaN;
      if (!Number.isInteger(exponent) || exponent < 1 || exponent > HIGHEST_DEGREE) return undefined;
      return new Array<Coefficients | undefined>(exponent).fill(of(expr.base)).reduce(productOf);
    }
    default:
      return undefined;
  }
}

function horner(coefficients: readonly number[], x: number): number {
  let value = 0;
  for (let degree = coefficients.length - 1; degree >= 0; degree--) value = value * x + coefficients[degree];
  return value;
}

/** Fujiwara's bound on the size of the roots, with room to spare. */
function rootBound(coefficients: readonly number[]): number {
  const degree = coefficients.length - 1;
  const sizes = coefficients
    .slice(0, -1)
    .map((each, own) => Math.abs(each / coefficients[degree]) ** (1 / (degree - own)));
  return 3 * Math.max(...sizes) || 1;
}

/** Where a polynomial turns, ascending: it is monotonic between these points. */
function turningPoints(coefficients: readonly number[]): number[] {
  return polynomialRoots(coefficients.slice(1).map((each, degree) => each * (degree + 1)));
}

/** Where a polynomial changes sign, ascending. `valueAt` may be its unexpanded form, which rounds less. */
function polynomialRoots(
  padded: readonly number[],
  valueAt: (x: number) => number = (x) => horner(padded, x),
): number[] {
  const coefficients = padded.slice(0, padded.findLastIndex((each) => each !== 0) + 1);
  if (coefficients.length < 2 || !coefficients.every(Number.isFinite)) return [];
  if (coefficients.length === 2) return [-coefficients[0] / coefficients[1]];
  const bound = rootBound(coefficients);
  const roots: number[] = [];
  let [low, atLow] = [-bound, valueAt(-bound)];
  for (const high of [...turningPoints(coefficients), bound]) {
    const atHigh = valueAt(high);
    if (atHigh === 0) roots.push(high);
    else if (Math.sign(atLow) === -Math.sign(atHigh)) roots.push(refineRoot(valueAt, low, high, atLow, atHigh));
    [low, atLow] = [high, atHigh];
  }
  return roots;
}

/** A polynomial in a frame's variable, whose coefficients follow the outer variables. */
export class Polynomial {
  private constructor(
    private readonly plain: readonly Step[],
    private readonly centre: Step,
    /** About the mean of the roots: only these can tell apart roots that cluster far from zero. */
    private readonly centred: readonly Step[],
  ) {}

  static of(expr: Expr, frame: Frame): Polynomial | undefined {
    const [variable] = frame.names;
    const plain = coefficientsOf(expr, variable);
    if (!plain) return undefined;
    const degree = plain.length - 1;
    const centre = negate(divide(plain[degree - 1], multiply(number(degree), plain[degree])));
    const stepsOf = (exprs: Coefficients = []): Step[] => exprs.map((each) => frame.input(each));
    return new Polynomial(stepsOf(plain), frame.input(centre), stepsOf(coefficientsOf(expr, variable, centre)));
  }

  roots(valueAt: (x: number) => number): number[] {
    const centre = this.centre.value;
    const centred = this.centred.map((step) => step.value);
    if (!(rootBound(centred) < Math.abs(centre)))
      return polynomialRoots(
        this.plain.map((step) => step.value),
        valueAt,
      );
    return polynomialRoots(centred, (distance) => valueAt(centre + distance)).map((distance) => centre + distance);
  }
}
