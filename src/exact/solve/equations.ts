// Equations made ready for solving, and the knowledge that each branch of a move leaves.
import { add, allOf, anyOf, negate, relation, ZERO } from "../../expr/build.ts";
import { opposite } from "../../expr/conditions.ts";
import { keyOf } from "../../expr/key.ts";
import type { Condition, Expr, RelationNode } from "../../expr/tree.ts";
import { differenceOf } from "../order/inequality.ts";
import type { Search } from "../order/search.ts";
import { varies } from "../order/terms.ts";
import type { Branch, Move } from "./moves.ts";
import { isEquation, type Knowledge, knowing, type Solution, tidyCondition, vanishing, withSolution } from "./task.ts";

/** The factors of which one must vanish, or undefined where the equation is an identity and so says nothing. */
export function vanishingFactors(equation: RelationNode, search: Search): Expr[] | undefined {
  const { coefficient, factors } = search.algebra.factor(differenceOf(equation));
  if (coefficient.sign === 0) return undefined;
  const [longest, ...others] = factors
    .flatMap(({ base, exponent }) => (exponent > 0 ? base : []))
    .sort((first, second) => keyOf(second).length - keyOf(first).length);
  const mayVanish = (base: Expr): boolean => !search.glance.isNonZero(base);
  const open = others.filter(mayVanish);
  // Where it alone is left it must vanish, and trying to show that it cannot would most often be wasted.
  const isLastSum = open.length === 0 && longest?.kind === "add" && varies(longest);
  return longest && (isLastSum || mayVanish(longest)) ? [longest, ...open] : open;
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

/** Whether a move made this `... = 0`, and so has already shown it with its terms collected. */
export function isWorkedOut(condition: Condition): boolean {
  return isEquation(condition) && condition.right === ZERO;
}

interface Entered<T extends Knowledge> {
  /** Undefined where the branch is plainly impossible. */
  readonly known?: T;
  /** With its value made tidy. */
  readonly solution?: Solution;
}

export function enter<T extends Knowledge>(known: T, { conditions, guards = [], solution }: Branch): Entered<T> {
  const signGuards = guards.filter(({ operator }) => operator !== "!=");
  if (signGuards.some((guard) => known.search.algebra.shows(opposite(guard)))) return {};
  const guarded = knowing(known, [...guards.filter(varies), ...conditions]);
  if (!solution) return { known: guarded };
  const simple = { ...solution, value: guarded.search.algebra.simplify(solution.value) };
  return { known: withSolution(guarded, simple), solution: simple };
}

/** That one of the branches holds. */
export function statementOf(branches: readonly Branch[], search: Search): Condition {
  const ofBranch = ({ conditions, guards = [], solution }: Branch): Condition => {
    const parts = solution ? [relation(solution.unknown, "=", solution.value)] : conditions;
    const guarded = search.assuming(...guards);
    const written = (part: Condition): Condition => {
      const tidied = tidyCondition(part, guarded);
      return isEquation(tidied) && isWorkedOut(part) ? balanced(differenceOf(tidied)) : tidied;
    };
    return allOf(parts.map(written));
  };
  return anyOf(branches.map(ofBranch));
}
