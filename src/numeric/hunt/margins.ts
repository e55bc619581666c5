// Strategies that look for the least margin of an inequality.
import { relation, ZERO } from "../../expr/build.ts";
import { opposite, relationsIn } from "../../expr/conditions.ts";
import { differentiate } from "../../expr/differentiate.ts";
import { Rational } from "../../expr/rational.ts";
import { childrenOf, nodesOf, someNode } from "../../expr/traverse.ts";
import { attempt } from "../../support/errors.ts";
import { isWave } from "../operators/kinds.ts";
import { simplestNear } from "../sampling/fractions.ts";
import { exactValuesOf, type Point } from "../sampling/point.ts";
import { isEquation, isIdentity, residualOf } from "../sampling/relations.ts";
import { generic } from "../sampling/wishes.ts";
import type { Workbench } from "../workbench.ts";
import { MAX_SWEPT_VARIABLES, meeting, wishing, withBothSigns } from "./proposals.ts";

const SCAN_POINTS = 1 << 16;
const SCAN_STEP = 0.0157;
/** Beyond the scan. */
const FAR = 1009;
const MOST_TURNS = 100n;

/** The sampler finds the stretches between the goal's own zeros, however thin, and the zeros themselves. */
export function* againstTheGoal(bench: Workbench): Generator<Point> {
  const { goal, variables, isSparing } = bench;
  yield* meeting(bench, [opposite(goal)], isSparing ? 2 : Math.min(40, 8 * variables.length));
  const strict = relationsIn(goal).filter(({ operator }) => !isSparing && (operator === "<" || operator === ">"));
  for (const comparison of strict) yield* meeting(bench, [{ ...comparison, operator: "=" }], 2 * variables.length);
}

/** Where the margin is stationary in one variable, or in all. */
export function* atStationaryPoints(bench: Workbench): Generator<Point> {
  const plan = bench.sampler.planOf(0);
  if (!plan) return;
  const names = plan.free.filter((name) => !bench.integers.has(name)).slice(0, MAX_SWEPT_VARIABLES);
  for (const comparison of relationsIn(bench.goal).filter((one) => !isEquation(one))) {
    const levels = names.flatMap(
      (name) => attempt(() => relation(differentiate(plan.reduce(residualOf(comparison)), name), "=", ZERO)) ?? [],
    );
    for (const level of levels) yield* meeting(bench, [level], levels.length > 1 ? 4 : 1);
    if (levels.length > 1) yield* meeting(bench, levels, 6);
  }
}

function isSimpleRatio(ratio: number): boolean {
  const { numerator, denominator } = simplestNear(Math.abs(ratio), 1e-12 * Math.abs(ratio));
  return numerator * denominator <= MOST_TURNS;
}

/** Waves with no short common period come nearer and nearer to any meeting, further out than a scan goes. */
export function hasDriftingWaves(bench: Workbench): boolean {
  const { goal, variables, doubles } = bench;
  const phases = nodesOf(goal).flatMap((node) => (isWave(node) ? childrenOf(node) : []));
  const plain = phases.filter((phase) => !someNode(phase, isWave));
  if (plain.length < 2 || isIdentity(goal)) return false;
  // Whole numbers, so that a ratio of two parameters is a simple one.
  const place = variables.map(() => 1);
  return variables.some((name, index) => {
    const speeds = plain
      .map((phase) => attempt(() => doubles.compile(differentiate(phase, name), variables).at(place.with(index, FAR))))
      .filter((speed): speed is number => Number.isFinite(speed) && speed !== 0);
    const reaches = (far: Rational): boolean =>
      [...wishing(bench, new Map([[name, far]]), 0)].some((point) => exactValuesOf(point).get(name)?.equals(far));
    return (
      !speeds.every((speed) => isSimpleRatio(speed / speeds[0])) && withBothSigns([Rational.of(FAR)]).some(reaches)
    );
  });
}

/** Waves of different lengths may need many turns to meet, so each variable is scanned finely and far. */
export function* acrossWaves(bench: Workbench): Generator<Point> {
  const { goal, variables, doubles } = bench;
  const program = bench.nodes.some(isWave) ? attempt(() => doubles.compile(goal, variables)) : undefined;
  if (!program) return;
  const line = Float64Array.from({ length: SCAN_POINTS }, (_, index) => (index % 2 === 0 ? index : -index) * SCAN_STEP);
  for (const name of variables.slice(0, MAX_SWEPT_VARIABLES)) {
    const wish = generic(bench, 0);
    const values = new Map(variables.map((other) => [other, wish(other)]));
    const truths = program.block(
      [...values].map(([other, value]) => (other === name ? line : value.toNumber())),
      SCAN_POINTS,
    );
    const failures = line.filter((_, index) => truths[index] === 0);
    for (const x of failures.slice(0, 8)) yield* wishing(bench, values.set(name, simplestNear(x, 1e-6)), 0);
  }
}
