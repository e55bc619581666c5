import { type Estimate, type Method, NO_VALUE, type RealFunction } from "../estimate.ts";
import { Bisection } from "./adaptive.ts";
import { accumulate, emptyPanel, type Panel } from "./rules.ts";
import { integrateTail } from "./tail.ts";

/** A stretch over which the integrand is expected to be smooth, except perhaps at the ends, which may be infinite. */
export interface Piece {
  readonly integrand: RealFunction;
  readonly from: number;
  readonly to: number;
}

/** After this many splits toward an end, the end is treated as singular. */
const SPLITS_TOWARD_END = 5;
/** An integral whose truncation error is a larger part of its size has no value. */
const WORST_ACCEPTED = 1e-6;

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

/** A finite piece, and the stretches beyond it, for a piece with an infinite end. */
function separateTails(piece: Piece): { finite: Piece; tails: { anchor: number; side: number; start: number }[] } {
  const anchor = [piece.from, piece.to, 0].find(Number.isFinite) ?? 0;
  const start = Math.abs(anchor) || 1;
  const from = Number.isFinite(piece.from) ? piece.from : anchor - start;
  const to = Number.isFinite(piece.to) ? piece.to : anchor + start;
  const sides = [...(from === piece.from ? [] : [-1]), ...(to === piece.to ? [] : [1])];
  return { finite: { ...piece, from, to }, tails: sides.map((side) => ({ anchor, side, start })) };
}

/** The sum of the pieces' integrals. It has no value unless each of them converges. */
export function integrate(pieces: readonly Piece[], method: Method): Estimate {
  const bisection = new Bisection(method);
  const parts = pieces.map(separateTails);
  const wholes = parts.map(({ finite }) => bisection.panel(finite.integrand, finite.from, finite.to));
  bisection.scale = wholes.reduce((sum, whole) => sum + whole.mass, 0);
  const total = emptyPanel();
  for (const [index, { finite }] of parts.entries()) {
    if (Number.isNaN(accumulate(total, integrateFinite(bisection, finite, wholes[index])).value)) return NO_VALUE;
  }
  for (const { finite, tails } of parts) {
    for (const { anchor, side, start } of tails) {
      const integrand = byDistance(finite.integrand, anchor, side);
      if (Number.isNaN(accumulate(total, integrateTail(bisection, { integrand, start, direction: 1 })).value))
        return NO_VALUE;
    }
  }
  const converged = total.truncation <= WORST_ACCEPTED * total.mass + 2 * total.noise && Number.isFinite(total.value);
  return converged ? { value: total.value, error: total.truncation + total.noise } : NO_VALUE;
}
