import { type Accuracy, type Estimate, type Method, NO_VALUE, type RealFunction } from "../estimate.ts";
import { Bisection } from "./adaptive.ts";
import { eased, graded, type Piece, separateRays } from "./pieces.ts";
import { accumulate, emptyPanel, type Panel } from "./rules.ts";
import { integrateTail, type Tail } from "./tail.ts";

/** After this many splits toward an end, the end is treated as singular. */
const SPLITS_TOWARD_END = 5;
/** An integral whose truncation error is a larger part of its size has no value. */
const WORST_ACCEPTED = 1e-6;
/** Next to a kink the fine rule errs as much as the coarse one, so their difference can understate it. */
const MARGIN = 3;

function byDistance(integrand: RealFunction, anchor: number, side: number): RealFunction {
  return (distance) => integrand(anchor + side * distance);
}

/** From `inner` to `end`, halving what is left while the rule fails on it. */
function towardEnd(bisection: Bisection, integrand: RealFunction, inner: number, end: number): Panel {
  const total = emptyPanel();
  let near = inner;
  for (let splits = 0; splits < SPLITS_TOWARD_END; splits++) {
    const settled = bisection.settled(bisection.panel(integrand, Math.min(near, end), Math.max(near, end)));
    if (settled) return accumulate(total, settled);
    const split = bisection.splitOf(near, end);
    accumulate(total, bisection.integrate(integrand, Math.min(near, split), Math.max(near, split)));
    near = split;
  }
  const inward = byDistance(integrand, end, Math.sign(inner - end));
  return accumulate(total, integrateTail(bisection, { integrand: inward, start: Math.abs(near - end), direction: -1 }));
}

function integrateFinite(bisection: Bisection, { integrand, from, to }: Piece, whole: Panel): Panel {
  const settled = bisection.settled(whole);
  if (settled) return settled;
  const split = bisection.splitOf(from, to);
  return accumulate(towardEnd(bisection, integrand, split, from), towardEnd(bisection, integrand, split, to));
}

/** The sum of the integrals over ascending pieces. It has no value unless each of them converges. */
export function integrate(
  pieces: readonly Piece[],
  method: Method,
  accuracy: Accuracy,
  hasRootsAtEnds = false,
): Estimate {
  const bisection = new Bisection(method, accuracy);
  const parts = pieces.map(separateRays);
  const finite = graded(parts.map((part) => part.finite)).map((piece) => (hasRootsAtEnds ? eased(piece) : piece));
  const wholes = finite.map(({ integrand, from, to }) => bisection.panel(integrand, from, to));
  const total = emptyPanel();
  const fails = (part: Panel): boolean => Number.isNaN(accumulate(total, part).value);
  if (finite.some((piece, index) => fails(integrateFinite(bisection, piece, wholes[index])))) return NO_VALUE;
  for (const { integrand, anchor, side, start } of parts.flatMap((part) => part.rays)) {
    const outward: Tail = { integrand: byDistance(integrand, anchor, side), start, direction: 1 };
    if (fails(integrateTail(bisection, outward))) return NO_VALUE;
  }
  const converged = total.truncation <= WORST_ACCEPTED * total.mass + 2 * total.noise && Number.isFinite(total.value);
  return converged ? { value: total.value, error: MARGIN * total.truncation + total.noise } : NO_VALUE;
}
