// Ways to read off the limit of a sequence. Each judges its own error; none shows that there is a limit.

import type { Arithmetic, Value } from "../../enclosure/arithmetic.ts";
import { blurred, centreOf, log2Size, log2Width } from "../../enclosure/measures.ts";
import { Rational } from "../../expr/rational.ts";
import { attempt } from "../../support/errors.ts";
import { SAFETY_BITS } from "./host.ts";

const LEAST_ERROR = -(2 ** 30);

export interface Term {
  /** How far along the sequence it is: the index, or the reciprocal of the distance to the target. */
  readonly place: Value;
  readonly value: Value;
}

/** Successively better guesses at the limit. It may give up part way, where rounding has eaten the differences. */
export type Accelerator = (arithmetic: Arithmetic, terms: readonly Term[], report: (guess: Value) => void) => void;

/** For an error that is a power series in `1 / place`. */
export const richardson: Accelerator = (arithmetic, terms, report) => {
  let column = terms.map((term) => term.value);
  for (let order = 1; column.length > 0; order++) {
    report(column[column.length - 1]);
    const previous = column;
    column = previous.slice(1).map((value, index) => {
      const near = terms[index].place;
      const weight = arithmetic.divide(near, arithmetic.subtract(terms[index + order].place, near));
      return arithmetic.add(value, arithmetic.multiply(weight, arithmetic.subtract(value, previous[index])));
    });
  }
};

/** For an error that is a sum of geometric terms, perhaps times polynomials. */
export const wynn: Accelerator = (arithmetic, terms, report) => {
  let earlier: Value[] = terms.map(() => Rational.ZERO);
  let column = terms.map((term) => term.value);
  for (let order = 0; column.length > 0; order++) {
    if (order % 2 === 0) report(column[column.length - 1]);
    const [before, current] = [earlier, column];
    const steps = current.slice(1).map((value, index) => arithmetic.subtract(value, current[index]));
    // A column that has settled is as good as any later one.
    if (steps.some((step) => !arithmetic.sign(step))) {
      if (order % 2 === 0) for (const value of current.slice(-3)) report(value);
      return;
    }
    column = steps.map((step, index) => arithmetic.add(before[index + 1], arithmetic.reciprocal(step)));
    earlier = current;
  }
};

/** Levin's u transform, for consecutive partial sums whose terms alternate or fall like any power. */
export const levin: Accelerator = (arithmetic, terms, report) => {
  const sums = terms.slice(1);
  const steps = sums.map(({ place }) => arithmetic.reciprocal(place));
  let bottoms = sums.map(({ place, value }, index) =>
    arithmetic.reciprocal(arithmetic.multiply(place, arithmetic.subtract(value, terms[index].value))),
  );
  let tops = sums.map(({ value }, index) => arithmetic.multiply(value, bottoms[index]));
  for (let order = 1; tops.length > 1; order++) {
    const divided = (column: Value[]): Value[] =>
      column
        .slice(1)
        .map((value, index) =>
          arithmetic.divide(
            arithmetic.subtract(value, column[index]),
            arithmetic.subtract(steps[index + order], steps[index]),
          ),
        );
    [tops, bottoms] = [divided(tops), divided(bottoms)];
    report(arithmetic.divide(tops[tops.length - 1], bottoms[bottoms.length - 1]));
  }
};

/** The guess that differs least from the two before it, widened by that difference. */
export function accelerate(arithmetic: Arithmetic, terms: readonly Term[], method: Accelerator): Value | undefined {
  const guesses: Value[] = [];
  // Fractions would only grow long.
  const rounded = terms.map(({ place, value }) => ({
    place: arithmetic.interval(place),
    value: arithmetic.interval(value),
  }));
  attempt(() => method(arithmetic, rounded, (guess) => guesses.push(guess)));
  const ranges = guesses
    .slice(2)
    .map((guess, index) => arithmetic.hull(guess, arithmetic.hull(guesses[index], guesses[index + 1])));
  return sharpest(arithmetic, ranges);
}

export function sharpest(arithmetic: Arithmetic, values: readonly (Value | undefined)[]): Value | undefined {
  let best: Value | undefined;
  for (const value of values) {
    if (value && log2Width(arithmetic, value) < (best ? log2Width(arithmetic, best) : Infinity)) best = value;
  }
  return best;
}

/** Widened far beyond its own error. No estimate claims more bits than a term could have had. */
export function withSafety(arithmetic: Arithmetic, value: Value): Value {
  const error = Math.max(log2Width(arithmetic, value), LEAST_ERROR);
  return blurred(arithmetic, centreOf(arithmetic, value), error + SAFETY_BITS);
}

export function log2Distance(arithmetic: Arithmetic, first: Value, second: Value): number {
  return log2Size(arithmetic.subtract(first, second));
}
