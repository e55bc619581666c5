import { DOUBLE_BITS } from "../enclosure/precision.ts";
import { outcomeOf, UNDEFINED, UNSURE } from "../enclosure/signals.ts";
import { allOf } from "../expr/build.ts";
import type { Condition } from "../expr/tree.ts";
import { attempt, GaveUp } from "../support/errors.ts";
import type { Accuracy } from "./evaluate/estimate.ts";
import type { Sample } from "./evidence.ts";
import { HASTY_BITS } from "./operators/accuracy.ts";
import { bodiesAtEnds, fixedParts } from "./operators/constants.ts";
import { Basis, Diverges, SAFETY_BITS } from "./operators/host.ts";
import type { Patience } from "./patience.ts";
import { accuracyOf, type Reader, type Reading } from "./reading.ts";
import { DIGITS_PER_BIT, MOST_DIGITS, sampleOf } from "./readout.ts";
import type { Point } from "./sampling/point.ts";

export type Outcome =
  /** The point does not meet the context. */
  | { readonly kind: "outside" }
  | { readonly kind: "undefined" }
  /** `isSuspect`: the goal may well fail here, but that could not be certified. */
  | { readonly kind: "open"; readonly reason: string; readonly isWitness: boolean; readonly isSuspect: boolean }
  | { readonly kind: "fails"; readonly certified: boolean; readonly sample: () => Sample }
  | {
      readonly kind: "holds";
      /** Exact or interval arithmetic shows it. */
      readonly isSure: boolean;
      /** Any gap that the formula's own numbers could make would have shown. */
      readonly isResolved: boolean;
      readonly digits: number;
      readonly sample: () => Sample;
    };

export interface Question {
  readonly goal: Condition;
  readonly context: readonly Condition[];
  readonly variables: readonly string[];
  readonly integers: ReadonlySet<string>;
  /** A rough look may pass a point where nothing is to be confirmed. */
  readonly screensRoughly: boolean;
  newReader(bits: number, accuracy: Accuracy): Reader;
}

interface Attempt {
  readonly outcome: Outcome;
  /** The least precision that could improve on it; 0 if none can. */
  readonly needs: number;
  readonly accuracy?: number;
}

const LONG_BITS = [192, 384, 768, 1536, 3072];
/** How closely sides must agree, where they are only roughly known, to be suspected of touching. */
const ROUGH_BITS = 8;

function open(reason: string, isWitness: boolean, needs: number, isSuspect = false): Attempt {
  return { outcome: { kind: "open", reason, isWitness, isSuspect }, needs };
}

/** Cancellation or underflow can make any two sides look alike. */
function isCredibleTie(reader: Reader, context: Condition): boolean {
  const sizes = reader.measureSizes();
  const { ties } = reader.read(context);
  const isSharp = reader.isLocated && reader.basis === Basis.enclosure;
  const wanted = isSharp ? 4 * ROUGH_BITS + 2 * (sizes.largest - sizes.smallest) : ROUGH_BITS;
  return ties.every((tie) => accuracyOf(reader.arithmetic, tie) >= wanted);
}

/** Whether the context is surely met, surely not, or as far as can be seen. */
function readContext(reader: Reader, question: Question, point: Point): Reading["truth"] {
  reader.moveTo(point);
  const { arithmetic, bindings } = reader;
  const wholes = [...bindings].filter(([name]) => question.integers.has(name)).map(([, value]) => value);
  if (!wholes.every((value) => arithmetic.mayBeInteger(value))) return "false";
  const context = allOf(question.context);
  const { truth } = reader.read(context);
  if (truth === "tie" && !isCredibleTie(reader, context)) return "unclear";
  if (truth !== "true") return truth;
  return reader.isLocated && wholes.every((value) => arithmetic.exact(value)) ? "true" : "tie";
}

function bitsToResolve(reader: Reader, { goal }: Question, { standard }: Patience): number {
  const { basis, sizes, bindings } = reader;
  if (!sizes || !standard) return Infinity;
  // An operator's body is evaluated out of sight, so its constants, and what its range cuts off, are read here.
  if (basis !== Basis.enclosure)
    for (const part of [...fixedParts(goal), ...bodiesAtEnds(goal)]) attempt(() => reader.value(part, bindings));
  return standard(basis, sizes.largest - sizes.smallest);
}

