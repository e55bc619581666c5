import type { Context } from "../form/context.ts";
import { replaceVariables } from "../form/context.ts";
import { hasVariable, variablesOf } from "../form/fractions.ts";
import { NEGATIVE } from "../form/sign-set.ts";
import { atomsOf } from "../ring/polynomial.ts";
import { type Atom, constant, isZeroTerm, negated, ONE_TERM, rationalOf, type Term } from "../ring/term.ts";
import { binomialAsGammas, throughGammas } from "../rules/binomials.ts";
import { withRecurrences } from "../rules/recurrences.ts";
import { moveTo, type Tactic } from "./trail.ts";

/** A Gamma function that occurs has a value, which may show that a top is no pole. */
export function asGammas(
  context: Context,
  { head, args: [top, bottom] }: Atom,
  atoms: readonly Atom[],
): Term | undefined {
  if (head !== "binomial") return undefined;
  const { field } = context;
  const isWitness = (other: Atom): boolean => {
    const gap = other.head === "Gamma" ? rationalOf(field.minus(field.plus(top, ONE_TERM), other.args[0])) : undefined;
    return !!gap?.isInteger && gap.sign >= 0;
  };
  return atoms.some(isWitness) ? throughGammas(context, top, bottom) : binomialAsGammas(context, top, bottom);
}

/**
 * With its bottom held fixed, a binomial coefficient is continuous in its top.
 * So a formal identity that holds away from the poles of Gamma holds at them too.
 */
export const byContinuityInTops: Tactic = (context, polynomial) => {
  const atoms = atomsOf(polynomial);
  const binomials = atoms.filter((atom) => atom.head === "binomial");
  const isPlain = (term: Term): boolean => !hasVariable(term, (atom) => atom.head !== "symbol");
  if (
    binomials.length === 0 ||
    !atoms.every((atom) => atom.head === "symbol" || (atom.head === "binomial" && atom.args.every(isPlain)))
  )
    return undefined;
  const held = binomials.flatMap(({ args }) => variablesOf(args[1]));
  if (!binomials.every(({ args }) => hasVariable(args[0], (atom) => !held.includes(atom)))) return undefined;
  const generic = context.withoutFacts();
  const asQuotients = replaceVariables(generic, generic.field.fromPolynomial(polynomial), ({ head, args }) =>
    head === "binomial" ? throughGammas(generic, args[0], args[1]) : undefined,
  );
  return isZeroTerm(withRecurrences(generic, asQuotients))
    ? [moveTo(context, "compare as polynomials in the top", polynomial)]
    : undefined;
};

/** Negates a top that starts with a minus sign, which holds for every integer bottom. */
export function withPositiveTop(context: Context, { head, args: [top, bottom] }: Atom): Term | undefined {
  if (head !== "binomial" || top.coefficient.sign > 0 || !context.isInteger(bottom) || !(context.signs(top) & NEGATIVE))
    return undefined;
  const mirrored = context.field.sum([bottom, negated(top), constant(-1)]);
  return context.field.times(context.raise(constant(-1), bottom), context.apply("binomial", mirrored, bottom));
}
