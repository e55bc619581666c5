/** Below this, machine integers do, which need no allocation. */
const SMALL = 1n << 31n;

function smallGcd(first: number, second: number): number {
  return second === 0 ? first : smallGcd(second, first % second);
}

export function gcd(first: bigint, second: bigint): bigint {
  if (first === 1n || second === 1n) return 1n;
  let a = first < 0n ? -first : first;
  let b = second < 0n ? -second : second;
  while (b >= SMALL) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  if (b === 0n) return a;
  const common = smallGcd(Number(b) | 0, Number(a < SMALL ? a : a % b) | 0);
  return common === 1 ? 1n : BigInt(common);
}

function exactQuotient(value: bigint, divisor: bigint): bigint {
  return divisor === 1n ? value : value / divisor;
}

export function bitLength(value: bigint): number {
  const digits = (value < 0n ? -value : value).toString(16);
  return digits.length * 4 + 28 - Math.clz32(Number.parseInt(digits[0], 16));
}

/** Fractions with parts below this are worked out in machine integers. */
const SHORT = 1 << 15;
const SHORT_BIG = BigInt(SHORT);
const LEAST_SHORT_BIG = -SHORT_BIG;
/** Whole numbers up to this size, which most coefficients and exponents are, are made only once. */
const KEPT = 512;
const keptWholes: (Rational | undefined)[] = new Array(2 * KEPT + 1).fill(undefined);

/** An exact fraction in lowest terms, with a positive denominator. */
export class Rational {
  static readonly ZERO: Rational = Rational.whole(0);
  static readonly ONE: Rational = Rational.whole(1);
  static readonly HALF: Rational = Rational.of(1, 2);

  private constructor(
    readonly numerator: bigint,
    readonly denominator: bigint,
    /** The same two as machine integers. Both are 0 unless the fraction is short. */
    private readonly top: number,
    private readonly bottom: number,
    readonly sign: -1 | 0 | 1,
    readonly isInteger: boolean,
  ) {}

  static of(numerator: bigint | number, denominator: bigint | number = 1): Rational {
    if (typeof numerator === "number" && typeof denominator === "number") {
      if ((numerator | 0) === numerator && denominator > 0 && (denominator | 0) === denominator)
        return Rational.ofMachine(numerator, denominator);
    }
    const top = BigInt(numerator);
    const bottom = denominator === 1 ? 1n : BigInt(denominator);
    if (bottom === 1n) return Rational.ofLowest(top, 1n);
    if (bottom === 0n) throw new RangeError("division by zero");
    const common = bottom < 0n ? -gcd(top, bottom) : gcd(top, bottom);
    return Rational.ofLowest(exactQuotient(top, common), exactQuotient(bottom, common));
  }

  private static whole(value: number): Rational {
    const kept = keptWholes[value + KEPT];
    if (kept) return kept;
    const made = new Rational(BigInt(value), 1n, value, 1, value < 0 ? -1 : value > 0 ? 1 : 0, true);
    keptWholes[value + KEPT] = made;
    return made;
  }

  /** For 32-bit integers, the denominator positive. */
  private static ofMachine(numerator: number, denominator: number): Rational {
    const common = denominator === 1 ? 1 : smallGcd(denominator, Math.abs(numerator));
    const top = (numerator / common) | 0;
    const bottom = (denominator / common) | 0;
    if (bottom === 1 && top <= KEPT && top >= -KEPT) return Rational.whole(top);
    const isShort = bottom < SHORT && top < SHORT && top > -SHORT;
    const sign = top < 0 ? -1 : 1;
    return new Rational(
      Rational.big(top),
      Rational.big(bottom),
      isShort ? top : 0,
      isShort ? bottom : 0,
      sign,
      bottom === 1,
    );
  }

  private static big(value: number): bigint {
    return value <= KEPT && value >= -KEPT ? Rational.whole(value).numerator : BigInt(value);
  }

  private static ofLowest(numerator: bigint, denominator: bigint): Rational {
    if (denominator < SHORT_BIG && numerator < SHORT_BIG && numerator > LEAST_SHORT_BIG)
      return Rational.ofMachine(Number(numerator) | 0, Number(denominator) | 0);
    return new Rational(numerator, denominator, 0, 0, numerator < 0n ? -1 : 1, denominator === 1n);
  }

  /** Reads `-12.5` or `1.25e-3` exactly. */
  static fromDecimal(text: string): Rational {
    const [mantissa, exponent = "0"] = text.toLowerCase().split("e");
    const [whole, fraction = ""] = mantissa.split(".");
    return Rational.of(BigInt(whole + fraction)).times(Rational.of(10).pow(Number(exponent) - fraction.length));
  }

