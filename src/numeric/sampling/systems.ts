// Equations that must be solved together: Newton's method finds a solution, and Krawczyk's test certifies it.
import { approximately, type Value } from "../../enclosure/arithmetic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { blurred, centreOf, log2Size } from "../../enclosure/measures.ts";
import { differentiate } from "../../expr/differentiate.ts";
import { Rational } from "../../expr/rational.ts";
import type { Expr } from "../../expr/tree.ts";
import { attempt } from "../../support/errors.ts";
import type { Host } from "../operators/host.ts";
import { LEAST_ROOT_BITS } from "../operators/roots.ts";

type Matrix = readonly (readonly number[])[];

const MAX_ROUNDS = 80;

/** By Gauss-Jordan elimination. A singular matrix leaves entries that are not finite. */
function inverseOf(matrix: Matrix): Matrix {
  const size = matrix.length;
  const rows = matrix.map((row, index) => [...row, ...row.map((_, column) => (column === index ? 1 : 0))]);
  for (let column = 0; column < size; column++) {
    const sizes = rows.map((row, index) => (index < column ? -1 : Math.abs(row[column]) || 0));
    const best = sizes.indexOf(Math.max(...sizes));
    const pivot = rows[best].map((entry) => entry / rows[best][column]);
    rows[best] = rows[column];
    for (const [index, row] of rows.entries())
      rows[index] = row.map((entry, place) => entry - row[column] * pivot[place]);
    rows[column] = pivot;
  }
  return rows.map((row) => row.slice(size));
}

/** A common zero reached from `start`, if the steps die away. */
export function newton(f: (x: readonly number[]) => number[], start: readonly number[]): number[] | undefined {
  let x = [...start];
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const here = f(x);
    if (here.every((value) => value === 0)) return x;
    const columns = x.map((coordinate, place) => {
      const step = 1e-7 * Math.abs(coordinate) || 1e-7;
      return f(x.with(place, coordinate + step)).map((value, row) => (value - here[row]) / step);
    });
    const inverse = inverseOf(here.map((_, row) => columns.map((column) => column[row])));
    const steps = inverse.map((row) => row.reduce((sum, entry, place) => sum + entry * here[place], 0));
    const movedBy = (share: number): number[] => x.map((coordinate, place) => coordinate - share * steps[place]);
    // A step must not make things much worse, or it has jumped a pole.
    const share = [1, 0.5, 0.2, 0.05, 0.01].find(
      (candidate) => Math.hypot(...f(movedBy(candidate))) <= 1.5 * Math.hypot(...here) + 1e-12,
    );
    if (share === undefined) return undefined;
    x = movedBy(share);
    if (Math.hypot(...steps) <= 1e-13 * Math.hypot(...x) + 1e-18) return x;
  }
  return undefined;
}

/** A box that surely holds a common zero, because a Newton step maps the whole box into its interior. */
export function bracketCommonZero(
  host: Host,
  residuals: readonly Expr[],
  names: readonly string[],
  near: readonly number[],
  bindings: Bindings,
): Value[] | undefined {
  const inner = host.inner(host.arithmetic.floats.bits);
  const { arithmetic } = inner;
  const { bits } = arithmetic.floats;
  const valuesAt = (exprs: readonly Expr[], x: readonly Value[]): Value[] => {
    const moved = new Map([...bindings, ...names.map((name, place): [string, Value] => [name, x[place]])]);
    return exprs.map((expr) => inner.value(expr, moved));
  };
  const dot = (first: readonly Value[], second: readonly Value[]): Value =>
    first.reduce<Value>(
      (sum, entry, place) => arithmetic.add(sum, arithmetic.multiply(entry, second[place])),
      Rational.ZERO,
    );
  return attempt(() => {
    const slopes = names.map((name) => residuals.map((residual) => differentiate(residual, name)));
    let centre = near.map((x) => arithmetic.adopt(x));
    const columns = slopes.map((column) => valuesAt(column, centre).map(approximately));
    const rough = inverseOf(residuals.map((_, row) => columns.map((column) => column[row])));
    if (!rough.flat().every(Number.isFinite)) return undefined;
    const inverse = rough.map((row) => row.map((entry) => arithmetic.adopt(entry)));
    const stepsFrom = (x: readonly Value[]): Value[] => {
      const values = valuesAt(residuals, x);
      return inverse.map((row) => dot(row, values));
    };
    let steps = stepsFrom(centre);
    for (let round = 0; round < MAX_ROUNDS && steps.some((step) => arithmetic.sign(step)); round++) {
      centre = centre.map((x, place) => centreOf(arithmetic, arithmetic.subtract(x, steps[place])));
      steps = stepsFrom(centre);
    }
    const size = Math.log2(Math.hypot(...near) || 1);
    const log2Radius = Math.max(size - bits, ...steps.map(log2Size)) + 3;
    if (log2Radius > size - LEAST_ROOT_BITS) return undefined;
    const box = centre.map((x) => blurred(arithmetic, x, log2Radius));
    const offsets = box.map((side, place) => arithmetic.subtract(side, centre[place]));
    arithmetic.mayJump = false;
    valuesAt(residuals, box);
    const ranges = slopes.map((column) => valuesAt(column, box));
    const isInside = (row: readonly Value[], place: number): boolean => {
      const defect = ranges.map((column, other) =>
        arithmetic.subtract(Rational.of(other === place ? 1 : 0), dot(row, column)),
      );
      const image = arithmetic.interval(
        arithmetic.add(centre[place], arithmetic.subtract(dot(defect, offsets), steps[place])),
      );
      return (
        arithmetic.floats.compare(box[place].lower, image.lower) < 0 &&
        arithmetic.floats.compare(image.upper, box[place].upper) < 0
      );
    };
    return !arithmetic.mayJump && inverse.every(isInside) ? box : undefined;
  });
}
