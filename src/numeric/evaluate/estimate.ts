/** A double, and how far rounding and quadrature may have moved it. */
export interface Estimate {
  readonly value: number;
  readonly error: number;
}

/** With compensated arithmetic, the number is `value + low`. */
export interface FineEstimate extends Estimate {
  readonly low: number;
}

/** Evaluates at `origin + x`. The result is only valid until the next call. */
export type RealFunction = (x: number, origin?: number) => Estimate;

/** The two methods share no quadrature rule, panel, search grid or (where there is a choice) slicing direction. */
export type Method = "first" | "second";

/** A rough estimate stops at about nine digits, and takes a regular tail on trust. It may screen, but never refute. */
export type Accuracy = "rough" | "full";

export const NO_VALUE: Estimate = { value: Number.NaN, error: Number.NaN };

/** What a result may have lost by underflow. It is no denormal, since those are slow. */
export const TINY = 1e-307;
/** An error below this comes from underflow alone. */
export const FAINT = 1e-200;

export function roundingOf(value: number): number {
  return Math.abs(value) * Number.EPSILON;
}
