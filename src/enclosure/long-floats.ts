import * as dyadic from "./dyadic.ts";
import type { Direction, Dyadic, Floats, Primitive } from "./floats.ts";
import { callMpfr } from "./mpfr.ts";
import { arctan, cos, exp, log, pi, sin } from "./taylor.ts";

type Rounded = (x: Dyadic, bits: number, direction: Direction) => Dyadic;

/** Beyond this, MPFR's special functions take seconds. A shorter result is still a bound. */
const MAX_SPECIAL_BITS = 512;

function special(name: "erf" | "erfc" | "lngamma" | "digamma"): Rounded {
  return (x, bits, direction) => callMpfr(name, x, Math.min(bits, MAX_SPECIAL_BITS), direction);
}

const PRIMITIVES: Record<Primitive, Rounded> = {
  sqrt: dyadic.squareRoot,
  exp,
  log,
  sin,
  cos,
  arctan,
  erf: special("erf"),
  erfc: special("erfc"),
  logGamma: special("lngamma"),
  digamma: special("digamma"),
};

export function longFloats(bits: number): Floats<Dyadic> {
  return {
    bits,
    zero: dyadic.DYADIC_ZERO,
    one: dyadic.DYADIC_ONE,
    convert: dyadic.toDyadic,
    quotient(numerator, denominator, direction) {
      if (denominator === 1n) return dyadic.rounded(numerator, 0, bits, direction);
      return dyadic.quotient(
        { mantissa: numerator, exponent: 0 },
        { mantissa: denominator, exponent: 0 },
        bits,
        direction,
      );
    },
    sign: dyadic.signOf,
    compare: dyadic.compare,
    negate: dyadic.negated,
    floor: dyadic.floor,
    add: (first, second, direction) => dyadic.sum(first, second, bits, direction),
    multiply: (first, second, direction) => dyadic.product(first, second, bits, direction),
    divide: (first, second, direction) => dyadic.quotient(first, second, bits, direction),
    pi: (direction) => pi(bits, direction),
    stepsOf: (name) => (name.startsWith("erf") ? 60 : name === "sqrt" ? 2 : 8),
    apply: (name, argument, direction) => PRIMITIVES[name](argument, bits, direction),
  };
}
