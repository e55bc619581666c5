// Doubles rounded outward. An end may be infinite, which stands for "no bound".
import logGamma from "@stdlib/math-base-special-gammaln";
import { functionNamed } from "../expr/functions/table.ts";
import { quotient, toDouble } from "./dyadic.ts";
import type { Direction, Floats, Primitive } from "./floats.ts";

/** IEEE 754 rounds `+ - * /` and `sqrt` to within half of this. */
const ONE_PLACE = 2 ** -52;
/** Covers the precision that a library function loses as its result underflows. */
const UNDERFLOW = 2 ** -1060;

/** The error that each library function is trusted to stay within: `relative * |result| + absolute`. */
const TRUSTED_ERROR: Record<Exclude<Primitive, "sqrt">, { relative: number; absolute: number }> = {
  // V8 takes these from fdlibm, which keeps within one place.
  exp: { relative: 4 * ONE_PLACE, absolute: UNDERFLOW },
  log: { relative: 4 * ONE_PLACE, absolute: 0 },
  sin: { relative: 4 * ONE_PLACE, absolute: UNDERFLOW },
  cos: { relative: 4 * ONE_PLACE, absolute: 0 },
  arctan: { relative: 4 * ONE_PLACE, absolute: UNDERFLOW },
  erf: { relative: 16 * ONE_PLACE, absolute: UNDERFLOW },
  erfc: { relative: 32 * ONE_PLACE, absolute: UNDERFLOW },
  // Near their zeros these two keep only an absolute accuracy.
  logGamma: { relative: 32 * ONE_PLACE, absolute: 32 * ONE_PLACE },
  digamma: { relative: 32 * ONE_PLACE, absolute: 32 * ONE_PLACE },
};

function widened(value: number, error: number, direction: Direction): number {
  if (Number.isFinite(value)) return value + direction * error;
  return value * direction < 0 ? -direction * Number.MAX_VALUE * 0.5 : direction * Infinity;
}

function stepped(value: number, direction: Direction): number {
  return widened(value, Math.abs(value) * ONE_PLACE || Number.MIN_VALUE, direction);
}

/** Like `stepped`, for a result that underflow must not carry across zero. */
function steppedWithSign(value: number, sign: number, direction: Direction): number {
  if (Math.abs(value) > 2 ** -1000) return stepped(value, direction);
  return sign === direction ? direction * 2 ** -999 : 0;
}

/** It has 24 bits at most, so that a product of two is exact. */
function isShort(value: number): boolean {
  return Math.fround(value) === value && Number.isFinite(value);
}

function add(first: number, second: number, direction: Direction): number {
  const total = first + second;
  // Knuth's two-sum gives the rounding error exactly.
  const share = total - first;
  const error = first - (total - share) + (second - share);
  return error * direction <= 0 ? total : stepped(total, direction);
}

function multiply(first: number, second: number, direction: Direction): number {
  if (first === 0 || second === 0) return 0;
  if (isShort(first) && isShort(second)) return first * second;
  return steppedWithSign(first * second, Math.sign(first) * Math.sign(second), direction);
}

function divide(first: number, second: number, direction: Direction): number {
  if (first === 0) return 0;
  const result = first / second;
  if (isShort(result) && isShort(second) && result * second === first) return result;
  return steppedWithSign(result, Math.sign(first) * Math.sign(second), direction);
}

function apply(name: Primitive, argument: number, direction: Direction): number {
  if (name === "sqrt") {
    const root = Math.sqrt(argument);
    return isShort(root) && root * root === argument ? root : stepped(root, direction);
  }
  if (argument === 0 && name === "log") return -Infinity;
  const value = name === "logGamma" ? logGamma(argument) : (functionNamed(name).value?.(argument) ?? Number.NaN);
  if (Number.isNaN(value)) return direction * Infinity;
  if (argument === 0 && Number.isFinite(value)) return value;
  const { relative, absolute } = TRUSTED_ERROR[name];
  return widened(value, relative * Math.abs(value) + absolute, direction);
}

export const DOUBLES: Floats<number> = {
  bits: 53,
  zero: 0,
  one: 1,
  convert(value, direction) {
    if (typeof value === "number") return value;
    if (value.mantissa === 0n) return 0;
    return stepped(steppedWithSign(toDouble(value), value.mantissa > 0n ? 1 : -1, direction), direction);
  },
  quotient(numerator, denominator, direction) {
    const top = Number(numerator);
    const bottom = Number(denominator);
    if (Number.isSafeInteger(top) && Number.isSafeInteger(bottom)) {
      return bottom === 1 ? top : divide(top, bottom, direction);
    }
    const long = quotient({ mantissa: numerator, exponent: 0 }, { mantissa: denominator, exponent: 0 }, 64, direction);
    return DOUBLES.convert(long, direction);
  },
  sign: Math.sign,
  compare: (first, second) => (first < second ? -1 : first > second ? 1 : 0),
  negate: (value) => 0 - value,
  floor: Math.floor,
  add,
  multiply,
  divide,
  pi: (direction) => (direction < 0 ? Math.PI : stepped(Math.PI, 1)),
  stepsOf: () => 1,
  apply,
};
