import { add, INFINITY, infiniteSign, negate, ONE, relation, subtract, symbol, ZERO } from "../../expr/build.ts";
import { sameTree } from "../../expr/key.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Expr, Range, SeriesNode } from "../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import type { Algebra } from "../algebra/interface.ts";
import type { Rewrite } from "../rewrite.ts";
import { infiniteProduct } from "./closed-forms/infinite-products.ts";
import { finiteProduct } from "./closed-forms/products.ts";
import { sumParts } from "./closed-forms/sums.ts";
import { holdsWhenEmpty, identityOf, impliedByEnds } from "./emptiness.ts";
import { splitAtKink } from "./kinks.ts";
import {
  isBounded,
  joined,
  type LimitAtInfinity,
  lengthOf,
  type Parts,
  Run,
  smallInteger,
  withWholeEnds,
} from "./terms/run.ts";

/** Up to this many terms are written out before any rule is tried. */
const FEW_TERMS = 12;
const MAX_WRITTEN_TERMS = 2000;

function rewriteOf(node: SeriesNode, { closed, open }: Parts): Rewrite {
  const moves = new Set(closed.map(({ move }) => move));
  const apart = node.operator === "sum" ? "use the linearity of the sum" : "take the product factor by factor";
  return {
    expr: joined(node.operator, [...closed.map(({ expr }) => expr), ...open]),
    move: moves.size > 0 && (open.length === 0 || closed.length > 1) ? [...moves].join(", and ") : apart,
    conditions: closed.flatMap(({ conditions = [] }) => conditions),
  };
}

function partsOf({ operator, body }: SeriesNode, run: Run, limit: LimitAtInfinity): Parts {
  if (operator === "sum") return sumParts(body, run, limit);
  return isBounded(run) && run.isInfinite ? infiniteProduct(body, run, limit) : finiteProduct(body, run);
}

function byRules(node: SeriesNode, algebra: Algebra, limit: LimitAtInfinity): Rewrite | undefined {
  const { range } = node;
  const hasTerms = range && !infiniteSign(range.to) ? relation(range.to, ">=", range.from) : undefined;
  const mayBeEmpty = hasTerms !== undefined && !algebra.shows(hasTerms);
  const filled = algebra.assuming(mayBeEmpty ? [hasTerms] : []);
  const run = Run.of(node, filled.assuming(range ? impliedByEnds(node, range, filled) : []));
  const parts = partsOf(node, run, limit);
  const rewrite = rewriteOf(node, parts);
  if (isSameSeries(rewrite.expr, node, run)) return undefined;
  if (!mayBeEmpty || !range || holdsWhenEmpty(node, parts, range, algebra)) return rewrite;
  const branches = [{ value: rewrite.expr, condition: hasTerms }, { value: identityOf(node) }];
  return { expr: { kind: "cases", branches }, move: rewrite.move };
}

/** A series that only had its term rewritten is left alone, so that evaluation comes to rest. */
function isSameSeries(result: Expr, node: SeriesNode, run: Run): boolean {
  if (result.kind !== "series" || result.operator !== node.operator) return false;
  const ends = result.range ? [result.range.from, result.range.to] : [];
  if (ends.length !== run.ends.length || !ends.every((end, at) => sameTree(end, run.ends[at]))) return false;
  // With no range, the index names the set.
  if (result.variable !== node.variable && (!node.range || run.varies(result.body))) return false;
  const body = substituteOne(result.body, result.variable, run.index);
  const anyIndex = run.outside.forgetting(node.variable).assuming([], [node.variable]);
  return sameTree(body, node.body) || anyIndex.isZero(subtract(body, node.body));
}

/** A sum that runs down to minus infinity, as sums that run up. */
function mirrored(node: SeriesNode, { to }: Range): Rewrite {
  const body = substituteOne(node.body, node.variable, negate(symbol(node.variable)));
  const move = "count the negative indices upward";
  if (!infiniteSign(to)) return { expr: { ...node, body, range: { from: negate(to), to: INFINITY } }, move };
  const negatives = { ...node, body, range: { from: ONE, to } };
  return { expr: add({ ...node, range: { from: ZERO, to } }, negatives), move };
}

function writtenOut(node: SeriesNode, range: Range, count: number, algebra: Algebra): Rewrite {
  const terms = Run.of(node, algebra).termsFrom(node.body, range.from, Math.max(count, 0));
  return {
    expr: joined(node.operator, terms),
    move: count > 0 ? "write out the terms" : "see that there are no terms",
  };
}

function evaluate(node: SeriesNode, known: Algebra, limit: LimitAtInfinity): Rewrite | undefined {
  const { range } = node;
  if (!range) return byRules(node, known, limit);
  if (infiniteSign(range.from) < 0 && infiniteSign(range.to) >= 0 && node.operator === "sum")
    return mirrored(node, range);
  const algebra = withWholeEnds(range, known);
  if (!algebra || [range.from, range.to].some((end) => dependsOn(end, node.variable))) return undefined;
  const run = Run.of(node, algebra);
  const halves = isBounded(run) ? splitAtKink(node, run) : undefined;
  if (halves || run.isInfinite) return halves ?? byRules(node, algebra, limit);
  const count = algebra.shows(relation(range.to, "<", range.from))
    ? 0
    : smallInteger(lengthOf(range), algebra, MAX_WRITTEN_TERMS);
  if (count !== undefined && count <= FEW_TERMS) return writtenOut(node, range, count, algebra);
  const rewrite = attempt(() => byRules(node, algebra, limit));
  const isClosed = rewrite && !someNode(rewrite.expr, ({ kind }) => kind === "series");
  return isClosed || count === undefined ? rewrite : writtenOut(node, range, count, algebra);
}

/**
 * A sum or product in closed form as far as that goes, with constants taken out of what stays.
 * The result may hold new sums to evaluate. A sum with no range is taken to have terms.
 */
export function evaluateSeries(node: SeriesNode, algebra: Algebra, limit: LimitAtInfinity): Rewrite[] {
  const rewrite = attempt(() => evaluate(node, algebra, limit));
  return rewrite ? [rewrite] : [];
}
