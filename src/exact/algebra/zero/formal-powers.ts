// The laws of exponents hold wherever every power is defined, even at a base that is negative or 0.
// The variables made here need have no value, so nothing but a formal 0 may be read from the result.
import { Rational } from "../../../expr/rational.ts";
import type { Context } from "../form/context.ts";
import { hasVariable, isPrimeRadicand, piecesOf } from "../form/fractions.ts";
import { NEGATIVE } from "../form/sign-set.ts";
import { type Atom, isZeroTerm, monic, over, type Term, termOf } from "../ring/term.ts";
import { moveTo, type Tactic } from "./trail.ts";

/** A base that holds a relation, such as `|x| - x`, may be 0 on a whole interval. */
function isSplittable({ head, fold, args }: Atom): boolean {
  if (head !== "power" || fold || isZeroTerm(args[0])) return false;
  const hasRelation = (atom: Atom): boolean => atom.fold !== undefined && !isPrimeRadicand(atom);
  return args[0].powers.every(({ atom }) => !atom.terms || !hasVariable(termOf(atom), hasRelation));
}

function formalPower(context: Context, base: Term, exponent: Term): Term {
  const { field } = context;
  const ofPiece = (piece: Term): Term => {
    if (piece.powers.length > 0) return termOf(field.atom("formal", [base, monic(piece.powers)]), piece.coefficient);
    if (piece.coefficient.isInteger || !(context.signs(base) & NEGATIVE)) return context.raise(base, piece);
    const root = field.atom("formal", [base], { fold: { period: Rational.ONE, value: base } });
    return field.folded(termOf(root, piece.coefficient));
  };
  return field.product(piecesOf(field, exponent).map(ofPiece));
}

export const byExponentLaws: Tactic = (context, polynomial) => {
  const { field } = context;
  if (!polynomial.some((term) => hasVariable(term, isSplittable))) return undefined;
  const split = (term: Term): Term =>
    term.powers.reduce((result, { atom, exponent }) => {
      if (!isSplittable(atom) || !exponent.isInteger) return result;
      const value = field.raised(formalPower(context, atom.args[0], atom.args[1]), exponent.numerator);
      return field.times(over(result, termOf(atom, exponent)), value);
    }, term);
  return isZeroTerm(field.sum(polynomial.map(split))) ? [moveTo(context, "add exponents", polynomial)] : undefined;
};
