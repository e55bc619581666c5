// Strategies that look where a formula changes its form.
import { approximately } from "../../enclosure/arithmetic.ts";
import { DOUBLE_BITS } from "../../enclosure/precision.ts";
import { relation, ZERO } from "../../expr/build.ts";
import { Rational } from "../../expr/rational.ts";
import type { Expr } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import { simplestNear } from "../sampling/fractions.ts";
import type { Point } from "../sampling/point.ts";
import { generic } from "../sampling/wishes.ts";
import type { Workbench } from "../workbench.ts";
import { kinksOf, marksOf } from "./marks.ts";
import { meeting, powerOfTen, wishing, withBothSigns } from "./proposals.ts";

const DECADES_OF_OFFSETS = [0, -2, -9, -40];
const CENTRES_PER_MARK = 4;
const FEW_MARKS = 4;

/** Fractions at or very near the point. */
function fractionsAt(bench: Workbench, point: Point): Map<string, Rational> {
  const reader = bench.newReader(DOUBLE_BITS);
  attempt(() => reader.moveTo(point));
  const fractions = new Map<string, Rational>();
  for (const [name, value] of reader.bindings) {
    const near = approximately(value);
    if (value instanceof Rational) fractions.set(name, value);
    else if (Number.isFinite(near)) fractions.set(name, simplestNear(near, 1e-15 * Math.abs(near)));
  }
  return fractions;
}

/** An open border has no points of the context, but its neighbours do. */
function centresOn(bench: Workbench, mark: Expr, rounds: number): Point[] {
  const onMark = relation(mark, "=", ZERO);
  const inside = [...meeting(bench, [onMark], rounds)];
  return inside.length > 0 ? inside : [...bench.sampler.only(onMark).points(generic(bench, 0), 0)];
}

/** On each mark, and on both sides of it at several distances. */
export function* aroundMarks(bench: Workbench): Generator<Point> {
  const { goal, context, variables, isSparing } = bench;
  const offsets = withBothSigns(isSparing ? [Rational.of(1, 4)] : DECADES_OF_OFFSETS.map(powerOfTen));
  for (const mark of marksOf(goal, context, variables).slice(0, isSparing ? FEW_MARKS : undefined)) {
    const names = variables.filter((name) => dependsOn(mark, name));
    const centres = centresOn(bench, mark, isSparing ? 1 : Math.min(names.length + 1, 3));
    yield* centres;
    for (const [index, centre] of centres.slice(0, CENTRES_PER_MARK).entries()) {
      const values = fractionsAt(bench, centre);
      const name = names[index % names.length];
      const middle = values.get(name) ?? Rational.ZERO;
      for (const offset of offsets) yield* wishing(bench, new Map(values).set(name, middle.plus(offset)), 0);
    }
  }
}

/** One side of a kink may be a sliver, which the sampler can find. */
export function* onBothSidesOfKinks(bench: Workbench): Generator<Point> {
  for (const kink of kinksOf(bench.goal, bench.variables).slice(0, bench.isSparing ? FEW_MARKS : undefined)) {
    for (const side of ["<", ">"] as const)
      yield* meeting(bench, [relation(kink, side, ZERO)], bench.isSparing ? 1 : 4);
  }
}
