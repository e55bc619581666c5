import { Rational } from "../../../expr/rational.ts";

/** By the Akiyama-Tanigawa triangle, in which the number of index 1 is +1/2. */
export function bernoulli(index: number): Rational {
  const row: Rational[] = [];
  for (let last = 0; last <= index; last++) {
    row.push(Rational.of(1, last + 1));
    for (let at = last; at > 0; at--) row[at - 1] = row[at - 1].minus(row[at]).times(Rational.of(at));
  }
  return row[0];
}
