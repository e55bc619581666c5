// Binary floating point on BigInt. Exponents reach far beyond a double's, and nothing has to be freed.
import { bitLength, Rational } from "../expr/rational.ts";
import { GaveUp } from "../support/errors.ts";
import type { Direction, Dyadic, Float } from "./floats.ts";

/** Sums of two such exponents are still exact in a double. */
export const MAX_EXPONENT: number = 2 ** 50;
const MAX_EXACT_EXPONENT = 1 << 16;

export const TOO_LARGE: GaveUp = new GaveUp("a number is too large to evaluate");
export const DYADIC_ZERO: Dyadic = { mantissa: 0n, exponent: 0 };
export const DYADIC_ONE: Dyadic = { mantissa: 1n, exponent: 0 };

/** The bit length, or one more. */
export function sizeOf(value: bigint): number {
  const rough = Math.abs(Number(value));
  if (rough === Infinity) return bitLength(value);
  return rough === 0 ? 0 : Math.floor(Math.log2(rough) + 1e-9) + 1;
}

/** A power of two above the absolute value, by less than a factor of four. */
export function magnitudeOf(value: Dyadic): number {
  return value.mantissa === 0n ? -Infinity : sizeOf(value.mantissa) + value.exponent;
}

export function signOf({ mantissa }: Dyadic): number {
  return mantissa > 0n ? 1 : mantissa < 0n ? -1 : 0;
}

export function negated({ mantissa, exponent }: Dyadic): Dyadic {
  return { mantissa: -mantissa, exponent };
}

/** The floor of `value * 2^places`. */
export function toFixedPoint({ mantissa, exponent }: Dyadic, places: number): bigint {
  return mantissa << BigInt(exponent + places);
}

export function rounded(mantissa: bigint, exponent: number, bits: number, direction: Direction): Dyadic {
  if (mantissa === 0n) return DYADIC_ZERO;
  if (exponent > MAX_EXPONENT) throw TOO_LARGE;
  if (exponent < -2 * MAX_EXPONENT) {
    const isOutward = mantissa > 0n === direction > 0;
    return isOutward ? { mantissa: BigInt(direction), exponent: -MAX_EXPONENT } : DYADIC_ZERO;
  }
  const excess = sizeOf(mantissa) - bits;
  if (excess <= 0) return { mantissa, exponent };
  const shift = BigInt(excess);
  return { mantissa: direction < 0 ? mantissa >> shift : -(-mantissa >> shift), exponent: exponent + excess };
}

export function sum(first: Dyadic, second: Dyadic, bits: number, direction: Direction): Dyadic {
  if (first.mantissa === 0n) return second;
  if (second.mantissa === 0n) return first;
  if (first.exponent < second.exponent) return sum(second, first, bits, direction);
  // A term far below the other's last place only decides the rounding, so a stand-in saves a huge shift.
  const farBelow = first.exponent - bits - 4;
  const isNegligible = second.exponent < farBelow && magnitudeOf(second) < farBelow;
  if (isNegligible && signOf(second) !== direction) return first;
  const { mantissa, exponent } = isNegligible ? { mantissa: BigInt(direction), exponent: farBelow } : second;
  return rounded((first.mantissa << BigInt(first.exponent - exponent)) + mantissa, exponent, bits, direction);
}

export function product(first: Dyadic, second: Dyadic, bits: number, direction: Direction): Dyadic {
  return rounded(first.mantissa * second.mantissa, first.exponent + second.exponent, bits, direction);
}

export function quotient(first: Dyadic, second: Dyadic, bits: number, direction: Direction): Dyadic {
  const shift = Math.max(0, bits + 2 + sizeOf(second.mantissa) - sizeOf(first.mantissa));
  const scaled = first.mantissa << BigInt(shift);
  const truncated = scaled / second.mantissa;
  const fallsShort = signOf(first) * signOf(second) === direction && truncated * second.mantissa !== scaled;
  const mantissa = fallsShort ? truncated + BigInt(direction) : truncated;
  return rounded(mantissa, first.exponent - second.exponent - shift, bits, direction);
}

export function compare(first: Dyadic, second: Dyadic): number {
  // Rounding never changes the sign of a sum.
  return signOf(sum(first, negated(second), 8, 1));
}

export function floor(value: Dyadic): Dyadic {
  return value.exponent >= 0 ? value : { mantissa: toFixedPoint(value, 0), exponent: 0 };
}

export function toDyadic(value: Float): Dyadic {
  if (typeof value !== "number") return value;
  if (!Number.isFinite(value)) throw TOO_LARGE;
  let scaled = value;
  let exponent = 0;
  for (; !Number.isInteger(scaled); exponent -= 32) scaled *= 2 ** 32;
  return { mantissa: BigInt(scaled), exponent };
}

/** Within one unit in the last place. */
export function toDouble(value: Float): number {
  if (typeof value === "number") return value;
  const { mantissa, exponent } = rounded(value.mantissa, value.exponent, 64, 1);
  const half = Math.trunc(exponent / 2);
  return Number(mantissa) * 2 ** half * 2 ** (exponent - half);
}

export function toRational(value: Float): Rational {
  const { mantissa, exponent } = toDyadic(value);
  if (Math.abs(exponent) > MAX_EXACT_EXPONENT) throw TOO_LARGE;
  return exponent >= 0 ? Rational.of(mantissa << BigInt(exponent)) : Rational.of(mantissa, 1n << BigInt(-exponent));
}

/** The floor of the `degree`th root of a number that is not negative. */
export function integerRoot(value: bigint, degree: number): bigint {
  if (value < 2n) return value;
  const size = sizeOf(value);
  if (degree >= size) return 1n;
  const power = BigInt(degree);
  // Newton's method descends from any start above the root, and one from the leading half is close.
  const dropped = BigInt(Math.floor(size / degree / 2));
  let root = dropped > 0n ? (integerRoot(value >> (dropped * power), degree) + 1n) << dropped : 4n;
  for (;;) {
    const next = ((power - 1n) * root + value / root ** (power - 1n)) / power;
    if (next >= root) return root;
    root = next;
  }
}

export function squareRoot(value: Dyadic, bits: number, direction: Direction): Dyadic {
  const wanted = Math.max(0, 2 * bits + 4 - sizeOf(value.mantissa));
  const shift = wanted + Math.abs((value.exponent - wanted) % 2);
  const scaled = value.mantissa << BigInt(shift);
  const root = integerRoot(scaled, 2);
  const fallsShort = direction > 0 && root * root !== scaled;
  return rounded(fallsShort ? root + 1n : root, (value.exponent - shift) / 2, bits, direction);
}
