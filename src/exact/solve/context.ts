// From a problem's context to what an argument starts out knowing.
import { conjunctsOf, isComparison, relationsIn, withoutTolerance } from "../../expr/conditions.ts";
import { domainOf } from "../../expr/domain.ts";
import { distinctTrees } from "../../expr/key.ts";
import type { Context } from "../../expr/problem.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { Budget } from "../../support/budget.ts";
import { createAlgebra } from "../algebra/algebra.ts";
import type { Algebra } from "../algebra/interface.ts";
import type { Effort } from "../effort.ts";
import { startSearch } from "../order/order.ts";
import { isTransparent } from "../order/terms.ts";
import type { Step } from "../proof.ts";
import { hasAntiderivative, hasInfinity } from "./comparison.ts";
import { evaluated } from "./evaluation.ts";
import { isEquation, type Knowledge } from "./task.ts";

const LIMITS: Record<Effort, { work: number; depth: number }> = {
  quick: { work: 200_000, depth: 4 },
  thorough: { work: 2_000_000, depth: 5 },
};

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

function isUsable(condition: Condition): boolean {
  const isPlain = relationsIn(condition).every(({ operator }) => isComparison(operator));
  return isPlain && !hasInfinity(condition) && !hasAntiderivative(condition);
}

function usableParts(conditions: readonly Condition[]): Condition[] {
  const parts = conditions.flatMap(conjunctsOf).filter(isUsable);
  return distinctTrees(parts.map((part) => (part.kind === "relation" ? withoutTolerance(part) : part)));
}

/** The algebra of some conditions, without their equations. */
export function algebraOf(conditions: readonly Condition[], { types }: Context, budget: Budget): Algebra {
  const integers = [...types].flatMap(([name, { kind }]) => (kind === "integer" ? name : []));
  return createAlgebra(
    usableParts(conditions).filter((part) => !isEquation(part)),
    integers,
    budget,
  );
}

export interface Start {
  readonly known: Knowledge;
  readonly goals: readonly Condition[];
  readonly steps: readonly Step[];
  /** What the goals and premises need in order to have a meaning. */
  readonly conditions: readonly Condition[];
}

/** A claim speaks only of points at which all its expressions are defined, so their domains are among the facts. */
export function startOf(context: Context, goals: readonly Condition[], effort: Effort): Start {
  const { assumptions, premises } = context;
  const { work, depth } = LIMITS[effort];
  const domain = domainOf([...goals, ...premises]);
  const facts = [...assumptions, ...premises, ...domainOf(assumptions), ...domain];
  const equations = [...assumptions, ...premises].flatMap(relationsIn).filter(isEquation);
  const algebra = algebraOf(facts, context, new Budget(work));

  const [newAssumptions, newPremises, newGoals] = [usableParts(assumptions), usableParts(premises), goals].map(
    (conditions) => conditions.map((condition) => evaluated(condition, algebra, equations, effort)),
  );
  const claimed = [...newPremises, ...newGoals];
  const given = usableParts([...newAssumptions, ...newPremises].map(({ condition }) => condition));
  const assumed = [...newAssumptions, ...claimed].flatMap((each) => each.assumed);
  // Facts on operators that have since been evaluated would only be in the way.
  const isPlain = (fact: Condition): boolean => !someNode(fact, (node) => !isTransparent(node));
  const isChanged = [...newAssumptions, ...claimed].some(({ steps }) => steps.length > 0);
  const unchanged = domainOf([...given, ...newGoals.map(({ condition }) => condition)]);
  const current = isChanged
    ? algebraOf([...given, ...facts.filter(isPlain), ...assumed, ...unchanged], context, algebra.budget)
    : algebra;
  const known = { equations: given.filter(isEquation), search: startSearch(current, depth) };
  return {
    known,
    goals: newGoals.map(({ condition }) => condition),
    steps: claimed.flatMap(({ steps }) => steps),
    conditions: distinctTrees([...domain, ...claimed.flatMap(({ required }) => required)]),
  };
}
