import { relation, symbol, ZERO } from "../../../expr/build.ts";
import { domainOf } from "../../../expr/domain.ts";
import type { Condition, Expr } from "../../../expr/tree.ts";
import { dependsOn, freeSymbols, substituteOne } from "../../../expr/variables.ts";
import { attempt } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { byCases, type Outcome } from "./parameters.ts";

/** What the parameters must meet for `expr` to have any values at all as the variable moves. */
export function parameterDomain(expr: Expr, variable: string, algebra: Algebra): Condition[] {
  return domainOf([expr]).flatMap((condition) => {
    if (!dependsOn(condition, variable)) return [condition];
    if (condition.kind !== "relation" || condition.operator !== "!=" || condition.right !== ZERO) return [];
    const vanishesWith = (name: string): boolean =>
      name !== variable &&
      algebra.signsOf(symbol(name)).zero &&
      attempt(() => algebra.isZero(substituteOne(condition.left, name, ZERO))) === true;
    return [...freeSymbols(condition)].filter(vanishesWith).map((name) => relation(symbol(name), "!=", ZERO));
  });
}

/** The value of an operator whose body must have values, by cases on its parameters. */
export function operatorByCases<T extends Expr & { body: Expr; variable: string }>(
  node: T,
  algebra: Algebra,
  method: (node: T, algebra: Algebra) => Expr,
): Outcome {
  const outside = algebra.forgetting(node.variable);
  return byCases(node, outside.assuming(parameterDomain(node.body, node.variable, outside)), method);
}
