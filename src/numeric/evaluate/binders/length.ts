import { allOf, literalValue } from "../../../expr/build.ts";
import { boundBy, mapChildren, someNode } from "../../../expr/traverse.ts";
import type { Condition, Expr, MeasureNode, SetNode } from "../../../expr/tree.ts";
import { GaveUp } from "../../../support/errors.ts";
import { type Estimate, NO_VALUE, type RealFunction, roundingOf } from "../estimate.ts";
import type { Frame } from "../machine/frame.ts";
import type { Step } from "../machine/step.ts";
import { gridOn } from "../search.ts";
import { areTouching, type Cut, Cuts, gapBetween, pointBetween } from "../zeros/cuts.ts";
import { isolate } from "../zeros/isolate.ts";
import { edgesOf } from "../zeros/landmarks.ts";

export function setOf({ set, operator }: MeasureNode, dimension: number): SetNode {
  if (set.kind === "set" && set.variables.length === dimension) return set;
  throw new GaveUp(`${operator} measures a set of the ${dimension === 1 ? "line" : "plane"}`);
}

/** A weaker condition, with some relations taken as true. Conditions hold no negation, so this only adds points. */
export function relaxed(condition: Condition, isDropped: (relation: Condition) => boolean): Condition {
  if (condition.kind === "logic") return mapChildren(condition, (operand) => relaxed(operand as Condition, isDropped));
  return isDropped(condition) ? allOf([]) : condition;
}

const ALGEBRAIC: ReadonlySet<string> = new Set(["sqrt", "root", "abs", "sign", "min", "max", "floor", "ceiling"]);

function isTranscendental(node: Expr): boolean {
  return node.kind === "call" ? !ALGEBRAIC.has(node.name) : node.kind === "power" && !literalValue(node.exponent);
}

/** The points of a line that meet a condition. The line is cut wherever that can change, and each stretch tried. */
export class Slice {
  readonly cuts: Cuts;
  /** Of the latest measurement: which curves bound the stretches inside, in order, as a hash. */
  shape = 0;
  private readonly holdsAt: (x: number, origin?: number) => number;
  private readonly certaintyAt: RealFunction;
  private readonly mayHoldAt?: (x: number) => boolean;
  private readonly isUndefinedOutside: boolean;
  private readonly mayFlatten: boolean;
  /** Rounding decided the latest stretch. */
  private isUnsure = false;

  /** `across` names the other coordinate, where this is a slice of the plane. */
  constructor(condition: Condition, frame: Frame, across?: string) {
    const [variable] = frame.names;
    this.cuts = new Cuts(edgesOf(condition, variable, across ?? variable), frame, { across });
    this.holdsAt = frame.valuesOf(condition);
    this.certaintyAt = frame.estimatesOf(frame.lower(condition));
    // An inner measure or integral without a value is unknown, not undefined: the point may well be inside.
    this.isUndefinedOutside = !someNode(condition, (node) => boundBy(node).length > 0);
    this.mayFlatten = someNode(condition, isTranscendental);
    if (this.cuts.isolated.implicit.length === 0) return;
    const needsSearch = (part: Condition): boolean =>
      isolate(edgesOf(part, variable), variable, across).implicit.length > 0;
    const bounds = frame.valuesOf(relaxed(condition, needsSearch));
    this.mayHoldAt = (x) => bounds(x) === 1;
  }

  measure(): Estimate {
    const cuts = this.cuts.between(Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY, this.mayHoldAt);
    let value = 0;
    let error = 0;
    let shape = 0;
    let wasInside = false;
    for (let index = 1; index < cuts.length; index++) {
      const from = cuts[index - 1];
      const to = cuts[index];
      const width = gapBetween(from, to);
      const isUnresolved = areTouching(from, to);
      if (isUnresolved) error += this.doubtBetween(from, to);
      if (width === 0) continue;
      const holds = this.holdsBetween(from, to, width);
      if (this.isUnsure) error += width;
      if (Number.isNaN(holds) && !this.isUndefinedOutside && !isUnresolved) return NO_VALUE;
      if (holds === 1) {
        value += width;
        error += roundingOf(value);
      }
      if ((holds === 1) === wasInside) continue;
      wasInside = !wasInside;
      error += from.error;
      shape = (Math.imul(shape, 31) + from.source + 2) | 0;
    }
    this.shape = shape;
    return Number.isFinite(value) && error !== Number.POSITIVE_INFINITY && !this.cuts.wasLost
      ? { value, error }
      : NO_VALUE;
  }

  /** Any point speaks for its stretch, unless the sides there have run together, as tanh x does with 1. */
  private holdsBetween(from: Cut, to: Cut, width: number): number {
    const isBounded = Number.isFinite(width);
    const origin = isBounded ? from.value : 0;
    const usual = isBounded ? pointBetween(from.low, from.low + width) : pointBetween(from.value, to.value);
    this.isUnsure = false;
    if (!this.mayFlatten) return this.holdsAt(usual, origin);
    const { value, error } = this.certaintyAt(usual, origin);
    if (!(error > 0.5)) return value;
    const [low, high] = isBounded ? [from.low, from.low + width] : [from.value, to.value];
    for (const place of areTouching(from, to) ? [] : gridOn(low, high, 8, "first", [1e-3])) {
      const other = this.certaintyAt(place, origin);
      if (other.error <= 0.5) return other.value;
    }
    this.isUnsure = true;
    return value;
  }

  /** What may hide between two cuts that rounding runs together, unless the place is surely outside. */
  private doubtBetween(from: Cut, to: Cut): number {
    const doubt = from.error + to.error;
    if (doubt === 0) return 0;
    const { value, error } = this.certaintyAt(from.low, from.value);
    return value === 0 && error === 0 ? 0 : 2 * doubt;
  }
}

export function measureStep(frame: Frame, compute: () => Estimate): Step {
  const { tape } = frame;
  const step = tape.remembered(frame.inputs, compute);
  tape.isApproximate = true;
  if (step.level <= 1) tape.measures.push(step);
  return step;
}

export function lowerLength(node: MeasureNode, outer: Frame): Step {
  const { variables, condition } = setOf(node, 1);
  const frame = outer.enter(variables[0]);
  const slice = new Slice(condition, frame);
  return measureStep(frame, () => {
    const length = slice.measure();
    return length.value === 0 && !slice.cuts.wasComplete ? NO_VALUE : length;
  });
}
