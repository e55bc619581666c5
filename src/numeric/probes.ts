import { approximately } from "../enclosure/arithmetic.ts";
import { isBounded } from "../enclosure/measures.ts";
import { DOUBLE_BITS } from "../enclosure/precision.ts";
import { allOf } from "../expr/build.ts";
import type { Problem } from "../expr/problem.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { attempt } from "../support/errors.ts";
import { instancesOf } from "./instances/instances.ts";
import type { Point } from "./sampling/point.ts";
import { generic, scattered } from "./sampling/wishes.ts";
import { instancesOf as structuredInstancesOf } from "./structures/instances.ts";
import { Workbench } from "./workbench.ts";

/** Both sides of a goal in doubles, for screening only. A side that has no value is NaN. */
export interface Probe {
  readonly point: ReadonlyMap<string, number>;
  readonly left: number;
  readonly right: number;
}

/** After this many ordinary points, every other one lies further out. */
const ORDINARY_ROUNDS = 8;

function probeAt(bench: Workbench, point: Point, sides: readonly Expr[]): Probe | undefined {
  const reader = bench.newReader(DOUBLE_BITS, "rough");
  reader.moveTo(point);
  if (reader.read(allOf(bench.context)).truth === "false") return undefined;
  const [left, right] = sides.map((side) => {
    const value = attempt(() => reader.value(side, reader.bindings));
    return value && isBounded(value) ? approximately(value) : Number.NaN;
  });
  return { point: new Map([...reader.bindings].map(([name, value]) => [name, approximately(value)])), left, right };
}

export interface Case {
  readonly problem: Problem;
  /** What the problem's probes are about: its goal with the sums over data written out. */
  readonly goal: Condition;
  /** The sizes of data that were chosen for that. */
  readonly sizes: ReadonlyMap<string, number>;
}

/** One case, in real numbers alone, of a problem about data, arrays or random variables. */
export function firstCaseOf(posed: Problem): Case {
  const [{ problem }] = structuredInstancesOf(posed);
  const [{ goal, choices }] = instancesOf(problem, 1);
  const chosen = Object.entries(choices()).map(([name, value]): [string, number] => [name, Number(value)]);
  return { problem, goal, sizes: new Map(chosen.filter(([, value]) => Number.isInteger(value) && value > 0)) };
}

/** Up to `count` points of no special kind that meet the context of a single relation. */
export function probesOf(problem: Problem, count: number): Probe[] {
  const bench = new Workbench(instancesOf(problem, 1)[0], problem.functions, "glance");
  const { goal } = bench;
  if (goal.kind !== "relation") return [];
  const probes: Probe[] = [];
  const rounds = bench.variables.length > 0 ? 2 * count + 4 : 1;
  for (let round = 0; round < rounds && probes.length < count; round++) {
    const isOrdinary = round < ORDINARY_ROUNDS || round % 2 === 0 || bench.isCostly;
    for (const point of bench.sampler.points(isOrdinary ? generic(bench, round) : scattered(bench, 1.5), round)) {
      const probe = attempt(() => probeAt(bench, point, [goal.left, goal.right]));
      if (probe && !(Number.isNaN(probe.left) && Number.isNaN(probe.right))) probes.push(probe);
    }
  }
  return probes.slice(0, count);
}