  /** The exact value of a finite double. */
  static fromDouble(value: number): Rational {
    if (!Number.isFinite(value)) throw new RangeError("not a finite number");
    let scaled = value;
    let shift = 0n;
    for (; !Number.isInteger(scaled); shift += 16n) scaled *= 65536;
    return Rational.of(BigInt(scaled), 1n << shift);
  }

  /** Its parts have 15 bits at most. */
  get isShort(): boolean {
    return this.bottom !== 0;
  }

  plus(other: Rational): Rational {
    if (this.bottom !== 0 && other.bottom !== 0)
      return Rational.ofMachine(this.top * other.bottom + other.top * this.bottom, this.bottom * other.bottom);
    if (this.denominator === other.denominator) return Rational.of(this.numerator + other.numerator, this.denominator);
    // Only a factor that the denominators share can cancel.
    const shared = gcd(this.denominator, other.denominator);
    const own = exactQuotient(this.denominator, shared);
    const top = this.numerator * exactQuotient(other.denominator, shared) + other.numerator * own;
    const common = gcd(top, shared);
    return Rational.ofLowest(exactQuotient(top, common), own * exactQuotient(other.denominator, common));
  }

  minus(other: Rational): Rational {
    return this.plus(other.negated());
  }

  times(other: Rational): Rational {
    if (other === Rational.ONE) return this;
    if (this === Rational.ONE) return other;
    if (this.sign === 0 || other.sign === 0) return Rational.ZERO;
    if (this.bottom !== 0 && other.bottom !== 0)
      return Rational.ofMachine(this.top * other.top, this.bottom * other.bottom);
    const first = gcd(this.numerator, other.denominator);
    const second = gcd(other.numerator, this.denominator);
    return Rational.ofLowest(
      exactQuotient(this.numerator, first) * exactQuotient(other.numerator, second),
      exactQuotient(this.denominator, second) * exactQuotient(other.denominator, first),
    );
  }

  over(other: Rational): Rational {
    if (other === Rational.ONE) return this;
    const { numerator, denominator, top, bottom, sign } = other;
    if (sign === 0) throw new RangeError("division by zero");
    if (bottom !== 0) return this.times(Rational.ofMachine(sign * bottom, sign * top));
    return this.times(
      sign < 0 ? Rational.ofLowest(-denominator, -numerator) : Rational.ofLowest(denominator, numerator),
    );
  }

  negated(): Rational {
    if (this.bottom !== 0) return Rational.ofMachine(0 - this.top, this.bottom);
    return new Rational(-this.numerator, this.denominator, 0, 0, this.sign < 0 ? 1 : -1, this.isInteger);
  }

  abs(): Rational {
    return this.sign < 0 ? this.negated() : this;
  }

  /** The caller bounds the exponent: the result's size grows with it. */
  pow(exponent: number): Rational {
    if (exponent < 0) return Rational.ONE.over(this).pow(-exponent);
    if (exponent === 1) return this;
    if (exponent === 2 && this.bottom !== 0) return this.times(this);
    return Rational.ofLowest(this.numerator ** BigInt(exponent), this.denominator ** BigInt(exponent));
  }

  floor(): bigint {
    const quotient = this.numerator / this.denominator;
    return this.numerator < 0n && !this.isInteger ? quotient - 1n : quotient;
  }

  compare(other: Rational): -1 | 0 | 1 {
    const difference =
      this.bottom !== 0 && other.bottom !== 0
        ? this.top * other.bottom - other.top * this.bottom
        : this.numerator * other.denominator - other.numerator * this.denominator;
    return difference < 0 ? -1 : difference > 0 ? 1 : 0;
  }

  equals(other: Rational): boolean {
    if (this.bottom !== 0 || other.bottom !== 0) return this.top === other.top && this.bottom === other.bottom;
    return this.numerator === other.numerator && this.denominator === other.denominator;
  }

  /** Within two units in the last place, even where the parts overflow a double. */
  toNumber(): number {
    if (this.bottom !== 0) return this.top / this.bottom;
    const top = Number(this.numerator);
    const bottom = Number(this.denominator);
    if (Number.isFinite(top) && Number.isFinite(bottom)) return top / bottom;
    const shift = bitLength(this.numerator) - bitLength(this.denominator) - 64;
    const scaled =
      shift >= 0
        ? this.numerator / (this.denominator << BigInt(shift))
        : (this.numerator << BigInt(-shift)) / this.denominator;
    const half = Math.trunc(shift / 2);
    return Number(scaled) * 2 ** half * 2 ** (shift - half);
  }

  toString(): string {
    if (this.bottom !== 0) return this.isInteger ? `${this.top}` : `${this.top}/${this.bottom}`;
    return this.isInteger ? `${this.numerator}` : `${this.numerator}/${this.denominator}`;
  }
}
