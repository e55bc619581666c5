import type { Value } from "../../enclosure/arithmetic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { blurred, centreOf, log2Size } from "../../enclosure/measures.ts";
import { DOUBLE_BITS } from "../../enclosure/precision.ts";
import type { Expr } from "../../expr/tree.ts";
import { attempt } from "../../support/errors.ts";
import type { Host } from "./host.ts";

/** A zero found in doubles is taken to be right to this many bits at least. */
export const LEAST_ROOT_BITS = 16;

type Curve = (x: Value) => Value;

/** The secant method, until rounding hides the sign. */
function sharpened({ arithmetic }: Host, f: Curve, near: number): Value {
  let latest = arithmetic.adopt(near);
  if (arithmetic.floats.bits === DOUBLE_BITS) return latest;
  let earlier = arithmetic.adopt(near * (1 + 2 ** -40) || 2 ** -60);
  let atEarlier = f(earlier);
  for (let round = 0; round < 16; round++) {
    const atLatest = f(latest);
    const rise = arithmetic.subtract(atLatest, atEarlier);
    if (!arithmetic.sign(atLatest) || !arithmetic.sign(rise)) break;
    const step = arithmetic.multiply(arithmetic.divide(atLatest, rise), arithmetic.subtract(latest, earlier));
    [earlier, atEarlier, latest] = [latest, atLatest, centreOf(arithmetic, arithmetic.subtract(latest, step))];
  }
  return latest;
}

/**
 * An interval that surely holds a zero: the expression is continuous on it and has opposite signs at its ends.
 * That is so for every value of the other variables within their own intervals.
 */
export function bracketZero(
  host: Host,
  expr: Expr,
  variable: string,
  near: number,
  bindings: Bindings,
): Value | undefined {
  const inner = host.inner(host.arithmetic.floats.bits);
  const { arithmetic } = inner;
  const moving = new Map(bindings);
  const f: Curve = (x) => inner.value(expr, moving.set(variable, x));
  return attempt(() => {
    const centre = sharpened(inner, f, near);
    const size = arithmetic.sign(centre) ? log2Size(centre) : 0;
    for (let spare = 2; arithmetic.floats.bits - spare >= LEAST_ROOT_BITS; spare += Math.max(4, spare >> 1)) {
      const bracket = blurred(arithmetic, centre, size - arithmetic.floats.bits + spare);
      const [before, after] = [bracket.lower, bracket.upper].map((end) =>
        arithmetic.sign(f({ lower: end, upper: end })),
      );
      if (!before || !after || before === after) continue;
      arithmetic.mayJump = false;
      f(bracket);
      return arithmetic.mayJump ? undefined : bracket;
    }
    return undefined;
  });
}

/** Whether the expression is much nearer to zero here than a little way off. If not, the zero was only rounding. */
export function mayTouchZero(host: Host, expr: Expr, variable: string, near: number, bindings: Bindings): boolean {
  const inner = host.inner(host.arithmetic.floats.bits);
  const at = (x: number): Value | undefined =>
    attempt(() => inner.value(expr, new Map(bindings).set(variable, inner.arithmetic.adopt(x))));
  const here = at(near);
  if (!here || !inner.arithmetic.sign(here)) return here !== undefined;
  const step = (Math.abs(near) || 1) / 256;
  return [near - step, near + step].map(at).some((value) => value && log2Size(value) > log2Size(here) + 8);
}
