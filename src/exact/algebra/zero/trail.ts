import type { Context } from "../form/context.ts";
import type { Polynomial } from "../ring/polynomial.ts";
import { type Atom, negated, type Term } from "../ring/term.ts";

/** One move of a zero test, with the equation that it leads to. */
export interface Move {
  readonly name: string;
  readonly sides: () => readonly Term[];
}

/** The moves that show a term to be 0. */
export type Trail = readonly Move[];

export type ZeroTest = (term: Term) => Trail | undefined;

/** A way to show that a polynomial is 0. It may put simpler terms to the test. */
export type Tactic = (context: Context, polynomial: Polynomial, test: ZeroTest) => Trail | undefined;

/** A move that leads to `polynomial = 0`, with the negative terms moved across and each side then changed. */
export function moveTo(
  { field }: Context,
  name: string,
  polynomial: Polynomial,
  change: (side: Term) => Term = (side) => side,
): Move {
  const side = (sign: number): Term =>
    field.fromPolynomial(polynomial.filter((term) => term.coefficient.sign === sign));
  return { name, sides: () => [change(side(1)), change(negated(side(-1)))] };
}

/** New values for some of the atoms. */
export function valuesOf(atoms: readonly Atom[], value: (atom: Atom) => Term | undefined): Map<Atom, Term> {
  const values = new Map<Atom, Term>();
  for (const atom of atoms) {
    const found = value(atom);
    if (found) values.set(atom, found);
  }
  return values;
}
