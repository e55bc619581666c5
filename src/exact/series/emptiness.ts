// The rules take a run to have terms. These say what follows from that, and what holds without it.
import { infiniteSign, literalValue, ONE, relation, subtract, ZERO } from "../../expr/build.ts";
import { domainOf } from "../../expr/domain.ts";
import { boundBy, childrenOf, rewriteUp } from "../../expr/traverse.ts";
import type { Condition, Expr, PowerNode, Range, SeriesNode } from "../../expr/tree.ts";
import { freeSymbols, substituteOne } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import { isDefined } from "../algebra/definedness.ts";
import type { Algebra } from "../algebra/interface.ts";
import type { Parts } from "./terms/run.ts";
import { joined, lengthOf } from "./terms/run.ts";

export function identityOf({ operator }: SeriesNode): Expr {
  return operator === "sum" ? ZERO : ONE;
}

/** What the first and last terms' being defined says of the other symbols. */
export function impliedByEnds({ body, variable }: SeriesNode, range: Range, algebra: Algebra): Condition[] {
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

/** Whether parts that were found for a run with terms are also right for an empty one. */
export function holdsWhenEmpty(node: SeriesNode, { closed, open }: Parts, range: Range, algebra: Algebra): boolean {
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
