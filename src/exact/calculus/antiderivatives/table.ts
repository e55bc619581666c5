import { call, HALF, number, ONE, PI, power, square, symbol, TWO } from "../../../expr/build.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import type { Expr } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import { isLiteralZero, minus, negative, over, plus, smallInteger, tidy, times } from "../forms/arithmetic.ts";
import { signOf } from "../forms/parameters.ts";
import { linearIn, polynomialIn, valueAt, vertexOf } from "../forms/polynomial.ts";
import type { Rule, Search } from "./search.ts";

const TABLE: Record<string, (u: Expr) => Expr> = {
  exp: (u) => call("exp", u),
  sin: (u) => negative(call("cos", u)),
  cos: (u) => call("sin", u),
  log: (u) => minus(times(u, call("log", u)), u),
  digamma: (u) => logOfSize(call("Gamma", u)),
  trigamma: (u) => call("digamma", u),
};

export function logOfSize(expr: Expr): Expr {
  return call("log", call("abs", expr));
}

export const powerOfLinear: Rule = ([{ base, exponent }, ...others], { variable, algebra }) => {
  const line = others.length === 0 ? linearIn(base, variable, algebra) : undefined;
  if (!line) return undefined;
  const next = tidy(plus(exponent, ONE), algebra);
  return isLiteralZero(next) ? over(logOfSize(base), line.slope) : over(power(base, next), times(next, line.slope));
};

export const functionOfLinear: Rule = ([{ base, exponent }, ...others], { variable, algebra }) => {
  if (others.length > 0 || smallInteger(exponent) !== 1 || (base.kind !== "call" && base.kind !== "apply"))
    return undefined;
  const position = base.args.findIndex((arg) => dependsOn(arg, variable));
  const line = linearIn(base.args[position], variable, algebra);
  if (!line) return undefined;
  if (base.kind === "call") return base.name in TABLE ? over(TABLE[base.name](base.args[0]), line.slope) : undefined;
  const order = base.orders?.[position];
  return order ? over({ ...base, orders: base.orders?.with(position, order - 1) }, line.slope) : undefined;
};

/** `e^{ax}` times a sine or cosine of `bx`, where integrating by parts would go round in a circle. */
export const dampedWave: Rule = (factors, { variable, algebra }) => {
  if (factors.length !== 2 || smallInteger(factors[0].exponent) !== 1) return undefined;
  const [{ base: wave }, { base: envelope }] = factors;
  if (!isCallOf(wave, "sin", "cos") || !isCallOf(envelope, "exp")) return undefined;
  const [growth, frequency] = [envelope, wave].map(({ args }) => linearIn(args[0], variable, algebra)?.slope);
  if (!growth || !frequency) return undefined;
  const combined = plus(times(growth, wave), times(frequency, TABLE[wave.name](wave.args[0])));
  return over(times(envelope, combined), plus(square(growth), square(frequency)));
};

function bellCurve(exponent: readonly Expr[], { variable, algebra }: Search): Expr | undefined {
  if (signOf(exponent[2], algebra) >= 0) return undefined;
  const centre = tidy(vertexOf(exponent), algebra);
  const steepness = tidy(power(negative(exponent[2]), HALF), algebra);
  const height = call("exp", tidy(valueAt(exponent, centre), algebra));
  const erf = call("erf", times(steepness, minus(symbol(variable), centre)));
  return over(times(height, power(PI, HALF), erf), times(TWO, steepness));
}

/** A polynomial times the exponential of a quadratic: its degree is lowered until only the error function is left. */
export const gaussian: Rule = (factors, search) => {
  const { variable, algebra } = search;
  const bell = factors[factors.length - 1].base;
  const exponent = isCallOf(bell, "exp") ? polynomialIn(bell.args[0], variable, algebra) : undefined;
  if (exponent?.length !== 3) return undefined;
  const weights = factors.slice(0, -1).map((factor) => power(factor.base, factor.exponent));
  const weight = polynomialIn(times(...weights), variable, algebra);
  if (!weight) return undefined;
  const rest = [...weight];
  const cofactor: Expr[] = [];
  for (let degree = rest.length - 1; degree > 0; degree--) {
    const coefficient = tidy(over(rest[degree], times(TWO, exponent[2])), algebra);
    cofactor.unshift(coefficient);
    rest[degree - 1] = minus(rest[degree - 1], times(coefficient, exponent[1]));
    if (degree > 1) rest[degree - 2] = minus(rest[degree - 2], times(coefficient, number(degree - 1)));
  }
  const elementary = times(valueAt(cofactor, symbol(variable)), bell);
  const left = tidy(rest[0], algebra);
  if (isLiteralZero(left)) return elementary;
  const area = bellCurve(exponent, search);
  return area && plus(elementary, times(left, area));
};
