// Variables whose arguments differ by an integer are written through one of them.
import { append } from "../../../support/collections.ts";
import { type Context, replaceVariables } from "../form/context.ts";
import type { Field } from "../form/field.ts";
import { canonical, hasVariable, piecesOf, variablesOf } from "../form/fractions.ts";
import { type Atom, constant, type Term, termKey, termOf } from "../ring/term.ts";
import { binomialAsGammas } from "./binomials.ts";
import { GAMMA_FAMILY, MAX_SHIFT, risingProduct } from "./gamma.ts";

interface Member {
  readonly atom: Atom;
  /** The integer part of the constant in its argument. */
  readonly offset: bigint;
}

const RECIPROCAL = "reciprocalGamma";

function hasRecurrence(atom: Atom): boolean {
  return atom.head in GAMMA_FAMILY || atom.head === RECIPROCAL || (atom.head === "power" && !atom.fold);
}

function stepping(atom: Atom): Term {
  return atom.args[atom.args.length - 1];
}

function kindOf(atom: Atom): string {
  if (atom.head === "power") return termKey(atom.args[0]);
  return atom.head === RECIPROCAL ? "Gamma" : atom.head;
}

/** Each from its lowest member up. */
function familiesOf(field: Field, atoms: readonly Atom[]): Member[][] {
  const families = new Map<string, Member[]>();
  for (const atom of atoms) {
    const offset =
      piecesOf(field, stepping(atom))
        .find((piece) => piece.powers.length === 0)
        ?.coefficient.floor() ?? 0n;
    const key = `${kindOf(atom)} ${termKey(canonical(field, field.minus(stepping(atom), constant(offset))))}`;
    append(families, key, { atom, offset });
  }
  return [...families.values()].map((family) => family.sort((first, second) => Number(first.offset - second.offset)));
}

/**
 * A member that occurs is defined, and so are those above it. The reciprocal of Gamma is defined everywhere,
 * but may be 0, so it is written through its highest member, which needs no division.
 */
function throughAnchor(field: Field, { atom, offset }: Member, anchor: Member): Term {
  const count = offset - anchor.offset;
  const start = stepping(anchor.atom);
  const value = termOf(anchor.atom);
  if (atom.head === "power") return field.times(value, field.raised(atom.args[0], count));
  if (atom.head !== RECIPROCAL) return GAMMA_FAMILY[atom.head].shifted(field, value, start, count);
  const reciprocal = anchor.atom.head === RECIPROCAL ? value : field.raised(value, -1n);
  return field.over(reciprocal, risingProduct(field, start, count));
}

/** The values of those atoms that can be written through another. */
export function recurrenceValues({ field }: Context, atoms: readonly Atom[]): Map<Atom, Term> {
  const values = new Map<Atom, Term>();
  const members = atoms.filter(hasRecurrence);
  for (const family of members.length > 1 ? familiesOf(field, members) : []) {
    const anchor = family.find(({ atom }) => atom.head !== RECIPROCAL) ?? family[family.length - 1];
    for (const member of family) {
      const isNear = member.offset - anchor.offset <= MAX_SHIFT && anchor.offset - member.offset <= MAX_SHIFT;
      if (member !== anchor && isNear) values.set(member.atom, throughAnchor(field, member, anchor));
    }
  }
  return values;
}

export function withRecurrences(context: Context, term: Term): Term {
  if (!hasVariable(term, hasRecurrence)) return term;
  const values = recurrenceValues(context, variablesOf(term));
  return values.size === 0 ? term : replaceVariables(context, term, (atom) => values.get(atom));
}

/** Binomial coefficients are written through Gamma only where fewer functions remain. */
export function withCancelledBinomials(context: Context, term: Term): Term {
  if (!hasVariable(term, (atom) => atom.head === "binomial")) return term;
  const asGammas = replaceVariables(context, term, ({ head, args }) =>
    head === "binomial" ? binomialAsGammas(context, args[0], args[1]) : undefined,
  );
  const result = withRecurrences(context, asGammas);
  const count = (form: Term): number =>
    variablesOf(form).filter((atom) => atom.head === "binomial" || hasRecurrence(atom)).length;
  return count(result) < count(term) && !hasVariable(result, (atom) => atom.head === RECIPROCAL) ? result : term;
}
