import { call, divide, multiply, negate, ONE, relation, square, TWO, ZERO } from "../build.ts";
import type { FunctionDefinition } from "./definition.ts";

function realRoot(radicand: number, degree: number): number {
  if (degree === 3) return Math.cbrt(radicand);
  if (radicand >= 0) return degree === 0 ? Number.NaN : radicand ** (1 / degree);
  return Math.abs(degree % 2) === 1 ? -((-radicand) ** (1 / degree)) : Number.NaN;
}

function naturalLog(x: number): number {
  return x > 0 ? Math.log(x) : Number.NaN;
}

export const ELEMENTARY: readonly FunctionDefinition[] = [
  {
    name: "sqrt",
    spellings: [],
    arity: 1,
    domain: (x) => [relation(x, ">=", ZERO)],
    partials: (x) => [divide(ONE, multiply(TWO, call("sqrt", x)))],
    value: Math.sqrt,
  },
  {
    name: "root",
    spellings: [],
    arity: 2,
    domain: (_, degree) => [relation(degree, "!=", ZERO)],
    partials: (x, degree) => [
      divide(call("root", x, degree), multiply(degree, x)),
      negate(divide(multiply(call("root", x, degree), call("log", x)), square(degree))),
    ],
    value: realRoot,
  },
  { name: "exp", spellings: ["exp"], arity: 1, partials: (x) => [call("exp", x)], value: Math.exp },
  {
    name: "log",
    spellings: ["ln", "log"],
    arity: 1,
    domain: (x) => [relation(x, ">", ZERO)],
    partials: (x) => [divide(ONE, x)],
    value: naturalLog,
  },
  {
    name: "logBase",
    spellings: [],
    arity: 2,
    domain: (x, base) => [relation(x, ">", ZERO), relation(base, ">", ZERO), relation(base, "!=", ONE)],
    reduced: (x, base) => divide(call("log", x), call("log", base)),
    value: (x, base) => (base === 1 ? Number.NaN : naturalLog(x) / naturalLog(base)),
  },
];
