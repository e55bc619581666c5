import { attachment } from "../support/attachment.ts";
import { childrenOf } from "./traverse.ts";
import type { Expr } from "./tree.ts";

const keys = attachment<Expr, string>();

function headOf(expr: Expr): string {
  switch (expr.kind) {
    case "plusMinus":
      return `${expr.flipped}`;
    case "constant":
    case "call":
    case "indexed":
    case "numberSet":
    case "distribution":
      return expr.name;
    case "apply":
      return expr.orders?.some(Boolean) ? `${expr.name} ${expr.orders}` : expr.name;
    case "derivative":
      return `${expr.variable} ${expr.order}`;
    case "integral":
    case "increment":
      return expr.variable;
    case "series":
      return `${expr.operator} ${expr.variable}`;
    case "limit":
      return `${expr.variable} ${expr.side}`;
    case "extremum":
      return `${expr.operator} ${expr.variable} ${expr.over}`;
    case "cases":
      return expr.branches.map((branch) => (branch.condition ? "if" : "else")).join();
    case "matrix":
      return `${expr.rows.length}`;
    case "set":
      return expr.variables.join();
    case "relation":
      return expr.tolerance ? `${expr.operator} ${expr.tolerance}` : expr.operator;
    case "setOperation":
    case "measure":
    case "logic":
      return expr.operator;
    default:
      return "";
  }
}

/** Equal for trees that print alike, wherever they were typed. */
export function keyOf(expr: Expr): string {
  if (expr.kind === "number") return expr.decimals ? `${expr.value} to ${expr.decimals}` : expr.value.toString();
  if (expr.kind === "symbol") return `"${expr.name}"`;
  let key = keys.get(expr);
  if (key === undefined) {
    // Unlike `join`, concatenation shares the children's keys, so a deep tree's keys take no more room than the tree.
    key = `${expr.kind}:${headOf(expr)}(`;
    const children = childrenOf(expr);
    for (let index = 0; index < children.length; index++) key += `${keyOf(children[index])},`;
    key += ")";
    keys.set(expr, key);
  }
  return key;
}

export function sameTree(first: Expr, second: Expr): boolean {
  return first === second || (first.kind === second.kind && keyOf(first) === keyOf(second));
}

export function distinctTrees<T extends Expr>(exprs: readonly T[]): T[] {
  if (exprs.length < 2) return [...exprs];
  return [...new Map(exprs.map((expr) => [keyOf(expr), expr])).values()];
}
