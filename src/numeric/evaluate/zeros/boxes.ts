// Interval arithmetic rules out whole boxes at once, and so leads a search to features of any size, anywhere.
import { type Bounds, type Enclosure, enclose } from "../../../enclosure/enclose.ts";
import { literalValue, subtract, symbol } from "../../../expr/build.ts";
import { isComparison, isCondition, SIGNS_WHERE_TRUE } from "../../../expr/conditions.ts";
import { differentiate } from "../../../expr/differentiate.ts";
import { boundBy, mapChildren, someNode } from "../../../expr/traverse.ts";
import type { Condition, Expr } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import { attempt } from "../../../support/errors.ts";
import type { Frame } from "../machine/frame.ts";
import type { Step } from "../machine/step.ts";

/** Searches by intervals end here. What holds at the horizon is taken to hold beyond it. */
export const HORIZON = 1e30;
const ENCLOSURE_COST = 400;

/** An expression over boxes of some variables, at the current values of the others. */
export class BoxFunction {
  private readonly box = new Map<string, Bounds>();

  private constructor(
    private readonly expr: Expr,
    private readonly variables: readonly string[],
    private readonly parameters: ReadonlyMap<string, Step>,
    private readonly frame: Frame,
  ) {}

  /** Undefined where the variables reach into an integral, a measure or outside code, which have no enclosure. */
  static of(expr: Expr, variables: readonly string[], frame: Frame): BoxFunction | undefined {
    const parameters = new Map<string, Step>();
    const abstracted = (node: Expr): Expr => {
      if (boundBy(node).length > 0 && variables.some((name) => dependsOn(node, name))) return node;
      const isKept = isCondition(node) || node.kind === "numberSet" || node.kind === "constant" || literalValue(node);
      if (isKept || variables.some((name) => dependsOn(node, name))) return mapChildren(node, abstracted);
      const step = frame.input(node);
      parameters.set(`#${step.id}`, step);
      return symbol(`#${step.id}`);
    };
    const isOpaque = (node: Expr): boolean =>
      (boundBy(node).length > 0 || node.kind === "apply") && variables.some((name) => dependsOn(node, name));
    return someNode(expr, isOpaque) ? undefined : new BoxFunction(abstracted(expr), variables, parameters, frame);
  }

  slopeIn(variable: string): BoxFunction | undefined {
    const slope = attempt(() => differentiate(this.expr, variable));
    return slope && new BoxFunction(slope, this.variables, this.parameters, this.frame);
  }

  over(sides: readonly Bounds[]): Enclosure {
    this.frame.tape.spend(ENCLOSURE_COST);
    for (const [name, { value }] of this.parameters) {
      if (Number.isNaN(value)) return { lower: value, upper: value, defined: "nowhere", isContinuous: false };
      this.box.set(name, { lower: value, upper: value });
    }
    this.variables.forEach((name, index) => {
      this.box.set(name, sides[index]);
    });
    return enclose(this.expr, this.box);
  }
}

export function mayVanish({ lower, upper, defined }: Enclosure): boolean {
  return defined !== "nowhere" && !(lower > 0 || upper < 0);
}

/** Away from everyday sizes it splits by magnitude, so that every scale is reached in a few steps. */
export function halvesOf({ lower, upper }: Bounds): Bounds[] {
  const [near, far] = upper <= 0 ? [-upper, -lower] : [lower, upper];
  const isWide = far > 8 * near && (far > 64 || far < 1 / 64);
  const size = isWide ? 1.013 * Math.sqrt(Math.max(near, far > 1 ? 1 : 1 / HORIZON) * far) : near + (far - near) / 2;
  const middle = lower < 0 && upper > 0 ? 0 : upper <= 0 ? -size : size;
  return [
    { lower, upper: middle },
    { lower: middle, upper },
  ];
}

export function isNarrow({ lower, upper }: Bounds, fraction: number): boolean {
  return upper - lower <= fraction * Math.abs(lower) + 8 / HORIZON;
}

export function isWithin(inner: Bounds, outer: Bounds): boolean {
  return inner.lower >= outer.lower && inner.upper <= outer.upper;
}

/** The intervals that overlapping or touching ones form together, ascending. */
export function runsOf(intervals: readonly Bounds[]): Bounds[] {
  const runs: Bounds[] = [];
  for (const next of intervals.toSorted((first, second) => first.lower - second.lower)) {
    const last = runs.at(-1);
    if (last && next.lower <= last.upper) runs[runs.length - 1] = { ...last, upper: Math.max(last.upper, next.upper) };
    else runs.push(next);
  }
  return runs;
}

/** False only where no point of the box can pass. */
export type BoxTest = (box: readonly Bounds[]) => boolean;

/** Tests a condition with its inequalities taken as not strict, so that its boundary passes too. */
export function boxTestOf(condition: Condition, variables: readonly string[], frame: Frame): BoxTest {
  if (condition.kind === "logic") {
    const tests = condition.operands.map((operand) => boxTestOf(operand, variables, frame));
    return (box) => tests[condition.operator === "and" ? "every" : "some"]((test) => test(box));
  }
  const { left, operator, right } = condition;
  const gap = isComparison(operator) && BoxFunction.of(subtract(left, right), variables, frame);
  if (!gap) return () => true;
  const signs = SIGNS_WHERE_TRUE[operator];
  return (box) => {
    const range = gap.over(box);
    return mayVanish(range) || (range.defined !== "nowhere" && signs.includes(Math.sign(range.lower)));
  };
}

const PLANE = [0, 1].map(() => ({ lower: -HORIZON, upper: HORIZON }));
const MOST_BOXES = 160;
const MOST_ROUNDS = 110;

/** Halves every box, across one axis in even rounds and the other in odd ones, and keeps the halves that pass. */
function narrowed(boxes: readonly Bounds[][], round: number, test: BoxTest): Bounds[][] {
  const axis = round % 2;
  const split = (box: Bounds[]): Bounds[][] =>
    isNarrow(box[axis], 1e-14) ? [box] : halvesOf(box[axis]).map((half) => box.with(axis, half));
  return boxes.flatMap(split).filter(test);
}

export function isSurelyEmpty(test: BoxTest): boolean {
  let boxes = [PLANE];
  for (let round = 0; round < MOST_ROUNDS && boxes.length <= 4 * MOST_BOXES; round++)
    boxes = narrowed(boxes, round, test);
  return boxes.length === 0;
}

/**
 * Stretches of the first variable outside which some curves of the plane have no common point that matters.
 * Where boxes multiply, as they do around a cusp, that stretch is left wide and the others go on narrowing.
 */
export function meetingStretches(curves: readonly BoxFunction[], matters: BoxTest): Bounds[] {
  const left: Bounds[] = [];
  let boxes = [PLANE];
  for (let round = 0; round < MOST_ROUNDS && boxes.length > 0; round++) {
    const mayMeet: BoxTest = (box) => curves.every((curve) => mayVanish(curve.over(box)));
    boxes = narrowed(boxes, round, (box) => mayMeet(box) && (round > MOST_ROUNDS / 3 || matters(box)));
    if (boxes.length <= (round < 24 ? 4 : 1) * MOST_BOXES) continue;
    const groups = runsOf(boxes.map(([side]) => side)).map((run) => boxes.filter(([side]) => isWithin(side, run)));
    const [crowded, ...others] = groups.sort((one, other) => other.length - one.length);
    left.push(...crowded.map(([side]) => side));
    boxes = others.flat();
  }
  return runsOf([...left, ...boxes.map(([side]) => side)]);
}