function agreementOf(reader: Reader, question: Question, reading: Reading, patience: Patience): Attempt {
  const { arithmetic, basis } = reader;

  const accuracy = Math.min(...reading.ties.map((tie) => accuracyOf(arithmetic, tie)));
  const wanted = bitsToResolve(reader, question, patience);
  const isClear = reading.truth === "true" && basis !== Basis.guess;
  const slack = basis === Basis.enclosure ? 0 : SAFETY_BITS;
  const shown = reading.relation?.operator === "=" ? accuracyOf(arithmetic, reading) + slack : 0;
  const outcome: Outcome = {
    kind: "holds",
    isSure: reading.truth === "true" && basis === Basis.enclosure,
    isResolved: isClear || (accuracy >= wanted && !reader.mayHideGap),
    digits: Math.max(0, Math.min(MOST_DIGITS, Math.floor(shown * DIGITS_PER_BIT) || 0)),
    sample: () => sampleOf(reader, question.variables, reading),
  };
  const isFinal = isClear || basis === Basis.shortEstimate;
  return { outcome, accuracy, needs: isFinal ? 0 : Number.isFinite(wanted) ? wanted : 1 };
}

function attemptAt(
  question: Question,
  point: Point,
  bits: number,
  patience: Patience,
  accuracy: Accuracy = "full",
): Attempt {
  const reader = question.newReader(bits, accuracy);
  const context = outcomeOf(() => readContext(reader, question, point));
  if (context === "false" || context === UNDEFINED) return { outcome: { kind: "outside" }, needs: 0 };
  if (context instanceof GaveUp) return open(context.message, false, context === UNSURE ? 1 : 0);
  const isFinal = (): boolean => reader.basis === Basis.shortEstimate;
  const isMet = context === "true" || (context === "tie" && (bits > DOUBLE_BITS || isFinal()));
  if (!isMet) return open("the assumptions could not be shown to hold at any point", false, 1);
  if (patience.standard) reader.measureSizes();
  const reading = outcomeOf(() => reader.read(question.goal));
  const hasNoValue = reading === UNDEFINED || (reading instanceof Diverges && reading.kind === "series");
  if (hasNoValue && reader.basis !== Basis.guess) return { outcome: { kind: "undefined" }, needs: 0 };
  const mayImprove = reading === UNSURE || (reader.basis >= Basis.firstEstimate && patience.doubtBits > HASTY_BITS);
  if (reading instanceof GaveUp) return open(reading.message, reading !== UNDEFINED, mayImprove ? 1 : 0);
  if (reading.truth === "true" || reading.truth === "tie") return agreementOf(reader, question, reading, patience);
  const isCertain = reading.truth === "false" && context === "true" && reader.basis !== Basis.guess;
  if (!isCertain) {
    const isSharp = reader.isLocated && reader.basis === Basis.enclosure;
    // Sides that differ by less than a far-off point lets us see are no sign that they touch.
    const isSuspect =
      reading.truth === "false" ||
      accuracyOf(reader.arithmetic, reading) >= (isSharp ? bitsToResolve(reader, question, patience) : ROUGH_BITS);
    return open("the claim may fail at a point where that could not be certified", true, isFinal() ? 0 : 1, isSuspect);
  }
  const sample = (): Sample => sampleOf(reader, question.variables, reading);
  return { outcome: { kind: "fails", certified: reader.basis === Basis.enclosure, sample }, needs: 0 };
}

/** The next precision that could improve on an attempt, if there is one. */
function nextBits({ outcome, needs }: Attempt, bits: number, patience: Patience): number | undefined {
  const limit = outcome.kind === "holds" ? patience.tieBits : patience.doubtBits;
  const isSatisfied = outcome.kind === "holds" && outcome.isResolved && !patience.isRelentless;
  if (needs === 0 || isSatisfied || bits >= limit) return undefined;
  if (bits === DOUBLE_BITS) return Math.min(LONG_BITS[0], limit);
  const higher = LONG_BITS.filter((candidate) => candidate > bits && candidate <= limit);
  if (outcome.kind !== "holds" || patience.isRelentless) return higher[0];
  return higher.find((candidate) => candidate >= needs);
}

export function tryPoint(question: Question, point: Point, patience: Patience): Outcome {
  const rough =
    question.screensRoughly && !patience.standard && attemptAt(question, point, DOUBLE_BITS, patience, "rough");
  if (rough && rough.outcome.kind === "holds") return rough.outcome;
  let best = attemptAt(question, point, DOUBLE_BITS, patience);
  for (let bits = nextBits(best, DOUBLE_BITS, patience); bits; bits = nextBits(best, bits, patience)) {
    const next = attemptAt(question, point, bits, patience);
    // Quadrature and the special functions stop gaining digits long before the arithmetic does.
    const hasStalled = best.outcome.kind === "holds" && !((next.accuracy ?? 0) > (best.accuracy ?? 0) + 16);
    if (hasStalled && bits > LONG_BITS[0] && (next.outcome.kind === "holds" || next.outcome.kind === "open")) break;
    best = next;
  }
  return best.outcome;
}
