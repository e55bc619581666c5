import digamma from "@stdlib/math-base-special-digamma";
import erf from "@stdlib/math-base-special-erf";
import erfc from "@stdlib/math-base-special-erfc";
import gamma from "@stdlib/math-base-special-gamma";
import logGamma from "@stdlib/math-base-special-gammaln";
import { add, call, divide, multiply, negate, ONE, PI, square, subtract, TWO } from "../build.ts";
import type { FunctionDefinition } from "./definition.ts";

function gammaValue(x: number): number {
  return x === 0 ? Number.NaN : gamma(x);
}

function betaValue(a: number, b: number): number {
  if (a > 0 && b > 0 && a + b > 170) return Math.exp(logGamma(a) + logGamma(b) - logGamma(a + b));
  return (gammaValue(a) * gammaValue(b)) / gammaValue(a + b);
}

function binomialValue(n: number, k: number): number {
  if (!Number.isInteger(k)) return gammaValue(n + 1) / (gammaValue(k + 1) * gammaValue(n - k + 1));
  const count = Number.isInteger(n) && n >= 0 ? Math.min(k, n - k) : k;
  if (count < 0) return 0;
  if (count > 1000) return n > k ? 1 / ((n + 1) * betaValue(k + 1, n - k + 1)) : Number.NaN;
  let product = 1;
  for (let factor = 1; factor <= count; factor++) product = (product * (n - count + factor)) / factor;
  return product;
}

function trigammaValue(x: number): number {
  if (x <= 0) return Number.isInteger(x) ? Number.NaN : (Math.PI / Math.sin(Math.PI * x)) ** 2 - trigammaValue(1 - x);
  if (x < 30) return trigammaValue(x + 1) + 1 / (x * x);
  const w = 1 / (x * x);
  return w / 2 + (1 + w * (1 / 6 - w * (1 / 30 - w * (1 / 42 - w / 30)))) / x;
}

export const SPECIAL: readonly FunctionDefinition[] = [
  {
    name: "erf",
    spellings: ["erf"],
    arity: 1,
    partials: (x) => [divide(multiply(TWO, call("exp", negate(square(x)))), call("sqrt", PI))],
    value: erf,
  },
  { name: "erfc", spellings: ["erfc"], arity: 1, reduced: (x) => subtract(ONE, call("erf", x)), value: erfc },
  {
    name: "Phi",
    spellings: ["Phi"],
    arity: 1,
    reduced: (x) => divide(add(ONE, call("erf", divide(x, call("sqrt", TWO)))), TWO),
    partials: (x) => [divide(call("exp", negate(divide(square(x), TWO))), call("sqrt", multiply(TWO, PI)))],
    value: (x) => erfc(-x / Math.SQRT2) / 2,
  },
  {
    name: "Gamma",
    spellings: ["Gamma"],
    arity: 1,
    partials: (x) => [multiply(call("Gamma", x), call("digamma", x))],
    value: gammaValue,
  },
  { name: "digamma", spellings: ["digamma", "psi"], arity: 1, partials: (x) => [call("trigamma", x)], value: digamma },
  { name: "trigamma", spellings: ["trigamma"], arity: 1, value: trigammaValue },
  {
    name: "Beta",
    spellings: ["B", "Beta"],
    arity: 2,
    reduced: (a, b) => divide(multiply(call("Gamma", a), call("Gamma", b)), call("Gamma", add(a, b))),
    value: betaValue,
  },
  {
    name: "factorial",
    spellings: [],
    arity: 1,
    reduced: (n) => call("Gamma", add(n, ONE)),
    value: (n) => gammaValue(n + 1),
  },
  // No reduced form: it is 0, not undefined, where a factorial of its denominator has a pole.
  { name: "binomial", spellings: [], arity: 2, value: binomialValue },
];
