import { SIGNS_WHERE_TRUE } from "../../../expr/conditions.ts";
import type { Rational } from "../../../expr/rational.ts";
import type { Comparison } from "../../../expr/tree.ts";

/** The signs that have not been ruled out, as bits. An empty set means that the facts contradict each other. */
export type SignSet = number;

export const NEGATIVE: SignSet = 1;
export const NULL: SignSet = 2;
export const POSITIVE: SignSet = 4;
export const NOT_NEGATIVE: SignSet = NULL | POSITIVE;
export const NOT_POSITIVE: SignSet = NEGATIVE | NULL;
export const NOT_NULL: SignSet = NEGATIVE | POSITIVE;
export const ANY_SIGN: SignSet = 7;

/** The signs of `left - right` at which the comparison holds. */
export function signsAllowedBy(operator: Comparison): SignSet {
  return SIGNS_WHERE_TRUE[operator].reduce((signs, sign) => signs | onlySign(sign), 0);
}

export function within(signs: SignSet, allowed: SignSet): boolean {
  return (signs & ~allowed) === 0;
}

export function onlySign(sign: number): SignSet {
  return 1 << (sign + 1);
}

export function flipped(signs: SignSet): SignSet {
  return (signs & NULL) | (signs & NEGATIVE ? POSITIVE : 0) | (signs & POSITIVE ? NEGATIVE : 0);
}

export function productSigns(first: SignSet, second: SignSet): SignSet {
  const ofZero = first & NULL && second ? NULL : 0;
  return ofZero | (first & POSITIVE ? second : 0) | (first & NEGATIVE ? flipped(second) : 0);
}

export function sumSigns(first: SignSet, second: SignSet): SignSet {
  const either = first | second;
  const mayCancel = first & flipped(second);
  return (either & NOT_NULL) | (mayCancel ? NULL : 0);
}

/** Where the power is defined. */
export function powerSigns(base: SignSet, exponent: Rational): SignSet {
  const signs = exponent.sign < 0 ? base & NOT_NULL : base;
  if (exponent.denominator % 2n === 0n) return signs & NOT_NEGATIVE;
  return exponent.numerator % 2n === 0n ? (signs | flipped(signs)) & NOT_NEGATIVE : signs;
}
