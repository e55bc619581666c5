// An area is the integral of the lengths of slices, split wherever the slices change shape.
import { someNode } from "../../../expr/traverse.ts";
import type { Condition, Expr, MeasureNode } from "../../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../../expr/variables.ts";
import { type Estimate, type Method, NO_VALUE, type RealFunction } from "../estimate.ts";
import type { Frame } from "../machine/frame.ts";
import type { Step } from "../machine/step.ts";
import type { Tape } from "../machine/tape.ts";
import { integrate } from "../quadrature/integrate.ts";
import { edgeBetween, gridOn } from "../search.ts";
import { BoxFunction, type BoxTest, boxTestOf, HORIZON, isSurelyEmpty, meetingStretches } from "../zeros/boxes.ts";
import { type Cut, Cuts, gapBetween, pointBetween, stretchesOf } from "../zeros/cuts.ts";
import { type Isolated, isolate } from "../zeros/isolate.ts";
import { edgesOf, landmarksOf, pairsOf } from "../zeros/landmarks.ts";
import { coefficientsOf } from "../zeros/polynomial.ts";
import { gapOf } from "../zeros/rearrange.ts";
import { measureStep, relaxed, Slice, setOf } from "./length.ts";

/** Caps the changes of shape that sampling may report: beyond it they are rounding. */
const MOST_CHANGES = 64;

/** Expressions in `across` that vanish where a boundary begins, ends, bends or crosses another. */
function eventsOf({ explicit, implicit, free }: Isolated, across: string, along: string): Expr[] {
  const crossings = [
    ...pairsOf(explicit).map(([first, second]) => gapOf(first, second)),
    ...implicit.flatMap((curve) => explicit.map((branch) => substituteOne(curve, along, branch))),
  ];
  return [...free, ...crossings, ...[...free, ...explicit].flatMap((expr) => landmarksOf(expr, across))];
}

/** Pairs of curves that meet where a boundary without a formula turns back, or crosses another such. */
function turnsOf(curves: readonly Expr[], along: string, frame: Frame): [BoxFunction, BoxFunction][] {
  const bounded = curves.flatMap((curve) => BoxFunction.of(curve, [...frame.names, along], frame) ?? []);
  const tangencies = bounded.flatMap((curve): [BoxFunction, BoxFunction][] => {
    const slope = curve.slopeIn(along);
    return slope ? [[curve, slope]] : [];
  });
  return [...tangencies, ...pairsOf(bounded)];
}

function hasRadical(expr: Expr): boolean {
  const isRoot = (node: Expr): boolean => node.kind === "call" && node.name === "sqrt";
  return someNode(
    expr,
    (node) =>
      isRoot(node) || (node.kind === "power" && node.exponent.kind === "number" && !node.exponent.value.isInteger),
  );
}

/** Its ends are measured from `origin`, which lets a strip be narrower than the doubles around it. */
interface Strip {
  readonly origin: number;
  readonly from: number;
  readonly to: number;
}

function stripBetween(from: Cut, to: Cut, isCompensated: boolean): Strip {
  const width = gapBetween(from, to);
  if (isCompensated && Number.isFinite(width)) return { origin: from.value, from: from.low, to: from.low + width };
  return { origin: 0, from: from.value, to: to.value };
}

class Region {
  private readonly slice: Slice;
  private readonly lengthAt: RealFunction;
  private readonly events: Cuts;
  private readonly turns: readonly [BoxFunction, BoxFunction][];
  private readonly mayHoldAt: (x: number, origin?: number) => number;
  private readonly mayHoldIn: BoxTest;
  private readonly isExplicit: boolean;
  private readonly isCurved: boolean;
  private readonly tape: Tape;

  constructor(condition: Condition, along: string, frame: Frame) {
    const [across] = frame.names;
    const column = frame.enter(along);
    this.slice = new Slice(condition, column, across);
    this.lengthAt = frame.estimatesOf(frame.tape.custom(column.inputs, () => this.slice.measure()));
    const boundaries = this.slice.cuts.isolated;
    this.events = new Cuts(eventsOf(boundaries, across, along), frame);
    this.turns = turnsOf(boundaries.implicit, along, frame);
    const needsSearch = (part: Condition): boolean =>
      dependsOn(part, along) || isolate(edgesOf(part, across), across).implicit.length > 0;
    this.mayHoldAt = frame.valuesOf(relaxed(condition, needsSearch));
    this.mayHoldIn = boxTestOf(condition, [across, along], frame);
    this.isExplicit = boundaries.implicit.length === 0;
    this.isCurved = !this.isExplicit || boundaries.explicit.some(hasRadical);
    this.tape = frame.tape;
  }

