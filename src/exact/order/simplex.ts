import { Rational } from "../../expr/rational.ts";
import type { Budget } from "../../support/budget.ts";
import { attempt } from "../../support/errors.ts";

/** A sparse vector, by the names of its coordinates. */
export type Vector = ReadonlyMap<string, Rational>;

/** A row of the tableau, by column. The right-hand side is in the column after the last. */
type Row = Map<number, Rational>;

const WORK = 15_000;

function subtractMultiple(row: Row, pivotRow: Row, multiple: Rational): void {
  for (const [column, value] of pivotRow) {
    const result = (row.get(column) ?? Rational.ZERO).minus(value.times(multiple));
    if (result.sign === 0) row.delete(column);
    else row.set(column, result);
  }
}

function rowsOf(vectors: readonly Vector[]): Map<string, Row> {
  const rows = new Map<string, Row>();
  vectors.forEach((vector, column) => {
    for (const [name, value] of vector) rows.set(name, (rows.get(name) ?? new Map()).set(column, value));
  });
  return rows;
}

/** The first phase of the simplex method, with Bland's rule against cycling. */
function findWeights(vectors: readonly Vector[], target: Vector, budget: Budget): Map<number, Rational> | undefined {
  const side = vectors.length;
  const rows = [...rowsOf([...vectors, target]).values()];
  const basis = rows.map((_, index) => index - rows.length);
  const shortfall: Row = new Map();
  for (const row of rows) subtractMultiple(shortfall, row, Rational.ONE);

  while (shortfall.has(side)) {
    const improving = [...shortfall].filter(([column, value]) => column < side && value.sign < 0);
    if (improving.length === 0) return undefined;
    const entering = Math.min(...improving.map(([column]) => column));
    const [leaving] = rows
      .flatMap((row, index) => {
        const entry = row.get(entering);
        return entry?.sign === 1 ? [{ row, index, entry, ratio: (row.get(side) ?? Rational.ZERO).over(entry) }] : [];
      })
      .sort((first, second) => first.ratio.compare(second.ratio) || basis[first.index] - basis[second.index]);
    for (const [column, value] of leaving.row) leaving.row.set(column, value.over(leaving.entry));
    for (const row of [...rows, shortfall]) {
      const multiple = row === leaving.row ? undefined : row.get(entering);
      if (!multiple) continue;
      budget.spend(leaving.row.size);
      subtractMultiple(row, leaving.row, multiple);
    }
    basis[leaving.index] = entering;
  }
  return new Map(rows.flatMap((row, index) => (row.has(side) ? [[basis[index], row.get(side) as Rational]] : [])));
}

/** The positions of some vectors that, with positive weights, add up to `target`, which has no negative coordinate. */
export function positiveCombination(vectors: readonly Vector[], target: Vector, budget: Budget): number[] | undefined {
  const weights = attempt(() => findWeights(vectors, target, budget.share(WORK)));
  return weights && [...weights.keys()].sort((first, second) => first - second);
}
