// Expressions whose zeros are the places where a function changes character.
import {
  add,
  call,
  divide,
  literalValue,
  multiply,
  number,
  ONE,
  PI,
  square,
  subtract,
  symbol,
  TWO,
} from "../../../expr/build.ts";
import { relationsIn } from "../../../expr/conditions.ts";
import { ownDomain } from "../../../expr/domain.ts";
import { boundBy, childrenOf } from "../../../expr/traverse.ts";
import type { CallNode, Expr, PowerNode, RelationNode } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import { type Coefficients, coefficientsOf } from "./polynomial.ts";

/** e^-40 is lost in the rounding of a double. */
const FADED = 40;
const UNDERFLOWING = 600;

function atWholeNumbers(argument: Expr): Expr {
  return call("sin", multiply(PI, argument));
}

export function pairsOf<T>(items: readonly T[]): [T, T][] {
  return items.flatMap((second, index) => items.slice(0, index).map((first): [T, T] => [first, second]));
}

function ties({ args }: CallNode): Expr[] {
  return pairsOf(args).map(([first, second]) => subtract(first, second));
}

const BREAKS: Record<string, (node: CallNode) => readonly Expr[]> = {
  abs: ({ args }) => args,
  sign: ({ args }) => args,
  Gamma: ({ args }) => args,
  digamma: ({ args }) => args,
  root: ({ args }) => [args[0]],
  floor: ({ args }) => args.map(atWholeNumbers),
  ceiling: ({ args }) => args.map(atWholeNumbers),
  min: ties,
  max: ties,
};

/** Functions that do all their changing while the argument is small. */
const SATURATING = new Set(["exp", "erf", "erfc", "Phi", "tanh", "sech", "csch", "cosh", "sinh"]);

function differenceOf({ left, right }: RelationNode): Expr[] {
  return right.kind === "numberSet" ? [] : [subtract(left, right)];
}

function ownEdges(expr: Expr): readonly Expr[] {
  if (expr.kind === "relation") return differenceOf(expr);
  if (expr.kind === "power" && !(literalValue(expr.exponent)?.isInteger ?? false)) return [expr.base];
  const domain = ownDomain(expr).flatMap(relationsIn).flatMap(differenceOf);
  return expr.kind === "call" ? [...domain, ...(BREAKS[expr.name]?.(expr) ?? [])] : domain;
}

function distanceFromVertex([, linear, quadratic]: Coefficients, variable: string): Expr {
  return add(symbol(variable), divide(linear, multiply(TWO, quadratic)));
}

/** Where an exponential fades out: around a Gaussian's top whatever its height, and otherwise at fixed levels. */
function exponentFlanks(exponent: Expr, variable: string): Expr[] {
  const coefficients = coefficientsOf(exponent, variable);
  if (coefficients?.length === 3) {
    const reach = divide(number(FADED), call("abs", coefficients[2]));
    return [subtract(square(distanceFromVertex(coefficients, variable)), reach)];
  }
  const levels = coefficients?.length === 2 ? [-FADED, FADED] : [-UNDERFLOWING, -FADED, FADED];
  return levels.map((level) => subtract(exponent, number(level)));
}

/** The top and the half-height points of a peak such as 1 / (c + (x - a)^8). */
function reciprocalFlanks(sum: Expr, variable: string): Expr[] {
  const coefficients = sum.kind === "add" ? coefficientsOf(sum, variable) : undefined;
  if (sum.kind !== "add" || !coefficients || coefficients.length < 3) return [];
  const constant = add(...sum.terms.filter((term) => !dependsOn(term, variable)));
  const halfHeight = subtract(add(...sum.terms.filter((term) => dependsOn(term, variable))), constant);
  return coefficients.length === 3 ? [halfHeight, distanceFromVertex(coefficients, variable)] : [halfHeight];
}

function powerFlanks({ base, exponent }: PowerNode, variable: string): Expr[] {
  if (dependsOn(exponent, variable)) return exponentFlanks(multiply(exponent, call("log", base)), variable);
  const size = literalValue(exponent)?.toNumber() ?? Number.NaN;
  const fading = Math.abs(size) < 4 * FADED ? [] : [subtract(base, subtract(ONE, divide(number(FADED), exponent)))];
  return size > 0 ? fading : [...fading, ...reciprocalFlanks(base, variable)];
}

function ownFlanks(expr: Expr, variable: string): readonly Expr[] {
  if (expr.kind === "call") return SATURATING.has(expr.name) ? exponentFlanks(expr.args[0], variable) : [];
  if (expr.kind === "power") return powerFlanks(expr, variable);
  if (expr.kind !== "divide") return [];
  const { denominator } = expr;
  const factors = denominator.kind === "multiply" ? denominator.factors : [denominator];
  return factors.flatMap((factor) => reciprocalFlanks(factor.kind === "power" ? factor.base : factor, variable));
}

function collect(expr: Expr, own: (node: Expr) => readonly Expr[], isWanted: (node: Expr) => boolean): Expr[] {
  if (!isWanted(expr)) return [];
  const bound = boundBy(expr);
  const inner = childrenOf(expr).flatMap((child) => collect(child, own, isWanted));
  return [...inner.filter((found) => !bound.some((name) => dependsOn(found, name))), ...own(expr)];
}

/** Between the zeros of these, the expression is smooth in the variables, or undefined, throughout. */
export function edgesOf(expr: Expr, ...variables: readonly string[]): Expr[] {
  return collect(expr, ownEdges, (node) => variables.some((variable) => dependsOn(node, variable)));
}

/** The edges, and the places that frame a feature too narrow for sampling to meet. */
export function landmarksOf(expr: Expr, variable: string): Expr[] {
  const own = (node: Expr): Expr[] => [...ownEdges(node), ...ownFlanks(node, variable)];
  return collect(expr, own, (node) => dependsOn(node, variable));
}
