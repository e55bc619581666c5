import { dependsOn } from "../../expr/variables.ts";
import type { Field } from "./form/field.ts";
import { expansionOf } from "./form/fractions.ts";
import { writeAtom } from "./form/write.ts";
import {
  type Atom,
  exponentOf,
  holds,
  isZeroTerm,
  monic,
  over,
  type Power,
  type Term,
  termOf,
  ZERO_TERM,
} from "./ring/term.ts";

const MAX_DEGREE = 512n;

function mentions(field: Field, atom: Atom, unknown: Atom): boolean {
  return unknown.head === "symbol" ? dependsOn(writeAtom(field, atom), unknown.label) : holds(termOf(atom), unknown);
}

/** From degree 0 up, where the term is a polynomial in the unknown. Its newest atom decides each piece's degree. */
export function coefficientsIn(field: Field, term: Term, unknown: Term): Term[] | undefined {
  const lead = unknown.powers.findLast(({ atom }) => !atom.isConstant) ?? unknown.powers.at(-1);
  if (!lead || lead.atom.terms) return undefined;
  if (isZeroTerm(term)) return [ZERO_TERM];
  const holdsUnknown = ({ atom }: Power): boolean => mentions(field, atom, lead.atom);
  const outside = monic(term.powers.filter((power) => !holdsUnknown(power)));
  const { polynomial, reciprocal } = expansionOf(field, over(term, outside));
  // Dividing `sqrt(y)` by the unknown `sqrt(x y)` would bring a pole that the term does not have.
  const isNewPole = ({ atom, exponent }: Power): boolean =>
    exponent.sign < 0 &&
    !atom.isConstant &&
    atom.head !== "exp" &&
    ![reciprocal, ...polynomial].some(({ powers }) => exponentOf(powers, atom).sign < 0);
  const byDegree: Term[][] = [];
  for (const piece of polynomial) {
    const degree = exponentOf(piece.powers, lead.atom).over(lead.exponent);
    if (!degree.isInteger || degree.sign < 0 || degree.numerator > MAX_DEGREE) return undefined;
    const rest = field.times(field.over(piece, field.raised(unknown, degree.numerator)), reciprocal);
    if (rest.powers.some((power) => holdsUnknown(power) || isNewPole(power))) return undefined;
    while (byDegree.length <= degree.numerator) byDegree.push([]);
    byDegree[Number(degree.numerator)].push(rest);
  }
  return byDegree.map((parts) => field.times(outside, field.sum(parts)));
}
