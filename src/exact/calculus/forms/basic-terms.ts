import { call, divide, HALF, literalValue, number, ONE } from "../../../expr/build.ts";
import { functionNamed } from "../../../expr/functions/table.ts";
import { keyOf } from "../../../expr/key.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import { boundBy, childrenOf, mapChildren } from "../../../expr/traverse.ts";
import type { Expr } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import { GaveUp } from "../../../support/errors.ts";

function asBasic(node: Expr, variable: string): Expr {
  if (node.kind === "power") {
    return node.base.kind === "constant" && node.base.name === "e" ? call("exp", node.exponent) : node;
  }
  if (node.kind !== "call") return node;
  const [base, degree] = node.args;
  if (node.name === "sqrt") return { kind: "power", base, exponent: HALF };
  if (node.name === "root") {
    const whole = literalValue(degree);
    return { kind: "power", base, exponent: whole?.sign ? number(whole.pow(-1)) : divide(ONE, degree) };
  }
  const { reduced } = functionNamed(node.name);
  return reduced ? inBasicTerms(reduced(...node.args), variable) : node;
}

/** With the variable only under powers and under functions that have no reduced form, so that few rules are needed. */
export function inBasicTerms(expr: Expr, variable: string): Expr {
  if (!dependsOn(expr, variable)) return expr;
  return asBasic(
    mapChildren(expr, (child) => inBasicTerms(child, variable)),
    variable,
  );
}

/** The distinct parts that depend on the variable, outer ones first, without those inside binders. */
export function varyingParts(expr: Expr, variable: string): Expr[] {
  const parts = new Map<string, Expr>();
  const visit = (node: Expr): void => {
    if (!dependsOn(node, variable) || parts.has(keyOf(node))) return;
    parts.set(keyOf(node), node);
    if (boundBy(node).length === 0) childrenOf(node).forEach(visit);
  };
  visit(expr);
  return [...parts.values()];
}

/** A function call or a power that is not a whole one: what keeps an expression from being a rational function. */
export function isKernel(expr: Expr): boolean {
  if (expr.kind === "power") return !literalValue(expr.exponent)?.isInteger;
  return expr.kind === "call" || expr.kind === "apply";
}

/** Replaces parts from the outside in, where `replacement` gives something for them. */
export function replaceParts(expr: Expr, variable: string, replacement: (part: Expr) => Expr | undefined): Expr {
  if (!dependsOn(expr, variable)) return expr;
  if (boundBy(expr).length > 0) throw new GaveUp("a part is under another operator");
  return replacement(expr) ?? mapChildren(expr, (child) => replaceParts(child, variable, replacement));
}

/** A node whose value can change suddenly. */
export function isJump(expr: Expr): boolean {
  return expr.kind === "cases" || isCallOf(expr, "sign", "floor", "ceiling");
}

/** How far from a rational function: each function or radicand counts once, and once more for each around it. */
export function intricacyOf(expr: Expr, variable: string): number {
  const kernels = varyingParts(expr, variable).filter(isKernel);
  const shapeOf = (kernel: Expr): string => keyOf(kernel.kind === "power" ? { ...kernel, exponent: HALF } : kernel);
  const insides = new Map(kernels.map((kernel) => [shapeOf(kernel), kernel]));
  return [...insides.values()].reduce(
    (total, kernel) => total + varyingParts(kernel, variable).filter(isKernel).length,
    0,
  );
}
