import type { Bounds } from "../../../enclosure/enclose.ts";
import { negate } from "../../../expr/build.ts";
import { differentiate } from "../../../expr/differentiate.ts";
import type { Expr, ExtremumNode } from "../../../expr/tree.ts";
import { attempt } from "../../../support/errors.ts";
import { type Estimate, NO_VALUE, type RealFunction, roundingOf } from "../estimate.ts";
import type { Frame } from "../machine/frame.ts";
import type { Step } from "../machine/step.ts";
import { descend, gridOn, refineRoot, sampleFinely } from "../search.ts";
import { BoxFunction, HORIZON, halvesOf, isNarrow } from "../zeros/boxes.ts";
import { Cuts, pointBetween, stretchesOf } from "../zeros/cuts.ts";
import { landmarksOf } from "../zeros/landmarks.ts";
import { Indices } from "./indices.ts";

interface Minimum {
  readonly least: Estimate;
  /** It has no value where several places tie. */
  readonly place: Estimate;
}

const NO_MINIMUM: Minimum = { least: NO_VALUE, place: NO_VALUE };

/** Terms that intervals put this far above the least, relative to it, need not be evaluated. */
const CLEARLY = 1e-6;
/** Samples at these fractions from each end find a dip that lies close to it. */
const MARGINS = [1e-10, 1e-7, 1e-5];
const MOST_HIDDEN_DIPS = 6;
const MOST_CELLS = 150;

function overIndices(indices: Indices, bounds: BoxFunction | undefined): Minimum {
  const best = { least: Number.POSITIVE_INFINITY, runnerUp: Number.POSITIVE_INFINITY, place: Number.NaN };
  let ceiling: number | undefined;
  const mayHoldLeast = (lower: number, upper: number): boolean => {
    ceiling ??= indices.roughLeast();
    const least = Math.min(ceiling, best.least);
    const range = bounds?.over([{ lower, upper }]);
    return !(range?.defined === "everywhere" && range.lower > least + CLEARLY * Math.abs(least));
  };
  const isDefined = indices.visitAll((terms, count, first) => {
    for (let offset = 0; offset < count; offset++) {
      best.runnerUp = Math.min(best.runnerUp, Math.max(best.least, terms[offset]));
      if (terms[offset] < best.least) [best.least, best.place] = [terms[offset], first + offset];
    }
  }, mayHoldLeast);
  if (!isDefined || Number.isNaN(best.runnerUp + best.place)) return NO_MINIMUM;
  const { error } = indices.termAt(best.place);
  const isAlone = best.runnerUp - best.least > 2 * error;
  return { least: { value: best.least, error }, place: isAlone ? { value: best.place, error: 0 } : NO_VALUE };
}

/** A search of an interval: its ends, its landmarks, and the bottom of every dip that a fine grid shows. */
class IntervalSearch {
  private readonly valueAt: (x: number) => number;
  private readonly estimateAt: RealFunction;
  private readonly slopeAt?: (x: number) => number;
  private readonly cuts: Cuts;
  private readonly bounds?: BoxFunction;

  constructor(
    body: Expr,
    private readonly frame: Frame,
  ) {
    const [variable] = frame.names;
    this.valueAt = frame.valuesOf(body);
    this.estimateAt = frame.estimatesOf(frame.lower(body));
    this.slopeAt = attempt(() => frame.valuesOf(differentiate(body, variable)));
    this.cuts = new Cuts(landmarksOf(body, variable), frame);
    // Inside another binder the search runs too often to afford intervals.
    this.bounds = frame.level === 2 ? BoxFunction.of(body, frame.names, frame) : undefined;
  }

  minimumOn(from: number, to: number): Minimum {
    if (!(from <= to)) return NO_MINIMUM;
    const cuts = stretchesOf(this.cuts.between(from, to)).flatMap((stretch) => stretch.map((cut) => cut.value));
    for (let round = 0; round < MOST_HIDDEN_DIPS; round++) {
      const minimum = this.minimumAmong([...new Set(cuts)].sort((first, second) => first - second));
      const dip = this.cellBelow(minimum.least, from, to);
      if (!dip) return minimum;
      cuts.push(dip.lower, dip.upper);
    }
    return NO_MINIMUM;
  }

  /** Intervals lead to a dip that the grid stepped over: the cell that may reach lowest is always split next. */
  private cellBelow({ value, error }: Estimate, from: number, to: number): Bounds | undefined {
    const { bounds } = this;
    const level = value - 4 * error - CLEARLY * Math.abs(value);
    if (!bounds || Number.isNaN(level)) return undefined;
    const cells = [{ cell: { lower: Math.max(from, -HORIZON), upper: Math.min(to, HORIZON) }, floor: level }];
    for (let count = 0, next = cells.pop(); next && count < MOST_CELLS; count++, next = cells.pop()) {
      const middle = this.estimateAt((next.cell.lower + next.cell.upper) / 2);
      if (middle.value + 4 * middle.error < level) return next.cell;
      for (const cell of isNarrow(next.cell, 1e-12) ? [] : halvesOf(next.cell)) {
        const floor = bounds.over([cell]).lower;
        if (floor < level) cells.push({ cell, floor });
      }
      cells.sort((first, second) => second.floor - first.floor);
    }
    return undefined;
  }

