// Rewrites the sums and products of several expressions so that they run over the same values.
import { add, divide, infiniteSign, relation, subtract, symbol, ZERO } from "../../../expr/build.ts";
import { distinctTrees, keyOf } from "../../../expr/key.ts";
import { childrenOf, mapChildren } from "../../../expr/traverse.ts";
import type { Expr, Range, SeriesNode } from "../../../expr/tree.ts";
import { freshName, substituteOne } from "../../../expr/variables.ts";
import { attempt } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { joined, lengthOf, offset, Run, smallInteger } from "../terms/run.ts";

const MAX_PEELED_TERMS = 12;
const NEARBY_SHIFTS = [0, 1, -1, 2, -2];
const ARITHMETIC: ReadonlySet<string> = new Set(["add", "negate", "multiply", "divide", "power", "call", "relation"]);

type Ranged = SeriesNode & { readonly range: Range };

/** Gives a series another index, so that it comes closer to an earlier one. */
export type Reindexing = (series: Ranged, earlier: readonly Ranged[], algebra: Algebra) => Ranged;

/** Its children have values wherever it has. */
export function isArithmetic({ kind }: Expr): boolean {
  return ARITHMETIC.has(kind);
}

/** Those that have values wherever the expressions have. */
export function seriesIn(exprs: readonly Expr[]): SeriesNode[] {
  const collect = (expr: Expr): SeriesNode[] =>
    expr.kind === "series" ? [expr] : isArithmetic(expr) ? childrenOf(expr).flatMap(collect) : [];
  return distinctTrees(exprs.flatMap(collect));
}

export function mapSeries<T extends Expr>(expr: T, change: (series: SeriesNode) => Expr): T {
  if (expr.kind === "series") return change(expr) as T;
  return isArithmetic(expr) ? mapChildren(expr, (child) => mapSeries(child, change)) : expr;
}

export function hasWholeEnds(series: SeriesNode, algebra: Algebra): series is Ranged {
  const { range } = series;
  return !!range && algebra.isInteger(range.from) && (infiniteSign(range.to) > 0 || algebra.isInteger(range.to));
}

/** The same series with its old index written as `old(new index)`. */
function withIndex(series: Ranged, range: Range, old: (index: Expr) => Expr): Ranged {
  const variable = freshName(series.variable, [series, old(symbol("#index")), range.from, range.to]);
  return { ...series, variable, range, body: substituteOne(series.body, series.variable, old(symbol(variable))) };
}

function startingAt(series: Ranged, start: Expr, algebra: Algebra): Ranged {
  const { from, to } = series.range;
  const gap = algebra.simplify(subtract(from, start));
  const range = { from: algebra.simplify(start), to: infiniteSign(to) ? to : algebra.simplify(subtract(to, gap)) };
  return withIndex(series, range, (index) => add(index, gap));
}

function reversed(series: Ranged): Ranged {
  const { from, to } = series.range;
  return withIndex(series, series.range, (index) => subtract(add(from, to), index));
}

function isProportional(first: Ranged, second: Ranged, algebra: Algebra): boolean {
  const run = new Run("#index", first.range, algebra, []);
  const [ours, theirs] = [first, second].map(({ body, variable }) => substituteOne(body, variable, run.index));
  return (
    attempt(
      () => !run.varies(run.inside.simplify(divide(ours, theirs))) || run.inside.isZero(subtract(ours, theirs)),
    ) ?? false
  );
}

export const toMatchTerms: Reindexing = (series, earlier, algebra) => {
  const forms = infiniteSign(series.range.to) ? [series] : [series, reversed(series)];
  for (const other of earlier) {
    const starts = [...NEARBY_SHIFTS.map((steps) => offset(series.range.from, steps)), other.range.from];
    for (const form of forms) {
      for (const start of starts) {
        const moved = startingAt(form, start, algebra);
        if (isProportional(moved, other, algebra)) return moved;
      }
    }
  }
  return series;
};

export const toMatchStarts: Reindexing = (series, [first], algebra) =>
  first ? startingAt(series, first.range.from, algebra) : series;

/** How far each end of a range lies above that of another, where both are small fixed numbers. */
function offsetsBetween(range: Range, other: Range, algebra: Algebra): [number, number] | undefined {
  const [start, end] = (["from", "to"] as const).map((side) => {
    if (!infiniteSign(range[side]) && !infiniteSign(other[side]))
      return smallInteger(subtract(range[side], other[side]), algebra, MAX_PEELED_TERMS);
    return infiniteSign(range[side]) === infiniteSign(other[side]) ? 0 : undefined;
  });
  return start === undefined || end === undefined ? undefined : [start, end];
}

/** Takes terms off both ends, down to the range that it shares with its neighbours. */
function peeled(series: Ranged, all: readonly Ranged[], algebra: Algebra): Expr {
  const { range, body, operator } = series;
  const offsets = all.flatMap((other) =>
    other.operator === operator ? [offsetsBetween(other.range, range, algebra) ?? [0, 0]] : [],
  );
  const early = Math.max(...offsets.map(([start]) => start));
  const late = -Math.min(...offsets.map(([, end]) => end));
  const isInfinite = infiniteSign(range.to) !== 0;
  const core = {
    from: algebra.simplify(offset(range.from, early)),
    to: isInfinite ? range.to : algebra.simplify(offset(range.to, -late)),
  };
  if (early + late === 0 || (!isInfinite && !algebra.shows(relation(lengthOf(core), ">=", ZERO)))) return series;
  const run = Run.of(series, algebra);
  const last = late > 0 ? run.termsFrom(body, offset(core.to, 1), late) : [];
  return joined(operator, [...run.termsFrom(body, range.from, early), { ...series, range: core }, ...last]);
}

export function aligned(exprs: readonly Expr[], algebra: Algebra, reindex?: Reindexing): Expr[] {
  const originals = seriesIn(exprs).filter((series) => hasWholeEnds(series, algebra));
  const moved: Ranged[] = [];
  for (const series of originals) {
    moved.push(
      reindex?.(
        series,
        moved.filter(({ operator }) => operator === series.operator),
        algebra,
      ) ?? series,
    );
  }
  const values = new Map(originals.map((series, at) => [keyOf(series), peeled(moved[at], moved, algebra)]));
  return exprs.map((expr) => mapSeries(expr, (series) => values.get(keyOf(series)) ?? series));
}
