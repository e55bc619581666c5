import { add, call, divide, negate, ONE, relation, square, subtract, TWO } from "../build.ts";
import type { FunctionDefinition } from "./definition.ts";
import { ratioOf, reciprocal } from "./trigonometric.ts";

export const HYPERBOLIC: readonly FunctionDefinition[] = [
  {
    name: "sinh",
    spellings: ["sinh"],
    arity: 1,
    inverse: "arsinh",
    reduced: (x) => divide(subtract(call("exp", x), call("exp", negate(x))), TWO),
    partials: (x) => [call("cosh", x)],
    value: Math.sinh,
  },
  {
    name: "cosh",
    spellings: ["cosh"],
    arity: 1,
    inverse: "arcosh",
    reduced: (x) => divide(add(call("exp", x), call("exp", negate(x))), TWO),
    partials: (x) => [call("sinh", x)],
    value: Math.cosh,
  },
  {
    name: "tanh",
    spellings: ["tanh"],
    inverse: "artanh",
    ...ratioOf("sinh", "cosh"),
    domain: undefined,
    value: Math.tanh,
  },
  { name: "coth", spellings: ["coth"], ...ratioOf("cosh", "sinh"), value: (x) => reciprocal(Math.tanh(x)) },
  {
    name: "sech",
    spellings: ["sech"],
    ...ratioOf(undefined, "cosh"),
    domain: undefined,
    value: (x) => 1 / Math.cosh(x),
  },
  {
    name: "csch",
    spellings: ["csch", "cosech"],
    ...ratioOf(undefined, "sinh"),
    value: (x) => reciprocal(Math.sinh(x)),
  },
  {
    name: "arsinh",
    spellings: ["arsinh", "arcsinh", "asinh"],
    arity: 1,
    reduced: (x) => call("log", add(x, call("sqrt", add(square(x), ONE)))),
    partials: (x) => [divide(ONE, call("sqrt", add(square(x), ONE)))],
    value: Math.asinh,
  },
  {
    name: "arcosh",
    spellings: ["arcosh", "arccosh", "acosh"],
    arity: 1,
    domain: (x) => [relation(x, ">=", ONE)],
    reduced: (x) => call("log", add(x, call("sqrt", subtract(square(x), ONE)))),
    partials: (x) => [divide(ONE, call("sqrt", subtract(square(x), ONE)))],
    value: Math.acosh,
  },
  {
    name: "artanh",
    spellings: ["artanh", "arctanh", "atanh"],
    arity: 1,
    domain: (x) => [relation(x, ">", negate(ONE)), relation(x, "<", ONE)],
    reduced: (x) => divide(call("log", divide(add(ONE, x), subtract(ONE, x))), TWO),
    partials: (x) => [divide(ONE, subtract(ONE, square(x)))],
    value: (x) => (Math.abs(x) < 1 ? Math.atanh(x) : Number.NaN),
  },
];
