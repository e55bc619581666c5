// The elementary functions at any precision, so that only the special ones have to wait for MPFR to start.
// A fixed-point number is an integer that stands for itself over 2^places. Each step truncates by one unit at most,
// and a series has fewer terms than places, so every error stays below 2^ERROR_BITS units.
import {
  DYADIC_ONE,
  DYADIC_ZERO,
  integerRoot,
  MAX_EXPONENT,
  magnitudeOf,
  negated,
  rounded,
  signOf,
  sizeOf,
  sum,
  TOO_LARGE,
  toDouble,
  toFixedPoint,
} from "./dyadic.ts";
import type { Direction, Dyadic } from "./floats.ts";

const ERROR_BITS = 28;
const GUARD_BITS = ERROR_BITS + 8;
const MAX_ANGLE_BITS = 1 << 14;

function bound(value: bigint, exponent: number, bits: number, direction: Direction): Dyadic {
  return rounded(value + (BigInt(direction) << BigInt(ERROR_BITS)), exponent, bits, direction);
}

/** `x + sign x^3/3 + x^5/5 + ...` for `|x| <= 1/2`: artanh or arctan. */
function oddSeries(x: bigint, places: bigint, sign: 1n | -1n): bigint {
  const ratio = sign * ((x * x) >> places);
  let total = 0n;
  for (let power = x, divisor = 1n; power > 1n || power < -1n; divisor += 2n) {
    total += power / divisor;
    power = (power * ratio) >> places;
  }
  return total;
}

/** The same series at `1/n`, which needs no long multiplication. */
function oddSeriesOfReciprocal(n: bigint, places: bigint, sign: 1n | -1n): bigint {
  let total = 0n;
  for (let power = (1n << places) / n, divisor = 1n; power !== 0n; divisor += 2n) {
    total += power / divisor;
    power /= sign * n * n;
  }
  return total;
}

/** Remembers a constant, within two units, at a few lengths. The result never depends on earlier calls. */
function constant(compute: (places: bigint) => bigint): (places: number) => bigint {
  const known = new Map<number, bigint>();
  return (places) => {
    const length = 2 ** Math.ceil(Math.log2(places + GUARD_BITS));
    const value = known.get(length) ?? compute(BigInt(length));
    known.set(length, value);
    return value >> BigInt(length - places);
  };
}

const fixedPi = constant(
  (places) => 16n * oddSeriesOfReciprocal(5n, places, -1n) - 4n * oddSeriesOfReciprocal(239n, places, -1n),
);
const fixedLogTwo = constant((places) => 2n * oddSeriesOfReciprocal(3n, places, 1n));

export function pi(bits: number, direction: Direction): Dyadic {
  return bound(fixedPi(bits + GUARD_BITS), -bits - GUARD_BITS, bits, direction);
}

/** For a function that differs from its tiny argument by less than the argument's last place. */
function nearly(x: Dyadic, bits: number, direction: Direction): Dyadic {
  return sum(x, { mantissa: BigInt(direction), exponent: magnitudeOf(x) - bits }, bits, direction);
}

export function exp(x: Dyadic, bits: number, direction: Direction): Dyadic {
  if (x.mantissa === 0n) return DYADIC_ONE;
  const twos = Math.round(toDouble(x) / Math.LN2);
  if (twos > MAX_EXPONENT) throw TOO_LARGE;
  if (twos < -MAX_EXPONENT) return direction < 0 ? DYADIC_ZERO : { mantissa: 1n, exponent: 2 - MAX_EXPONENT };
  // exp(x) = 2^twos exp(rest / 2^halvings)^(2^halvings), and each squaring costs one bit.
  const halvings = Math.ceil(Math.sqrt(bits) / 1.5);
  const places = bits + GUARD_BITS + halvings;
  const shift = BigInt(places);
  const rest = toFixedPoint(x, places) - ((BigInt(twos) * fixedLogTwo(places + 64)) >> 64n);
  const small = rest >> BigInt(halvings);
  let total = 0n;
  for (let term = 1n << shift, index = 1n; term > 1n || term < -1n; index++) {
    total += term;
    term = ((term * small) >> shift) / index;
  }
  for (let step = 0; step < halvings; step++) total = (total * total) >> shift;
  return bound(total >> BigInt(halvings), twos + halvings - places, bits, direction);
}

