import { add, call, divide, negate, ONE, PI, relation, square, subtract, TWO, ZERO } from "../build.ts";
import type { Condition, Expr } from "../tree.ts";
import type { FunctionDefinition } from "./definition.ts";

/** `top(x) / bottom(x)`, or `1 / bottom(x)`. */
export function ratioOf(
  top: string | undefined,
  bottom: string,
): Pick<FunctionDefinition, "arity" | "domain" | "reduced"> {
  return {
    arity: 1,
    domain: (x) => [relation(call(bottom, x), "!=", ZERO)],
    reduced: (x) => divide(top ? call(top, x) : ONE, call(bottom, x)),
  };
}

export function reciprocal(x: number): number {
  return x === 0 ? Number.NaN : 1 / x;
}

const withinOne = (x: Expr): Condition[] => [relation(x, ">=", negate(ONE)), relation(x, "<=", ONE)];
const beyondOne = (x: Expr): Condition[] => [relation(square(x), ">=", ONE)];

export const TRIGONOMETRIC: readonly FunctionDefinition[] = [
  { name: "sin", spellings: ["sin"], arity: 1, inverse: "arcsin", partials: (x) => [call("cos", x)], value: Math.sin },
  {
    name: "cos",
    spellings: ["cos"],
    arity: 1,
    inverse: "arccos",
    partials: (x) => [negate(call("sin", x))],
    value: Math.cos,
  },
  { name: "tan", spellings: ["tan", "tg"], inverse: "arctan", ...ratioOf("sin", "cos"), value: Math.tan },
  {
    name: "cot",
    spellings: ["cot"],
    inverse: "arccot",
    ...ratioOf("cos", "sin"),
    value: (x) => reciprocal(Math.tan(x)),
  },
  { name: "sec", spellings: ["sec"], inverse: "arcsec", ...ratioOf(undefined, "cos"), value: (x) => 1 / Math.cos(x) },
  {
    name: "csc",
    spellings: ["csc", "cosec"],
    inverse: "arccsc",
    ...ratioOf(undefined, "sin"),
    value: (x) => reciprocal(Math.sin(x)),
  },
  {
    name: "arcsin",
    spellings: ["arcsin", "asin"],
    arity: 1,
    domain: withinOne,
    partials: (x) => [divide(ONE, call("sqrt", subtract(ONE, square(x))))],
    value: Math.asin,
  },
  {
    name: "arccos",
    spellings: ["arccos", "acos"],
    arity: 1,
    domain: withinOne,
    reduced: (x) => subtract(divide(PI, TWO), call("arcsin", x)),
    value: Math.acos,
  },
  {
    name: "arctan",
    spellings: ["arctan", "atan", "arctg"],
    arity: 1,
    partials: (x) => [divide(ONE, add(ONE, square(x)))],
    value: Math.atan,
  },
  {
    name: "arccot",
    spellings: ["arccot", "acot"],
    arity: 1,
    reduced: (x) => subtract(divide(PI, TWO), call("arctan", x)),
    value: (x) => Math.atan2(1, x),
  },
  {
    name: "arcsec",
    spellings: ["arcsec", "asec"],
    arity: 1,
    domain: beyondOne,
    reduced: (x) => call("arccos", divide(ONE, x)),
    value: (x) => Math.acos(1 / x),
  },
  {
    name: "arccsc",
    spellings: ["arccsc", "acsc"],
    arity: 1,
    domain: beyondOne,
    reduced: (x) => call("arcsin", divide(ONE, x)),
    value: (x) => Math.asin(1 / x),
  },
];
