// Double-double arithmetic: each step also keeps, in `low`, what its value rounded away. That gives a thin or
// far-off set its digits back. Transcendental functions stay as accurate as a double.
import { roundingOf } from "../estimate.ts";
import {
  ADD,
  CALL,
  COMPARE,
  DIVIDE,
  inheritedError,
  MULTIPLY,
  NEGATE,
  type Step,
  SUBTRACT,
  updateError,
  updateValue,
} from "./step.ts";

/** Knuth's two-sum: `first + second` exceeds `sum` by exactly this. */
export function lostInSum(first: number, second: number, sum: number): number {
  const share = sum - first;
  return first - (sum - share) + (second - share);
}

function upperHalf(value: number): number {
  const scaled = 134217729 * value;
  return scaled - (scaled - value);
}

/** Dekker's exact remainder of a product. */
function lostInProduct(first: number, second: number, product: number): number {
  const [a, b] = [upperHalf(first), upperHalf(second)];
  return a * b - product + a * (second - b) + (first - a) * b + (first - a) * (second - b);
}

/** `whole - factor * value`, where the product nearly is the whole. */
function remainderOf(whole: Step, factor: number, value: number): number {
  const product = factor * value;
  return whole.value - product - lostInProduct(factor, value, product) + whole.low;
}

/** The correction of a step that can be carried out to twice the digits, and undefined for any other. */
function exactCorrection({ code, callee, left, right, value }: Step): number | undefined {
  if (code === ADD) return lostInSum(left.value, right.value, value) + left.low + right.low;
  if (code === SUBTRACT) return lostInSum(left.value, -right.value, value) + left.low - right.low;
  if (code === NEGATE) return -left.low;
  if (code === MULTIPLY)
    return lostInProduct(left.value, right.value, value) + left.value * right.low + left.low * right.value;
  if (code === DIVIDE) return (remainderOf(left, right.value, value) - value * right.low) / right.value;
  if (callee === Math.sqrt) return remainderOf(left, value, value) / (2 * value);
  if (callee === Math.abs) return Math.sign(left.value) * left.low;
  if (callee !== Math.min && callee !== Math.max) return undefined;
  return left.value === right.value ? callee(left.low, right.low) : (value === left.value ? left : right).low;
}

function slopeCorrection({ callee, left, right }: Step): number {
  if (left.low === 0) return 0;
  const step = 1e-9 * left.value;
  const [below, here, above] = [-step, 0, step].map((shift) => callee(left.value + shift, right.value));
  // The lesser slope, so that a jump on one side is not taken for one.
  const rise = Math.abs(above - here) < Math.abs(here - below) ? above - here : here - below;
  return (rise / step) * left.low;
}

/** These errors are too small to be found by moving a double. */
function exactStepError(step: Step): number {
  const { code, callee, left, right, value } = step;
  if (code !== CALL) return inheritedError(step);
  return callee === Math.sqrt ? left.error / (value + Math.sqrt(left.error)) || 0 : Math.max(left.error, right.error);
}

function updateComparison(step: Step): void {
  const { left, right } = step;
  const gap = left.value === right.value ? left.low - right.low : left.value - right.value + (left.low - right.low);
  step.value = step.callee(gap, 0);
  step.error = Math.abs(gap) < left.error + right.error ? 1 : 0;
}

export function updateCompensated(step: Step): void {
  if (step.code === COMPARE) {
    updateComparison(step);
    return;
  }
  updateValue(step);
  const exact = exactCorrection(step);
  if (exact === undefined) updateError(step);
  else step.error = exactStepError(step) + (exact === 0 ? 0 : 4 * roundingOf(Math.abs(exact) + roundingOf(step.value)));
  const correction = exact ?? slopeCorrection(step);
  const rounded = step.value;
  step.value += Number.isFinite(correction) ? correction : 0;
  step.low = lostInSum(rounded, correction, step.value) || 0;
}
