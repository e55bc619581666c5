// Searches along a line, from values alone.
import { type Method, roundingOf } from "./estimate.ts";

type Values = (x: number) => number;

const GOLDEN = (3 - Math.sqrt(5)) / 2;

/** Where the sign changes between two points of opposite sign, by the Anderson-Björck method guarded by bisection. */
export function refineRoot(f: Values, low: number, high: number, atLow = f(low), atHigh = f(high)): number {
  let [kept, atKept, latest, atLatest] = [low, atLow, high, atHigh];
  let widthBefore = Math.abs(high - low);
  for (let round = 1; round <= 400 && atLatest !== 0; round++) {
    const width = Math.abs(latest - kept);
    const resolution = roundingOf(latest) + Number.MIN_VALUE;
    if (width <= 2 * resolution) break;
    const isStalling = round % 4 === 0 && width > widthBefore / 4;
    if (round % 4 === 0) widthBefore = width;
    const secant = atLatest / (atLatest - atKept);
    const fraction = isStalling || !(secant > 0 && secant <= 1) ? 0.5 : secant;
    const least = resolution / width;
    const next = latest + Math.min(Math.max(fraction, least), 1 - least) * (kept - latest);
    const atNext = f(next);
    if (Number.isNaN(atNext)) return next;
    if (atNext > 0 === atLatest > 0) atKept *= atNext / atLatest < 1 ? 1 - atNext / atLatest : 0.5;
    else [kept, atKept] = [latest, atLatest];
    [latest, atLatest] = [next, atNext];
  }
  return latest;
}

/** The last point of the way from `inside` to `outside` at which `holds` does, and the next. */
export function edgeBetween(holds: (x: number) => boolean, inside: number, outside: number): [number, number] {
  let [last, next] = [inside, outside];
  for (let round = 0; round < 56; round++) {
    const middle = last + (next - last) / 2;
    if (middle === last || middle === next) break;
    if (holds(middle)) last = middle;
    else next = middle;
  }
  return [last, next];
}

/** Golden-section search from a point lower than its neighbours. `isDone` sees the least value and the rise around it. */
export function descend(
  f: Values,
  bracket: readonly number[],
  isDone: (least: number, rise: number) => boolean,
): number {
  let [low, best, high] = bracket;
  let [atLow, least, atHigh] = bracket.map((x) => f(x));
  for (let round = 0; round < 90 && high - low > 4 * roundingOf(best); round++) {
    if (isDone(least, Math.max(atLow, atHigh) - least)) break;
    const next = best + GOLDEN * (high - best > best - low ? high - best : low - best);
    const atNext = f(next);
    if (atNext < least) {
      if (next > best) [low, atLow] = [best, least];
      else [high, atHigh] = [best, least];
      [best, least] = [next, atNext];
    } else if (next > best) [high, atHigh] = [next, atNext];
    else [low, atLow] = [next, atNext];
  }
  return best;
}

/** Maps (0, 1) onto an interval: evenly if it is finite, and over many scales if not. */
function spreadOver(from: number, to: number): (fraction: number) => number {
  if (Number.isFinite(to - from)) return (fraction) => from + (to - from) * fraction;
  const distance = (fraction: number): number => Math.sinh(fraction * (6 + 40 * (fraction * fraction * fraction) ** 2));
  if (Number.isFinite(from)) return (fraction) => from + distance(fraction);
  if (Number.isFinite(to)) return (fraction) => to - distance(1 - fraction);
  return (fraction) => distance(2 * fraction - 1);
}

/** Ascending points strictly inside an interval, the outermost very near its ends. Uneven steps keep a period from hiding between them. */
export function gridOn(from: number, to: number, count: number, method: Method, margins = [1e-10]): number[] {
  const spread = spreadOver(from, to);
  const offset = method === "first" ? GOLDEN : Math.SQRT1_2;
  const grid = margins.map(spread);
  for (let index = 0; index < count; index++) {
    const shift = offset * (index + 1) ** 2;
    grid.push(spread((index + 0.2 + 0.6 * (shift - Math.floor(shift))) / count));
  }
  return grid.concat(margins.map((margin) => spread(1 - margin)).reverse());
}

/** Both sides of a dip that crosses zero between three samples of one sign. */
function crossingsInDip(f: Values, bracket: readonly number[], sign: number): number[] {
  const lowest = descend(
    (x) => sign * f(x),
    bracket,
    (least, rise) => least < 0 || least > 4 * rise,
  );
  return sign * f(lowest) < 0 ? [refineRoot(f, bracket[0], lowest), refineRoot(f, lowest, bracket[2])] : [];
}

function isSameSign(first: number, second: number): boolean {
  return Object.is(Math.sign(first) + 0, Math.sign(second) + 0);
}

function changesBetween(f: Values, low: number, high: number, atLow: number, atHigh: number): number[] {
  if (Math.sign(atLow) === -Math.sign(atHigh)) return [refineRoot(f, low, high, atLow, atHigh)];
  const [last, next] = edgeBetween((x) => isSameSign(f(x), atLow), low, high);
  const atNext = f(next);
  return Math.sign(atNext) === -Math.sign(atHigh) && atNext !== 0 ? [last, refineRoot(f, next, high)] : [last];
}

/** Where `f` passes between negative, zero, positive and undefined, as far as its values on the grid reveal. */
export function signChanges(f: Values, grid: readonly number[], values = grid.map((x) => f(x))): number[] {
  const changes: number[] = [];
  for (let index = 1; index < grid.length; index++) {
    const [before, here, after] = [values[index - 1], values[index], values[index + 1]];
    if (!isSameSign(before, here)) changes.push(...changesBetween(f, grid[index - 1], grid[index], before, here));
    const sign = Math.sign(here);
    const isDip = sign * before > sign * here && sign * after >= sign * here;
    if (isDip) changes.push(...crossingsInDip(f, grid.slice(index - 1, index + 2), sign));
  }
  return changes;
}

function turnsIn(values: readonly number[]): number {
  let turns = 0;
  for (let index = 2; index < values.length; index++) {
    const [before, here, after] = [values[index - 2], values[index - 1], values[index]];
    const noise = 1e-12 * Math.abs(here);
    if (Math.min(here - before, here - after) > noise || Math.min(before - here, after - here) > noise) turns++;
  }
  return turns;
}

/** Values on a grid fine enough to follow the function's turns, or undefined if it has too many. */
export function sampleFinely(
  f: Values,
  gridOf: (count: number) => number[],
  fewest: number,
  most = 20_000,
): { grid: number[]; values: number[] } | undefined {
  for (let count = fewest; count < most; count = 3 * count + 1) {
    const grid = gridOf(count);
    const values = grid.map((x) => f(x));
    if (turnsIn(values) * 6 <= count) return { grid, values };
  }
  return undefined;
}
