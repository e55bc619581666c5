// Ordinary points: all that a glance tries, and the only ones on which a search may confirm.

import { DOUBLE_BITS } from "../enclosure/precision.ts";
import { domainOf } from "../expr/domain.ts";
import type { Rational } from "../expr/rational.ts";
import { constantsOf } from "./hunt/marks.ts";
import { HASTY_BITS } from "./operators/accuracy.ts";
import { hasSpecialFunction } from "./operators/kinds.ts";
import { exactValuesOf, keyOfPoint } from "./sampling/point.ts";
import type { Wish } from "./sampling/walk.ts";
import { generic, preferring, SMALL, scattered } from "./sampling/wishes.ts";
import type { Tally } from "./tally.ts";
import type { Outcome, Patience } from "./trial.ts";
import type { Workbench } from "./workbench.ts";

const MAX_SHRUNK_VARIABLES = 8;

/** Doubles, and long floats only to settle a doubt where that cannot start MPFR. */
export function hastily({ goal, context }: Workbench): Patience {
  const doubtBits = [goal, ...context].some(hasSpecialFunction) ? DOUBLE_BITS : HASTY_BITS;
  return { tieBits: DOUBLE_BITS, doubtBits };
}

/** Plain fractions at first. Later rounds look further afield, for the sake of narrow domains. */
function wishFor(bench: Workbench, round: number, isStarved: boolean): Wish {
  if (!isStarved || round % 4 === 0) return generic(bench, round);
  if (round % 4 === 1) return scattered(bench, bench.isCostly ? 1 : 1 + round / 8);
  const pool = round % 4 === 2 ? SMALL : [...SMALL, ...constantsOf([bench.goal, ...bench.context])];
  const values = new Map(bench.variables.map((name): [string, Rational] => [name, bench.random.pick(pool)]));
  return preferring(bench, values, generic(bench, round));
}

/** Tries points until `wanted` of them are inside the context, and returns what those showed. */
export function survey(
  tally: Tally,
  wanted: number,
  rounds: number,
  patienceAt: (index: number) => Patience,
): Outcome[] {
  const { bench } = tally;
  const outcomes: Outcome[] = [];
  const tried = new Set<string>();
  let knowsDomain = false;
  let valued = 0;
  for (let round = 0; round < rounds && valued < wanted && outcomes.length < 3 * wanted && !tally.isFinished; round++) {
    if (!knowsDomain && tally.undefinedCount > 1) {
      bench.sampler = bench.sampler.where(...domainOf([bench.goal, ...bench.context]));
      knowsDomain = true;
    }
    const isStarved = round >= 4 && outcomes.length * 4 < round;
    // A glance keeps to a plan for as long as it yields points, since each new one takes time to make.
    const plan = bench.effort === "glance" ? Math.max(0, round - valued) : round;
    for (const point of bench.sampler.points(wishFor(bench, round, isStarved), plan)) {
      const key = keyOfPoint(point);
      if (tried.has(key)) continue;
      tried.add(key);
      const outcome = tally.try(point, patienceAt(valued));
      if (outcome.kind !== "outside" && outcome.kind !== "undefined") outcomes.push(outcome);
      if (outcome.kind === "holds") valued++;
      if (tally.isFinished || (bench.effort === "glance" && valued > wanted)) break;
    }
    if (bench.variables.length === 0) break;
  }
  return outcomes;
}

/** Moves a counterexample to small numbers, one variable at a time, for as long as it stays one. */
export function shrink(tally: Tally, patience: Patience): void {
  const { bench } = tally;
  const names = tally.failure ? [...exactValuesOf(tally.failure.point).keys()].slice(0, MAX_SHRUNK_VARIABLES) : [];
  const { sampler } = bench;
  for (const name of names.filter((one) => sampler.planOf(0)?.free.includes(one))) {
    const before = tally.failure;
    if (!before || bench.isExhausted) return;
    const values = exactValuesOf(before.point);
    const current = values.get(name);
    for (const small of bench.isCostly ? SMALL.slice(1, 3) : SMALL) {
      if (current?.equals(small)) break;
      const wish = preferring(bench, new Map(values).set(name, small), generic(bench, 0));
      for (const point of sampler.points(wish, 0)) {
        const moved = exactValuesOf(point);
        const keepsSmall = [...values].every(
          ([other, value]) => other === name || !SMALL.includes(value) || moved.get(other) === value,
        );
        if (moved.get(name) === small && keepsSmall && tally.try(point, patience).kind === "fails") break;
      }
      if (tally.failure !== before) break;
    }
  }
}
