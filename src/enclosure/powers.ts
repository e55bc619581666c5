import { Rational } from "../expr/rational.ts";
import { type Arithmetic, isZero, MAX_INTEGER_BITS, type Value } from "./arithmetic.ts";
import { integerRoot, sizeOf } from "./dyadic.ts";
import type { Direction, Float, Floats } from "./floats.ts";
import { UNDEFINED, UNSURE } from "./signals.ts";

/** Above this, logarithms are cheaper than repeated squaring. */
const MAX_SQUARED_EXPONENT = 1n << 32n;

export function exp(arithmetic: Arithmetic, x: Value): Value {
  return isZero(x) ? Rational.ONE : arithmetic.clamp(arithmetic.monotone("exp", x), Rational.ZERO);
}

export function log(arithmetic: Arithmetic, x: Value): Value {
  if (x instanceof Rational && x.equals(Rational.ONE)) return Rational.ZERO;
  return arithmetic.monotone("log", arithmetic.positive(x));
}

export function squareRoot(arithmetic: Arithmetic, x: Value): Value {
  const radicand = arithmetic.positive(x, true);
  return exactRoot(radicand, 2n) ?? arithmetic.monotone("sqrt", radicand);
}

function exactRoot(x: Value, degree: bigint): Rational | undefined {
  if (!(x instanceof Rational) || degree > MAX_INTEGER_BITS) return undefined;
  if (x.isShort && degree === 2n && !Number.isInteger(Math.sqrt(Number(x.numerator * x.denominator)))) return undefined;
  const numerator = integerRoot(x.numerator, Number(degree));
  if (numerator ** degree !== x.numerator) return undefined;
  const denominator = integerRoot(x.denominator, Number(degree));
  return denominator ** degree === x.denominator ? Rational.of(numerator, denominator) : undefined;
}

function powerOfEnd(floats: Floats, base: Float, exponent: number, direction: Direction): Float {
  if (exponent === 1) return base;
  const half = powerOfEnd(floats, floats.multiply(base, base, direction), Math.floor(exponent / 2), direction);
  return exponent % 2 === 0 ? half : floats.multiply(half, base, direction);
}

/** Extends an increasing function of `x >= 0` that vanishes at 0 to an odd one. */
function oddExtension(arithmetic: Arithmetic, x: Value, onPositive: (x: Value) => Value): Value {
  if (arithmetic.sign(x) === 1) return onPositive(x);
  const [least, greatest] = arithmetic.signs(x);
  if (least >= 0) return onPositive(x);
  const below = arithmetic.negate(onPositive(arithmetic.clamp(arithmetic.negate(x), Rational.ZERO)));
  return greatest <= 0 ? below : arithmetic.hull(below, onPositive(arithmetic.clamp(x, Rational.ZERO)));
}

function wholePower(arithmetic: Arithmetic, base: Value, exponent: bigint): Value {
  if (base instanceof Rational) {
    if (base.isInteger && base.numerator <= 1n) return base;
    const times = Number(exponent);
    const isShort =
      (base.isShort && times <= 8) ||
      (times * sizeOf(base.numerator) <= MAX_INTEGER_BITS &&
        times * (sizeOf(base.denominator) - 1) <= arithmetic.fractionBits);
    if (isShort) return base.pow(times);
  }
  if (exponent > MAX_SQUARED_EXPONENT) return realPower(arithmetic, base, Rational.of(exponent));
  const { lower, upper } = arithmetic.interval(base);
  return {
    lower: powerOfEnd(arithmetic.floats, lower, Number(exponent), -1),
    upper: powerOfEnd(arithmetic.floats, upper, Number(exponent), 1),
  };
}

/** For a base that is not negative and a positive exponent. */
function fractionalPower(arithmetic: Arithmetic, base: Value, exponent: Rational): Value {
  const { numerator, denominator } = exponent;
  if (denominator === 1n) return wholePower(arithmetic, base, numerator);
  const root = denominator === 2n ? squareRoot(arithmetic, base) : exactRoot(base, denominator);
  return root ? wholePower(arithmetic, root, numerator) : realPower(arithmetic, base, exponent);
}

/** A negative base has a real root of odd degree. */
export function rationalPower(arithmetic: Arithmetic, base: Value, exponent: Rational): Value {
  if (exponent.sign === 0) return Rational.ONE;
  if (exponent.sign < 0) return rationalPower(arithmetic, arithmetic.reciprocal(base), exponent.negated());
  const raise = (x: Value): Value => fractionalPower(arithmetic, x, exponent);
  if (exponent.denominator % 2n === 0n) return raise(arithmetic.positive(base, true));
  return exponent.numerator % 2n === 0n ? raise(arithmetic.abs(base)) : oddExtension(arithmetic, base, raise);
}

function realPower(arithmetic: Arithmetic, base: Value, exponent: Value): Value {
  if (arithmetic.sign(base) === 1) return exp(arithmetic, arithmetic.multiply(exponent, log(arithmetic, base)));
  const direction = arithmetic.sign(exponent);
  if (arithmetic.sign(base) === 0 && direction === -1) throw UNDEFINED;
  if (arithmetic.sign(base) === 0 && direction === 1) return Rational.ZERO;
  if (direction !== 1) throw UNSURE;
  const { upper } = arithmetic.interval(base);
  return arithmetic.hull(Rational.ZERO, realPower(arithmetic, { lower: upper, upper }, exponent));
}

/** A power whose exponent was not typed as a fraction: a negative base needs an integer one. */
export function power(arithmetic: Arithmetic, base: Value, exponent: Value): Value {
  const exact = arithmetic.exact(exponent);
  if (exact?.isInteger) return rationalPower(arithmetic, base, exact);
  if (arithmetic.signs(base)[0] < 0 && arithmetic.mayBeInteger(exponent)) throw UNSURE;
  const allowed = arithmetic.positive(base, true);
  return exact ? rationalPower(arithmetic, allowed, exact) : realPower(arithmetic, allowed, exponent);
}

export function root(arithmetic: Arithmetic, radicand: Value, degree: Value): Value {
  const exact = arithmetic.exact(degree);
  if (exact?.isInteger && exact.sign !== 0) return rationalPower(arithmetic, radicand, exact.pow(-1));
  if (arithmetic.signs(radicand)[0] < 0 && arithmetic.mayBeInteger(degree)) throw UNSURE;
  return power(arithmetic, arithmetic.positive(radicand, true), arithmetic.reciprocal(degree));
}
