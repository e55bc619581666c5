// Intervals with rational ends, open or closed, so that a strict bound stays strict.
import { integerRoot } from "../../../enclosure/dyadic.ts";
import { bitLength, Rational } from "../../../expr/rational.ts";
import { ANY_SIGN, NEGATIVE, NULL, POSITIVE, type SignSet } from "./sign-set.ts";

export interface End {
  /** At infinity, only its sign counts. */
  readonly value: Rational;
  readonly isInfinite: boolean;
  readonly isOpen: boolean;
}

export interface Interval {
  readonly low: End;
  readonly high: End;
}

const ROOT_BITS = 32n;
const MAX_END_BITS = 4096n;

export function end(value: Rational, isOpen: boolean): End {
  return { value, isInfinite: false, isOpen };
}

const TOP: End = { value: Rational.ONE, isInfinite: true, isOpen: true };
const BOTTOM: End = { value: Rational.ONE.negated(), isInfinite: true, isOpen: true };
export const WHOLE_LINE: Interval = { low: BOTTOM, high: TOP };

export function point(value: Rational): Interval {
  const only = end(value, false);
  return { low: only, high: only };
}

function compareEnds(first: End, second: End): number {
  if (!first.isInfinite && !second.isInfinite) return first.value.compare(second.value);
  return (first.isInfinite ? first.value.sign : 0) - (second.isInfinite ? second.value.sign : 0);
}

/** The end that lies further in a direction; of two at one place, the open or the closed one as asked. */
function further(first: End, second: End, direction: number, preferOpen: boolean): End {
  const order = compareEnds(first, second) * direction;
  return order > 0 || (order === 0 && first.isOpen === preferOpen) ? first : second;
}

export function intersection(first: Interval, second: Interval): Interval {
  return { low: further(first.low, second.low, 1, true), high: further(first.high, second.high, -1, true) };
}

export function signsOfInterval({ low, high }: Interval): SignSet {
  const order = compareEnds(low, high);
  if (order > 0 || (order === 0 && (low.isOpen || high.isOpen))) return 0;
  const reaches = (side: End, sign: number): boolean =>
    side.value.sign === sign || (side.value.sign === 0 && !side.isOpen);
  const zero = reaches(low, -1) && reaches(high, 1) ? NULL : 0;
  return (low.value.sign < 0 ? NEGATIVE : 0) | zero | (high.value.sign > 0 ? POSITIVE : 0);
}

export function restrictedTo(interval: Interval, signs: SignSet): Interval {
  if (signs === ANY_SIGN) return interval;
  const zero = end(Rational.ZERO, !(signs & NULL));
  const cut = intersection(interval, { low: signs & NEGATIVE ? BOTTOM : zero, high: signs & POSITIVE ? TOP : zero });
  if (signs & NULL) return cut;
  return { low: cut.low.value.sign === 0 ? zero : cut.low, high: cut.high.value.sign === 0 ? zero : cut.high };
}

export function wholeNumbersIn({ low, high }: Interval): Interval {
  const below = (value: Rational, isOpen: boolean): Rational =>
    Rational.of(value.floor() - (isOpen && value.isInteger ? 1n : 0n));
  return {
    low: low.isInfinite ? low : end(below(low.value.negated(), low.isOpen).negated(), false),
    high: high.isInfinite ? high : end(below(high.value, high.isOpen), false),
  };
}

function endSum(first: End, second: End): End {
  if (first.isInfinite || second.isInfinite) return first.isInfinite ? first : second;
  return end(first.value.plus(second.value), first.isOpen || second.isOpen);
}

export function intervalSum(first: Interval, second: Interval): Interval {
  return { low: endSum(first.low, second.low), high: endSum(first.high, second.high) };
}

function endProduct(first: End, second: End): End {
  if (first.value.sign === 0) return second.value.sign === 0 && first.isOpen ? second : first;
  if (second.value.sign === 0) return second;
  if (first.isInfinite || second.isInfinite) return first.value.sign === second.value.sign ? TOP : BOTTOM;
  return end(first.value.times(second.value), first.isOpen || second.isOpen);
}

export function intervalProduct(first: Interval, second: Interval): Interval {
  if (first.low === first.high && !first.low.isInfinite && first.low.value.sign !== 0) {
    const [low, high] = [endProduct(first.low, second.low), endProduct(first.low, second.high)];
    return first.low.value.sign > 0 ? { low, high } : { low: high, high: low };
  }
  const corners = [first.low, first.high].flatMap((side) => [
    endProduct(side, second.low),
    endProduct(side, second.high),
  ]);
  return {
    low: corners.reduce((lowest, corner) => further(lowest, corner, -1, false)),
    high: corners.reduce((highest, corner) => further(highest, corner, 1, false)),
  };
}

/** A positive power of an end that is not negative, rounded outward. */
function endPower(side: End, { numerator, denominator }: Rational, isUpper: boolean): End {
  const { value } = side;
  if (side.isInfinite || value.sign === 0 || value.equals(Rational.ONE)) return side;
  const bits = BigInt(bitLength(value.numerator) + bitLength(value.denominator)) * numerator + ROOT_BITS * denominator;
  if (bits > MAX_END_BITS) {
    const isAboveOne = value.compare(Rational.ONE) > 0;
    return isAboveOne === isUpper ? (isUpper ? TOP : end(Rational.ZERO, true)) : end(Rational.ONE, true);
  }
  const raised = value.pow(Number(numerator));
  if (denominator === 1n) return end(raised, side.isOpen);
  const scale = raised.denominator << ROOT_BITS;
  const radicand = (raised.numerator * scale ** denominator) / raised.denominator;
  const root = integerRoot(radicand, Number(denominator));
  if (root ** denominator === radicand) return end(Rational.of(root, scale), side.isOpen);
  return end(Rational.of(isUpper ? root + 1n : root, scale), true);
}

function endReciprocal(side: End): End {
  if (side.isInfinite) return end(Rational.ZERO, true);
  return side.value.sign === 0 ? TOP : end(Rational.ONE.over(side.value), side.isOpen);
}

function mirrored({ low, high }: Interval): Interval {
  return { low: { ...high, value: high.value.negated() }, high: { ...low, value: low.value.negated() } };
}

/** The powers of the part of the interval that is not negative, if there is such a part. */
function powersOfSizes(base: Interval, exponent: Rational): Interval[] {
  const sizes = restrictedTo(base, exponent.sign < 0 ? POSITIVE : NULL | POSITIVE);
  if (signsOfInterval(sizes) === 0) return [];
  const low = endPower(sizes.low, exponent.abs(), false);
  const high = endPower(sizes.high, exponent.abs(), true);
  return [exponent.sign > 0 ? { low, high } : { low: endReciprocal(high), high: endReciprocal(low) }];
}

/** Over the points at which the real power is defined. */
export function intervalPower(base: Interval, exponent: Rational): Interval {
  if (exponent.equals(Rational.ONE)) return base;
  const ofNegatives = exponent.denominator % 2n === 0n ? [] : powersOfSizes(mirrored(base), exponent);
  const isEven = exponent.numerator % 2n === 0n;
  const [first = WHOLE_LINE, second = first] = [
    ...powersOfSizes(base, exponent),
    ...(isEven ? ofNegatives : ofNegatives.map(mirrored)),
  ];
  return { low: further(first.low, second.low, -1, false), high: further(first.high, second.high, 1, false) };
}
