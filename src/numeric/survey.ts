// Ordinary points: all that a glance tries, and the only ones on which a search may confirm.

import { domainOf } from "../expr/domain.ts";
import { Rational } from "../expr/rational.ts";
import { constantsOf } from "./hunt/marks.ts";
import type { Patience } from "./patience.ts";
import { keyOfPoint } from "./sampling/point.ts";
import type { Wish } from "./sampling/tools.ts";
import { generic, preferring, SMALL, scattered } from "./sampling/wishes.ts";
import type { Tally } from "./tally.ts";
import type { Outcome } from "./trial.ts";
import type { Workbench } from "./workbench.ts";

/** Plain fractions at first. Later rounds look further afield, for the sake of narrow domains. */
function wishFor(bench: Workbench, round: number, isStarved: boolean): Wish {
  if (!isStarved || round % 4 === 0) return generic(bench, round);
  if (round % 4 === 1) return scattered(bench, bench.isCostly ? 1 : 1 + round / 8);
  const wholes = Array.from({ length: 7 }, (_, index) => Rational.of(index + 1));
  const pool = round % 4 === 2 ? wholes : [...SMALL, ...(round % 8 === 3 ? [] : constantsOf(bench.nodes))];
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
  const spare = bench.effort === "search" ? 2 * wanted : 1;
  let knowsDomain = false;
  let valued = 0;
  for (
    let round = 0;
    round < rounds && valued < wanted && outcomes.length < wanted + spare && !tally.isFinished;
    round++
  ) {
    if (!knowsDomain && tally.undefinedCount > 1) {
      bench.sampler = bench.sampler.where(...domainOf([bench.goal, ...bench.context]));
      knowsDomain = true;
    }
    const isStarved = round >= 2 && outcomes.length * 4 < round;
    // Each new plan takes time to make, so only a search leaves one that yields points.
    const plan = bench.effort !== "search" ? Math.max(0, Math.ceil((round - valued) / 2)) : round;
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
