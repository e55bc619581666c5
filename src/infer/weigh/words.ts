// Constraints that a text gives only in words, and under which a failing link would hold.

import { number, symbol } from "../../expr/build.ts";
import { distinctTrees } from "../../expr/key.ts";
import { hasOperator, isCallOf } from "../../expr/kinds.ts";
import { childrenOf } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { freeSymbols, substitute, unknownsOf } from "../../expr/variables.ts";
import { seemsToHold } from "../probe/seems.ts";
import { isName, isNumeral, isRationalFunction } from "../shapes.ts";
import type { Failure, Step } from "../step.ts";
import { Case } from "./case.ts";

const MOST_SYMBOLS = 6;
/** The values of an indicator or a projection, of a sign or a reflection, and of a quarter turn. */
const SPECIAL_VALUES: readonly (readonly Expr[])[] = [
  [number(0), number(1)],
  [number(-1), number(1)],
  [{ kind: "constant", name: "i" }],
];

function factorsOf(term: Expr): Expr[] {
  const isSplit = term.kind === "multiply" || term.kind === "negate";
  return isSplit ? childrenOf(term).flatMap(factorsOf) : [term];
}

/** For each mean, sum, covariance or inner product that multiplies a term, the quantities that it is taken of. */
function averagedIn(term: Expr): (readonly Expr[])[] {
  return factorsOf(term).flatMap((factor, index, factors) => {
    if (factor.kind === "power") return isNumeral(factor.exponent) ? averagedIn(factor.base) : [];
    if (factor.kind === "series") return [factorsOf(factor.body)];
    if (isCallOf(factor, "transpose") && index < factors.length - 1)
      return [[...factor.args, ...factors.slice(index + 1)]];
    return isCallOf(factor, "expectation", "covariance", "dot") ? [factor.args.flatMap(factorsOf)] : [];
  });
}

/** The sign of a term that is zero does not matter. */
export function mayFlipVanishingTerm(step: Step, failure: Failure): boolean {
  const { speaksOfZeroMean, speaksOfUnrelated } = step.surroundings;
  const mayVanish = (parts: readonly Expr[]): boolean =>
    parts.every(isName) &&
    distinctTrees(parts).length === parts.length &&
    (parts.length === 1 ? speaksOfZeroMean : speaksOfUnrelated);
  const it = new Case(step, failure);
  return it.standsAlone && !it.isExplicit && it.flippedTerms.flatMap(averagedIn).some(mayVanish);
}

/** Each constraint as its cases: one symbol or all have special values, or two symbols are equal. */
function* simpleConstraints(goal: Expr): Generator<ReadonlyMap<string, Expr>[]> {
  const names = [...freeSymbols(goal)];
  for (const values of isRationalFunction(goal) ? SPECIAL_VALUES : []) {
    for (const name of names) yield values.map((value) => new Map([[name, value]]));
    const mixed = (choice: number): Map<string, Expr> =>
      new Map(names.map((name, index) => [name, values[(choice >> index) % values.length]]));
    if (names.length > 1) yield Array.from({ length: values.length ** names.length }, (_, choice) => mixed(choice));
  }
  for (const [index, name] of names.entries())
    for (const other of names.slice(0, index)) yield [new Map([[name, symbol(other)]])];
}

/** `y^2 = y` is a lost exponent and `a + b = 2a` a wrong letter, unless the words around them say what the symbols are. */
export function holdsUnderSimpleConstraint(step: Step, failure: Failure): boolean {
  const { surroundings } = step;
  const { goal } = failure;
  const it = new Case(step, failure);
  const names = [...freeSymbols(goal)];
  if (hasOperator(goal) || !it.isExplicit || !it.standsAlone || names.length > MOST_SYMBOLS) return false;
  const isSpokenOf =
    surroundings.givesReason ||
    names.some((name) => surroundings.describes(name)) ||
    (surroundings.isAnnounced && it.slip === undefined);
  const holdsIn = (values: ReadonlyMap<string, Expr>): boolean =>
    seemsToHold(substitute(goal, values), { facts: [] }, step);
  return isSpokenOf && [...simpleConstraints(goal)].some((cases) => cases.every(holdsIn));
}

/** A rewriting that is no near miss may well use the reason that is given for it. */
export function mayRestOnReason(step: Step, failure: Failure): boolean {
  const { goal } = failure;
  const isRewriting = unknownsOf(goal).size > 0 && !hasOperator(goal) && !failure.setting.premise;
  return isRewriting && step.surroundings.givesReason && new Case(step, failure).slip === undefined;
}
