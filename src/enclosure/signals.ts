import { GaveUp } from "../support/errors.ts";

// Both are thrown often and carry no detail, so each is made once.

/** The expression surely has no real value. */
export const UNDEFINED: GaveUp = new GaveUp("an expression is undefined");

/** The intervals are too wide to tell whether it has a value, or which branch gives it. More precision may help. */
export const UNSURE: GaveUp = new GaveUp("rounding hides whether an expression is defined");

/** The result of `work`, or the reason why it gave up. */
export function outcomeOf<T>(work: () => T): T | GaveUp {
  try {
    return work();
  } catch (error) {
    if (error instanceof GaveUp) return error;
    throw error;
  }
}
