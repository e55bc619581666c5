import {
  add,
  call,
  divide,
  INFINITY,
  multiply,
  negate,
  number,
  ONE,
  PI,
  power,
  relation,
  square,
  subtract,
  TWO,
  ZERO,
} from "../../expr/build.ts";
import type { Condition, DistributionNode, Expr, Range } from "../../expr/tree.ts";

/** A distribution with its parameters put in. */
export interface Law {
  readonly requires: readonly Condition[];
  readonly discrete?: boolean;
  readonly support: Range;
  readonly density: (x: Expr) => Expr;
  /** P(X <= x), where that has a closed form that integration would not find as surely. */
  readonly cumulative?: (x: Expr) => Expr;
  /** E[X^order], for an order of 1 or more. */
  readonly moment: (order: number) => Expr;
}

const positive = (parameter: Expr): Condition => relation(parameter, ">", ZERO);
const probability = (p: Expr): Condition[] => [relation(p, ">=", ZERO), relation(p, "<=", ONE)];
const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const rising = (start: Expr, count: number, step = 1): Expr =>
  multiply(...upTo(count).map((index) => add(start, number(index * step))));

function stirling(order: number, parts: number): number {
  if (parts === order) return 1;
  return parts === 0 || parts > order ? 0 : parts * stirling(order - 1, parts) + stirling(order - 1, parts - 1);
}

/** From the moments E[X ... (X-k+1)]. */
function byFactorialMoments(factorialMoment: (order: number) => Expr): Law["moment"] {
  return (order) =>
    add(...upTo(order).map((index) => multiply(number(stirling(order, index + 1)), factorialMoment(index + 1))));
}

function normal(mean: Expr, variance: Expr): Law {
  const moment = (order: number): Expr =>
    order <= 0 ? ONE : add(multiply(mean, moment(order - 1)), multiply(number(order - 1), variance, moment(order - 2)));
  return {
    requires: [positive(variance)],
    support: { from: negate(INFINITY), to: INFINITY },
    density: (x) =>
      divide(
        call("exp", negate(divide(square(subtract(x, mean)), multiply(TWO, variance)))),
        call("sqrt", multiply(TWO, PI, variance)),
      ),
    cumulative: (x) => call("Phi", divide(subtract(x, mean), call("sqrt", variance))),
    moment,
  };
}

function gamma(shape: Expr, rate: Expr): Law {
  return {
    requires: [positive(shape), positive(rate)],
    support: { from: ZERO, to: INFINITY },
    density: (x) =>
      divide(
        multiply(power(rate, shape), power(x, subtract(shape, ONE)), call("exp", negate(multiply(rate, x)))),
        call("Gamma", shape),
      ),
    moment: (order) => divide(rising(shape, order), power(rate, number(order))),
  };
}

function binomial(n: Expr, p: Expr): Law {
  return {
    requires: [relation(n, ">=", ZERO), ...probability(p)],
    discrete: true,
    support: { from: ZERO, to: n },
    density: (k) => multiply(call("binomial", n, k), power(p, k), power(subtract(ONE, p), subtract(n, k))),
    moment: byFactorialMoments((order) => multiply(rising(n, order, -1), power(p, number(order)))),
  };
}

/** The exponential and gamma distributions take a rate. The geometric is left out: texts differ on its support. */
const LAWS: Readonly<Record<string, (...parameters: Expr[]) => Law>> = {
  normal,
  gamma,
  binomial,
  exponential: (rate) => gamma(ONE, rate),
  chiSquared: (degrees) => gamma(divide(degrees, TWO), divide(ONE, TWO)),
  bernoulli: (p) => binomial(ONE, p),
  uniform: (from, to) => ({
    requires: [relation(from, "<", to)],
    support: { from, to },
    density: () => divide(ONE, subtract(to, from)),
    moment: (order) =>
      divide(
        add(...upTo(order + 1).map((index) => multiply(power(from, number(index)), power(to, number(order - index))))),
        number(order + 1),
      ),
  }),
  beta: (a, b) => ({
    requires: [positive(a), positive(b)],
    support: { from: ZERO, to: ONE },
    density: (x) =>
      divide(multiply(power(x, subtract(a, ONE)), power(subtract(ONE, x), subtract(b, ONE))), call("Beta", a, b)),
    moment: (order) => divide(rising(a, order), rising(add(a, b), order)),
  }),
  poisson: (rate) => ({
    requires: [positive(rate)],
    discrete: true,
    support: { from: ZERO, to: INFINITY },
    density: (k) => divide(multiply(power(rate, k), call("exp", negate(rate))), call("factorial", k)),
    moment: byFactorialMoments((order) => power(rate, number(order))),
  }),
};

/** Undefined for a family that is not known, or has another number of parameters. */
export function lawOf({ name, parameters }: DistributionNode): Law | undefined {
  const make = Object.hasOwn(LAWS, name) ? LAWS[name] : undefined;
  return make?.length === parameters.length ? make(...parameters) : undefined;
}
