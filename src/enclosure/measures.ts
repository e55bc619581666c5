// The size and sharpness of values, as powers of two. They guide work and never decide a sign.
import { Rational } from "../expr/rational.ts";
import type { Arithmetic, Interval, Value } from "./arithmetic.ts";
import { sizeOf } from "./dyadic.ts";
import type { Float } from "./floats.ts";

function log2OfInteger(value: bigint): number {
  const excess = Math.max(0, sizeOf(value) - 64);
  return excess + Math.log2(Math.abs(Number(value >> BigInt(excess))));
}

function log2OfEnd(end: Float): number {
  return typeof end === "number" ? Math.log2(Math.abs(end)) : log2OfInteger(end.mantissa) + end.exponent;
}

/** Of the greatest absolute value. */
export function log2Size(value: Value): number {
  if (value instanceof Rational && value.isShort) return Math.log2(Math.abs(value.toNumber()));
  if (value instanceof Rational) return log2OfInteger(value.numerator) - log2OfInteger(value.denominator);
  return Math.max(log2OfEnd(value.lower), log2OfEnd(value.upper));
}

export function log2Width({ floats }: Arithmetic, value: Value): number {
  return value instanceof Rational ? -Infinity : log2OfEnd(floats.add(value.upper, floats.negate(value.lower), 1));
}

/** One point of the interval, for methods that judge their own error. */
export function centreOf({ floats }: Arithmetic, value: Value): Value {
  if (value instanceof Rational) return value;
  const centre = floats.multiply(floats.add(value.lower, value.upper, 1), floats.convert(0.5, 1), 1);
  return { lower: centre, upper: centre };
}

/** The value, give or take `2^log2Radius`. */
export function blurred(arithmetic: Arithmetic, value: Value, log2Radius: number): Interval {
  if (log2Radius === -Infinity) return arithmetic.interval(value);
  const radius = powerOfTwo(arithmetic, Math.ceil(log2Radius));
  return arithmetic.interval(arithmetic.add(value, arithmetic.hull(radius, arithmetic.negate(radius))));
}

export function powerOfTwo(arithmetic: Arithmetic, exponent: number): Value {
  const end = { mantissa: 1n, exponent };
  return arithmetic.adopt({ lower: end, upper: end });
}

export function isBounded(value: Value): boolean {
  return (
    value instanceof Rational ||
    [value.lower, value.upper].every((end) => typeof end !== "number" || Number.isFinite(end))
  );
}
