// From a problem's context to what an argument starts out knowing.

import { domainOf } from "../../expr/domain.ts";
import { hasOperator } from "../../expr/kinds.ts";
import type { Context } from "../../expr/problem.ts";
import { namesOfKind } from "../../expr/problem.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { Budget } from "../../support/budget.ts";
import { type Effort, LIMITS } from "../effort.ts";
import { startSearch } from "../order/order.ts";
import { isEquation, type Knowledge, usableParts } from "./task.ts";

const NOT_SCALAR: ReadonlySet<Expr["kind"]> = new Set(["matrix", "tuple", "plusMinus", "distribution"]);

/** Whether every part is a real number that exact reasoning may treat as one. */
export function isRealScalar(expr: Expr, { types, functions }: Context): boolean {
  return !someNode(expr, (node) => {
    if (node.kind === "constant") return node.name === "i";
    if (node.kind !== "symbol" && node.kind !== "indexed" && node.kind !== "apply") return NOT_SCALAR.has(node.kind);
    const type = types.get(node.name)?.kind;
    if (node.kind === "apply" && functions?.has(node.name)) return true;
    return type === "complex" || type === "random" || (type === "array" && node.kind !== "indexed");
  });
}

/** A claim speaks only of points at which all its expressions are defined, so their domains are among the facts. */
export function knowledgeOf(
  { assumptions, premises, types }: Context,
  goals: readonly Condition[],
  effort: Effort,
): Knowledge {
  const { work, depth } = LIMITS[effort];
  // The domain of a part with an operator in it is read off once that has been evaluated.
  const domain = domainOf([...assumptions, ...premises, ...goals]).filter((need) => !hasOperator(need));
  const conditions = usableParts([...assumptions, ...premises, ...domain]);
  const integers = namesOfKind(types, "integer");
  const facts = conditions.filter((condition) => !isEquation(condition));
  return { equations: conditions.filter(isEquation), search: startSearch(facts, integers, new Budget(work), depth) };
}
