import { literalValue, relation, ZERO } from "./build.ts";
import { functionNamed } from "./functions/table.ts";
import { distinctTrees } from "./key.ts";
import type { Rational } from "./rational.ts";
import { boundBy, childrenOf } from "./traverse.ts";
import type { Condition, Expr } from "./tree.ts";

function powerDomain(base: Expr, exponent: Rational | undefined): Condition[] {
  if (!exponent) return [];
  if (exponent.denominator % 2n === 0n) return [relation(base, exponent.sign < 0 ? ">" : ">=", ZERO)];
  return exponent.sign < 0 ? [relation(base, "!=", ZERO)] : [];
}

/** What a node asks of its children's values in order to be real. */
export function ownDomain(expr: Expr): Condition[] {
  if (expr.kind === "divide") return [relation(expr.denominator, "!=", ZERO)];
  if (expr.kind === "power") return powerDomain(expr.base, literalValue(expr.exponent));
  if (expr.kind !== "call") return [];
  const degree = expr.name === "root" ? literalValue(expr.args[1]) : undefined;
  if (degree?.sign) return powerDomain(expr.args[0], degree.pow(-1));
  return functionNamed(expr.name).domain?.(...expr.args) ?? [];
}

function collectDomain(expr: Expr, found: Condition[]): Condition[] {
  // A branch, or the body of a binder, need not be defined at the point itself.
  if (expr.kind === "cases" || expr.kind === "symbol" || expr.kind === "number") return found;
  const children = childrenOf(expr);
  for (let index = Math.min(1, boundBy(expr).length); index < children.length; index++)
    collectDomain(children[index], found);
  const own = ownDomain(expr);
  if (own.length > 0) found.push(...own);
  return found;
}

/**
 * Conditions that hold wherever the expressions are all defined and real, inner ones first.
 * They are necessary, not sufficient: poles of Gamma, symbolic exponents and convergence are left out.
 */
export function domainOf(exprs: readonly Expr[]): Condition[] {
  const conditions = exprs.reduce((found: Condition[], expr) => collectDomain(expr, found), []);
  const isPlain = (condition: Condition): boolean =>
    condition.kind === "relation" && condition.right === ZERO && literalValue(condition.left)?.sign === 1;
  return distinctTrees(conditions.filter((condition) => !isPlain(condition)));
}
