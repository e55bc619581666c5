import { type Estimate, type FineEstimate, roundingOf, TINY } from "../estimate.ts";

export const INPUT = 0;
export const ADD = 1;
export const SUBTRACT = 2;
export const MULTIPLY = 3;
export const DIVIDE = 4;
export const NEGATE = 5;
/** A function of one or two numbers. */
export const CALL = 6;
/** A call that only asks which of two numbers is greater. */
export const COMPARE = 7;
/** Anything else. It reads its operands itself, and gives its own error. */
export const CUSTOM = 8;

export type Callee = (first: number, second: number) => number;

const NOT_CALLED: Callee = () => Number.NaN;

/** One operation, with the register that holds its latest result. */
export class Step implements FineEstimate {
  value = Number.NaN;
  error = Number.NaN;
  low = 0;
  /** How large an infinite value is known to be: the root of a number that overflowed may be quite small. */
  least = Number.MAX_VALUE;
  readonly left: Step;
  readonly right: Step;

  constructor(
    readonly id: number,
    readonly code: number,
    readonly operands: readonly Step[],
    /** The depth of the innermost variable that it depends on; 0 for a constant. */
    readonly level: number,
    readonly callee: Callee = NOT_CALLED,
    readonly compute?: () => Estimate,
  ) {
    this.left = operands[0] ?? this;
    this.right = operands[1] ?? this.left;
  }
}

export function quotient(numerator: number, denominator: number): number {
  return denominator === 0 ? Number.NaN : numerator / denominator;
}

function resultOf(step: Step, left: number, right: number): number {
  switch (step.code) {
    case ADD:
      return left + right;
    case SUBTRACT:
      return left - right;
    case MULTIPLY:
      return left * right;
    case DIVIDE:
      return quotient(left, right);
    case NEGATE:
      return -left;
    default:
      return step.callee(left, right);
  }
}

export function updateValue(step: Step): void {
  step.value = resultOf(step, step.left.value, step.right.value);
}

function quotientError({ left, right, value }: Step): number {
  const size = Math.abs(right.value);
  if (size === Number.POSITIVE_INFINITY) return Math.abs(left.value) / Number.MAX_VALUE;
  return (left.error + Math.abs(value) * right.error) / size;
}

/** How far the result moves when the arguments move by their errors, on whichever sides it is defined. */
function movement({ callee, left, right, value }: Step, byLeft: number, byRight: number): number {
  if (!(byLeft + byRight > 0) || !Number.isFinite(left.value)) return 0;
  const up = Math.abs(callee(left.value + byLeft, right.value + byRight) - value);
  const down = Math.abs(callee(left.value - byLeft, right.value - byRight) - value);
  return up > down || Number.isNaN(down) ? up || 0 : down;
}

/** Below this relative change, a function moves as its tangent does. */
const SLIGHT = 1e-4;

export function realPower(base: number, exponent: number): number {
  return Number.isNaN(base) || (base === 0 && exponent < 0) ? Number.NaN : base ** exponent;
}

/** The relative change of the commonest functions by their slopes, which saves evaluating them again. NaN for others. */
function relativeMovement({ callee, left, right }: Step): number {
  if (callee === Math.exp) return left.error;
  const ofBase = left.error / Math.abs(left.value);
  if (callee === Math.sqrt) return ofBase / 2;
  if (callee !== realPower || ofBase > SLIGHT) return Number.NaN;
  return Math.abs(right.value) * ofBase + (right.error && right.error * Math.abs(Math.log(left.value)));
}

function callError(step: Step): number {
  const { callee, left, value } = step;
  const isWave = callee === Math.sin || callee === Math.cos;
  if (isWave) return Math.min(2, (Math.sqrt(1 - value * value + Number.EPSILON) + left.error) * left.error);
  const relative = relativeMovement(step);
  if (relative < SLIGHT && Number.isFinite(value)) return relative * Math.abs(value);
  return step.operands.length === 1 ? movement(step, left.error, 0) : jointMovement(step);
}

function jointMovement(step: Step): number {
  const [byLeft, byRight] = [step.left.error, step.right.error];
  const apart = movement(step, byLeft, 0) + movement(step, 0, byRight);
  return apart === 0 && byLeft > 0 && byRight > 0 ? movement(step, byLeft, byRight) : apart;
}

export function inheritedError(step: Step): number {
  const { left, right } = step;
  switch (step.code) {
    case MULTIPLY:
      return Math.abs(left.value) * right.error + (Math.abs(right.value) + right.error) * left.error;
    case DIVIDE:
      return quotientError(step);
    case NEGATE:
      return left.error;
    case CALL:
      return callError(step);
    case COMPARE:
      return Math.abs(left.value - right.value) < left.error + right.error ? 1 : 0;
    default:
      return left.error + right.error;
  }
}

const EXACT_AT_ZERO: readonly Callee[] = [Math.abs, Math.sign, Math.floor, Math.ceil, Math.min, Math.max];

/** For a result that is zero, or nearly. */
function mayHaveUnderflowed({ code, callee, left, right }: Step): boolean {
  if (left.value === 0 && left.error === 0) return false;
  if (code === MULTIPLY) return right.value !== 0 || right.error !== 0;
  return code === DIVIDE || (code === CALL && !EXACT_AT_ZERO.includes(callee));
}

function nearestValue({ value, least }: Step): number {
  return Number.isFinite(value) ? value : Math.sign(value) * least;
}

/** Works the step out again with each infinite operand as small as it may be. */
function allowForOverflow(step: Step): void {
  const edge = resultOf(step, nearestValue(step.left), nearestValue(step.right));
  if (Number.isFinite(step.value)) step.error += Math.abs(edge - step.value) || 0;
  else step.least = Math.min(Number.MAX_VALUE, Math.abs(edge));
}

/** Running error analysis. Whole numbers from whole numbers are exact, so that indices compare with certainty. */
export function updateError(step: Step): void {
  const { value, left, right } = step;
  const isExact = Number.isSafeInteger(value) && Number.isInteger(left.value) && Number.isInteger(right.value);
  const rounding = step.code === CALL ? 4 * roundingOf(value) : roundingOf(value);
  step.error = inheritedError(step) + (isExact || step.code === NEGATE || step.code === COMPARE ? 0 : rounding);
  if (Math.abs(value) < TINY && mayHaveUnderflowed(step)) step.error += TINY;
  if (!Number.isFinite(value + left.value + right.value)) allowForOverflow(step);
}
