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
import type { CallNode, Expr, RelationNode } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import { coefficientsOf } from "./polynomial.ts";

/** e^-40 is lost in the rounding of a double. */
const FADED = 40;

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

function exponentOf(expr: Expr, variable: string): Expr | undefined {
  if (expr.kind === "call") return SATURATING.has(expr.name) ? expr.args[0] : undefined;
  if (expr.kind !== "power" || !dependsOn(expr.exponent, variable)) return undefined;
  return multiply(expr.exponent, call("log", expr.base));
}

/** The flanks of a peak or step, and the top of a peak that is the reciprocal of a quadratic. */
function ownFlanks(expr: Expr, variable: string): readonly Expr[] {
  const exponent = exponentOf(expr, variable);
  if (
    !exponent &&
    expr.kind === "power" &&
    !(Math.abs(literalValue(expr.exponent)?.toNumber() ?? Number.NaN) < 4 * FADED)
  ) {
    return [subtract(expr.base, subtract(ONE, divide(number(FADED), expr.exponent)))];
  }
  const shape = exponent ?? (expr.kind === "divide" ? expr.denominator : expr.kind === "power" ? expr.base : undefined);
  const coefficients = shape && coefficientsOf(shape, variable);
  if (coefficients?.length !== 3)
    return exponent ? [-FADED, FADED].map((level) => subtract(exponent, number(level))) : [];
  const [, linear, quadratic] = coefficients;
  const offset = add(symbol(variable), divide(linear, multiply(TWO, quadratic)));
  return [exponent ? subtract(square(offset), divide(number(FADED), call("abs", quadratic))) : offset];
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
