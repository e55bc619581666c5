import { Rational } from "../expr/rational.ts";
import type { Arithmetic, Value } from "./arithmetic.ts";
import { cos, sin } from "./circular.ts";
import { exp, rationalPower } from "./powers.ts";
import { UNDEFINED, UNSURE } from "./signals.ts";

const MAX_FACTORS = 2000n;
/** Gamma falls up to a point between these two, and rises after it. */
const BEFORE_MINIMUM = Rational.of(146163214, 100000000);
const AFTER_MINIMUM = Rational.of(146163215, 100000000);
const BELOW_LOG_MINIMUM = Rational.of(-121486291, 1000000000);

/** Poles lie at 0, -1, -2, and so on. */
function needsReflection(arithmetic: Arithmetic, x: Value): boolean {
  if (arithmetic.sign(x) === 1) return false;
  if (arithmetic.mayBeInteger(x)) throw arithmetic.exact(x) ? UNDEFINED : UNSURE;
  return true;
}

/** `top (top - 1) ... (top - count + 1)` */
function fallingProduct(arithmetic: Arithmetic, top: Value, count: bigint): Value {
  let product: Value = Rational.ONE;
  arithmetic.unpaidSteps += Number(count);
  for (let step = 0n; step < count; step++) {
    product = arithmetic.multiply(product, arithmetic.subtract(top, Rational.of(step)));
  }
  return product;
}

const factorials = [1n];

function factorialOf(n: bigint): bigint {
  while (factorials.length <= n) factorials.push(factorials[factorials.length - 1] * BigInt(factorials.length));
  return factorials[Number(n)];
}

function logGamma(arithmetic: Arithmetic, x: Value): Value {
  if (arithmetic.sign(arithmetic.subtract(x, BEFORE_MINIMUM)) === -1) return arithmetic.monotone("logGamma", x, -1);
  const rising = arithmetic.monotone("logGamma", x);
  if (arithmetic.sign(arithmetic.subtract(x, AFTER_MINIMUM)) === 1) return rising;
  return arithmetic.hull(arithmetic.hull(rising, arithmetic.monotone("logGamma", x, -1)), BELOW_LOG_MINIMUM);
}

export function gamma(arithmetic: Arithmetic, x: Value): Value {
  if (needsReflection(arithmetic, x)) {
    const sine = sin(arithmetic, arithmetic.multiply(arithmetic.pi(), x));
    const mirrored = gamma(arithmetic, arithmetic.subtract(Rational.ONE, x));
    return arithmetic.divide(arithmetic.pi(), arithmetic.multiply(sine, mirrored));
  }
  if (x instanceof Rational && x.denominator <= 2n && x.numerator <= MAX_FACTORS) {
    const below = x.minus(Rational.ONE);
    if (x.isInteger) return Rational.of(factorialOf(below.numerator));
    const ofHalf = rationalPower(arithmetic, arithmetic.pi(), Rational.HALF);
    return arithmetic.multiply(fallingProduct(arithmetic, below, x.floor()), ofHalf);
  }
  return exp(arithmetic, logGamma(arithmetic, x));
}

export function digamma(arithmetic: Arithmetic, x: Value): Value {
  if (!needsReflection(arithmetic, x)) return arithmetic.monotone("digamma", x);
  const angle = arithmetic.multiply(arithmetic.pi(), x);
  const cotangent = arithmetic.divide(cos(arithmetic, angle), sin(arithmetic, angle));
  const mirrored = digamma(arithmetic, arithmetic.subtract(Rational.ONE, x));
  return arithmetic.subtract(mirrored, arithmetic.multiply(arithmetic.pi(), cotangent));
}

/** Right of zero digamma is concave, so its slope lies between two difference quotients. */
export function trigamma(arithmetic: Arithmetic, x: Value): Value {
  if (needsReflection(arithmetic, x)) {
    const ratio = arithmetic.divide(arithmetic.pi(), sin(arithmetic, arithmetic.multiply(arithmetic.pi(), x)));
    return arithmetic.subtract(
      arithmetic.multiply(ratio, ratio),
      trigamma(arithmetic, arithmetic.subtract(Rational.ONE, x)),
    );
  }
  const step = arithmetic.multiply(x, Rational.of(1n, 1n << BigInt(Math.min(256, arithmetic.floats.bits >> 1))));
  const slope = (by: Value): Value =>
    arithmetic.divide(arithmetic.subtract(digamma(arithmetic, arithmetic.add(x, by)), digamma(arithmetic, x)), by);
  return arithmetic.hull(slope(step), slope(arithmetic.negate(step)));
}

export function binomial(arithmetic: Arithmetic, n: Value, k: Value): Value {
  const top = arithmetic.exact(n);
  const bottom = arithmetic.exact(k);
  const rest = arithmetic.subtract(n, k);
  if (bottom?.isInteger) {
    const isMirrored = top?.isInteger && top.sign >= 0 && top.numerator < 2n * bottom.numerator;
    const count = isMirrored ? top.numerator - bottom.numerator : bottom.numerator;
    if (count < 0n) return Rational.ZERO;
    if (top?.isInteger && top.sign >= 0 && top.numerator <= MAX_FACTORS) {
      arithmetic.unpaidSteps += Number(count >> 4n);
      return Rational.of(factorialOf(top.numerator) / (factorialOf(count) * factorialOf(top.numerator - count)));
    }
    if (count <= MAX_FACTORS)
      return arithmetic.divide(fallingProduct(arithmetic, n, count), Rational.of(factorialOf(count)));
  }
  // Where a factorial has a pole the coefficient may still have a value, so that is not "undefined".
  const factorial = (x: Value): Value => {
    const shifted = arithmetic.add(x, Rational.ONE);
    if (arithmetic.sign(shifted) !== 1 && arithmetic.mayBeInteger(shifted)) throw UNSURE;
    return gamma(arithmetic, shifted);
  };
  return arithmetic.divide(factorial(n), arithmetic.multiply(factorial(k), factorial(rest)));
}
