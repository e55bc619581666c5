// Equations made ready for solving, and the knowledge that each branch of a move leaves.
import { add, allOf, anyOf, negate, relation } from "../../expr/build.ts";
import { opposite } from "../../expr/conditions.ts";
import type { Condition, Expr, RelationNode } from "../../expr/tree.ts";
import { attempt } from "../../support/errors.ts";
import { differenceOf } from "../order/inequality.ts";
import type { Search } from "../order/search.ts";
import type { Branch, Move } from "./moves.ts";
import { isEquation, type Knowledge, knowing, type Solution, tidyCondition, vanishing, withSolution } from "./task.ts";

/** The factors of which one must vanish, or undefined where the equation is an identity and so says nothing. */
export function vanishingFactors(equation: RelationNode, search: Search): Expr[] | undefined {
  const { coefficient, factors } = search.algebra.factor(differenceOf(equation));
  if (coefficient.sign === 0) return undefined;
  const open = factors
    .filter(({ base, exponent }) => exponent > 0 && search.algebra.signsOf(base).zero)
    .map(({ base }) => base);
  return open.length > 1 ? open.filter((base) => !search.glance.isNonZero(base)) : open;
}

export function factorMove(factors: readonly Expr[]): Move {
  return { name: "factor", branches: factors.map((factor) => ({ conditions: [vanishing(factor)] })) };
}

/** `zero = 0` with each term on the side where it has a plus sign. */
export function balanced(zero: Expr): RelationNode {
  const terms = zero.kind === "add" ? zero.terms : [zero];
  const isSubtracted = (term: Expr): boolean => term.kind === "negate";
  return relation(
    add(...terms.filter((term) => !isSubtracted(term))),
    "=",
    add(...terms.filter(isSubtracted).map(negate)),
  );
}

export interface Entered<T extends Knowledge> {
  /** Undefined where the branch is plainly impossible. */
  readonly known?: T;
  /** With its value made tidy. */
  readonly solution?: Solution;
}

export function enter<T extends Knowledge>(known: T, { conditions, guards = [], solution }: Branch): Entered<T> {
  const isShown = (guard: Condition): boolean | undefined => attempt(() => known.search.algebra.shows(guard));
  if (guards.some((guard) => isShown(opposite(guard)))) return {};
  const guarded = knowing(known, [...guards.filter((guard) => !isShown(guard)), ...conditions]);
  if (!solution) return { known: guarded };
  const simple = { ...solution, value: guarded.search.algebra.simplify(solution.value) };
  return { known: withSolution(guarded, simple), solution: simple };
}

/** That one of the branches holds. */
export function statementOf(branches: readonly Branch[], search: Search): Condition {
  const ofBranch = ({ conditions, guards = [], solution }: Branch): Condition => {
    const parts = solution ? [relation(solution.unknown, "=", solution.value)] : conditions;
    const guarded = search.assuming(...guards);
    const tidied = parts.map((part) => tidyCondition(part, guarded));
    return allOf(tidied.map((part) => (!solution && isEquation(part) ? balanced(differenceOf(part)) : part)));
  };
  return anyOf(branches.map(ofBranch));
}
