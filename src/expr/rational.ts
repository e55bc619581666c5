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

/** An exact fraction in lowest terms, with a positive denominator. */
export class Rational {
  static readonly ZERO: Rational = new Rational(0n, 1n);
  static readonly ONE: Rational = new Rational(1n, 1n);
  static readonly HALF: Rational = new Rational(1n, 2n);

  private constructor(
    readonly numerator: bigint,
    readonly denominator: bigint,
  ) {}

  static of(numerator: bigint | number, denominator: bigint | number = 1n): Rational {
    const top = BigInt(numerator);
    const bottom = BigInt(denominator);
    if (bottom === 1n) return new Rational(top, 1n);
    if (bottom === 0n) throw new RangeError("division by zero");
    const common = bottom < 0n ? -gcd(top, bottom) : gcd(top, bottom);
    return new Rational(exactQuotient(top, common), exactQuotient(bottom, common));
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

  get sign(): -1 | 0 | 1 {
    return this.numerator < 0n ? -1 : this.numerator > 0n ? 1 : 0;
  }

  get isInteger(): boolean {
    return this.denominator === 1n;
  }

  plus(other: Rational): Rational {
    if (this.denominator === other.denominator) return Rational.of(this.numerator + other.numerator, this.denominator);
    // Only a factor that the denominators share can cancel.
    const shared = gcd(this.denominator, other.denominator);
    const own = exactQuotient(this.denominator, shared);
    const top = this.numerator * exactQuotient(other.denominator, shared) + other.numerator * own;
    const common = gcd(top, shared);
    return new Rational(exactQuotient(top, common), own * exactQuotient(other.denominator, common));
  }

  minus(other: Rational): Rational {
    return this.plus(other.negated());
  }

  times(other: Rational): Rational {
    const first = gcd(this.numerator, other.denominator);
    const second = gcd(other.numerator, this.denominator);
    return new Rational(
      exactQuotient(this.numerator, first) * exactQuotient(other.numerator, second),
      exactQuotient(this.denominator, second) * exactQuotient(other.denominator, first),
    );
  }

  over({ numerator, denominator }: Rational): Rational {
    if (numerator === 0n) throw new RangeError("division by zero");
    return this.times(numerator < 0n ? new Rational(-denominator, -numerator) : new Rational(denominator, numerator));
  }

  negated(): Rational {
    return new Rational(-this.numerator, this.denominator);
  }

  abs(): Rational {
    return this.sign < 0 ? this.negated() : this;
  }

  /** The caller bounds the exponent: the result's size grows with it. */
  pow(exponent: number): Rational {
    if (exponent < 0) return Rational.ONE.over(this).pow(-exponent);
    return new Rational(this.numerator ** BigInt(exponent), this.denominator ** BigInt(exponent));
  }

  floor(): bigint {
    const quotient = this.numerator / this.denominator;
    return this.numerator < 0n && !this.isInteger ? quotient - 1n : quotient;
  }

  compare(other: Rational): -1 | 0 | 1 {
    const difference = this.numerator * other.denominator - other.numerator * this.denominator;
    return difference < 0n ? -1 : difference > 0n ? 1 : 0;
  }

  equals(other: Rational): boolean {
    return this.numerator === other.numerator && this.denominator === other.denominator;
  }

  /** Within two units in the last place, even where the parts overflow a double. */
  toNumber(): number {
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
    return this.isInteger ? `${this.numerator}` : `${this.numerator}/${this.denominator}`;
  }
}
