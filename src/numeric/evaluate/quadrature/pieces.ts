// Prepares the stretches of an integral for the quadrature rules.
import type { RealFunction } from "../estimate.ts";

/** A stretch over which the integrand is expected to be smooth, except perhaps at the ends, which may be infinite. */
export interface Piece {
  readonly integrand: RealFunction;
  readonly from: number;
  readonly to: number;
}

/** The points `anchor + side * distance`, from a distance of `start` on. */
interface Ray {
  readonly integrand: RealFunction;
  readonly anchor: number;
  readonly side: number;
  readonly start: number;
}

const GRADING = 64;

export function separateRays({ integrand, from, to }: Piece): { finite: Piece; rays: Ray[] } {
  const anchor = [from, to].find(Number.isFinite) ?? 0;
  const start = Math.abs(anchor) || 1;
  const nearer = (end: number): number => (Number.isFinite(end) ? end : anchor + Math.sign(end) * start);
  const sides = [from, to].filter((end) => !Number.isFinite(end)).map(Math.sign);
  return {
    finite: { integrand, from: nearer(from), to: nearer(to) },
    rays: sides.map((side) => ({ integrand, anchor, side, start })),
  };
}

function gradedDistances(neighbour: Piece | undefined, end: number, width: number): number[] {
  const distances: number[] = [];
  const narrow = neighbour ? Math.max(neighbour.to - neighbour.from, 1e-14 * Math.abs(end), 1e-60 * width) : width;
  for (let distance = GRADING * narrow; distance < width / GRADING; distance *= GRADING) distances.push(distance);
  return distances;
}

/** Beside a narrow piece the integrand varies on its scale, which a rule for a wide piece would step over. */
export function graded(pieces: readonly Piece[]): Piece[] {
  return pieces.flatMap(({ integrand, from, to }, index) => {
    const rising = gradedDistances(pieces[index - 1], from, to - from).map((distance) => from + distance);
    const falling = gradedDistances(pieces[index + 1], to, to - from).map((distance) => to - distance);
    const ends = [from, ...rising, ...falling.reverse(), to];
    return ends.slice(1).map((end, place) => ({ integrand, from: ends[place], to: end }));
  });
}

/** Substitutes a squared sine, which makes a square root at either end smooth. */
export function eased({ integrand, from, to }: Piece): Piece {
  const width = to - from;
  const byAngle: RealFunction = (angle) => {
    const { value, error } = integrand(from + width * Math.sin(angle / 2) ** 2);
    const stretch = (width * Math.sin(angle)) / 2;
    return { value: stretch * value, error: stretch * error };
  };
  return { integrand: byAngle, from: 0, to: Math.PI };
}
