// Tactics that show some facts to be impossible together.

import { number, relation } from "../../expr/build.ts";
import { opposite, withoutTolerance } from "../../expr/conditions.ts";
import type { Condition } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import { byLinearArithmetic } from "../order/combination.ts";
import { differenceOf, nonNegative } from "../order/inequality.ts";
import type { Search } from "../order/search.ts";
import { sharesSymbol } from "../order/terms.ts";
import { isEquation, type Tactic, VACUOUS } from "./task.ts";

const MOST_FACTS_TO_DENY = 6;
const MOST_DEPTH = 2;

/** Whether the other facts show one of the `suspects` false. */
function deniesAny(suspects: readonly Condition[], search: Search): boolean {
  const denies = (level: Search): boolean | undefined =>
    suspects.some((fact) => level.within(level.region.without([fact])).shows(opposite(fact))) || undefined;
  return search.at(Math.min(search.depth, MOST_DEPTH)).deepening(denies) ?? false;
}

/** The newest facts are those that a branch brought. */
export function isImpossible(search: Search): boolean {
  if (search.region.samples.areWitnessed) return false;
  if (byLinearArithmetic(nonNegative(number(-1)), search)) return true;
  return deniesAny(search.algebra.facts.toReversed().slice(0, MOST_FACTS_TO_DENY), search);
}

export const asImpossible: Tactic = ({ equations, search, isCase }) =>
  isCase && isImpossible(search.assuming(...equations)) ? VACUOUS : undefined;

/** Where the goal fails, a known fact does too. This gets from `f(x) > c` or `f(x) = c` to a claim about `x`. */
export const byContraposition: Tactic = ({ goal, equations, search }) => {
  if (goal.kind === "logic" || goal.operator === "!=" || (isEquation(goal) && equations.length === 0)) return undefined;
  const failures =
    isEquation(goal) && !goal.tolerance
      ? (["<", ">"] as const).map((operator) => relation(goal.left, operator, goal.right))
      : [opposite(withoutTolerance(goal))];
  const names = freeSymbols(goal);
  const isTelling = (fact: Condition): boolean =>
    fact.kind === "relation" &&
    fact.operator !== "!=" &&
    differenceOf(fact).kind !== "symbol" &&
    sharesSymbol(fact, names);
  const known = search.assuming(...equations);
  const suspects = known.algebra.facts.filter(isTelling).toReversed().slice(0, MOST_FACTS_TO_DENY);
  const isRuledOut = (failure: Condition): boolean => {
    const failing = known.assuming(failure);
    return !failing.region.samples.areWitnessed && deniesAny(suspects, failing);
  };
  if (suspects.length === 0 || !failures.every(isRuledOut)) return undefined;
  return { steps: [{ move: "suppose not, and reach a contradiction", statement: () => goal }] };
};
