// The places along one variable where some expressions vanish, at the current values of the outer variables.
import type { Expr } from "../../../expr/tree.ts";
import type { FineEstimate } from "../estimate.ts";
import type { Frame } from "../machine/frame.ts";
import type { Step } from "../machine/step.ts";
import { Curve } from "./curve.ts";
import { type Isolated, isolate } from "./isolate.ts";

export interface Cut extends FineEstimate {
  /** Tells apart the expressions that cuts come from. */
  readonly source: number;
}

const END = -1;

function endAt(value: number): Cut {
  return { value, low: 0, error: 0, source: END };
}

export function gapBetween(first: FineEstimate, second: FineEstimate): number {
  return second.value - first.value + (second.low - first.low);
}

/** Inserts in order. There are few cuts, and most come sorted. */
function insert(cuts: Cut[], cut: Cut): void {
  let index = cuts.length;
  for (; index > 0 && gapBetween(cuts[index - 1], cut) < 0; index--) cuts[index] = cuts[index - 1];
  cuts[index] = cut;
}

export function pointBetween(from: number, to: number): number {
  if (Number.isFinite(to - from)) return from + (to - from) * 0.4813;
  if (Number.isFinite(from)) return from + 0.937 * (Math.abs(from) + 1);
  return Number.isFinite(to) ? to - 0.937 * (Math.abs(to) + 1) : 0.137;
}

/** Whether rounding alone could account for the gap between two cuts. */
export function areTouching(first: FineEstimate, second: FineEstimate): boolean {
  const gap = gapBetween(first, second);
  return Number.isFinite(gap) && gap <= 2 * (first.error + second.error);
}

interface CutOptions {
  /** The other coordinate, in a plane. */
  readonly across?: string;
  /** Searches by sampling alone, for callers that can do without some of the zeros. */
  readonly isHasty?: boolean;
}

export class Cuts {
  readonly isolated: Isolated;
  /** Whether the latest search can have missed nothing. */
  wasComplete = true;
  /** Whether it met a curve that it could not follow at all. */
  wasLost = false;
  private readonly explicit: readonly Step[];
  private readonly curves: readonly Curve[];

  constructor(exprs: readonly Expr[], frame: Frame, { across, isHasty = false }: CutOptions = {}) {
    this.isolated = isolate(exprs, frame.names[0], across, isHasty);
    this.explicit = this.isolated.explicit.map((place) => frame.input(place));
    this.curves = this.isolated.implicit.map((expr) => new Curve(expr, frame, isHasty));
  }

  /** The ends and the cuts between them, ascending. Searches are made only in stretches that `matter`. */
  between(from: number, to: number, matters?: (x: number) => boolean): Cut[] {
    const cuts = [endAt(from), endAt(to)];
    for (const { value, low, error, id } of this.explicit) {
      if (value > from && value < to) insert(cuts, { value, low, error: error || 0, source: id });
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
      for (const zero of found.zeros) insert(cuts, { ...curve.polish(zero), source: curve.id });
    }
    return cuts;
  }
}

/** The stretches between cuts, where cuts that only rounding separates count as one. */
export function stretchesOf(cuts: readonly Cut[]): [Cut, Cut][] {
  const kept = [cuts[0]];
  for (const cut of cuts.slice(1)) {
    const last = kept[kept.length - 1];
    if (!areTouching(last, cut) || (last.source === END && cut.source === END)) kept.push(cut);
    else if (last.source !== END && (cut.source === END || cut.error < last.error)) kept[kept.length - 1] = cut;
  }
  return kept.slice(1).map((cut, index) => [kept[index], cut]);
}
