import type { Expr } from "../../../expr/tree.ts";
import { roundingOf } from "../estimate.ts";
import type { Frame } from "../machine/frame.ts";
import { Cuts } from "./cuts.ts";
import { edgesOf } from "./landmarks.ts";

/** The cuts at which the expression really vanishes: others are poles, jumps, or roots of another case. */
export function lowerRoots(expr: Expr, frame: Frame): () => number[] {
  const cuts = new Cuts([expr, ...edgesOf(expr, frame.names[0])], frame, { isHasty: true });
  const estimateAt = frame.estimatesOf(frame.lower(expr));
  const vanishesAt = (x: number): boolean => {
    const { value, error } = estimateAt(x);
    const size = Math.abs(value);
    if (size === 0) return true;
    const step = 1e-6 * Math.abs(x) || 1e-6;
    const nearby = Math.max(Math.abs(estimateAt(x - step).value) || 0, Math.abs(estimateAt(x + step).value) || 0);
    return size <= 1e-4 * nearby || (size <= 8 * error && size <= nearby);
  };
  return () =>
    cuts
      .between(Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY)
      .map((cut) => cut.value)
      .filter((x) => Number.isFinite(x) && vanishesAt(x))
      .filter((x, index, all) => index === 0 || x - all[index - 1] > 64 * roundingOf(x));
}
