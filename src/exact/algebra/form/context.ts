import type { Condition, Expr } from "../../../expr/tree.ts";
import { type Atom, over, type Term, termOf } from "../ring/term.ts";
import type { Field } from "./field.ts";
import type { Interval } from "./interval.ts";
import type { SignSet } from "./sign-set.ts";

/** Normal forms under a set of facts. Each is defined, and equal to its source, wherever that is defined. */
export interface Context {
  readonly field: Field;
  readonly facts: readonly Condition[];
  normal(expr: Expr): Term;
  /** A function of the table, on normal forms. */
  apply(name: string, ...args: Term[]): Term;
  raise(base: Term, exponent: Term): Term;
  signs(term: Term): SignSet;
  range(term: Term): Interval;
  isInteger(term: Term): boolean;
  /** With other facts in place of these, and more symbols known to be integers. */
  withFacts(facts: readonly Condition[], integers?: readonly string[]): Context;
  /** With no facts, and no symbol known to be an integer. */
  withoutFacts(): Context;
}

/** Replaces variables, inside sums too but not inside arguments. It is the same object where none is replaced. */
export function replaceVariables(context: Context, term: Term, replace: (atom: Atom) => Term | undefined): Term {
  const { field } = context;
  const values = new Map<Atom, Term | undefined>();
  const replacementOf = (atom: Atom): Term | undefined => {
    if (!values.has(atom)) values.set(atom, atom.terms ? replacedSum(atom.terms) : replace(atom));
    return values.get(atom);
  };
  const replacedSum = (terms: readonly Term[]): Term | undefined => {
    const parts = terms.map(visit);
    return parts.some((part, at) => part !== terms[at]) ? field.sum(parts) : undefined;
  };
  const visit = (source: Term): Term => {
    let kept = source;
    const factors: Term[] = [];
    for (const { atom, exponent } of source.powers) {
      const value = replacementOf(atom);
      if (!value) continue;
      kept = over(kept, termOf(atom, exponent));
      factors.push(context.raise(value, { coefficient: exponent, powers: [] }));
    }
    return factors.length === 0 ? source : field.product([kept, ...factors]);
  };
  return visit(term);
}