  private minimumAmong(cuts: readonly number[]): Minimum {
    const stretches = cuts.slice(1).map((high, index) => [cuts[index], high]);
    const places = cuts.filter(Number.isFinite).map((value) => ({ value, error: 0 }));
    let lowestSample = Number.POSITIVE_INFINITY;
    for (const [low, high] of stretches) {
      const gridOf = (count: number): number[] => gridOn(low, high, count, this.frame.tape.method, MARGINS);
      const samples = sampleFinely(this.valueAt, gridOf, Number.isFinite(high - low) ? 64 : 256);
      if (!samples) return NO_MINIMUM;
      const { grid, values } = samples;
      // Every point of a level stretch ties with the rest.
      if (values.every((value) => value === values[0])) places.push({ value: pointBetween(low, high), error: 0 });
      values.forEach((value, index) => {
        if (value < lowestSample) lowestSample = value;
        if (value < values[index - 1] && value <= values[index + 1])
          places.push(this.bottomOf(grid.slice(index - 1, index + 2)));
      });
    }
    const minimum = this.bestOf(places);
    // Lower values beside a pole, a jump or an infinite end mean that the least is not attained.
    return lowestSample >= minimum.least.value - 4 * minimum.least.error ? minimum : NO_MINIMUM;
  }

  /** The slope's zero has twice the digits that comparing values can give. */
  private bottomOf(bracket: readonly number[]): Estimate {
    const [low, , high] = bracket;
    const { slopeAt, valueAt } = this;
    if (slopeAt && slopeAt(low) < 0 && slopeAt(high) > 0) {
      const value = refineRoot(slopeAt, low, high);
      const error = this.flatWidth(value, high - low) ** 2 / (high - low);
      if (valueAt(value) <= valueAt(bracket[1]))
        return { value, error: error + 1e-12 * (high - low) + 64 * roundingOf(value) };
    }
    const value = descend(valueAt, bracket, () => false);
    return { value, error: this.flatWidth(value, high - low) };
  }

  /** How far from a dip's bottom the values are still within their error of it. */
  private flatWidth(bottom: number, span: number): number {
    const { value, error } = this.estimateAt(bottom);
    let width = 1e-15 * span + roundingOf(bottom);
    while (width < span && Math.min(this.valueAt(bottom - width), this.valueAt(bottom + width)) <= value + 2 * error)
      width *= 2;
    return width;
  }

  private bestOf(places: readonly Estimate[]): Minimum {
    const [best, ...others] = places
      .map((place) => {
        const { value, error } = this.estimateAt(place.value);
        const wobble = Math.abs(this.valueAt(place.value + place.error) - value) || 0;
        return { place, least: { value, error: error + wobble } };
      })
      .filter(({ least }) => !Number.isNaN(least.value))
      .sort((first, second) => first.least.value - second.least.value);
    if (!best || !Number.isFinite(best.least.value)) return NO_MINIMUM;
    const ties = others.filter(({ least }) => least.value - best.least.value <= 2 * (least.error + best.least.error));
    const spread = Math.max(best.place.error, ...ties.map(({ place }) => Math.abs(place.value - best.place.value)));
    const isAlone = spread <= best.place.error + 1e-7 * Math.abs(best.place.value);
    return { least: best.least, place: isAlone ? { value: best.place.value, error: spread } : NO_VALUE };
  }
}

function lowerMinimum(body: Expr, { over, range }: ExtremumNode, frame: Frame): () => Minimum {
  if (over === "integers") {
    const indices = new Indices(body, range, frame);
    const bounds = BoxFunction.of(body, frame.names, frame);
    return () => overIndices(indices, bounds);
  }
  frame.tape.isApproximate = true;
  const [from, to] = [frame.input(range.from), frame.input(range.to)];
  const search = new IntervalSearch(body, frame);
  return () => search.minimumOn(from.value, to.value);
}

export function lowerExtremum(node: ExtremumNode, outer: Frame): Step {
  const isMaximum = node.operator.endsWith("max");
  const frame = outer.enter(node.variable);
  const minimum = lowerMinimum(isMaximum ? negate(node.body) : node.body, node, frame);
  return outer.tape.remembered(frame.inputs, () => {
    const { least, place } = minimum();
    if (node.operator.startsWith("arg")) return place;
    return { value: isMaximum ? -least.value : least.value, error: least.error };
  });
}
