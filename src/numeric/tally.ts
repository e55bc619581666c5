import { log2Size } from "../enclosure/measures.ts";
import type { Agreement, Sample } from "./evidence.ts";
import type { Patience } from "./patience.ts";
import { exactValuesOf, keyOfPoint, type Point } from "./sampling/point.ts";
import { isSmall } from "./sampling/wishes.ts";
import { type Outcome, tryPoint } from "./trial.ts";
import type { Workbench } from "./workbench.ts";

const SHOWN_SAMPLES = 4;

type Holding = Outcome & { kind: "holds" };

export interface Failure {
  readonly point: Point;
  readonly outcome: Outcome & { kind: "fails" };
  /** What it took to see the failure. */
  readonly patience: Patience;
}

function isOrdinary(point: Point): boolean {
  const values = [...exactValuesOf(point).values()];
  return values.some((value) => !isSmall(value)) && values.every((value) => Math.abs(log2Size(value)) <= 4);
}

/** Tries points of one instance, each once, and keeps count of what they showed. */
export class Tally {
  readonly holding: Holding[] = [];
  failure?: Failure;
  isWitnessed = false;
  undefinedCount = 0;
  /** Why the first point that could not be judged could not. */
  private obstacle?: string;
  /** The same, for a point of no special kind. The goal may be failing all around it. */
  blindSpot?: string;
  /** Why the goal may be false, though no counterexample was certified. */
  suspicion?: string;
  /** Points that a hasty look could not settle. */
  readonly pending: Point[] = [];
  private readonly screened = new Set<string>();

  constructor(readonly bench: Workbench) {}

  get isFinished(): boolean {
    // A suspicion rules out a confirmation, which leaves nothing to find where nothing can refute.
    const isMoot = this.suspicion !== undefined && this.bench.instance.cannotRefute !== undefined;
    return this.failure !== undefined || isMoot || this.bench.isExhausted;
  }

  try(point: Point, patience: Patience): Outcome {
    const outcome = tryPoint(this.bench, point, patience);
    this.record(point, outcome, patience);
    return outcome;
  }

  /** Like `try`, but leaves a new point pending unless its outcome is final. */
  screen(point: Point, patience: Patience): void {
    const key = keyOfPoint(point);
    if (this.screened.has(key) || !this.bench.canAfford(point)) return;
    this.screened.add(key);
    const outcome = tryPoint(this.bench, point, patience);
    if (outcome.kind === "open" || (outcome.kind === "holds" && !outcome.isResolved)) this.pending.push(point);
    else this.record(point, outcome, patience);
  }

  reasonForFewPoints(): string {
    if (this.obstacle) return this.obstacle;
    if (this.isWitnessed) return "too few points were found that meet the assumptions";
    return this.undefinedCount > 0
      ? "no point was found at which every expression has a real value"
      : "no point was found that meets the assumptions";
  }

  /** A point at which both sides have values that could not be told apart. */
  get tie(): (() => Sample) | undefined {
    const [first] = this.holding;
    return first && !this.bench.instance.cannotRefute ? () => this.labelled(first.sample()) : undefined;
  }

  labelled(sample: Sample): Sample {
    return { ...sample, point: { ...this.bench.instance.choices(), ...sample.point } };
  }

  private record(point: Point, outcome: Outcome, patience: Patience): void {
    const { cannotRefute } = this.bench.instance;
    this.isWitnessed ||=
      outcome.kind === "open" ? outcome.isWitness : outcome.kind === "holds" || outcome.kind === "fails";
    if (outcome.kind === "holds") this.holding.push(outcome);
    else if (outcome.kind === "undefined") this.undefinedCount++;
    else if (outcome.kind === "fails" && cannotRefute) this.suspicion ??= cannotRefute;
    else if (outcome.kind === "fails") this.failure = { point, outcome, patience };
    else if (outcome.kind === "open" && outcome.isSuspect) this.suspicion ??= outcome.reason;
    else if (outcome.kind === "open") {
      this.obstacle ??= outcome.reason;
      if (isOrdinary(point)) this.blindSpot ??= outcome.reason;
    }
  }
}

export function agreementOf(tallies: readonly Tally[], counts: (outcome: Holding) => boolean): Agreement {
  const counted = tallies.flatMap((tally) => tally.holding.filter(counts).map((outcome) => ({ tally, outcome })));
  const shown = counted.slice(0, SHOWN_SAMPLES);
  return {
    points: counted.length,
    digits: Math.min(...counted.map(({ outcome }) => outcome.digits)),
    samples: () => shown.map(({ tally, outcome }) => tally.labelled(outcome.sample())),
  };
}
