// The places along one variable where some expressions vanish, at the current values of the outer variables.
import type { Expr } from "../../../expr/tree.ts";
import { type Estimate, roundingOf } from "../estimate.ts";
import type { Frame } from "../machine/frame.ts";
import type { Step } from "../machine/step.ts";
import { Curve } from "./curve.ts";
import { type Isolated, isolate } from "./isolate.ts";

export interface Cut extends Estimate {
  /** Tells apart the expressions that cuts come from. */
  readonly source: number;
}

export function endAt(value: number): Cut {
  return { value, error: 0, source: -1 };
}

/** Inserts in order. There are few cuts, and most come sorted. */
function insert(cuts: Cut[], cut: Cut): void {
  let index = cuts.length;
  for (; index > 0 && cuts[index - 1].value > cut.value; index--) cuts[index] = cuts[index - 1];
  cuts[index] = cut;
}

export function pointBetween(from: number, to: number): number {
  if (Number.isFinite(to - from)) return from + (to - from) * 0.4813;
  if (Number.isFinite(from)) return from + 0.937 * (Math.abs(from) + 1);
  return Number.isFinite(to) ? to - 0.937 * (Math.abs(to) + 1) : 0.137;
}

/** Whether rounding alone could account for the gap between two cuts. */
export function areTouching(first: Estimate, second: Estimate): boolean {
  const gap = second.value - first.value;
  return Number.isFinite(gap) && gap <= 2 * (first.error + second.error + roundingOf(first.value));
}

export class Cuts {
  readonly isolated: Isolated;
  /** Whether the latest search can have missed nothing. */
  wasComplete = true;
  /** Whether it met a curve that it could not follow at all. */
  wasLost = false;
  private readonly explicit: readonly Step[];
  private readonly curves: readonly Curve[];

  constructor(exprs: readonly Expr[], frame: Frame) {
    this.isolated = isolate(exprs, frame.names[0]);
    this.explicit = this.isolated.explicit.map((place) => frame.input(place));
    this.curves = this.isolated.implicit.map((expr) => new Curve(expr, frame));
  }

  /** The ends and the cuts between them, ascending. Searches are made only in stretches that `matter`. */
  between(from: number, to: number, matters?: (x: number) => boolean): Cut[] {
    const cuts = [endAt(from), endAt(to)];
    for (const { value, error, id } of this.explicit) {
      if (value > from && value < to) insert(cuts, { value, error: error || 0, source: id });
    }
    this.wasComplete = true;
    this.wasLost = false;
    if (this.curves.length === 0) return cuts;
    const stretches = cuts
      .slice(1)
      .map(({ value }, index) => [cuts[index].value, value])
      .filter(([low, high]) => low < high && (matters?.(pointBetween(low, high)) ?? true));
    for (const curve of this.curves) {
      const found = curve.zerosIn(stretches);
      this.wasComplete &&= found.isComplete;
      this.wasLost ||= found.isLost;
      for (const zero of found.zeros) insert(cuts, { value: zero, error: curve.errorOfZero(zero), source: curve.id });
    }
    return cuts;
  }
}

/** The stretches between cuts, where those that only rounding separates count as one. */
export function stretchesOf(cuts: readonly Cut[]): [number, number][] {
  const kept = [cuts[0]];
  for (const cut of cuts.slice(1)) {
    const last = kept[kept.length - 1];
    if (!areTouching(last, cut) || (last.source === -1 && cut.source === -1)) kept.push(cut);
    else if (cut.source === -1 || (cut.error < last.error && last.source !== -1)) kept[kept.length - 1] = cut;
  }
  return kept.slice(1).map((cut, index) => [kept[index].value, cut.value]);
}