  measure(): Estimate {
    const cuts = this.events.between(
      Number.NEGATIVE_INFINITY,
      Number.POSITIVE_INFINITY,
      (x) => this.mayHoldAt(x) !== 0,
    );
    const isMapped = this.isExplicit && this.events.wasComplete;
    const hints = this.hints();
    const strips = stretchesOf(cuts)
      .map(([from, to]) => stripBetween(from, to, this.tape.isCompensated))
      .filter(({ origin, from, to }) => this.mayHoldAt(pointBetween(from, to), origin) !== 0)
      .flatMap((strip) => (isMapped ? this.ifOccupied(strip) : this.occupiedParts(strip, hints)));
    const pieces = strips.map(({ origin, from, to }) => ({
      integrand: (x: number) => this.lengthAt(x, origin),
      from,
      to,
    }));
    // Slices grow like a square root from a vertical tangent. An area is promised to ten digits, even at a glance.
    const { value, error } = integrate(pieces, this.tape.method, "full", this.isCurved);
    return value === 0 && !isMapped && !isSurelyEmpty(this.mayHoldIn)
      ? NO_VALUE
      : { value, error: error + cuts.reduce((sum, cut) => sum + this.doubtAt(cut, value), 0) };
  }

  /** What the error in an event's place may add to the area, or hide. */
  private doubtAt({ value, low, error }: Cut, area: number): number {
    const lengthBeside = (side: number): number => this.lengthAt(low + side * error, value).value || 0;
    const here = error > 0 ? lengthBeside(0) : 0;
    if (here * error <= 1e-14 * area) return here * error;
    return error * (Math.abs(lengthBeside(-2) - here) + Math.abs(lengthBeside(2) - here));
  }

  /** Places to take a slice: at each possible turn, and between one and the next. */
  private hints(): number[] {
    const ends = this.turns
      .flatMap((pair) => meetingStretches(pair, this.mayHoldIn))
      .flatMap(({ lower, upper }) => [lower, upper])
      .filter((end) => Math.abs(end) < HORIZON)
      .sort((first, second) => first - second);
    return ends.flatMap((end, index) =>
      index === 0 ? [end] : [...gridOn(ends[index - 1], end, 3, this.tape.method).slice(1, -1), end],
    );
  }

  /** Between true events, one slice speaks for all. */
  private ifOccupied(strip: Strip): Strip[] {
    const { value, error } = this.lengthAt(pointBetween(strip.from, strip.to), strip.origin);
    return value === 0 && (error === 0 || !Number.isFinite(strip.to - strip.from)) ? [] : [strip];
  }

  /** Where events may be missing, they show as a change of shape between samples. */
  private occupiedParts({ origin, from, to }: Strip, hints: readonly number[]): Strip[] {
    const shapeAt = (x: number): number => (Number.isNaN(this.lengthAt(x, origin).value) ? -1 : this.slice.shape);
    const grid = gridOn(from, to, Number.isFinite(to - from) ? 8 : 64, this.tape.method);
    const inside = hints.map((hint) => hint - origin).filter((x) => x > grid[0] && x < grid[grid.length - 1]);
    const [first, ...rest] = [...grid, ...inside].sort((one, other) => one - other);
    const parts: Strip[] = [];
    let [start, known, shape, changes] = [from, first, shapeAt(first), 0];
    for (const sample of rest) {
      const sampled = shapeAt(sample);
      while (shape !== sampled && known < sample) {
        if (changes++ > MOST_CHANGES) return [...parts, { origin, from: start, to }];
        [, known] = edgeBetween((x) => shapeAt(x) === shape, known, sample);
        if (shape !== 0) parts.push({ origin, from: start, to: known });
        [start, shape] = [known, shapeAt(known)];
      }
      known = sample;
    }
    return shape === 0 ? parts : [...parts, { origin, from: start, to }];
  }
}

/** Slices run in the direction in which the boundaries are cheaper to find; the second method breaks a tie the other way. */
function directionsOf(condition: Condition, [x, y]: readonly string[], method: Method): [string, string] {
  const edges = edgesOf(condition, x, y);
  const costOf = ([across, along]: readonly string[]): number =>
    isolate(edges, along, across).implicit.reduce((sum, curve) => sum + (coefficientsOf(curve, along) ? 1 : 20), 0);
  const [usual, turned]: [string, string][] =
    method === "first"
      ? [
          [x, y],
          [y, x],
        ]
      : [
          [y, x],
          [x, y],
        ];
  return costOf(usual) > 0 && costOf(turned) < costOf(usual) ? turned : usual;
}

export function lowerArea(node: MeasureNode, outer: Frame): Step {
  const { variables, condition } = setOf(node, 2);
  const [across, along] = directionsOf(condition, variables, outer.tape.method);
  const frame = outer.enter(across);
  const region = new Region(condition, along, frame);
  return measureStep(frame, () => region.measure());
}
