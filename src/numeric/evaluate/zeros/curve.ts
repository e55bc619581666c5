import type { Bounds } from "../../../enclosure/enclose.ts";
import { boundBy, someNode } from "../../../expr/traverse.ts";
import type { Expr } from "../../../expr/tree.ts";
import { type FineEstimate, type Method, type RealFunction, roundingOf } from "../estimate.ts";
import type { Frame } from "../machine/frame.ts";
import { gridOn, refineRoot, sampleFinely, signChanges } from "../search.ts";
import { BoxFunction, HORIZON, halvesOf, isNarrow, isWithin, mayVanish, runsOf } from "./boxes.ts";
import { Polynomial } from "./polynomial.ts";

export interface Found {
  readonly zeros: number[];
  isComplete: boolean;
  isLost: boolean;
}

const MOST_CELLS = 800;
const MOST_HASTY_SAMPLES = 1000;

/** An expression in one variable whose zeros have no formula. */
export class Curve {
  readonly id: number;
  private readonly valueAt: (x: number) => number;
  private readonly estimateAt: RealFunction;
  private readonly polynomial?: Polynomial;
  private readonly bounds?: BoxFunction;
  private readonly slopeBounds?: BoxFunction;
  private readonly samplesOfRay: number;
  private readonly mostSamples?: number;
  private readonly method: Method;
  private readonly isCompensated: boolean;

  constructor(
    expr: Expr,
    frame: Frame,
    private readonly isHasty: boolean,
  ) {
    const step = frame.lower(expr);
    this.id = step.id;
    this.valueAt = frame.valuesOf(expr);
    this.estimateAt = frame.estimatesOf(step);
    this.polynomial = Polynomial.of(expr, frame);
    this.bounds = this.polynomial || isHasty ? undefined : BoxFunction.of(expr, frame.names, frame);
    this.slopeBounds = this.bounds?.slopeIn(frame.names[0]);
    this.isCompensated = frame.tape.isCompensated;
    this.samplesOfRay = isHasty && someNode(expr, (node) => boundBy(node).length > 0) ? 32 : 96;
    this.mostSamples = isHasty ? MOST_HASTY_SAMPLES : undefined;
    this.method = frame.tape.method;
  }

  zerosIn(stretches: readonly (readonly number[])[]): Found {
    if (stretches.length === 0) return { zeros: [], isComplete: true, isLost: false };
    if (this.polynomial) {
      const roots = this.polynomial.roots(this.valueAt);
      const zeros = roots.filter((root) => stretches.some(([from, to]) => from < root && root < to));
      return { zeros, isComplete: true, isLost: false };
    }
    const found: Found = { zeros: [], isComplete: true, isLost: false };
    for (const [from, to] of stretches) {
      const whole = { lower: Math.max(from, -HORIZON), upper: Math.min(to, HORIZON) };
      if (whole.lower >= whole.upper) continue;
      const cells = this.bounds ? this.narrowDown(this.bounds, whole, found) : [whole];
      for (const run of runsOf(cells)) this.sample(run, cells.filter((cell) => isWithin(cell, run)).length, found);
    }
    return found;
  }

  /** Finds the zeros that intervals can isolate, and returns the cells that they leave open. */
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
    return cells.slice(next);
  }

  private onlyZeroIn({ lower, upper }: Bounds): number[] {
    const [first, last] = [this.valueAt(lower), this.valueAt(upper)];
    if (first === 0 || last === 0) return [first === 0 ? lower : upper];
    return first > 0 === last > 0 ? [] : [refineRoot(this.valueAt, lower, upper, first, last)];
  }

  private sample({ lower, upper }: Bounds, cells: number, found: Found): void {
    const [from, to] = [lower, upper].map((end) => (Math.abs(end) < HORIZON ? end : end * Number.POSITIVE_INFINITY));
    const fewest = Number.isFinite(to - from) ? 8 + 4 * cells : this.samplesOfRay;
    const samples = sampleFinely(
      this.valueAt,
      (count) => gridOn(from, to, count, this.method),
      fewest,
      this.mostSamples,
    );
    found.isComplete = false;
    if (samples) found.zeros.push(...signChanges(this.valueAt, samples.grid, samples.values));
    else found.isLost = true;
  }

  /** A zero's error comes from the slope, taken over a step at which the values rise clear of their own error. */
  polish(zero: number): FineEstimate {
    // A hasty search asks only for places, and rounding may hand it a thousand.
    if (this.isHasty) return { value: zero, low: 0, error: 0 };
    const { value: residue, error: noise } = this.estimateAt(zero);
    const size = Math.abs(zero) || 1;
    for (let step = 1e-12 * size; step < 1e-2 * size; step *= 1e3) {
      const rise = (this.valueAt(zero + step) - this.valueAt(zero - step)) / 2;
      if (Math.abs(rise) < 100 * noise) continue;
      const error = Math.abs((step * noise) / rise) || 0;
      if (step > 1e-8 * size && !this.isClearAround(zero, 8 * error + 2 * roundingOf(zero))) break;
      const low = (-step * residue) / rise;
      const isFiner = this.isCompensated && Math.abs(low) <= 4 * roundingOf(zero);
      return isFiner
        ? { value: zero, low, error: error + 1e-3 * Math.abs(low) }
        : { value: zero, low: 0, error: error + 2 * roundingOf(zero) };
    }
    // Where the curve is flat, the zero may be anywhere in the stretch over which rounding hides the sign.
    let error = 1e-8 * size;
    while (error < 0.01 * Math.max(size, 1) && !this.isClearAround(zero, error)) error *= 4;
    return { value: zero, low: 0, error };
  }

  private isClearAround(zero: number, distance: number): boolean {
    return [zero - distance, zero + distance].every((x) => {
      const { value, error } = this.estimateAt(x);
      return !(Math.abs(value) < error);
    });
  }
}
