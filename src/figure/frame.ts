// From the unit square to the pixels of a picture.
import type { Path, Point } from "./trace.ts";

export const VIEW_BOX = "0 0 560 400";
export const FRAME = { left: 52, top: 22, width: 480, height: 344 } as const;

export function pixelOf([across, up]: Point): Point {
  const rounded = (value: number): number => Math.round(value * 10) / 10;
  return [rounded(FRAME.left + across * FRAME.width), rounded(FRAME.top + (1 - up) * FRAME.height)];
}

/** Drops the points that lie within a fraction of a pixel of the line between their kept neighbours. */
function thinned(pixels: Path): Path {
  const [[x0, y0], [x1, y1]] = [pixels[0], pixels[pixels.length - 1]];
  const length = Math.hypot(x1 - x0, y1 - y0);
  const distances = pixels.map(([x, y]) =>
    length === 0 ? Math.hypot(x - x0, y - y0) : Math.abs((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / length,
  );
  const farthest = distances.indexOf(Math.max(...distances));
  if (distances[farthest] < 0.15) return [pixels[0], pixels[pixels.length - 1]];
  return [...thinned(pixels.slice(0, farthest + 1)), ...thinned(pixels.slice(farthest)).slice(1)];
}

export function pathMarkup(classes: string, paths: readonly Path[]): string {
  const data = paths.map((path) => `M${thinned(path.map(pixelOf)).join(" ")}`).join("");
  return `<path class="${classes}" d="${data}"/>`;
}
