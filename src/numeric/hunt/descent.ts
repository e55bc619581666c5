// A random descent on the margin of the goal. It moves through the sampler, and so stays inside the context.

import { approximately } from "../../enclosure/arithmetic.ts";
import { DOUBLE_BITS } from "../../enclosure/precision.ts";
import type { Rational } from "../../expr/rational.ts";
import type { Condition } from "../../expr/tree.ts";
import { attempt } from "../../support/errors.ts";
import type { Reader } from "../reading.ts";
import { simplestNear } from "../sampling/fractions.ts";
import { exactValuesOf, type Point } from "../sampling/point.ts";
import type { Workbench } from "../workbench.ts";
import { wishing } from "./proposals.ts";

const STARTS = 4;
const STEPS_PER_VARIABLE = 80;
const MAX_STEPS = 400;

interface Position {
  readonly point: Point;
  readonly margin: number;
}

/** Positive where the condition holds. The relative form does not shrink merely because both sides do. */
function marginOf(reader: Reader, condition: Condition, isRelative: boolean): number {
  if (condition.kind === "logic") {
    const margins = condition.operands.map((operand) => marginOf(reader, operand, isRelative));
    return condition.operator === "and" ? Math.min(...margins) : Math.max(...margins);
  }
  const [left, right] = [condition.left, condition.right].map((side) =>
    approximately(reader.value(side, reader.bindings)),
  );
  const gap = (left - right) / (isRelative && left !== 0 && right !== 0 ? Math.abs(left) + Math.abs(right) : 1);
  if (condition.operator === "=") return -Math.abs(gap);
  return condition.operator === "!=" ? Math.abs(gap) : condition.operator.startsWith(">") ? gap : -gap;
}

function lowest(bench: Workbench, values: ReadonlyMap<string, Rational>, start: number): Position | undefined {
  let best: Position | undefined;
  for (const point of wishing(bench, values, start)) {
    const reader = bench.newReader(DOUBLE_BITS);
    const margin = attempt(() => {
      reader.moveTo(point);
      return marginOf(reader, bench.goal, start % 2 === 0);
    });
    if (margin !== undefined && margin < (best?.margin ?? Infinity)) best = { point, margin };
  }
  return best;
}

function moved(bench: Workbench, point: Point, radius: number): Map<string, Rational> {
  const { random, integers } = bench;
  const values = exactValuesOf(point);
  const only = random.next() < 0.5 ? random.pick([...values.keys()]) : undefined;
  for (const [name, value] of values) {
    const x = value.toNumber();
    const step = radius * (Math.abs(x) + 0.1) * (2 * random.next() - 1);
    if ((only ?? name) !== name || !(Math.abs(x + step) < 1e12)) continue;
    values.set(
      name,
      integers.has(name)
        ? simplestNear(Math.round(x + step + Math.sign(step) / 2), 0)
        : simplestNear(x + step, Math.abs(step) / 8),
    );
  }
  return values;
}

export function* downhill(bench: Workbench): Generator<Point> {
  const steps = Math.min(MAX_STEPS, STEPS_PER_VARIABLE * (bench.sampler.planOf(0)?.free.length ?? 0));
  for (let start = 0; start < STARTS && steps > 0 && bench.sumLengths.size === 0; start++) {
    let best = lowest(bench, new Map(), start);
    let radius = 1;
    for (let step = 0; best && best.margin >= 0 && step < steps && radius > 1e-9 && !bench.isExhausted; step++) {
      const next = lowest(bench, moved(bench, best.point, radius), start);
      const isBetter = next !== undefined && next.margin < best.margin;
      best = isBetter ? next : best;
      radius = Math.min(2, radius * (isBetter ? 1.6 : 0.88));
    }
    if (!best) continue;
    // The minimum may be a simple point at which the sides only touch.
    for (const tolerance of [0.05, 1e-3]) {
      const rounded = [...exactValuesOf(best.point)].map(([name, value]): [string, Rational] => [
        name,
        simplestNear(value.toNumber(), tolerance),
      ]);
      yield* wishing(bench, new Map(rounded), start);
    }
    yield best.point;
  }
}
