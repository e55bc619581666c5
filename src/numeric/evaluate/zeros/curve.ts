import type { Expr } from "../../../expr/tree.ts";
import { type Method, type RealFunction, roundingOf } from "../estimate.ts";
import type { Frame } from "../machine/frame.ts";
import type { Step } from "../machine/step.ts";
import { gridOn, sampleFinely, signChanges } from "../search.ts";
import { coefficientsOf, polynomialRoots } from "./polynomial.ts";

export interface Found {
  readonly zeros: number[];
  isComplete: boolean;
  isLost: boolean;
}

/** An expression in one variable whose zeros have no formula. */
export class Curve {
  readonly id: number;
  private readonly valueAt: (x: number) => number;
  private readonly estimateAt: RealFunction;
  private readonly coefficients?: readonly Step[];
  private readonly method: Method;

  constructor(expr: Expr, frame: Frame) {
    const step = frame.lower(expr);
    this.id = step.id;
    this.valueAt = frame.valuesOf(expr);
    this.estimateAt = frame.estimatesOf(step);
    this.coefficients = coefficientsOf(expr, frame.names[0])?.map((coefficient) => frame.input(coefficient));
    this.method = frame.tape.method;
  }

  zerosIn(stretches: readonly (readonly number[])[]): Found {
    if (stretches.length === 0) return { zeros: [], isComplete: true, isLost: false };
    if (this.coefficients) {
      const roots = polynomialRoots(
        this.coefficients.map((step) => step.value),
        this.valueAt,
      );
      const zeros = roots.filter((root) => stretches.some(([from, to]) => from < root && root < to));
      return { zeros, isComplete: true, isLost: false };
    }
    const found: Found = { zeros: [], isComplete: false, isLost: false };
    for (const [from, to] of stretches) {
      const fewest = Number.isFinite(to - from) ? 12 : 96;
      const samples = sampleFinely(this.valueAt, (count) => gridOn(from, to, count, this.method), fewest);
      if (samples) found.zeros.push(...signChanges(this.valueAt, samples.grid, samples.values));
      else found.isLost = true;
    }
    return found;
  }

  /** How far one must go from a zero before the values rise clear of their own error. */
  errorOfZero(zero: number): number {
    const noise = this.estimateAt(zero).error;
    const size = Math.abs(zero) || 1;
    for (let step = 1e-9 * size; step < 1e-2 * size; step *= 1e3) {
      const rise = Math.abs(this.valueAt(zero + step) - this.valueAt(zero - step)) / 2;
      if (!(rise < 2 * noise)) return ((step * noise) / rise || 0) + 2 * roundingOf(zero);
    }
    return 1e-8 * size;
  }
}
