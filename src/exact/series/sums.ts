import { add, infiniteSign, multiply, relation, ZERO } from "../../expr/build.ts";
import { nodesOf } from "../../expr/traverse.ts";
import type { Expr, SeriesNode } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import { isDefined } from "../algebra/definedness.ts";
import { byFourierSeries } from "./fourier.ts";
import { byKnownSeries } from "./known-series.ts";
import { byRationalSeries } from "./rational-series.ts";
import { type BoundedRun, isBounded, type LimitAtInfinity, type Run, type Setting, type Value } from "./run.ts";
import { byKernel, piecesOf, productOf, type Summand, summandOf, varyingPart, wholeOf } from "./summands.ts";
import { byAntidifference, byShiftedPieces, polynomialSum } from "./telescoping.ts";

/** The closed forms that were found, and what stays under a sign of summation. Together they make the whole. */
export interface Parts {
  readonly closed: readonly Value[];
  readonly open: readonly Expr[];
}

type Rule = (summand: Summand, run: BoundedRun, setting: Setting) => Value | undefined;

const FINITE_RULES: readonly Rule[] = [byKnownSeries, byAntidifference];
const INFINITE_RULES: readonly Rule[] = [byKnownSeries, byRationalSeries, byFourierSeries, byAntidifference];

function firstValue(rules: readonly Rule[], summand: Summand, run: BoundedRun, setting: Setting): Value | undefined {
  for (const rule of rules) {
    const value = attempt(() => rule(summand, run, setting));
    if (value) return value;
  }
  return undefined;
}

function closedForm(
  group: readonly Summand[],
  run: BoundedRun,
  limit: LimitAtInfinity,
  isAlone: boolean,
): Value | undefined {
  const isPolynomial = group.every(
    ({ rational, kernel }) => kernel.length === 0 && rational.every(({ exponent }) => exponent > 0),
  );
  if (isPolynomial) return run.isInfinite ? undefined : polynomialSum(add(...group.map(wholeOf)), run);
  const summand = group.length === 1 ? group[0] : summandOf(add(...group.map(wholeOf)), run);
  const { constant } = summand;
  if (run.outside.isZero(constant)) return { expr: ZERO, move: "cancel the terms" };

  const value = firstValue(run.isInfinite ? INFINITE_RULES : FINITE_RULES, summand, run, {
    mustConverge: isAlone,
    limit,
  });
  if (!value) return undefined;
  const whole = multiply(constant, value.expr);
  const expr = attempt(() => run.outside.assuming(value.conditions ?? []).simplify(whole)) ?? whole;
  if (!value.conditions?.length || run.outside.shows(relation(constant, "!=", ZERO))) return { ...value, expr };
  // With a factor of 0 in front, the whole converges whatever the rest does.
  const isUsed = relation(constant, "!=", ZERO);
  const guarded: Expr = { kind: "cases", branches: [{ value: expr, condition: isUsed }, { value: ZERO }] };
  return { expr: isDefined(value.expr, run.outside) ? expr : guarded, move: value.move };
}

/** The index that comes first in the alphabetically first entry to hold either. */
function comesFirst(inner: string, outer: string, body: Expr): boolean {
  const positionIn = (indices: readonly Expr[], name: string): number => {
    const position = indices.findIndex((index) => dependsOn(index, name));
    return position < 0 ? indices.length : position;
  };
  const entries = nodesOf(body).flatMap((node) =>
    node.kind === "indexed"
      ? [{ name: node.name, gap: positionIn(node.indices, outer) - positionIn(node.indices, inner) }]
      : [],
  );
  const first = entries
    .filter(({ gap }) => gap !== 0)
    .reduce<(typeof entries)[number] | undefined>(
      (best, entry) => (best && best.name <= entry.name ? best : entry),
      undefined,
    );
  const isUnanimous = entries.every(({ name, gap }) => name !== first?.name || gap * first.gap >= 0);
  return first !== undefined && isUnanimous && first.gap > 0;
}

/** Two finite sums over independent ranges are nested in one fixed order. */
function inFixedOrder(piece: Summand, run: Run): SeriesNode | undefined {
  const sums = piece.kernel.filter(({ base }) => base.kind === "series");
  const [{ base: inner, exponent } = { base: ZERO, exponent: 0 }] = sums;
  if (sums.length !== 1 || exponent !== 1 || inner.kind !== "series" || inner.operator !== "sum" || run.isInfinite)
    return undefined;
  const others = productOf([...piece.rational, ...piece.kernel.filter((factor) => factor !== sums[0])]);
  const ends = inner.range ? [inner.range.from, inner.range.to] : [];
  const own = run.range ? [run.range.from, run.range.to] : [];
  if (
    ends.some((end) => run.varies(end) || infiniteSign(end)) ||
    [others, ...own].some((part) => dependsOn(part, inner.variable))
  )
    return undefined;
  const body = multiply(others, inner.body);
  return comesFirst(inner.variable, run.variable, body) ? { ...inner, body: run.node("sum", body) } : undefined;
}

function openSum(piece: Summand, run: Run): Expr {
  return multiply(piece.constant, inFixedOrder(piece, run) ?? run.node("sum", varyingPart(piece)));
}

/** For a run that is not empty. */
export function sumParts(body: Expr, run: Run, limit: LimitAtInfinity): Parts {
  const pieces = piecesOf(body, run);
  if (!isBounded(run)) return { closed: [], open: pieces.map((piece) => openSum(piece, run)) };
  const groups = byKernel(pieces);
  const closed: Value[] = [];
  const left: Summand[] = [];
  for (const group of groups) {
    const value = attempt(() => closedForm(group, run, limit, groups.length === 1));
    if (value) closed.push(value);
    else left.push(...group);
  }
  const telescoped = attempt(() => byShiftedPieces(left, run, limit));
  if (telescoped) return { closed: [...closed, telescoped], open: [] };
  // The pieces of a convergent series need not converge, nor need what a factor of 0 multiplies.
  const isSplit =
    !run.isInfinite ||
    (left.length <= 1 && left.every(({ constant }) => run.outside.shows(relation(constant, "!=", ZERO))));
  if (isSplit) return { closed, open: left.map((piece) => openSum(piece, run)) };
  return { closed, open: [run.node("sum", closed.length === 0 ? body : add(...left.map(wholeOf)))] };
}
