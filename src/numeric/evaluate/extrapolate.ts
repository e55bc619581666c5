import { type Estimate, NO_VALUE, roundingOf } from "./estimate.ts";

/**
 * Wynn's epsilon algorithm: the limit of a sequence whose remainder is a sum of geometric terms.
 * It gives a divergent geometric sequence a value too, so the caller must see to convergence.
 */
export function extrapolate(sequence: readonly number[]): Estimate {
  let best = NO_VALUE;
  let earlier: readonly number[] = sequence.map(() => 0);
  let column = sequence;
  for (let order = 0; column.length >= 3; order++) {
    if (order % 2 === 0) {
      const [first, second, value] = column.slice(-3);
      const error = Math.abs(value - second) + Math.abs(value - first) + roundingOf(value);
      if (Number.isFinite(error) && !(error >= best.error)) best = { value, error };
    }
    const [before, current] = [earlier, column];
    column = current.slice(1).map((entry, index) => before[index + 1] + 1 / (entry - current[index]));
    earlier = current;
  }
  return best;
}
