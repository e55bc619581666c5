// Relations between variables that the normal form does not know. Each rewriting keeps a term's value.

import type { Context } from "../form/context.ts";
import { hasVariable } from "../form/fractions.ts";
import { type Atom, type Term, termOf } from "../ring/term.ts";
import { recurrenceValues } from "../rules/recurrences.ts";
import { asGammas, withPositiveTop } from "./binomials.ts";
import { commonMultiples, reflections } from "./gamma-laws.ts";
import { commonExponents, conjugateRadicands, productBases, sharedDivisors, writtenOutPowers } from "./power-laws.ts";
import type { ZeroTest } from "./trail.ts";
import { valuesOf } from "./trail.ts";

const MAX_COMPARED_ATOMS = 12;

interface Rewriting {
  readonly name: string;
  /** New values for some of the atoms. */
  readonly values: (context: Context, atoms: readonly Atom[], test: ZeroTest) => Map<Atom, Term>;
}

/** Its arguments hold a function or a root, so another normal form may have the same value. */
function isNested(atom: Atom): boolean {
  return atom.args.some((arg) => hasVariable(arg, (part) => part.args.length > 0));
}

function equalArguments({ field }: Context, atoms: readonly Atom[], test: ZeroTest): Map<Atom, Term> {
  const functions = atoms.filter((atom) => atom.args.length > 0).slice(-MAX_COMPARED_ATOMS);
  const isTwin = (first: Atom, second: Atom): boolean =>
    first.head === second.head &&
    first.label === second.label &&
    first.args.length === second.args.length &&
    (isNested(first) || isNested(second)) &&
    first.args.every((arg, at) => test(field.minus(arg, second.args[at])));
  return valuesOf(functions, (atom) => {
    const twin = functions.find((other) => other.id < atom.id && isTwin(other, atom));
    return twin && termOf(twin);
  });
}

function binomials(context: Context, atoms: readonly Atom[]): Map<Atom, Term> {
  return valuesOf(atoms, (atom) => asGammas(context, atom, atoms));
}

/** Tried once each, in this order. */
export const REWRITINGS: readonly Rewriting[] = [
  { name: "negate the top", values: (context, atoms) => valuesOf(atoms, (atom) => withPositiveTop(context, atom)) },
  { name: "write binomials with factorials", values: binomials },
  { name: "distribute powers over products", values: productBases },
  { name: "use the recurrence", values: recurrenceValues },
  { name: "use the multiplication formula", values: commonMultiples },
  { name: "use the recurrence", values: recurrenceValues },
  { name: "use the reflection formula", values: reflections },
  { name: "split off common divisors", values: sharedDivisors },
  { name: "write out the remaining powers", values: writtenOutPowers },
  { name: "multiply conjugate radicands", values: conjugateRadicands },

  { name: "combine exponents", values: commonExponents },
  { name: "compare arguments", values: equalArguments },
];
