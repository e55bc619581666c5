import type { Bounds } from "../../../enclosure/enclose.ts";
import type { Expr } from "../../../expr/tree.ts";
import { type Method, type RealFunction, roundingOf } from "../estimate.ts";
import type { Frame } from "../machine/frame.ts";
import type { Step } from "../machine/step.ts";
import { gridOn, refineRoot, sampleFinely, signChanges } from "../search.ts";
import { BoxFunction, HORIZON, halvesOf, isNarrow, mayVanish, runsOf } from "./boxes.ts";
import { coefficientsOf, polynomialRoots } from "./polynomial.ts";

export interface Found {
  readonly zeros: number[];
  isComplete: boolean;
  isLost: boolean;
}

const MOST_CELLS = 800;

/** An expression in one variable whose zeros have no formula. */
export class Curve {
  readonly id: number;
  private readonly valueAt: (x: number) => number;
  private readonly estimateAt: RealFunction;
  private readonly coefficients?: readonly Step[];
  private readonly bounds?: BoxFunction;
  private readonly slopeBounds?: BoxFunction;
  private readonly method: Method;

  constructor(expr: Expr, frame: Frame) {
    const step = frame.lower(expr);
    this.id = step.id;
    this.valueAt = frame.valuesOf(expr);
    this.estimateAt = frame.estimatesOf(step);
    this.coefficients = coefficientsOf(expr, frame.names[0])?.map((coefficient) => frame.input(coefficient));
    this.bounds = this.coefficients ? undefined : BoxFunction.of(expr, frame.names, frame);
    this.slopeBounds = this.bounds?.slopeIn(frame.names[0]);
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
    const found: Found = { zeros: [], isComplete: true, isLost: false };
    for (const [from, to] of stretches) {
      const whole = { lower: Math.max(from, -HORIZON), upper: Math.min(to, HORIZON) };
      if (whole.lower >= whole.upper) continue;
      for (const open of this.bounds ? this.narrowDown(this.bounds, whole, found) : [whole]) this.sample(open, found);
    }
    return found;
  }

  /** Finds the zeros that intervals can isolate, and returns the stretches that they leave open. */
  private narrowDown(bounds: BoxFunction, whole: Bounds, found: Found): Bounds[] {
    const cells = [whole];
    const specks: Bounds[] = [];
    let next = 0;
    for (; next < cells.length && next < MOST_CELLS; next++) {
      const cell = cells[next];
      const range = bounds.over([cell]);
      if (!mayVanish(range)) continue;
      const slope = range.isContinuous ? this.slopeBounds?.over([cell]) : undefined;
      const isMonotonic = slope?.defined === "everywhere" && !mayVanish(slope);
      if (isMonotonic) found.zeros.push(...this.onlyZeroIn(cell));
      else if (isNarrow(cell, 1e-14)) specks.push(cell);
      else cells.push(...halvesOf(cell));
    }
    found.zeros.push(...runsOf(specks).map(({ lower, upper }) => (lower + upper) / 2));
    return runsOf(cells.slice(next));
  }

  private onlyZeroIn({ lower, upper }: Bounds): number[] {
    const [first, last] = [this.valueAt(lower), this.valueAt(upper)];
    if (first === 0 || last === 0) return [first === 0 ? lower : upper];
    return first > 0 === last > 0 ? [] : [refineRoot(this.valueAt, lower, upper, first, last)];
  }

  private sample({ lower, upper }: Bounds, found: Found): void {
    const [from, to] = [lower, upper].map((end) => (Math.abs(end) < HORIZON ? end : end * Number.POSITIVE_INFINITY));
    const fewest = Number.isFinite(to - from) ? 12 : 96;
    const samples = sampleFinely(this.valueAt, (count) => gridOn(from, to, count, this.method), fewest);
    found.isComplete = false;
    if (samples) found.zeros.push(...signChanges(this.valueAt, samples.grid, samples.values));
    else found.isLost = true;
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
