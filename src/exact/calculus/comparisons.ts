// Relations that follow from what stands under their operators, whatever the values of those are.

import { INFINITY, infiniteSign, number, relation, symbol, ZERO } from "../../expr/build.ts";
import { isComparison, SIGNS_WHERE_TRUE } from "../../expr/conditions.ts";
import { sameTree } from "../../expr/key.ts";
import { hasOperator } from "../../expr/kinds.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Expr, LimitNode, SeriesNode } from "../../expr/tree.ts";
import { dependsOn, isAntiderivative, substituteOne } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import { isDefined } from "../algebra/definedness.ts";
import type { Algebra, Signs } from "../algebra/interface.ts";
import type { Rewrite } from "../rewrite.ts";
import { cancellingMove, type Evaluate } from "../series/equations/cancellation.ts";
import { groupedSums } from "../series/equations/merging.ts";
import type { Run } from "../series/terms/run.ts";
import { algebraInside } from "./binders.ts";
import { minus, negative, over, plus, tidy } from "./forms/arithmetic.ts";
import { inBasicTerms } from "./forms/basic-terms.ts";
import { showsAtMost } from "./forms/parameters.ts";
import { combined, joinedIntegrals } from "./integrals/combination.ts";
import type { Definite } from "./integrals/definite.ts";
import { convergesAt, isConvergent } from "./ranges/convergence.ts";
import { orderedPiece, overPieces } from "./ranges/piece.ts";
import { signOn } from "./ranges/signs.ts";
import { smoothOn } from "./ranges/smooth.ts";

/** The signs that a value may have. */
type Possible = readonly number[];

const ANY: Possible = [-1, 0, 1];

function listed({ negative, zero, positive }: Signs): Possible {
  return ANY.filter((_, at) => [negative, zero, positive][at]);
}

function ofTotal(parts: readonly Possible[]): Possible {
  const [below, above] = [-1, 1].map((sign) => parts.some((part) => part.includes(sign)));
  return listed({
    negative: below,
    zero: (below && above) || parts.every((part) => part.includes(0)),
    positive: above,
  });
}

function ofIntegral(integral: Definite, algebra: Algebra): Possible {
  const whole = orderedPiece(integral, algebra);
  if (!whole) return ANY;
  const { from, to } = whole;
  const integrand = from === integral.range.from ? integral.body : negative(integral.body);
  const plain = listed(whole.inside.signsOf(integrand));
  const byPieces = (): Possible => overPieces(whole, (piece) => signOn(smoothOn(integrand, piece), piece));
  const signs = (plain.length > 1 && attempt(byPieces)) || plain;
  const mayBeEmpty = whole.isBounded && algebra.signsOf(minus(to, from)).zero;
  return ofTotal([mayBeEmpty ? [...signs, 0] : signs]);
}

function byIntegrands(gap: Expr, algebra: Algebra): Possible {
  const found = joinedIntegrals(gap, algebra);
  if (!found) return ANY;
  const { integrals, separate, rest, known } = found;
  if (hasOperator(rest) || !separate.every((each) => isConvergent(each, known))) return ANY;
  const apart = ofTotal([...integrals.map((each) => ofIntegral(each, known)), listed(known.signsOf(rest))]);
  const [only] = integrals;
  if (apart.length < ANY.length || integrals.length !== 1 || known.isZero(rest)) return apart;
  // What stands beside one integral is spread evenly over its range.
  const height = tidy(over(rest, minus(only.range.to, only.range.from)), known);
  return isDefined(height, known) ? ofIntegral({ ...only, body: plus(only.body, height) }, known) : ANY;
}

function ofSum(body: Expr, { range, isInfinite, inside, outside }: Run): Possible {
  const signs = listed(inside.signsOf(body));
  const hasTerms = !range || isInfinite || showsAtMost(range.from, range.to, outside);
  return ofTotal([hasTerms ? signs : [...signs, 0]]);
}

function byTerms(gap: Expr, algebra: Algebra): Possible {
  const { sums, rest } = groupedSums(gap, algebra);
  const hasValue = ({ body, variable, range }: SeriesNode): boolean =>
    !range ||
    !infiniteSign(range.to) ||
    convergesAt(inBasicTerms(body, variable), variable, INFINITY, "below", algebra.forgetting(variable));
  if (sums.length === 0 || hasOperator(rest) || !sums.every(({ parts }) => parts.every(({ sum }) => hasValue(sum))))
    return ANY;
  return ofTotal([...sums.map(({ body, run }) => ofSum(body, run)), listed(algebra.signsOf(rest))]);
}

const BY_SIGNS = { "compare the integrands": byIntegrands, "compare the sums term by term": byTerms };

/**
 * An inequality that is shown to hold, as one between the sign of its sides' difference and zero.
 * Convergence is shown first, since sides without values would compare just as well.
 */
export function bySigns(claim: Expr, algebra: Algebra): Rewrite | undefined {
  if (claim.kind !== "relation" || claim.operator === "=" || someNode(claim, isAntiderivative)) return undefined;
  const { left, operator, right } = claim;
  if (!isComparison(operator) || !someNode(claim, ({ kind }) => kind === "integral" || kind === "series"))
    return undefined;
  for (const [move, method] of Object.entries(BY_SIGNS)) {
    const signs = attempt(() => method(minus(left, right), algebra)) ?? ANY;
    const isShown = signs.every((sign) => SIGNS_WHERE_TRUE[operator].includes(sign));
    if (isShown && signs.length > 0) return { expr: relation(number(signs.find(Boolean) ?? 0), operator, ZERO), move };
  }
  return undefined;
}

/** Limits are equal, also where they are infinite, if in the end their bodies are. */
function hasEqualBodies(left: LimitNode, right: LimitNode, algebra: Algebra, evaluate: Evaluate): boolean {
  if (!sameTree(left.target, right.target) || left.side !== right.side || dependsOn(right, left.variable)) return false;
  const body = minus(left.body, substituteOne(right.body, right.variable, symbol(left.variable)));
  const near = algebraInside({ ...left, body }, 0, algebra);
  const isZero = (gap: Expr | undefined): boolean => !!gap && near.isZero(evaluate(gap, near));
  return isZero(attempt(() => combined(body, near))?.expr) || isZero(body);
}

function moveThatEquates(left: Expr, right: Expr, algebra: Algebra, evaluate: Evaluate): string | undefined {
  if (left.kind === "limit" && right.kind === "limit") {
    return hasEqualBodies(left, right, algebra, evaluate) ? "subtract what stands under the two limits" : undefined;
  }
  const gap = minus(left, right);
  const joined = attempt(() => combined(gap, algebra));
  if (joined) return algebra.isZero(joined.expr) ? joined.move : undefined;
  return cancellingMove(gap, algebra, (same) => same);
}

/** An equation that is shown to hold with its operators as they stand, for where only some of them have closed forms. */
export function asWritten(claim: Expr, algebra: Algebra, evaluate: Evaluate): Rewrite | undefined {
  if (claim.kind !== "relation" || claim.operator !== "=" || someNode(claim, isAntiderivative)) return undefined;
  const move = moveThatEquates(claim.left, claim.right, algebra, evaluate);
  return move ? { expr: relation(ZERO, "=", ZERO), move } : undefined;
}
