// Uses the facts that are equations, which the normal form leaves alone.
import type { Expr } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import { attempt } from "../../../support/errors.ts";
import type { Context } from "../form/context.ts";
import { expansionOf } from "../form/fractions.ts";
import { NULL } from "../form/sign-set.ts";
import { writeTerm } from "../form/write.ts";
import { atomsOf, coefficientsOf, divideWithRemainder, type Polynomial } from "../ring/polynomial.ts";
import { type Atom, commonPowers, constant, monic, negated, over, type Term, termOf } from "../ring/term.ts";
import { comparisonsIn } from "../signs/facts.ts";
import type { Change } from "./splits.ts";

function clearedPolynomial({ field }: Context, term: Term): Polynomial {
  const { polynomial } = expansionOf(field, term);
  if (polynomial.length === 0) return polynomial;
  const below = monic(commonPowers(polynomial).filter(({ exponent }) => exponent.sign < 0));
  return polynomial.map((part) => over(part, below));
}

/** Polynomials that are 0 wherever the facts hold. */
export function equationsOf(context: Context): Polynomial[] {
  return comparisonsIn(context.facts).flatMap(({ left, operator, right }) => {
    if (operator !== "=") return [];
    const polynomial = attempt(() =>
      clearedPolynomial(context, context.field.minus(context.normal(left), context.normal(right))),
    );
    return polynomial?.length ? [polynomial] : [];
  });
}

/** The equations of those symbols whose bounds meet. */
export function pinnedSymbols(context: Context, names: Iterable<string>): Polynomial[] {
  const { field } = context;
  return [...names].flatMap((name) => {
    const { low, high } = context.range(field.symbol(name));
    const isPinned = !low.isInfinite && !high.isInfinite && low.value.equals(high.value);
    return isPinned ? [field.multipliedOut(field.minus(field.symbol(name), constant(low.value)))] : [];
  });
}

function solvedFor(context: Context, polynomial: Polynomial, unknown: Atom): Expr | undefined {
  const { field } = context;
  const parts = coefficientsOf(polynomial, unknown)?.map((part) => field.fromPolynomial(part));
  if (parts?.length !== 2 || context.signs(parts[1]) & NULL) return undefined;
  const value = writeTerm(field, negated(field.over(parts[0], parts[1])));
  return dependsOn(value, unknown.label) ? undefined : value;
}

/** One of the symbols, as an equation gives it. Integers come last, because their value does not say that they are. */
export function solvedSymbol(
  context: Context,
  equations: readonly Polynomial[],
  names: ReadonlySet<string>,
): Change | undefined {
  for (const wantsInteger of [false, true]) {
    for (const polynomial of equations) {
      for (const atom of atomsOf(polynomial).filter(({ head, label }) => head === "symbol" && names.has(label))) {
        const value = context.isInteger(termOf(atom)) === wantsInteger && solvedFor(context, polynomial, atom);
        if (value) return { name: atom.label, value };
      }
    }
  }
  return undefined;
}

export function isMultipleOfEquations(context: Context, equations: readonly Polynomial[], term: Term): boolean {
  const reduce = (rest: Polynomial, divisor: Polynomial): Polynomial =>
    divideWithRemainder(rest, divisor, context.field.budget).remainder;
  return [...equations, ...equations].reduce(reduce, clearedPolynomial(context, term)).length === 0;
}
