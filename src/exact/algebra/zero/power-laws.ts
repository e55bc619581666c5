// Relations between powers and roots with different bases or exponents.

import { gcd, Rational } from "../../../expr/rational.ts";
import type { Context } from "../form/context.ts";
import { UNEXPANDED } from "../form/field.ts";
import { canonical, denominatorOf, expansionOf, hasVariable, piecesOf } from "../form/fractions.ts";
import { NULL } from "../form/sign-set.ts";
import { mayBeComposite } from "../ring/integers.ts";
import {
  type Atom,
  commonPowers,
  constant,
  exponentOf,
  isZeroTerm,
  monic,
  negated,
  ONE_TERM,
  rationalOf,
  soleAtom,
  type Term,
  termOf,
  times,
} from "../ring/term.ts";
import { exponentialOfPieces } from "../rules/exponential.ts";
import { radicandAtom } from "../rules/powers.ts";
import { valuesOf } from "./trail.ts";

/** Over one denominator, sums of exponents are compared term by term. */
export function commonExponents(context: Context, atoms: readonly Atom[]): Map<Atom, Term> {
  const { field } = context;
  const exponentials = atoms.filter((atom) => atom.head === "exp");
  const reciprocals = exponentials.map((atom) => expansionOf(field, atom.args[0]).reciprocal);
  if (reciprocals.every((reciprocal) => rationalOf(reciprocal))) return new Map();
  const reciprocal = monic(commonPowers(reciprocals));
  return valuesOf(exponentials, (atom) => {
    const above = piecesOf(field, field.times(atom.args[0], denominatorOf(reciprocal)));
    const pieces = above.map((piece) => field.times(piece, reciprocal));
    return pieces.length > 1 ? exponentialOfPieces(context, pieces) : undefined;
  });
}

/** Large numbers that were taken for primes may share a divisor. */
export function sharedDivisors(context: Context, atoms: readonly Atom[]): Map<Atom, Term> {
  const numberIn = ({ head, args }: Atom): bigint =>
    ((head === "radicand" || head === "log") && rationalOf(args[0])?.numerator) || 1n;
  const large = atoms.filter((atom) => mayBeComposite(numberIn(atom)));
  return valuesOf(large, (atom) => {
    const whole = numberIn(atom);
    const divisor = large.map((other) => gcd(whole, numberIn(other))).find((common) => common > 1n && common < whole);
    if (!divisor) return undefined;
    const parts = [divisor, whole / divisor].map(constant);
    const { field } = context;
    if (atom.head === "log") return field.sum(parts.map((part) => context.apply("log", part)));
    // Left unfolded, so that the root of the product is taken part by part.
    return parts.map((part) => termOf(radicandAtom(field, part))).reduce(times);
  });
}

/** `(x y)^u` comes apart where `y^u` occurs too, and so has a value, and `y` is not 0. */
export function productBases(context: Context, atoms: readonly Atom[]): Map<Atom, Term> {
  const { field } = context;
  const powers = atoms.filter((atom) => atom.head === "power" && !atom.fold);
  const apart = ({ args: [base, exponent] }: Atom, { args: [factor, own] }: Atom): Term | undefined => {
    if (isZeroTerm(field.minus(field.times(base, factor), ONE_TERM)))
      return base.powers[0]?.exponent.sign < 0 ? context.raise(factor, negated(exponent)) : undefined;
    const atom = soleAtom(factor);
    const count = atom && base.powers.length > 1 ? exponentOf(base.powers, atom) : Rational.ZERO;
    if (count.sign === 0 || !count.isInteger || context.signs(factor) & NULL) return undefined;
    if (![field.minus(exponent, own), field.plus(exponent, own)].some((gap) => context.isInteger(gap)))
      return undefined;
    const rest = field.over(base, field.raised(factor, count.numerator));
    return field.times(context.raise(rest, exponent), field.raised(context.raise(factor, exponent), count.numerator));
  };
  return valuesOf(powers, (atom) => powers.map((other) => apart(atom, other)).find(Boolean));
}

/** Once the common power is divided out, what is left of a huge one may be small. */
export function writtenOutPowers(_: Context, atoms: readonly Atom[]): Map<Atom, Term> {
  return valuesOf(atoms, ({ label, args }) => (label === UNEXPANDED ? args[0] : undefined));
}

/** Of two radicands whose product holds no root, the later is written through the earlier. */
export function conjugateRadicands(context: Context, atoms: readonly Atom[]): Map<Atom, Term> {
  const { field } = context;
  const hasRoot = (term: Term): boolean => hasVariable(term, (atom) => atom.fold !== undefined);
  const nested = atoms.filter(({ head, args }) => head === "radicand" && hasRoot(args[0]));
  const through = (atom: Atom, other: Atom): Term | undefined => {
    const product = canonical(field, field.times(atom.args[0], other.args[0]));
    return hasRoot(product) || context.signs(other.args[0]) & NULL ? undefined : field.over(product, other.args[0]);
  };
  return valuesOf(
    nested,
    (atom) => nested.map((other) => other.id < atom.id && through(atom, other)).find(Boolean) || undefined,
  );
}
