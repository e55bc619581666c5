// Ways to cancel sums against each other once they are aligned.

import { add, call, infiniteSign, multiply, number, relation, subtract, symbol, ZERO } from "../../../expr/build.ts";
import { domainOf } from "../../../expr/domain.ts";
import { keyOf } from "../../../expr/key.ts";
import type { Expr, SeriesNode } from "../../../expr/tree.ts";
import { freshName, substituteOne } from "../../../expr/variables.ts";
import { append } from "../../../support/collections.ts";
import { isDefined } from "../../algebra/definedness.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { withGammas } from "../terms/gammas.ts";
import { lengthOf, offset, Run } from "../terms/run.ts";
import { productOf } from "../terms/summands.ts";
import { hasWholeEnds, mapSeries, seriesIn } from "./alignment.ts";

function runKey({ range, variable }: SeriesNode, algebra: Algebra): string {
  return range
    ? [range.from, range.to].map((end) => keyOf(infiniteSign(end) ? end : algebra.simplify(end))).join()
    : variable;
}

/** An index that can capture nothing. A sum with no range keeps its own, which names its set. */
function sharedRun(
  members: readonly SeriesNode[],
  beside: readonly Expr[],
  algebra: Algebra,
): { run: Run; bodies: Expr[] } {
  const [{ range, variable }] = members;
  const name = range ? freshName(variable, [...members, ...beside]) : variable;
  const bodies = members.map((member) => substituteOne(member.body, member.variable, symbol(name)));
  return { run: new Run(name, range, algebra, domainOf(bodies)), bodies };
}

function oneSum(parts: readonly { sum: SeriesNode; factor: Expr }[], algebra: Algebra): Expr {
  const { run, bodies } = sharedRun(
    parts.map(({ sum }) => sum),
    parts.map(({ factor }) => factor),
    algebra,
  );
  if (parts.length === 1 || parts.some(({ factor }) => run.varies(factor)))
    return add(...parts.map(({ sum, factor }) => multiply(factor, sum)));
  const body = add(...parts.map(({ factor }, at) => multiply(factor, bodies[at])));
  if (run.inside.isZero(body)) return ZERO;
  const asGammas = withGammas(body);
  return run.node("sum", run.inside.simplify(asGammas !== body && isDefined(asGammas, run.inside) ? asGammas : body));
}

/** Multiples of sums over the same values become one sum. */
export function merged(expr: Expr, algebra: Algebra): Expr {
  const groups = new Map<string, { sum: SeriesNode; factor: Expr }[]>();
  const rest: Expr[] = [];
  for (const term of algebra.termsOf(expr)) {
    const { coefficient, factors } = algebra.factor(term);
    const [own, second] = factors.filter(({ base }) => base.kind === "series" && base.operator === "sum");
    if (second || own?.exponent !== 1 || own.base.kind !== "series") {
      rest.push(term);
      continue;
    }
    const factor = multiply(number(coefficient), productOf(factors.filter((other) => other !== own)));
    const key = runKey(own.base, algebra);
    append(groups, key, { sum: own.base, factor });
  }
  return add(...rest, ...[...groups.values()].map((parts) => oneSum(parts, algebra)));
}

/** Each sum as the growth of a running total of its terms, so that neighbouring ranges join. */
export function asRunningTotals(expr: Expr, algebra: Algebra): Expr {
  return mapSeries(expr, (series) => {
    if (series.operator !== "sum" || !hasWholeEnds(series, algebra)) return series;
    const { from, to } = series.range;
    if (!infiniteSign(to) && !algebra.shows(relation(lengthOf(series.range), ">=", ZERO))) return series;
    const name = `#total ${keyOf(substituteOne(series.body, series.variable, symbol("#index")))}`;
    const upTo = (end: Expr): Expr => (infiniteSign(end) ? symbol(name) : { kind: "apply", name, args: [end] });
    return subtract(upTo(to), upTo(offset(from, -1)));
  });
}

/** A product is the exponential of a sum where the sums beside it, by having values, show its factors positive. */
export function withProductsAsSums<T extends Expr>(expr: T, algebra: Algebra): T {
  const all = seriesIn([expr]);
  return mapSeries(expr, (series) => {
    if (series.operator !== "product" || (series.range && infiniteSign(series.range.to))) return series;
    const neighbours = all.filter((other) => runKey(other, algebra) === runKey(series, algebra));
    const { run, bodies } = sharedRun([series, ...neighbours], [], algebra);
    return run.inside.shows(relation(bodies[0], ">", ZERO))
      ? call("exp", run.node("sum", call("log", bodies[0])))
      : series;
  });
}
