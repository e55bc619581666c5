import { Rational } from "../expr/rational.ts";
import { toDouble, toRational } from "./dyadic.ts";
import type { Direction, Float, Floats, Primitive } from "./floats.ts";
import { UNDEFINED, UNSURE } from "./signals.ts";

export interface Interval {
  readonly lower: Float;
  readonly upper: Float;
}

/** A real number, known exactly or to lie in an interval. */
export type Value = Rational | Interval;

export type Sign = -1 | 0 | 1;

/** Integers need no greatest common divisor, so they can stay exact for much longer than fractions. */
export const MAX_INTEGER_BITS: number = 1 << 15;
const MAX_INTEGER = 1n << BigInt(MAX_INTEGER_BITS);
const MIN_INTEGER = -MAX_INTEGER;

export function isZero(value: Value): boolean {
  return value === Rational.ZERO;
}

/** A double near the value, for guidance only. */
export function approximately(value: Value): number {
  return value instanceof Rational ? value.toNumber() : toDouble(value.lower) / 2 + toDouble(value.upper) / 2;
}

/** The field operations on values. Results stay exact while they are short, and always contain the true value. */
export class Arithmetic {
  /** Set when an argument may lie on both sides of a jump, such as an integer under `floor`. */
  mayJump = false;
  /** Steps taken inside a single function, which its caller has yet to pay for. */
  unpaidSteps = 0;
  readonly fractionBits: number;
  private readonly maxDenominator: bigint;

  constructor(readonly floats: Floats) {
    this.fractionBits = 256 + 2 * Math.min(floats.bits, 1024);
    this.maxDenominator = 1n << BigInt(this.fractionBits);
  }

  /** Called where an argument may lie outside a domain. To return is to go on with the part inside. */
  doubtDomain(): void {
    throw UNSURE;
  }

  interval(value: Value): Interval {
    if (!(value instanceof Rational)) return value;
    const lower = this.floats.quotient(value.numerator, value.denominator, -1);
    const upper = this.floats.quotient(value.numerator, value.denominator, 1);
    return { lower, upper };
  }

  /** The same value, from a double or from another arithmetic. */
  adopt(value: Value | number): Value {
    if (value instanceof Rational) return value;
    const { lower, upper } = typeof value === "number" ? { lower: value, upper: value } : value;
    return { lower: this.floats.convert(lower, -1), upper: this.floats.convert(upper, 1) };
  }

  /** The least and the greatest sign that the value may have. */
  signs(value: Value): [number, number] {
    if (value instanceof Rational) return [value.sign, value.sign];
    return [this.floats.sign(value.lower), this.floats.sign(value.upper)];
  }

  sign(value: Value): Sign | undefined {
    if (value instanceof Rational) return value.sign;
    const least = this.floats.sign(value.lower);
    const greatest = this.floats.sign(value.upper);
    return least > 0 ? 1 : greatest < 0 ? -1 : least === greatest ? 0 : undefined;
  }

  /** The value as a fraction, where it is known exactly. */
  exact(value: Value): Rational | undefined {
    if (value instanceof Rational) return value;
    const isPoint = this.floats.compare(value.lower, value.upper) === 0 && Math.abs(toDouble(value.lower)) < 2 ** 53;
    return isPoint && this.floats.compare(this.floats.floor(value.lower), value.lower) === 0
      ? toRational(value.lower)
      : undefined;
  }

  mayBeInteger(value: Value): boolean {
    if (value instanceof Rational) return value.isInteger;
    return this.floats.compare(this.floats.floor(value.upper), value.lower) >= 0;
  }

  hull(first: Value, second: Value): Interval {
    const a = this.interval(first);
    const b = this.interval(second);
    return { lower: this.extreme(a.lower, b.lower, -1), upper: this.extreme(a.upper, b.upper, 1) };
  }

  /** The lesser or the greater of two ends. */
  extreme(first: Float, second: Float, direction: Direction): Float {
    return this.floats.compare(first, second) === direction ? first : second;
  }

  pi(): Value {
    return { lower: this.floats.pi(-1), upper: this.floats.pi(1) };
  }

