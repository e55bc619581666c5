// The strips of a region between its events, made ready for quadrature.
import type { RealFunction } from "../estimate.ts";
import type { Piece } from "../quadrature/integrate.ts";
import { type Cut, gapBetween } from "../zeros/cuts.ts";

/** Its ends are measured from `origin`, which lets a strip be narrower than the doubles around it. */
export interface Strip {
  readonly origin: number;
  readonly from: number;
  readonly to: number;
}

const GRADING = 64;

export function stripBetween(from: Cut, to: Cut, isCompensated: boolean): Strip {
  const width = gapBetween(from, to);
  if (isCompensated && Number.isFinite(width)) return { origin: from.value, from: from.low, to: from.low + width };
  return { origin: 0, from: from.value, to: to.value };
}

/** The slices just beside a narrow strip vary on its scale, which a rule for a wide strip would step over. */
function gradedDistances(neighbour: Strip | undefined, width: number): number[] {
  const distances: number[] = [];
  const narrow = neighbour ? neighbour.to - neighbour.from : width;
  for (let distance = GRADING * Math.max(narrow, 1e-14 * width); distance < width / GRADING; distance *= GRADING) {
    distances.push(distance);
  }
  return distances;
}

/** Slices grow like a square root from a vertical tangent; this substitution makes that smooth. */
function easedPiece(lengthAt: RealFunction, { origin, from, to }: Strip): Piece {
  const width = to - from;
  const integrand: RealFunction = (angle) => {
    const { value, error } = lengthAt(from + width * Math.sin(angle / 2) ** 2, origin);
    const stretch = (width * Math.sin(angle)) / 2;
    return { value: stretch * value, error: stretch * error };
  };
  return { integrand, from: 0, to: Math.PI };
}

export function piecesOf(strips: readonly Strip[], lengthAt: RealFunction, isCurved: boolean): Piece[] {
  return strips.flatMap(({ origin, from, to }, index) => {
    const width = to - from;
    if (!isCurved || !Number.isFinite(width)) return [{ integrand: (x) => lengthAt(x, origin), from, to }];
    const ends = [
      from,
      ...gradedDistances(strips[index - 1], width).map((distance) => from + distance),
      ...gradedDistances(strips[index + 1], width)
        .map((distance) => to - distance)
        .reverse(),
      to,
    ];
    return ends.slice(1).map((end, place) => easedPiece(lengthAt, { origin, from: ends[place], to: end }));
  });
}
