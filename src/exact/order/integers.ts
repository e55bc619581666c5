import { add, divide, multiply, number, ONE, relation, subtract, symbol } from "../../expr/build.ts";
import { distinctTrees } from "../../expr/key.ts";
import { mapChildren } from "../../expr/traverse.ts";
import type { Expr, SeriesNode } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, substituteOne } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import { evaluateOperators } from "../calculus/operators.ts";
import { boundsOn } from "./bounds.ts";
import { conditionOf, type Inequality, nonNegative, stepTo } from "./inequality.ts";
import { firstResult, type Method, type Search } from "./search.ts";
import { isTransparent, kernelsOf } from "./terms.ts";

/** The step may need more than the least value gives, so this many are checked on their own. */
const MOST_BASE_CASES = 3;

function growsWith(expr: Expr, name: string): boolean {
  return kernelsOf(expr).some((kernel) => kernel.kind !== "symbol" && dependsOn(kernel, name));
}

/** A sum or product that gains one term as the symbol grows by one, as itself and that term. */
function extended(series: SeriesNode, name: string, search: Search): Expr | undefined {
  const { body, variable, range, operator } = series;
  if (!range || variable === name || dependsOn(body, name) || dependsOn(range.from, name)) return undefined;
  const next = substituteOne(range.to, name, add(symbol(name), ONE));
  const gainsOne = search.algebra.isZero(subtract(next, add(range.to, ONE)));
  if (!gainsOne || !search.glance.shows(relation(next, ">=", range.from))) return undefined;
  return (operator === "sum" ? add : multiply)(series, substituteOne(body, variable, next));
}

function successor(expr: Expr, name: string, search: Search): Expr {
  if (expr.kind !== "symbol" && isTransparent(expr))
    return mapChildren(expr, (child) => successor(child, name, search));
  const longer = expr.kind === "series" ? extended(expr, name, search) : undefined;
  return longer ?? substituteOne(expr, name, add(symbol(name), ONE));
}

/** The goal at the next number is at least a positive multiple of itself. The growth of a term suggests the multiple. */
function carriesOver(goal: Inequality, name: string, search: Search): boolean {
  const { algebra, glance } = search;
  const growing = algebra.termsOf(goal.expr).filter((term) => growsWith(term, name));
  const ratios = growing.flatMap(
    (term) => attempt(() => algebra.simplify(divide(successor(term, name, search), term))) ?? [],
  );
  const next = successor(goal.expr, name, search);
  return distinctTrees([...ratios.filter((ratio) => !growsWith(ratio, name)), ONE]).some(
    (ratio) =>
      glance.defines(ratio) &&
      glance.show({ ...goal, expr: ratio }) &&
      search.show(nonNegative(subtract(next, multiply(ratio, goal.expr)))),
  );
}

function holdsFrom(least: Expr, goal: Inequality, name: string, outside: Search): boolean {
  for (let count = 0; count < MOST_BASE_CASES; count++) {
    const start = add(least, number(count));
    const { expr } = evaluateOperators(substituteOne(goal.expr, name, start), outside.algebra);
    if (!outside.show({ ...goal, expr })) return false;
    const onwards = outside.within(outside.region.assuming([relation(symbol(name), ">=", start)], [name]));
    if (!onwards.glance.defines(goal.expr)) return false;
    if (carriesOver(goal, name, onwards)) return true;
  }
  return false;
}

/** A whole number above -1 is not negative. */
export const byWholeness: Method = (goal, search) => {
  if (goal.strict || !search.algebra.isInteger(goal.expr)) return undefined;
  const steps = search.shallower.show({ expr: add(goal.expr, ONE), strict: true });
  return steps && [...steps, stepTo("round to a whole number", goal, search.algebra)];
};

export const byInduction: Method = (goal, search) => {
  const { algebra } = search;
  const recurs = (name: string): boolean => algebra.isInteger(symbol(name)) && growsWith(goal.expr, name);
  return firstResult([...freeSymbols(goal.expr)].filter(recurs), (name) => {
    const least = boundsOn(symbol(name), search).lower.find(({ value }) => algebra.isInteger(value))?.value;
    if (!least || !holdsFrom(least, goal, name, search.forgetting(name).shallower)) return undefined;
    return [stepTo("use induction", goal, algebra, [conditionOf(nonNegative(subtract(symbol(name), least)))])];
  });
};

/** Clearing denominators would put a factor before the sum, and then it no longer cancels in the step. */
export const byInductionOnSums: Method = (goal, search) =>
  kernelsOf(goal.expr).some(({ kind }) => kind === "series") ? byInduction(goal, search) : undefined;
