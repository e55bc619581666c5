import { Rational } from "../../expr/rational.ts";

/** The fraction with the smallest denominator from `low` to `high`, by their continued fractions. */
export function simplestBetween(low: Rational, high: Rational): Rational {
  if (high.sign < 0) return simplestBetween(high.negated(), low.negated()).negated();
  if (low.sign <= 0) return Rational.ZERO;
  let [lowTop, lowBottom, highTop, highBottom] = [low.numerator, low.denominator, high.numerator, high.denominator];
  let [top, bottom, previousTop, previousBottom] = [1n, 0n, 0n, 1n];
  for (;;) {
    const whole = lowTop / lowBottom;
    const last = whole * lowBottom === lowTop ? whole : whole + 1n;
    if (last * highBottom <= highTop) return Rational.of(last * top + previousTop, last * bottom + previousBottom);
    [top, previousTop] = [whole * top + previousTop, top];
    [bottom, previousBottom] = [whole * bottom + previousBottom, bottom];
    [lowTop, lowBottom, highTop, highBottom] = [
      highBottom,
      highTop - whole * highBottom,
      lowBottom,
      lowTop - whole * lowBottom,
    ];
  }
}

/** The simplest fraction within `radius` of a finite double. */
export function simplestNear(x: number, radius: number): Rational {
  return simplestBetween(Rational.fromDouble(x - radius), Rational.fromDouble(x + radius));
}

/** The fractions that a computed root may stand for, likeliest first. */
export function fractionsBehind(x: number): Rational[] {
  const radii = [1e-4 * Math.abs(x), 1e-8 * Math.abs(x), 1e-14 * Math.abs(x), 1e-5];
  const fractions = radii.map((radius) => simplestNear(x, radius));
  return fractions.filter((fraction, index) => fractions.findIndex((other) => other.equals(fraction)) === index);
}
