// Where counterexamples hide, readable ones first.
import { isIdentity } from "../sampling/relations.ts";
import type { Workbench } from "../workbench.ts";
import { aroundMarks, onBothSidesOfKinks } from "./borders.ts";
import { downhill } from "./descent.ts";
import { acrossWaves, againstTheGoal, atStationaryPoints } from "./margins.ts";
import type { Strategy } from "./proposals.ts";
import {
  atManyScales,
  atSpecialNumbers,
  farOut,
  nearConstants,
  negativeBases,
  runsOfIntegers,
  smallValues,
} from "./values.ts";

interface Entry {
  readonly strategy: Strategy;
  /** Too dear, or too far out, for a hunt that must be sparing. */
  readonly isLavish?: boolean;
  readonly needsMargin?: boolean;
}

/** Points at which even an identity between smooth functions may fail alone. */
export const PLAIN_STRATEGIES: readonly Strategy[] = [smallValues, runsOfIntegers, negativeBases];

const HARD_STRATEGIES: readonly Entry[] = [
  { strategy: aroundMarks },
  { strategy: againstTheGoal, needsMargin: true },
  { strategy: onBothSidesOfKinks },
  { strategy: nearConstants },
  { strategy: atManyScales },
  { strategy: farOut, isLavish: true },
  { strategy: atSpecialNumbers, isLavish: true },
  { strategy: atStationaryPoints, isLavish: true, needsMargin: true },
  { strategy: acrossWaves, isLavish: true, needsMargin: true },
  { strategy: downhill, isLavish: true, needsMargin: true },
];

export function hardStrategiesFor({ isSparing, goal }: Workbench): Strategy[] {
  const suits = ({ isLavish, needsMargin }: Entry): boolean =>
    !(isLavish && isSparing) && !(needsMargin && isIdentity(goal));
  return HARD_STRATEGIES.filter(suits).map(({ strategy }) => strategy);
}
