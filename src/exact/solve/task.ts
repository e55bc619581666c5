import { infiniteSign, relation, ZERO } from "../../expr/build.ts";
import { conjunctsOf, isComparison, opposite, relationsIn, withoutTolerance } from "../../expr/conditions.ts";
import { domainOf } from "../../expr/domain.ts";
import { distinctTrees, sameTree } from "../../expr/key.ts";
import { childrenOf, mapChildren, nodesOf, someNode } from "../../expr/traverse.ts";
import type { Condition, Expr, RelationNode } from "../../expr/tree.ts";
import { dependsOn, isAntiderivative, substituteOne } from "../../expr/variables.ts";
import { GaveUp } from "../../support/errors.ts";
import { tidy } from "../order/inequality.ts";
import type { Search } from "../order/search.ts";
import { isTransparent, replacePart } from "../order/terms.ts";
import type { Step } from "../proof.ts";

/** What is known at some stage of an argument. The equations are kept apart from the facts, to be used up. */
export interface Knowledge {
  readonly equations: readonly RelationNode[];
  readonly search: Search;
}

export interface Task extends Knowledge {
  readonly goal: Condition;
  /** It is one case among several, so its facts may well be impossible. */
  readonly isCase?: boolean;
}

/** A value for a symbol, or for another part such as `f(x)`. */
export interface Solution {
  readonly unknown: Expr;
  readonly value: Expr;
}

export interface Argument {
  readonly steps: readonly Step[];
  /** The goal holds because no point meets the facts. */
  readonly isVacuous?: boolean;
  /** Conditions, found on the way, without which the claim has no meaning. */
  readonly required?: readonly Condition[];
}

/** One way to show a task's goal. `show` is for the tasks that it sets. */
export type Tactic = (task: Task, show: Show) => Argument | typeof HOPELESS | undefined;

export type Show = (task: Task) => Argument | undefined;

/** A tactic's answer where no other is worth trying. */
export const HOPELESS = "hopeless";

export const VACUOUS: Argument = { steps: [], isVacuous: true };

export const FALSE: Condition = { kind: "logic", operator: "or", operands: [] };

export function isEquation(condition: Condition): condition is RelationNode {
  return condition.kind === "relation" && condition.operator === "=";
}

export function vanishing(expr: Expr): RelationNode {
  return relation(expr, "=", ZERO);
}

/** As a value, and not as the end of a range or the target of a limit. */
export function hasInfinity(expr: Expr): boolean {
  return infiniteSign(expr) !== 0 || (isTransparent(expr) && childrenOf(expr).some(hasInfinity));
}

export function hasAntiderivative(expr: Expr): boolean {
  return someNode(expr, isAntiderivative);
}

/** The parts that compare real numbers. To leave out the others only weakens what is known. */
export function usableParts(conditions: readonly Condition[]): Condition[] {
  const isUsable = (part: Condition): boolean =>
    relationsIn(part).every(({ operator }) => isComparison(operator)) && !hasInfinity(part) && !hasAntiderivative(part);
  const parts = conditions.flatMap(conjunctsOf).filter(isUsable);
  return distinctTrees(parts.map((part) => (part.kind === "relation" ? withoutTolerance(part) : part)));
}

export function knowing<T extends Knowledge>(known: T, conditions: readonly Condition[]): T {
  const parts = conditions.flatMap(conjunctsOf);
  return {
    ...known,
    equations: distinctTrees([...known.equations, ...parts.filter(isEquation)]),
    search: known.search.assuming(...parts.filter((part) => !isEquation(part))),
  };
}

export function tidyCondition(condition: Condition, search: Search): Condition {
  return mapChildren(condition, (part) =>
    part.kind === "logic" || part.kind === "relation" ? tidyCondition(part, search) : tidy(part, search.algebra),
  );
}

/** Values that each hold the next unknown twice would double the size again and again. */
const MOST_NODES_PUT_IN = 20_000;

export function withValue<T extends Expr>(expr: T, { unknown, value }: Solution): T {
  if (unknown.kind === "symbol" && !dependsOn(expr, unknown.name)) return expr;
  const places = nodesOf(expr).filter((node) => sameTree(node, unknown)).length;
  if (places * nodesOf(value).length > MOST_NODES_PUT_IN) throw new GaveUp("a substitution makes the claim too large");
  return unknown.kind === "symbol" ? substituteOne(expr, unknown.name, value) : replacePart(expr, unknown, value);
}

/** With the unknown gone from the equations and facts, or undefined where its value contradicts a fact. */
export function withSolution<T extends Knowledge>(known: T, solution: Solution): T | undefined {
  const { unknown, value } = solution;
  const { facts } = known.search.algebra;
  const isSymbol = unknown.kind === "symbol";
  const rest = isSymbol ? known.search.forgetting(unknown.name) : known.search;
  const moved = facts
    .filter((fact) => (isSymbol ? dependsOn(fact, unknown.name) : withValue(fact, solution) !== fact))
    .map((fact) => withValue(fact, solution));
  const open = [...domainOf([value]), ...moved].filter((fact) => !rest.algebra.shows(fact));
  if (open.some((fact) => rest.algebra.shows(opposite(fact)))) return undefined;
  const equations = known.equations.map((equation) => withValue(equation, solution));
  return { ...known, equations, search: rest.assuming(...open) };
}
