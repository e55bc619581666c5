// Mellin transforms: the integral of u^(s-1) times a kernel in u, over the positive numbers or from 0 to 1.
import { call, HALF, INFINITY, number, ONE, PI, power, square, symbol, TWO, ZERO } from "../../../expr/build.ts";
import type { Expr } from "../../../expr/tree.ts";
import { freshName } from "../../../expr/variables.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { MINUS_ONE, minus, negative, over, plus, raised, smallInteger, tidy, times } from "../forms/arithmetic.ts";
import { isNonZero, signOf } from "../forms/parameters.ts";
import type { Part } from "./shape.ts";

interface Transform {
  readonly name: string;
  /** It converges exactly where `low < s < high`. */
  readonly low: Expr;
  readonly high: Expr;
  /** The formula holds on less than the whole strip, so nothing follows from leaving this one. */
  readonly isNarrowed?: boolean;
  at(s: Expr): Expr;
}

/** All the parts have the same degree, which is taken as 1. */
type Kernel = (parts: readonly Part[], algebra: Algebra) => Transform | undefined;

const gamma = (x: Expr): Expr => call("Gamma", x);
const beta = (a: Expr, b: Expr): Expr => over(times(gamma(a), gamma(b)), gamma(plus(a, b)));
const DIVERGENT: Transform = { name: "", low: ZERO, high: ZERO, at: () => ZERO };

/** For a kernel of one part with a positive scale, from the transform at scale 1. */
const scaled =
  (unit: (part: Part) => Transform, otherwise?: Transform): Kernel =>
  ([part], algebra) => {
    if (signOf(part.scale, algebra) <= 0) return otherwise;
    const transform = unit(part);
    return { ...transform, at: (s) => over(transform.at(s), raised(part.scale, s)) };
  };

function wave(part: Part, damping: Expr | undefined, algebra: Algebra): Transform | undefined {
  const isGrowing = damping && signOf(damping, algebra) < 0;
  if (isGrowing && (part.kind === "cos" || isNonZero(part.scale, algebra))) return DIVERGENT;
  if (damping ? signOf(damping, algebra) <= 0 : signOf(part.scale, algebra) === 0) return undefined;
  const direction = damping ? ONE : number(signOf(part.scale, algebra));
  const angle = damping ? call("arctan", over(part.scale, damping)) : times(direction, HALF, PI);
  const size = damping ? power(plus(square(damping), square(part.scale)), HALF) : times(direction, part.scale);
  return {
    name: damping ? "Laplace transform" : "Dirichlet and Fresnel integrals",
    low: part.kind === "sin" ? MINUS_ONE : ZERO,
    high: damping ? INFINITY : ONE,
    isNarrowed: damping !== undefined,
    at: (s) => over(times(gamma(plus(s, ONE)), call(part.kind, times(s, angle))), times(s, raised(size, s))),
  };
}

/** The kernel is a series of exponentials, `weight(n) e^{-(n + shift) u}` from n = 1, integrated term by term. */
function bySeries(part: Part, weight: (n: Expr) => Expr, shift: Expr, low: Expr): Transform {
  const sum = (s: Expr): Expr => {
    const variable = freshName("k", [s, shift]);
    const n = symbol(variable);
    const alternation = part.sign === 1 ? power(MINUS_ONE, plus(n, ONE)) : ONE;
    const body = over(times(alternation, weight(n)), power(plus(n, shift), s));
    return { kind: "series", operator: "sum", variable, range: { from: ONE, to: INFINITY }, body };
  };
  const at = (s: Expr): Expr => over(times(gamma(s), sum(s)), raised(part.scale, s));
  return { name: "Gamma integral on each term of a series", low, high: INFINITY, isNarrowed: true, at };
}

const occupancy: Kernel = ([decay, part], algebra) => {
  const order = -(smallInteger(part.exponent ?? ZERO) ?? 0);
  if ((order !== 1 && order !== 2) || signOf(decay.scale, algebra) <= 0) return undefined;
  const shift = tidy(minus(over(decay.scale, part.scale), ONE), algebra);
  return bySeries(part, (n) => (order === 2 ? n : ONE), shift, number(part.sign === 1 ? order - 1 : order));
};

/** By the kinds of the parts. */
export const ON_HALF_LINE: Record<string, Kernel> = {
  decay: scaled(() => ({ name: "Gamma integral", low: ZERO, high: INFINITY, at: gamma }), DIVERGENT),
  binomial: scaled(({ exponent = ONE }) => {
    const high = negative(exponent);
    return { name: "Beta integral", low: ZERO, high, at: (s) => beta(s, minus(high, s)) };
  }),
  "log binomial": scaled(() => ({
    name: "Beta integral",
    low: MINUS_ONE,
    high: ZERO,
    at: (s) => over(PI, times(s, call("sin", times(PI, s)))),
  })),
  arctan: scaled(() => ({
    name: "Beta integral",
    low: MINUS_ONE,
    high: ZERO,
    at: (s) => over(negative(PI), times(TWO, s, call("cos", times(HALF, PI, s)))),
  })),
  sin: ([part], algebra) => wave(part, undefined, algebra),
  cos: ([part], algebra) => wave(part, undefined, algebra),
  "decay,sin": ([decay, part], algebra) => wave(part, decay.scale, algebra),
  "cos,decay": ([part, decay], algebra) => wave(part, decay.scale, algebra),
  "decay,occupancy": occupancy,
  "log occupancy": ([part]) => bySeries(part, (n) => over(number(part.sign ?? 1), n), ZERO, ZERO),
};

export const ON_UNIT_INTERVAL: Record<string, Kernel> = {
  binomial: ([{ scale, exponent = ONE }], algebra) => {
    const b = plus(exponent, ONE);
    if (!algebra.isZero(plus(scale, ONE))) return undefined;
    // A logarithm may make up for a pole at 1.
    if (signOf(b, algebra) <= 0) return { ...DIVERGENT, isNarrowed: true };
    return { name: "Beta integral", low: ZERO, high: INFINITY, at: (s) => beta(s, b) };
  },
};
