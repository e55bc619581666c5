import type { Expr } from "../expr/tree.ts";
import { Budget } from "../support/budget.ts";
import { GaveUp } from "../support/errors.ts";
import type { Sign } from "./arithmetic.ts";
import { Evaluator } from "./evaluator.ts";
import { arithmeticOf, DOUBLE_BITS, RISING_BITS } from "./precision.ts";
import { outcomeOf, UNSURE } from "./signals.ts";

const WORK = 200_000;
const ORDINARY_BITS = 768;

/**
 * The sign of an expression without free symbols, where it surely is defined and has that sign.
 * Zero is seen only in rational arithmetic. `maxBits` of 53 keeps to doubles, and so never starts MPFR.
 */
export function signOfConstant(expr: Expr, maxBits: number = ORDINARY_BITS): Sign | undefined {
  const budget = new Budget(WORK);
  for (const bits of RISING_BITS) {
    if (bits > Math.max(maxBits, DOUBLE_BITS)) break;
    const arithmetic = arithmeticOf(bits);
    const sign = outcomeOf(() => arithmetic.sign(new Evaluator(arithmetic, budget).value(expr, new Map())));
    if (sign === UNSURE || sign === undefined) continue;
    return sign instanceof GaveUp ? undefined : sign;
  }
  return undefined;
}
