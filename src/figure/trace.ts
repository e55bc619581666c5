// Outlines in the unit square, from functions on it.
import { contours } from "d3-contour";

export type Point = readonly [number, number];
export type Path = readonly Point[];
type Edge = readonly [Point, Point];
type Field<Value> = (across: number, up: number) => Value;

const COLUMNS = 129;
const ROWS = 97;
/** Enough to place a crossing within an eighth of a pixel. */
const HALVINGS = 4;
const GRAPH_POINTS = 512;
/** Samples keep just off the frame and off round numbers, where formulas are often undefined. */
const INSET = 1e-7;

function coordinate(index: number, count: number): number {
  const share = Math.min(Math.max(index / (count - 1), 0), 1);
  return INSET + share * (1 - 3 * INSET);
}

/** Closed rings of grid edges, each edge joining a node where `test` holds to one where it does not. */
function crossedEdges(test: Field<boolean>): Edge[][] {
  const grid: number[] = [];
  for (let row = 0; row < ROWS; row++) {
    const up = coordinate(row, ROWS);
    for (let column = 0; column < COLUMNS; column++) grid.push(test(coordinate(column, COLUMNS), up) ? 1 : 0);
  }
  const node = (column: number, row: number): Point => [coordinate(column, COLUMNS), coordinate(row, ROWS)];
  // d3-contour puts node i at i + 1/2, and an unsmoothed vertex midway between two nodes.
  const { coordinates } = contours().size([COLUMNS, ROWS]).smooth(false).contour(grid, 0.5);
  return coordinates
    .flat()
    .map((ring) =>
      ring.map(([x, y]) => [
        node(Math.floor(x - 0.5), Math.floor(y - 0.5)),
        node(Math.ceil(x - 0.5), Math.ceil(y - 0.5)),
      ]),
    );
}

function middleOf([first, second]: Edge): Point {
  return [(first[0] + second[0]) / 2, (first[1] + second[1]) / 2];
}

/** A short piece of the edge, along which `test` still changes. */
function narrowed([first, second]: Edge, test: Field<boolean>): Edge {
  const atFirst = test(...first);
  let edge: Edge = [first, second];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const middle = middleOf(edge);
    edge = test(...middle) === atFirst ? [middle, edge[1]] : [edge[0], middle];
  }
  return edge;
}

function unbrokenRuns(points: readonly (Point | undefined)[]): Path[] {
  const runs: Point[][] = [[]];
  for (const point of points) {
    if (point) runs[runs.length - 1].push(point);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 1);
}

/** Closed rings, to be filled by the even-odd rule. */
export function traceRegion(inside: Field<boolean>): Path[] {
  return crossedEdges(inside).map((ring) => ring.map((edge) => middleOf(narrowed(edge, inside))));
}

/** Where `level` passes through zero. A pole, a jump or the edge of its domain also changes its sign, and is left out. */
export function traceCurve(level: Field<number>, where: Field<boolean>): Path[] {
  const isPositive: Field<boolean> = (across, up) => level(across, up) > 0;
  const zeroOn = (edge: Edge): Point | undefined => {
    const [first, second] = edge.map((end) => level(...end));
    if (!(first * second <= 0)) return undefined;
    const piece = narrowed(edge, isPositive);
    const isContinuous = Math.abs(level(...piece[0]) - level(...piece[1])) < Math.abs(first - second) / 4;
    return isContinuous && where(...middleOf(piece)) ? middleOf(piece) : undefined;
  };
  return crossedEdges(isPositive).flatMap((ring) => unbrokenRuns(ring.map(zeroOn)));
}

/** The graph of `height`, broken where it is undefined or leaps across the whole frame. */
export function traceGraph(height: (across: number) => number, where: Field<boolean>): Path[] {
  const points: (Point | undefined)[] = [];
  let previous = Number.NaN;
  for (let index = 0; index < GRAPH_POINTS; index++) {
    const across = coordinate(index, GRAPH_POINTS);
    const up = height(across);
    if (Math.abs(up - previous) > 1 && (up - 0.5) * (previous - 0.5) < 0) points.push(undefined);
    points.push(Number.isFinite(up) && where(across, up) ? [across, Math.min(Math.max(up, -10), 10)] : undefined);
    previous = up;
  }
  return unbrokenRuns(points);
}
