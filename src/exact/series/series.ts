import {
  add,
  INFINITY,
  infiniteSign,
  literalValue,
  negate,
  ONE,
  relation,
  subtract,
  symbol,
  ZERO,
} from "../../expr/build.ts";
import { domainOf } from "../../expr/domain.ts";
import { sameTree } from "../../expr/key.ts";
import { boundBy, childrenOf, rewriteUp, someNode } from "../../expr/traverse.ts";
import type { Condition, Expr, PowerNode, Range, SeriesNode } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, substituteOne } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import { isDefined } from "../algebra/definedness.ts";
import type { Algebra } from "../algebra/interface.ts";
import type { Rewrite } from "../rewrite.ts";
import { productParts } from "./products.ts";
import { joined, type LimitAtInfinity, lengthOf, Run, smallInteger, withWholeEnds } from "./run.ts";
import { type Parts, sumParts } from "./sums.ts";

/** Up to this many terms are written out before any rule is tried. */
const FEW_TERMS = 12;
const MAX_WRITTEN_TERMS = 2000;

function identityOf({ operator }: SeriesNode): Expr {
  return operator === "sum" ? ZERO : ONE;
}

/** What the first and last terms' being defined says of the other symbols. */
function impliedByEnds({ body, variable }: SeriesNode, range: Range, algebra: Algebra): Condition[] {
  const ends = [range.from, range.to].filter((end) => !infiniteSign(end));
  const terms = ends.flatMap((end) => attempt(() => substituteOne(body, variable, end)) ?? []);
  const isPole = (node: Expr): node is PowerNode =>
    node.kind === "power" && !literalValue(node.exponent) && algebra.shows(relation(node.exponent, "<", ZERO));
  const bases = terms
    .flatMap(evaluatedNodes)
    .filter(isPole)
    .map(({ base }) => relation(base, "!=", ZERO));
  return [...domainOf(terms), ...bases].filter((condition) => freeSymbols(condition).size > 0);
}

/** The nodes that must have values wherever the expression has. */
function evaluatedNodes(expr: Expr): Expr[] {
  return expr.kind === "cases" || boundBy(expr).length > 0 ? [] : [expr, ...childrenOf(expr).flatMap(evaluatedNodes)];
}

function rewriteOf(node: SeriesNode, { closed, open }: Parts): Rewrite {
  const moves = new Set(closed.map(({ move }) => move));
  const apart = node.operator === "sum" ? "use the linearity of the sum" : "take the product factor by factor";
  return {
    expr: joined(node.operator, [...closed.map(({ expr }) => expr), ...open]),
    move: moves.size > 0 && (open.length === 0 || closed.length > 1) ? [...moves].join(", and ") : apart,
    conditions: closed.flatMap(({ conditions = [] }) => conditions),
  };
}

/** Whether parts that were found for a run with terms are also right for an empty one. */
function holdsWhenEmpty(node: SeriesNode, { closed, open }: Parts, range: Range, algebra: Algebra): boolean {
  const isJustEmpty = algebra.shows(relation(lengthOf(range), ">=", ZERO));
  if (!isJustEmpty && closed.length > 0) return false;
  const empty = algebra.assuming([relation(lengthOf(range), isJustEmpty ? "=" : "<=", ZERO)]);
  const value = joined(
    node.operator,
    closed.map(({ expr }) => expr),
  );
  const isSameRun = (part: Expr): part is SeriesNode => part.kind === "series" && part.range === range;
  const emptied = open.map((part) => rewriteUp(part, (inner) => (isSameRun(inner) ? identityOf(inner) : inner)));
  return [value, ...emptied].every((part) => isDefined(part, empty)) && empty.isZero(subtract(value, identityOf(node)));
}

function byRules(node: SeriesNode, algebra: Algebra, limit: LimitAtInfinity): Rewrite | undefined {
  const { range, body } = node;
  const hasTerms = range && !infiniteSign(range.to) ? relation(range.to, ">=", range.from) : undefined;
  const mayBeEmpty = hasTerms !== undefined && !algebra.shows(hasTerms);
  const filled = algebra.assuming(mayBeEmpty ? [hasTerms] : []);
  const run = Run.of(node, filled.assuming(range ? impliedByEnds(node, range, filled) : []));
  const parts = (node.operator === "sum" ? sumParts : productParts)(body, run, limit);
  const rewrite = rewriteOf(node, parts);
  if (isSameSeries(rewrite.expr, node, run)) return undefined;
  if (!mayBeEmpty || !range || holdsWhenEmpty(node, parts, range, algebra)) return rewrite;
  const branches = [{ value: rewrite.expr, condition: hasTerms }, { value: identityOf(node) }];
  return { expr: { kind: "cases", branches }, move: rewrite.move };
}

/** A series that only had its term rewritten is left alone, so that evaluation comes to rest. */
function isSameSeries(result: Expr, node: SeriesNode, run: Run): boolean {
  if (result.kind !== "series" || result.operator !== node.operator) return false;
  const isSameRun =
    result.range && node.range
      ? sameTree(result.range.from, node.range.from) && sameTree(result.range.to, node.range.to)
      : result.range === node.range;
  if (!isSameRun) return false;
  const body =
    result.variable === node.variable
      ? result.body
      : node.range && !dependsOn(result.body, node.variable) && substituteOne(result.body, result.variable, run.index);
  return (
    !!body &&
    (sameTree(body, node.body) ||
      run.outside.forgetting(node.variable).assuming([], [node.variable]).isZero(subtract(body, node.body)))
  );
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
  if (infiniteSign(range.to)) return byRules(node, algebra, limit);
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
