// Doubles only, so that this file also runs in a browser.
import type { Rational } from "../expr/rational.ts";
import type { Expr } from "../expr/tree.ts";
import { Budget } from "../support/budget.ts";
import { GaveUp } from "../support/errors.ts";
import { Arithmetic, type Value } from "./arithmetic.ts";
import { DOUBLES } from "./doubles.ts";
import { toDouble } from "./dyadic.ts";
import { Evaluator } from "./evaluator.ts";
import { outcomeOf, UNDEFINED } from "./signals.ts";

/** A closed interval. Either end may be infinite. */
export interface Bounds {
  readonly lower: number;
  readonly upper: number;
}

export type Box = ReadonlyMap<string, Bounds | Rational>;

/** The bounds hold wherever in the box the expression is defined. */
export interface Enclosure extends Bounds {
  readonly defined: "everywhere" | "nowhere" | "unknown";
  /** It surely is defined and has no jump on the whole box. */
  readonly isContinuous: boolean;
}

const WORK = 20_000;

/** Goes on with the part of an argument that lies inside the domain. */
class LenientArithmetic extends Arithmetic {
  mayBeUndefined = false;

  override doubtDomain(): void {
    this.mayBeUndefined = true;
  }
}

export function enclose(expr: Expr, box: Box): Enclosure {
  const arithmetic = new LenientArithmetic(DOUBLES);
  const value: Value | GaveUp = outcomeOf(() => new Evaluator(arithmetic, new Budget(WORK)).value(expr, box));
  if (value instanceof GaveUp) {
    return {
      lower: -Infinity,
      upper: Infinity,
      defined: value === UNDEFINED ? "nowhere" : "unknown",
      isContinuous: false,
    };
  }
  const { lower, upper } = arithmetic.interval(value);
  return {
    lower: toDouble(lower),
    upper: toDouble(upper),
    defined: arithmetic.mayBeUndefined ? "unknown" : "everywhere",
    isContinuous: !arithmetic.mayBeUndefined && !arithmetic.mayJump,
  };
}
