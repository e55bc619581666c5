import { Rational } from "../expr/rational.ts";
import { type Arithmetic, isZero, type Value } from "./arithmetic.ts";
import { arcsin, arctan, cos, sin } from "./circular.ts";
import type { Direction } from "./floats.ts";
import { binomial, digamma, gamma, trigamma } from "./gamma.ts";
import { exp, log, root, squareRoot } from "./powers.ts";

type Rule = (arithmetic: Arithmetic, ...args: Value[]) => Value;

const TWO = Rational.of(2);

function floor(arithmetic: Arithmetic, x: Value): Value {
  if (x instanceof Rational) return Rational.of(x.floor());
  const ends = { lower: arithmetic.floats.floor(x.lower), upper: arithmetic.floats.floor(x.upper) };
  const exact = arithmetic.exact(ends);
  arithmetic.mayJump ||= !exact;
  return exact ?? ends;
}

function sign(arithmetic: Arithmetic, x: Value): Value {
  const [least, greatest] = arithmetic.signs(x);
  if (least === greatest) return Rational.of(least);
  arithmetic.mayJump = true;
  return arithmetic.hull(Rational.of(least), Rational.of(greatest));
}

function extremum(direction: Direction): Rule {
  return (arithmetic, ...args) =>
    args.reduce((best, next) => {
      const lead = arithmetic.sign(arithmetic.subtract(next, best));
      if (lead !== undefined) return lead === direction ? next : best;
      const a = arithmetic.interval(best);
      const b = arithmetic.interval(next);
      return {
        lower: arithmetic.extreme(a.lower, b.lower, direction),
        upper: arithmetic.extreme(a.upper, b.upper, direction),
      };
    });
}

/** Far from 0 both are found from the small tail, whose digits would otherwise be rounded away. */
function erfc(arithmetic: Arithmetic, x: Value): Value {
  if (isZero(x)) return Rational.ONE;
  if (arithmetic.sign(x) === -1) return arithmetic.subtract(TWO, erfc(arithmetic, arithmetic.negate(x)));
  return arithmetic.clamp(arithmetic.monotone("erfc", x, -1), Rational.ZERO, TWO);
}

function erf(arithmetic: Arithmetic, x: Value): Value {
  if (isZero(x)) return x;
  if (arithmetic.sign(x) === -1) return arithmetic.negate(erf(arithmetic, arithmetic.negate(x)));
  if (arithmetic.sign(arithmetic.subtract(x, TWO)) === 1) return arithmetic.subtract(Rational.ONE, erfc(arithmetic, x));
  return arithmetic.clamp(arithmetic.monotone("erf", x), Rational.ONE.negated(), Rational.ONE);
}

/** With the argument in one place, so that neither a wide box nor overflow blurs it. */
function tanh(arithmetic: Arithmetic, x: Value): Value {
  const growth = exp(arithmetic, arithmetic.multiply(TWO, x));
  return arithmetic.subtract(Rational.ONE, arithmetic.divide(TWO, arithmetic.add(growth, Rational.ONE)));
}

/** Every other function of the table is evaluated through its reduced form. */
export const RULES: Readonly<Record<string, Rule | undefined>> = {
  sqrt: squareRoot,
  root,
  exp,
  log,
  abs: (arithmetic, x) => arithmetic.abs(x),
  sign,
  floor,
  min: extremum(-1),
  max: extremum(1),
  sin,
  cos,
  arcsin,
  arctan,
  tanh,
  erf,
  erfc,
  Phi(arithmetic, x) {
    const scaled = arithmetic.multiply(x, squareRoot(arithmetic, Rational.HALF));
    return arithmetic.multiply(Rational.HALF, erfc(arithmetic, arithmetic.negate(scaled)));
  },
  Gamma: gamma,
  digamma,
  trigamma,
  binomial,
};
