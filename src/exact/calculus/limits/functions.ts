// Each function over a scale, rewritten so that its argument tends to a point where it is smooth.
import { call, HALF, literalValue, number, ONE, PI, power, square, TWO } from "../../../expr/build.ts";
import type { Expr } from "../../../expr/tree.ts";
import { attempt, GaveUp } from "../../../support/errors.ts";
import {
  isLiteralZero,
  MINUS_ONE,
  minus,
  negative,
  over,
  plus,
  smallInteger,
  tidy,
  times,
} from "../forms/arithmetic.ts";
import { isNonZero, NoValue, signOf } from "../forms/parameters.ts";
import { exponential, logarithm } from "./exp-log.ts";
import type { Scale } from "./scale.ts";
import { tail } from "./tails.ts";

type Rule = (scale: Scale, ...args: Expr[]) => Expr;

export function powerOver(scale: Scale, base: Expr, exponent: Expr): Expr {
  const literal = literalValue(exponent);
  if (literal?.isInteger && literal.sign >= 0) return power(base, exponent);
  const isWhole = literal ? literal.isInteger : scale.algebra.isInteger(exponent);
  if (literal && isWhole) {
    scale.demandNonZero(base);
    return power(base, exponent);
  }
  const sign = scale.signOf(base);
  if (sign > 0) return power(base, exponent);
  if (sign === 0 && literal?.sign === 1) return number(0);
  if (sign === 0 || !(literal || isWhole)) throw new GaveUp("the base of a power is not positive");
  if (literal && literal.denominator % 2n === 0n) throw new NoValue("an even root of what is negative");
  return times(tidy(power(MINUS_ONE, exponent), scale.algebra), power(negative(base), exponent));
}

const wave =
  (name: string): Rule =>
  (scale, x) =>
    scale.finiteLimit(x) ? call(name, x) : scale.boundedSymbol(call(name, x));

/** An odd function that levels off, given by how far it falls short at large arguments. */
const levelling =
  (name: string, level: Expr, shortfall: Rule): Rule =>
  (scale, x) => {
    if (scale.finiteLimit(x)) return call(name, x);
    const sign = number(scale.signOf(x));
    return times(sign, minus(level, shortfall(scale, times(sign, x))));
  };

/** Gamma and its relatives: an asymptotic form at infinity, and a recurrence that leaves the poles. */
const withPoles = (name: string, atInfinity: Rule, fromNext: (x: Expr, next: Expr) => Expr): Rule => {
  const rule: Rule = (scale, x) => {
    const limit = scale.finiteLimit(x);
    if (!limit && scale.signOf(x) > 0) return atInfinity(scale, x);
    if (limit && signOf(limit, scale.algebra) > 0) return call(name, x);
    if (!limit || !literalValue(limit)) throw new GaveUp(`${name} among its poles`);
    scale.demandNonZero(x);
    return fromNext(x, rule(scale, plus(x, ONE)));
  };
  return rule;
};

const gamma = withPoles(
  "Gamma",
  (scale, x) => {
    const growth = exponential(minus(times(minus(x, HALF), logarithm(x, scale)), x), scale);
    return times(power(times(TWO, PI), HALF), growth, call("exp", tail("Gamma tail", over(ONE, x))));
  },
  (x, next) => over(next, x),
);

function signOver(scale: Scale, x: Expr): Expr {
  const sign = scale.oscillates(x) ? attempt(() => scale.signOf(x)) : scale.signOf(x);
  return sign === undefined ? scale.boundedSymbol(call("sign", x)) : number(sign);
}

function arcsine(scale: Scale, x: Expr): Expr {
  const room = minus(ONE, square(x));
  const gap = scale.finiteLimit(room);
  if (gap && signOf(gap, scale.algebra) > 0) return call("arcsin", x);
  const fromTop = call("arctan", over(powerOver(scale, room, HALF), x));
  return minus(times(number(scale.signOf(x)), HALF, PI), fromTop);
}

function floor(scale: Scale, x: Expr): Expr {
  const limit = scale.finiteLimit(x);
  if (!limit || scale.oscillates(x)) return minus(x, times(HALF, plus(ONE, scale.boundedSymbol(call("floor", x)))));
  const below = tidy(call("floor", limit), scale.algebra);
  const isAtJump = !isNonZero(minus(limit, below), scale.algebra);
  return isAtJump && scale.signOf(minus(x, limit)) < 0 ? minus(below, ONE) : below;
}

function binomial(scale: Scale, top: Expr, bottom: Expr): Expr {
  const count = smallInteger(bottom);
  if (count !== undefined && count >= 0) {
    return times(...Array.from({ length: count }, (_, at) => over(minus(top, number(at)), number(at + 1))));
  }
  const [whole, first, second] = [top, bottom, minus(top, bottom)].map((part) => plus(part, ONE));
  if ([whole, first, second].some((part) => scale.signOf(part) <= 0)) throw new GaveUp("a binomial among its zeros");
  return over(gamma(scale, whole), times(gamma(scale, first), gamma(scale, second)));
}

const extreme =
  (direction: number): Rule =>
  (scale, ...args) =>
    args.reduce((best, next) => (scale.signOf(minus(next, best)) === direction ? next : best));

export const OVER_SCALE: Record<string, Rule> = {
  exp: (scale, x) => (isLiteralZero(x) ? ONE : exponential(x, scale)),
  log: (scale, x) => logarithm(x, scale),
  sin: wave("sin"),
  cos: wave("cos"),
  arcsin: arcsine,
  arctan: levelling("arctan", times(HALF, PI), (_, x) => call("arctan", over(ONE, x))),
  erf: levelling("erf", ONE, (scale, x) => {
    const decay = exponential(negative(square(x)), scale);
    return over(times(decay, tail("erfc tail", over(ONE, square(x)))), times(x, power(PI, HALF)));
  }),
  Gamma: gamma,
  digamma: withPoles(
    "digamma",
    (scale, x) => minus(logarithm(x, scale), tail("digamma tail", over(ONE, x))),
    (x, next) => minus(next, over(ONE, x)),
  ),
  trigamma: withPoles(
    "trigamma",
    (_, x) => over(tail("trigamma tail", over(ONE, x)), x),
    (x, next) => plus(next, over(ONE, square(x))),
  ),
  binomial,
  sign: signOver,
  abs: (scale, x) => (scale.fastestIn(x) ? times(signOver(scale, x), x) : call("abs", x)),
  floor,
  min: extreme(-1),
  max: extreme(1),
};
