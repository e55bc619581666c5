import type { SeriesNode } from "../../../expr/tree.ts";
import { type Estimate, NO_VALUE, roundingOf } from "../estimate.ts";
import { lostInSum } from "../machine/compensation.ts";
import type { Frame } from "../machine/frame.ts";
import type { Step } from "../machine/step.ts";
import { Indices } from "./indices.ts";

/** Compensated summation: `lost` holds what each addition rounded away. */
function sumOf(indices: Indices): Estimate {
  const total = { sum: 0, lost: 0, error: 0 };
  const isDefined = indices.visitAll((terms, count, _, termError) => {
    let { sum, lost } = total;
    for (let offset = 0; offset < count; offset++) {
      const next = sum + terms[offset];
      lost += lostInSum(sum, terms[offset], next);
      sum = next;
    }
    total.sum = sum;
    total.lost = lost;
    total.error += count * termError;
  });
  const value = total.sum + (total.lost || 0);
  return isDefined ? { value, error: total.error + (total.lost === 0 ? 0 : roundingOf(value)) } : NO_VALUE;
}

function productOf(indices: Indices): Estimate {
  let [value, error] = [1, 0];
  const isDefined = indices.visitAll((factors, count, _, factorError) => {
    for (let offset = 0; offset < count; offset++) {
      error = error * Math.abs(factors[offset]) + (Math.abs(value) + error) * factorError;
      value *= factors[offset];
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
