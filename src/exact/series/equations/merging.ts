// Ways to cancel sums against each other once they are aligned.

import { add, call, infiniteSign, multiply, number, relation, subtract, symbol, ZERO } from "../../../expr/build.ts";
import { domainOf } from "../../../expr/domain.ts";
import { keyOf } from "../../../expr/key.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import { mapChildren } from "../../../expr/traverse.ts";
import type { Expr, SeriesNode } from "../../../expr/tree.ts";
import { freshName, substituteOne } from "../../../expr/variables.ts";
import { append } from "../../../support/collections.ts";
import { isDefined } from "../../algebra/definedness.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { withGammas } from "../terms/gammas.ts";
import { lengthOf, offset, Run } from "../terms/run.ts";
import { productOf } from "../terms/summands.ts";
import { hasWholeEnds, isArithmetic, mapSeries, seriesIn } from "./alignment.ts";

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

interface Multiple {
  readonly sum: SeriesNode;
  readonly factor: Expr;
}

/** Multiples of sums over the same values, and the one term that they make together. */
interface Group {
  readonly parts: readonly Multiple[];
  readonly run: Run;
  readonly body: Expr;
}

function apart(parts: readonly Multiple[]): Expr {
  return add(...parts.map(({ sum, factor }) => multiply(factor, sum)));
}

export function groupedSums(expr: Expr, algebra: Algebra): { sums: Group[]; rest: Expr } {
  const byRun = new Map<string, Multiple[]>();
  const rest: Expr[] = [];
  for (const term of algebra.termsOf(expr)) {
    const { coefficient, factors } = algebra.factor(term);
    const [own, second] = factors.filter(({ base }) => base.kind === "series" && base.operator === "sum");
    if (second || own?.exponent !== 1 || own.base.kind !== "series") {
      rest.push(term);
      continue;
    }
    const factor = multiply(number(coefficient), productOf(factors.filter((other) => other !== own)));
    append(byRun, runKey(own.base, algebra), { sum: own.base, factor });
  }
  const sums: Group[] = [];
  for (const parts of byRun.values()) {
    const factors = parts.map(({ factor }) => factor);
    const { run, bodies } = sharedRun(
      parts.map(({ sum }) => sum),
      factors,
      algebra,
    );
    if (factors.some((factor) => run.varies(factor))) rest.push(apart(parts));
    else sums.push({ parts, run, body: add(...factors.map((factor, at) => multiply(factor, bodies[at]))) });
  }
  return { sums, rest: add(...rest) };
}

function oneSum({ parts, run, body }: Group): Expr {
  if (parts.length === 1) return apart(parts);
  if (run.inside.isZero(body)) return ZERO;
  const asGammas = withGammas(body);
  return run.node("sum", run.inside.simplify(asGammas !== body && isDefined(asGammas, run.inside) ? asGammas : body));
}

/** Multiples of sums over the same values become one sum. */
export function merged(expr: Expr, algebra: Algebra): Expr {
  const { sums, rest } = groupedSums(expr, algebra);
  return add(rest, ...sums.map(oneSum));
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

/** The sum of the logarithms of a product's factors, where the sums beside it, by having values, show those positive. */
function logarithmOf(series: SeriesNode, beside: readonly SeriesNode[], algebra: Algebra): Expr | undefined {
  if (series.operator !== "product" || (series.range && infiniteSign(series.range.to))) return undefined;
  const neighbours = beside.filter((other) => runKey(other, algebra) === runKey(series, algebra));
  const { run, bodies } = sharedRun([series, ...neighbours], [], algebra);
  return run.inside.shows(relation(bodies[0], ">", ZERO)) ? run.node("sum", call("log", bodies[0])) : undefined;
}

export function withProductsAsSums<T extends Expr>(expr: T, algebra: Algebra): T {
  const all = seriesIn([expr]);
  return mapSeries(expr, (series) => {
    const logarithm = logarithmOf(series, all, algebra);
    return logarithm ? call("exp", logarithm) : series;
  });
}

/** Taken apart first, a product would lose what is known only of its whole factors. */
export function withLogarithmsOfProducts<T extends Expr>(expr: T, algebra: Algebra): T {
  const all = seriesIn([expr]);
  const visit = (node: Expr): Expr => {
    if (isCallOf(node, "log") && node.args[0].kind === "series") return logarithmOf(node.args[0], all, algebra) ?? node;
    return isArithmetic(node) ? mapChildren(node, visit) : node;
  };
  return all.some(({ operator }) => operator === "sum") ? (visit(expr) as T) : expr;
}
