import { Rational } from "../expr/rational.ts";
import { type Arithmetic, isZero, type Value } from "./arithmetic.ts";
import { toDouble } from "./dyadic.ts";
import { squareRoot } from "./powers.ts";

const MINUS_ONE = Rational.of(-1);
const TWO = Rational.of(2);
const QUARTER = Rational.of(1, 4);
/** Below this width, bounding the slope by 1 loses nothing that matters. */
const NARROW = 1e-9;

/** `peak` is where the wave has its maximum, in whole turns. */
function wave(arithmetic: Arithmetic, name: "sin" | "cos", x: Value, peak: Rational): Value {
  const { floats } = arithmetic;
  const { lower, upper } = arithmetic.interval(x);
  const width = floats.add(upper, floats.negate(lower), 1);
  if (!(toDouble(width) < 7)) return arithmetic.hull(MINUS_ONE, Rational.ONE);
  let range: Value = arithmetic.monotone(name, { lower, upper: lower });
  if (toDouble(width) < NARROW) {
    range = arithmetic.add(range, { lower: floats.negate(width), upper: width });
  } else {
    range = arithmetic.hull(range, arithmetic.monotone(name, { lower: upper, upper }));
    const turns = arithmetic.subtract(arithmetic.divide(x, arithmetic.multiply(TWO, arithmetic.pi())), peak);
    if (arithmetic.mayBeInteger(turns)) range = arithmetic.hull(range, Rational.ONE);
    if (arithmetic.mayBeInteger(arithmetic.add(turns, Rational.HALF))) range = arithmetic.hull(range, MINUS_ONE);
  }
  return arithmetic.clamp(range, MINUS_ONE, Rational.ONE);
}

export function sin(arithmetic: Arithmetic, x: Value): Value {
  return isZero(x) ? x : wave(arithmetic, "sin", x, QUARTER);
}

export function cos(arithmetic: Arithmetic, x: Value): Value {
  return isZero(x) ? Rational.ONE : wave(arithmetic, "cos", x, Rational.ZERO);
}

export function arctan(arithmetic: Arithmetic, x: Value): Value {
  return isZero(x) ? x : arithmetic.monotone("arctan", x);
}

/** By the half angle, which stays finite at both ends. */
export function arcsin(arithmetic: Arithmetic, x: Value): Value {
  const toTop = arithmetic.positive(arithmetic.subtract(Rational.ONE, x), true);
  const toBottom = arithmetic.positive(arithmetic.add(Rational.ONE, x), true);
  const cosine = squareRoot(arithmetic, arithmetic.multiply(toTop, toBottom));
  const halfTangent = arithmetic.divide(x, arithmetic.add(Rational.ONE, cosine));
  return arithmetic.multiply(TWO, arctan(arithmetic, arithmetic.clamp(halfTangent, MINUS_ONE, Rational.ONE)));
}
