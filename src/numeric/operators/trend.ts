// Where the last few terms of a sequence are heading.
import type { Arithmetic, Value } from "../../enclosure/arithmetic.ts";
import { blurred, log2Size } from "../../enclosure/measures.ts";
import type { Term } from "./acceleration.ts";

/** Steps that shrink by this power of two leave less than four times the last. */
const LEAST_SHRINKAGE = 0.35;

function lastSteps(arithmetic: Arithmetic, terms: readonly Term[]): Value[] {
  const last = terms.slice(-4);
  return last.length < 4 ? [] : last.slice(1).map(({ value }, index) => arithmetic.subtract(value, last[index].value));
}

/** The last term, give or take what is left if the steps go on shrinking as they have. */
export function settledValue(arithmetic: Arithmetic, terms: readonly Term[]): Value | undefined {
  const steps = lastSteps(arithmetic, terms);
  const isShrinking = (step: Value, index: number): boolean =>
    index === 0 || !arithmetic.sign(step) || log2Size(step) <= log2Size(steps[index - 1]) - LEAST_SHRINKAGE;
  if (steps.length === 0 || !steps.every(isShrinking)) return undefined;
  return blurred(arithmetic, terms[terms.length - 1].value, log2Size(steps[2]) + 2);
}

/** The sign of steps that all go one way without shrinking, or else 0. */
export function growthOf(arithmetic: Arithmetic, terms: readonly Term[]): number {
  const steps = lastSteps(arithmetic, terms);
  const sign = steps.length > 0 ? (arithmetic.sign(steps[0]) ?? 0) : 0;
  const keepsOn = (step: Value, index: number): boolean =>
    arithmetic.sign(step) === sign && (index === 0 || log2Size(step) >= log2Size(steps[index - 1]) - 1e-6);
  return steps.every(keepsOn) ? sign : 0;
}

/** How far the sequence got, as a power of two. */
export function log2Extent(terms: readonly Term[]): number {
  return terms.length > 0 ? log2Size(terms[terms.length - 1].place) : -Infinity;
}
