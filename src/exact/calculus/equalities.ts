// Equations between integrals that were not evaluated.

import { add, infiniteSign, ONE, relation, ZERO } from "../../expr/build.ts";
import { differentiate } from "../../expr/differentiate.ts";
import { domainOf } from "../../expr/domain.ts";
import { nodesOf, rewriteUp } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { isAntiderivative } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import type { Algebra } from "../algebra/interface.ts";
import type { Step } from "../proof.ts";
import { nearby } from "./derivative.ts";
import { minus } from "./forms/arithmetic.ts";
import { hasOnlyIsolatedKinks } from "./forms/kinks.ts";
import { combined } from "./integrals/combination.ts";
import { evaluateOperators } from "./operators.ts";
import { hasNoJumps } from "./ranges/continuity.ts";
import { asOneSum } from "./termwise.ts";

const WORK_FOR_COMBINING = 8000;

/** The steps that show two sides equal once their operators are evaluated. */
function byEvaluating(left: Expr, right: Expr, algebra: Algebra): Step[] | undefined {
  const { expr, moves } = evaluateOperators(relation(left, "=", right), algebra);
  const isUnconditional = moves.every(({ conditions = [] }) => conditions.every((each) => algebra.shows(each)));
  if (expr.kind !== "relation" || !isUnconditional) return undefined;
  const last = algebra.showEqual(expr.left, expr.right);
  return (
    last && [...moves.map((each): Step => ({ move: each.move, statement: () => each.expr as Condition })), ...last]
  );
}

function byCombining(left: Expr, right: Expr, algebra: Algebra): Step[] | undefined {
  const first = algebra.budget.capped(WORK_FOR_COMBINING, () => combined(minus(left, right), algebra));
  const rest = first && byEvaluating(first.expr, ZERO, algebra);
  return rest && [{ move: first.move, statement: () => relation(first.expr, "=", ZERO) }, ...rest];
}

/** A sum stays under the sign of the derivative, as an endless one needs more than the rules. */
function slopeOf(expr: Expr, variable: string): Expr {
  if (expr.kind === "add") return add(...expr.terms.map((term) => slopeOf(term, variable)));
  return asOneSum(expr) ? { kind: "derivative", body: expr, variable, order: 1 } : differentiate(expr, variable);
}

/** A side that jumps is no antiderivative, whatever its slope elsewhere. */
function upToConstant(left: Expr, right: Expr, variable: string, algebra: Algebra): Step[] | undefined {
  const explicit = rewriteUp(minus(left, right), (node) => (isAntiderivative(node) ? ONE : node));
  const integrands = [left, right].flatMap((side) => nodesOf(side).filter(isAntiderivative)).map(({ body }) => body);
  const around = nearby(algebra.assuming(domainOf(integrands)), variable);
  if (!hasNoJumps(explicit, variable, algebra) || !hasOnlyIsolatedKinks(explicit, variable, around)) return undefined;
  const [first, second] = [left, right].map((side) => slopeOf(side, variable));
  const rest = byEvaluating(first, second, nearby(algebra, variable));
  return rest && [{ move: "differentiate both sides", statement: () => relation(first, "=", second) }, ...rest];
}

/**
 * The steps that show two sides with integrals in them equal: up to a constant where they hold antiderivatives,
 * and otherwise by bringing the integrals to one range.
 */
export function showCalculusEqual(left: Expr, right: Expr, algebra: Algebra): Step[] | undefined {
  const antiderivatives = [left, right].flatMap((side) => nodesOf(side).filter(isAntiderivative));
  const [variable, ...others] = new Set(antiderivatives.map((node) => node.variable));
  if (infiniteSign(left) || infiniteSign(right) || others.length > 0) return undefined;
  return attempt(() => (variable ? upToConstant(left, right, variable, algebra) : byCombining(left, right, algebra)));
}