  negate(value: Value): Value {
    if (value instanceof Rational) return value.negated();
    return { lower: this.floats.negate(value.upper), upper: this.floats.negate(value.lower) };
  }

  abs(value: Value): Value {
    if (value instanceof Rational) return value.abs();
    const [least, greatest] = this.signs(value);
    if (least >= 0) return value;
    if (greatest <= 0) return this.negate(value);
    return { lower: this.floats.zero, upper: this.hull(value, this.negate(value)).upper };
  }

  add(first: Value, second: Value): Value {
    if (isZero(first)) return second;
    if (isZero(second)) return first;
    if (this.isShort(first) && this.isShort(second)) return first.plus(second);
    const a = this.interval(first);
    const b = this.interval(second);
    return { lower: this.floats.add(a.lower, b.lower, -1), upper: this.floats.add(a.upper, b.upper, 1) };
  }

  subtract(first: Value, second: Value): Value {
    return this.add(first, this.negate(second));
  }

  multiply(first: Value, second: Value): Value {
    if (this.isShort(first) && this.isShort(second)) return first.times(second);
    if (isZero(first) || isZero(second)) return Rational.ZERO;
    const { floats } = this;
    const a = this.interval(first);
    const b = this.interval(second);
    if (floats.sign(a.lower) >= 0) {
      return {
        lower: floats.multiply(floats.sign(b.lower) < 0 ? a.upper : a.lower, b.lower, -1),
        upper: floats.multiply(floats.sign(b.upper) < 0 ? a.lower : a.upper, b.upper, 1),
      };
    }
    const negative = { lower: floats.negate(this.extreme(a.upper, floats.zero, -1)), upper: floats.negate(a.lower) };
    const part = this.negate(this.multiply(negative, b));
    return floats.sign(a.upper) <= 0 ? part : this.hull(part, this.multiply({ lower: floats.zero, upper: a.upper }, b));
  }

  divide(first: Value, second: Value): Value {
    return this.multiply(first, this.reciprocal(second));
  }

  reciprocal(value: Value): Value {
    if (this.sign(value) === 0) throw UNDEFINED;
    if (value instanceof Rational) return Rational.ONE.over(value);
    const { floats } = this;
    const [least, greatest] = this.signs(value);
    if (least !== greatest) this.doubtDomain();
    const straddles = least * greatest < 0;
    return {
      lower: straddles || greatest === 0 ? -Infinity : floats.divide(floats.one, value.upper, -1),
      upper: straddles || least === 0 ? Infinity : floats.divide(floats.one, value.lower, 1),
    };
  }

  /** The argument of a function that needs it to be positive, or with `orZero` not negative. */
  positive(value: Value, orZero = false): Value {
    if (this.sign(value) === 1) return value;
    const [least, greatest] = this.signs(value);
    const needed = orZero ? 0 : 1;
    if (least >= needed) return value;
    if (greatest < needed) throw UNDEFINED;
    this.doubtDomain();
    return { lower: this.floats.zero, upper: this.interval(value).upper };
  }

  /** Cuts an enclosure down to a range in which the true value is known to lie. */
  clamp(value: Value, least: Rational | undefined, greatest?: Rational): Value {
    if (value instanceof Rational) return value;
    return {
      lower: least ? this.extreme(value.lower, this.interval(least).lower, 1) : value.lower,
      upper: greatest ? this.extreme(value.upper, this.interval(greatest).upper, -1) : value.upper,
    };
  }

  /** A primitive that rises over the argument, or with `slope` -1 falls. */
  monotone(name: Primitive, argument: Value, slope: Direction = 1): Interval {
    const { lower, upper } = this.interval(argument);
    this.unpaidSteps += this.floats.stepsOf(name);
    return {
      lower: this.floats.apply(name, slope > 0 ? lower : upper, -1),
      upper: this.floats.apply(name, slope > 0 ? upper : lower, 1),
    };
  }

  private isShort(value: Value): value is Rational {
    if (!(value instanceof Rational)) return false;
    return (
      value.isShort ||
      (value.denominator < this.maxDenominator && value.numerator < MAX_INTEGER && value.numerator > MIN_INTEGER)
    );
  }
}
