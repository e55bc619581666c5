// Other arrangements of one rational function.
import { Rational } from "../../../expr/rational.ts";
import { attempt } from "../../../support/errors.ts";
import { commonDivisor } from "../ring/gcd.ts";
import { atomsOf, divideWithRemainder, exactQuotient, type Polynomial } from "../ring/polynomial.ts";
import {
  type Atom,
  exponentOf,
  isOne,
  isZeroTerm,
  monic,
  negated,
  type Power,
  rationalOf,
  type Term,
  termOf,
} from "../ring/term.ts";
import type { Field } from "./field.ts";

const isSumAbove = ({ atom, exponent }: Power): boolean => atom.terms !== undefined && exponent.sign > 0;
const isSumBelow = ({ atom, exponent }: Power): boolean => atom.terms !== undefined && exponent.sign < 0;

export function isPrimeRadicand(atom: Atom): boolean {
  return atom.head === "radicand" && atom.args[0].powers.length === 0;
}

export function isSquareRootOfPrime({ atom, exponent }: Power): boolean {
  return isPrimeRadicand(atom) && exponent.equals(Rational.HALF);
}

export function numeratorOf(term: Term): Term {
  return { coefficient: term.coefficient, powers: term.powers.filter((power) => power.exponent.sign > 0) };
}

export function denominatorOf(term: Term): Term {
  const below = term.powers.filter((power) => power.exponent.sign < 0);
  return monic(below.map(({ atom, exponent }) => ({ atom, exponent: exponent.negated() })));
}

/** With at most one sum above the line. */
function withNumeratorExpanded(field: Field, term: Term): Term {
  const sums = term.powers.filter(isSumAbove);
  if (sums.length === 0) return term;
  const isExpanded = sums.length === 1 && isOne(sums[0].exponent) && term.powers.every(({ atom }) => !atom.fold);
  if (isExpanded) return term;
  const above = { coefficient: term.coefficient, powers: term.powers.filter((power) => !isSumBelow(power)) };
  const polynomial = field.multipliedOut(above);
  const expanded = field.times(field.fromPolynomial(polynomial), monic(term.powers.filter(isSumBelow)));
  const left = expanded.powers.filter(isSumAbove);
  const isDone = left.length <= 1 && left.every((power) => isOne(power.exponent));
  return isDone ? expanded : withNumeratorExpanded(field, expanded);
}

/** The term as `polynomial * reciprocal`, where the reciprocal holds the sums of the denominator. */
export function expansionOf(field: Field, term: Term): { polynomial: Polynomial; reciprocal: Term } {
  const { coefficient, powers } = withNumeratorExpanded(field, term);
  return {
    polynomial: field.multipliedOut({ coefficient, powers: powers.filter((power) => !isSumBelow(power)) }),
    reciprocal: monic(powers.filter(isSumBelow)),
  };
}

/** Terms that add up to it, with no sum above the line. */
export function piecesOf(field: Field, term: Term): Term[] {
  const { polynomial, reciprocal } = expansionOf(field, term);
  return polynomial.map((piece) => field.times(piece, reciprocal));
}

function splitByCommonDivisor(field: Field, first: Atom, second: Atom): Map<Atom, Term> | undefined {
  if (!first.terms || !second.terms) return undefined;
  const theirs = atomsOf(second.terms);
  if (!atomsOf(first.terms).some((atom) => theirs.includes(atom))) return undefined;
  const divisor = commonDivisor(first.terms, second.terms, field.budget);
  if (divisor.length === 1) return undefined;
  const split = (terms: Polynomial): Term =>
    field.times(field.fromPolynomial(divisor), field.fromPolynomial(exactQuotient(terms, divisor, field.budget) ?? []));
  return new Map([
    [first, split(first.terms)],
    [second, split(second.terms)],
  ]);
}

/** In lowest terms. */
export function cancelled(field: Field, term: Term): Term {
  for (const below of term.powers.filter(isSumBelow)) {
    for (const above of term.powers.filter(isSumAbove)) {
      const splits = splitByCommonDivisor(field, above.atom, below.atom);
      if (!splits) continue;
      const result = field.mapAtoms(term, (atom) => splits.get(atom));
      return cancelled(field, result);
    }
  }
  return term;
}

/** The reciprocal of a sum of square roots of primes, with a rational denominator. */
function rationalisedReciprocal(field: Field, sum: Term): Term | undefined {
  if (rationalOf(sum)) return isZeroTerm(sum) ? undefined : field.raised(sum, -1n);
  const { polynomial } = expansionOf(field, sum);

  const roots = atomsOf(polynomial);
  if (roots.length > 3 || !polynomial.every((term) => term.powers.every(isSquareRootOfPrime))) return undefined;
  const conjugate = field.sum(
    polynomial.map((term) => (exponentOf(term.powers, roots[0]).sign ? negated(term) : term)),
  );
  const rest = rationalisedReciprocal(field, withNumeratorExpanded(field, field.times(sum, conjugate)));
  return rest && field.times(conjugate, rest);
}

export function rationalised(field: Field, term: Term): Term {
  return field.mapAtoms(term, (atom) => {
    if (!atom.terms || !atom.isConstant || exponentOf(term.powers, atom).sign > 0) return undefined;
    const reciprocal = rationalisedReciprocal(field, termOf(atom));
    return reciprocal && field.raised(withNumeratorExpanded(field, reciprocal), -1n);
  });
}

/** One expanded numerator over one expanded denominator, in lowest terms: equal arguments get equal keys. */
export function canonical(field: Field, term: Term): Term {
  if (!term.powers.some(({ atom }) => atom.terms)) return term;
  const flatten = (): Term => {
    const expanded = withNumeratorExpanded(field, cancelled(field, rationalised(field, term)));
    const below = expanded.powers.filter(isSumBelow);
    if (below.length === 0) return expanded;
    const denominator = denominatorOf(monic(below));
    const numerator = field.times(expanded, denominator);
    return cancelled(field, field.over(numerator, withNumeratorExpanded(field, denominator)));
  };
  return attempt(flatten) ?? term;
}

/** Cancelled, with its sums factored. */
export function inFactors(field: Field, term: Term): Term {
  return cancelled(field, field.factored(term));
}

/** The atoms of a term and of its sums, but not of their arguments. Oldest first. */
export function variablesOf(term: Term): Atom[] {
  return atomsOf([term, ...term.powers.flatMap(({ atom }) => atom.terms ?? [])]).filter((atom) => !atom.terms);
}

export function hasVariable(term: Term, test: (atom: Atom) => boolean): boolean {
  return term.powers.some(({ atom }) => (atom.terms ? atom.terms.some((part) => hasVariable(part, test)) : test(atom)));
}

/** The polynomial part and the proper part of a fraction, term by term. */
export function properPieces(field: Field, term: Term): Term[] {
  const { polynomial, reciprocal } = expansionOf(field, canonical(field, term));
  if (reciprocal.powers.length === 0) return [...polynomial];
  const divisor = field.multipliedOut(denominatorOf(reciprocal));
  const { quotient, remainder } = divideWithRemainder(polynomial, divisor, field.budget);
  return [...quotient.map((piece) => field.folded(piece)), ...remainder.map((piece) => field.times(piece, reciprocal))];
}
