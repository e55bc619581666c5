import type { SeriesNode } from "../../../expr/tree.ts";
import { type Estimate, NO_VALUE, roundingOf, TINY } from "../estimate.ts";
import { lostInSum } from "../machine/compensation.ts";
import type { Frame } from "../machine/frame.ts";
import type { Step } from "../machine/step.ts";
import { Indices } from "./indices.ts";

/** Compensated summation: `lost` holds what each addition rounded away. */
function sumOf(indices: Indices): Estimate {
  const total = { sum: 0, lost: 0, error: 0 };
  const isDefined = indices.visitAll((terms, count, first, termError) => {
    let { sum, lost } = total;
    let largest = 0;
    for (let offset = 0; offset < count; offset++) {
      if (Math.abs(terms[offset]) > Math.abs(terms[largest])) largest = offset;
      const next = sum + terms[offset];
      lost += lostInSum(sum, terms[offset], next);
      sum = next;
    }
    total.sum = sum;
    total.lost = lost;
    // A run's first term may be exact, or far smaller than the rest.
    total.error += count * Math.max(termError, largest && indices.termAt(first + largest).error);
  });
  const value = total.sum + (total.lost || 0);
  return isDefined ? { value, error: total.error + (total.lost === 0 ? 0 : roundingOf(value)) } : NO_VALUE;
}

function productOf(indices: Indices): Estimate {
  let [value, error] = [1, 0];
  const isDefined = indices.visitAll((factors, count, _, factorError) => {
    for (let offset = 0; offset < count; offset++) {
      error = error * Math.abs(factors[offset]) + (Math.abs(value) + error) * factorError;
      const isPlainZero = factors[offset] === 0 ? factorError === 0 : value === 0 && error === 0;
      value *= factors[offset];
      if (Math.abs(value) < TINY && !isPlainZero) error += TINY;
      if (!Number.isSafeInteger(value)) error += roundingOf(value);
    }
  });
  return isDefined ? { value, error } : NO_VALUE;
}

export function lowerSeries({ operator, body, variable, range }: SeriesNode, outer: Frame): Step {
  const frame = outer.enter(variable);
  const indices = new Indices(body, range, frame);
  return outer.tape.remembered(frame.inputs, () => (operator === "sum" ? sumOf : productOf)(indices));
}