export function log(x: Dyadic, bits: number, direction: Direction): Dyadic {
  const twos = Math.round(Math.log2(toDouble({ ...x, exponent: -sizeOf(x.mantissa) }))) + magnitudeOf(x);
  const fromOne = twos === 0 ? magnitudeOf(sum(x, negated(DYADIC_ONE), 8, 1)) : 0;
  if (fromOne === -Infinity) return DYADIC_ZERO;
  // log(x) = twos log(2) + 2^(roots + 1) artanh((y - 1) / (y + 1)), where y^(2^roots) = x / 2^twos.
  const roots = Math.floor(Math.sqrt(bits) / 12);
  const places = bits + GUARD_BITS + roots + Math.max(0, -fromOne);
  const shift = BigInt(places);
  const one = 1n << shift;
  let y = toFixedPoint(x, places - twos);
  for (let step = 0; step < roots; step++) y = integerRoot(y << shift, 2);
  const series = 2n * oddSeries(((y - one) << shift) / (y + one), shift, 1n);
  return bound(series + ((BigInt(twos) * fixedLogTwo(places - roots + 64)) >> 64n), roots - places, bits, direction);
}

/** `sin(x + quarterTurns pi/2)` */
function shiftedSine(x: Dyadic, quarterTurns: bigint, bits: number, direction: Direction): Dyadic {
  const magnitude = magnitudeOf(x);
  if (magnitude > MAX_ANGLE_BITS) return { mantissa: BigInt(direction), exponent: 0 };
  const places = bits + GUARD_BITS + (quarterTurns === 0n ? Math.max(0, -magnitude) : 0);
  const shift = BigInt(places);
  const extra = Math.max(0, magnitude) + 4;
  const quarter = fixedPi(places + extra - 1);
  const angle = toFixedPoint(x, places + extra);
  const turns = (2n * angle + BigInt(signOf(x)) * quarter) / (2n * quarter);
  const rest = (angle - turns * quarter) >> BigInt(extra);
  const quadrant = (turns + quarterTurns) & 3n;
  const ratio = -((rest * rest) >> shift);
  const isSine = quadrant % 2n === 0n;
  let total = 0n;
  for (let term = isSine ? rest : 1n << shift, index = isSine ? 2n : 1n; term > 1n || term < -1n; index += 2n) {
    total += term;
    term = ((term * ratio) >> shift) / (index * (index + 1n));
  }
  return bound(quadrant < 2n ? total : -total, -places, bits, direction);
}

export function sin(x: Dyadic, bits: number, direction: Direction): Dyadic {
  if (x.mantissa === 0n) return x;
  return magnitudeOf(x) < -bits ? nearly(x, bits, direction) : shiftedSine(x, 0n, bits, direction);
}

export function cos(x: Dyadic, bits: number, direction: Direction): Dyadic {
  return shiftedSine(x, 1n, bits, direction);
}

export function arctan(x: Dyadic, bits: number, direction: Direction): Dyadic {
  if (x.mantissa === 0n) return x;
  const magnitude = magnitudeOf(x);
  if (magnitude < -bits) return nearly(x, bits, direction);
  const places = bits + GUARD_BITS + Math.max(0, -magnitude);
  if (magnitude > places) return bound(BigInt(signOf(x)) * fixedPi(places - 1), -places, bits, direction);
  const shift = BigInt(places);
  const one = 1n << shift;
  let tangent = toFixedPoint(x, places);
  // Three times, the tangent of half the angle.
  for (let step = 0; step < 3; step++) {
    tangent = (tangent << shift) / (one + integerRoot(one * one + tangent * tangent, 2));
  }
  return bound(8n * oddSeries(tangent, shift, -1n), -places, bits, direction);
}
