// In dy/dx the symbol y is a function of x, although nothing has said so.

import { relation, symbol } from "../expr/build.ts";
import { carryOut } from "../expr/differentiate.ts";
import { keyOf } from "../expr/key.ts";
import { isPiecewise } from "../expr/kinds.ts";
import { expressionsOf, type Problem, rewriteProblem } from "../expr/problem.ts";
import { boundBy, mapChildren, nodesOf, nodesOfAll, rewriteUp, someNode } from "../expr/traverse.ts";
import type { ApplyNode, Condition, Expr } from "../expr/tree.ts";
import { printLatex } from "../latex/print.ts";
import { GaveUp } from "../support/errors.ts";

/** The symbol that a derivative such as dy/dx, or d/dt of it, is taken of. */
function dependentIn(node: Expr): string | undefined {
  if (node.kind !== "derivative") return undefined;
  return node.body.kind === "symbol"
    ? node.body.name === node.variable
      ? undefined
      : node.body.name
    : dependentIn(node.body);
}

export function isDependentDerivative(node: Expr): boolean {
  return dependentIn(node) !== undefined;
}

function highestOrder(expr: Expr): number {
  const orderOf = (node: Expr): number => (node.kind === "derivative" ? node.order + orderOf(node.body) : 0);
  return Math.max(0, ...nodesOf(expr).map(orderOf));
}

/** An equation between functions holds for their derivatives too, as in implicit differentiation. */
function withDerivatives(premise: Condition, variables: readonly string[], order: number): Condition[] {
  if (premise.kind !== "relation" || premise.operator !== "=" || order <= 0) return [premise];
  if (!someNode(premise, (node) => node.kind === "apply")) return [premise];
  const derived = variables.map((variable) => {
    const [left, right] = [premise.left, premise.right].map(
      (body): Expr => ({ kind: "derivative", body, variable, order: 1 }),
    );
    return relation(left, "=", right);
  });
  return [premise, ...derived.flatMap((next) => withDerivatives(next, variables, order - 1))];
}

export function withDependentsApplied(problem: Problem): Problem {
  const variablesOf = new Map<string, Set<string>>();
  for (const node of nodesOfAll(expressionsOf(problem))) {
    const name = dependentIn(node);
    if (name && node.kind === "derivative")
      variablesOf.set(name, new Set([...(variablesOf.get(name) ?? []), node.variable]));
  }
  const variables = [...new Set([...variablesOf.values()].flatMap((names) => [...names]))];
  // In a chain rule, u of du/dx is also the variable of dy/du, and nothing says how y depends on x.
  if (variables.some((name) => variablesOf.has(name)))
    throw new GaveUp("it does not say which symbols depend on which");
  const apply = (expr: Expr, hidden: readonly string[]): Expr => {
    if (expr.kind === "integral" && variablesOf.has(expr.variable)) return expr;
    // A partial derivative in x holds dx/dt fixed, and is taken at x(t).
    if (expr.kind === "derivative" && !expr.at && variablesOf.has(expr.variable))
      return apply({ ...expr, at: symbol(expr.variable) }, hidden);
    const own = expr.kind === "symbol" && !hidden.includes(expr.name) ? variablesOf.get(expr.name) : undefined;
    if (expr.kind === "symbol" && own) return { kind: "apply", name: expr.name, args: [...own].map(symbol) };
    const inner = isDependentDerivative(expr) ? [] : [...hidden, ...boundBy(expr)];
    let position = 0;
    return mapChildren(expr, (child) => apply(child, position++ === 0 ? inner : hidden));
  };
  const applied = rewriteProblem(problem, (part) => apply(part, []) as Condition);
  const order = Math.min(3, highestOrder(problem.goal));
  return {
    ...applied,
    premises: applied.premises.flatMap((premise) => withDerivatives(premise, variables, order - highestOrder(premise))),
  };
}

/**
 * At one point, a function's value and its derivatives are independent numbers. As symbols, premises can be
 * solved for them. Returns the problem unchanged where a function is used at more than one point.
 */
export function withValuesAsSymbols(problem: Problem): Problem {
  const isUnknown = (node: Expr): node is ApplyNode => node.kind === "apply" && !problem.functions?.has(node.name);
  if (![...problem.premises, ...problem.assumptions].some((part) => someNode(part, isUnknown))) return problem;
  // The rules give no slope at a kink, so carrying them out there would drop points from the claim.
  const isLeft = (node: Expr): boolean => someNode(node, isPiecewise) && !someNode(node, isUnknown);
  const worked = rewriteProblem(problem, (part) =>
    rewriteUp(part, (node) =>
      node.kind === "derivative" && !isLeft(node) ? carryOut(node.body, node.variable, node.order, node.at) : node,
    ),
  );
  const nodes = nodesOfAll(expressionsOf(worked));
  const uses = nodes.filter(isUnknown);
  const points = new Set(uses.map(({ name, args }) => `${name} ${args.map(keyOf)}`));
  const isAtOnePoint = points.size === new Set(uses.map(({ name }) => name)).size;
  if (!isAtOnePoint || nodes.some((node) => ("variable" in node || node.kind === "set") && someNode(node, isUnknown)))
    return problem;
  return rewriteProblem(worked, (part) =>
    rewriteUp(part, (node) => (isUnknown(node) ? symbol(printLatex(node)) : node)),
  );
}
