// Questions about a node that several stages ask.
import { infiniteSign } from "./build.ts";
import { someNode } from "./traverse.ts";
import type { CallNode, Expr } from "./tree.ts";

const OPERATORS: ReadonlySet<Expr["kind"]> = new Set([
  "derivative",
  "integral",
  "increment",
  "series",
  "limit",
  "extremum",
  "measure",
]);

const CIRCULAR: ReadonlySet<string> = new Set(["sin", "cos", "tan", "cot", "sec", "csc"]);

const PIECEWISE: ReadonlySet<string> = new Set(["abs", "sign", "floor", "ceiling", "min", "max"]);

/** It takes more than arithmetic on the values of its children. */
export function isOperator({ kind }: Expr): boolean {
  return OPERATORS.has(kind);
}

export function hasOperator(expr: Expr): boolean {
  return someNode(expr, isOperator);
}

export function isCallOf(expr: Expr, ...names: string[]): expr is Expr & { kind: "call" } {
  return expr.kind === "call" && names.includes(expr.name);
}

export function isMoment(expr: Expr): expr is CallNode {
  return isCallOf(expr, "expectation", "variance", "covariance");
}

export function isCircular(node: Expr): boolean {
  return node.kind === "call" && CIRCULAR.has(node.name);
}

export function isPiecewise(node: Expr): boolean {
  return node.kind === "cases" || (node.kind === "call" && PIECEWISE.has(node.name));
}

export function isRounding(expr: Expr): boolean {
  return isCallOf(expr, "floor", "ceiling");
}

export function isInfiniteSeries(node: Expr): boolean {
  return (
    node.kind === "series" &&
    node.range !== undefined &&
    !!(infiniteSign(node.range.from) || infiniteSign(node.range.to))
  );
}

/** The ends of a sum, product or search over integers. */
export function endsOfRun(node: Expr): Expr[] {
  const isRun = node.kind === "series" || (node.kind === "extremum" && node.over === "integers");
  return isRun && node.range ? [node.range.from, node.range.to] : [];
}
