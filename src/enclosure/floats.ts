/** `mantissa * 2^exponent`, with as many bits as it needs. */
export interface Dyadic {
  readonly mantissa: bigint;
  readonly exponent: number;
}

/** An end of an interval. Each format reads only its own, but for `convert`. */
export type Float = number | Dyadic;

/** Round down or up. */
export type Direction = -1 | 1;

/** The functions from which all others are built. */
export type Primitive = "sqrt" | "exp" | "log" | "sin" | "cos" | "arctan" | "erf" | "erfc" | "logGamma" | "digamma";

/** A floating-point format whose results lie on the stated side of the true value. */
export interface Floats<End extends Float = Float> {
  readonly bits: number;
  readonly zero: End;
  readonly one: End;
  /** Exact, from a double; rounded otherwise. */
  convert(value: Float, direction: Direction): End;
  quotient(numerator: bigint, denominator: bigint, direction: Direction): End;
  sign(value: End): number;
  compare(first: End, second: End): number;
  negate(value: End): End;
  floor(value: End): End;
  add(first: End, second: End, direction: Direction): End;
  multiply(first: End, second: End, direction: Direction): End;
  divide(first: End, second: End, direction: Direction): End;
  pi(direction: Direction): End;
  /** What a call costs, counted in multiplications of intervals. */
  stepsOf(name: Primitive): number;
  /** The argument lies in the function's domain; for `logGamma` and `digamma` it is positive. */
  apply(name: Primitive, argument: End, direction: Direction): End;
}
