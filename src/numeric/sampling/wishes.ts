import { Rational } from "../../expr/rational.ts";
import { simplestNear } from "./fractions.ts";
import type { Tools, Wish } from "./tools.ts";

const DENOMINATORS = [3, 5, 7, 11];
const NEGATIVE_SHARES = [0, 0.5, 1, 0, 0.5];
export const MIXED_ROUND: number = NEGATIVE_SHARES.indexOf(0.5);
export const ALL_NEGATIVE_ROUND: number = NEGATIVE_SHARES.indexOf(1);

/** What a reader would try first. */
export const SMALL: readonly Rational[] = [Rational.ZERO, Rational.ONE, Rational.of(2), Rational.of(-1), Rational.HALF];

export function isSmall(value: Rational | undefined): boolean {
  return SMALL.some((small) => value?.equals(small));
}

/** Short fractions of no special kind. The first round is all positive, since authors mean that most often. */
export function generic({ random, integers, favoursSmall }: Tools, round: number): Wish {
  const negativeShare = NEGATIVE_SHARES[round % NEGATIVE_SHARES.length];
  return (name) => {
    const sign = random.next() < negativeShare ? -1 : 1;
    if (integers.has(name)) return Rational.of(sign * (2 + random.below(4 + Math.min(round, 8))));
    const denominator = random.pick(DENOMINATORS);
    if (favoursSmall && round % 4 !== 3)
      return Rational.of(sign * (1 + random.below(denominator - 1)), 2 * denominator + 1);
    const whole = random.below(round % 2 === 0 ? 3 : 2);
    return Rational.of(sign * (whole * denominator + 1 + random.below(denominator - 1)), denominator);
  };
}

/** Values of either sign, spread evenly over the powers of ten up to `decades` each way. */
export function scattered({ random, integers }: Tools, decades: number): Wish {
  return (name) => {
    const size = 10 ** (decades * (2 * random.next() - 1));
    const sign = random.next() < 0.35 ? -1 : 1;
    return integers.has(name)
      ? Rational.of(sign * Math.round(Math.max(size, 1 / size)))
      : simplestNear(sign * size, size / 64);
  };
}

/** The given values, and `otherwise` for the other variables and for fractions where an integer is needed. */
export function preferring({ integers }: Tools, values: ReadonlyMap<string, Rational>, otherwise: Wish): Wish {
  return (name) => {
    const value = values.get(name);
    return value && (value.isInteger || !integers.has(name)) ? value : otherwise(name);
  };
}
