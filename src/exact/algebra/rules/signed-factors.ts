import { Rational } from "../../../expr/rational.ts";
import type { Context } from "../form/context.ts";
import { inFactors } from "../form/fractions.ts";
import { NEGATIVE, NOT_NEGATIVE, NOT_POSITIVE, NULL, within } from "../form/sign-set.ts";
import { primeFactors } from "../ring/integers.ts";
import { constant, negated, type Power, soleAtom, type Term, termOf, times } from "../ring/term.ts";

/** `base^exponent`, where the base is a prime, or an atom or its negative, and is not negative. */
export interface SignedFactor {
  readonly base: Term;
  readonly exponent: Rational;
  readonly mayBeZero: boolean;
  /** The factor as it stood in the term. */
  readonly source: Term;
}

/** A term as the product of the factors and the rest, which holds the sign and the atoms of unknown sign. */
interface SignedFactors {
  readonly factors: readonly SignedFactor[];
  readonly rest: Term;
}

/** What an atom stands for: a radicand is its own argument. */
export function baseOf({ atom }: Pick<Power, "atom">): Term {
  return atom.head === "radicand" ? atom.args[0] : termOf(atom);
}

/** `|base|` as a variable of its own. */
export function absoluteAtom(context: Context, base: Term): Term {
  const { field } = context;
  const size = base.coefficient.sign < 0 ? negated(base) : base;
  const value = field.raised(size, 2n);
  return value.powers.length === 0 && soleAtom(size)?.fold
    ? value
    : termOf(field.atom("abs", [size], { fold: { period: Rational.of(2), value } }));
}

function primePowers(value: bigint, sign: number): SignedFactor[] {
  return primeFactors(value).map(([prime, count]) => ({
    base: constant(prime),
    exponent: Rational.of(sign * count),
    mayBeZero: false,
    source: constant(Rational.of(prime).pow(sign * count)),
  }));
}

/** The term must not be 0. */
export function signedFactors(context: Context, term: Term): SignedFactors {
  const { coefficient, powers } = inFactors(context.field, term);
  const factors = [...primePowers(coefficient.abs().numerator, 1), ...primePowers(coefficient.denominator, -1)];
  let rest = constant(coefficient.sign);
  for (const power of powers) {
    const { atom, exponent } = power;
    const base = baseOf(power);
    const source = termOf(atom, exponent);
    const known = context.signs(base);
    const signs = exponent.denominator % 2n === 0n ? known & ~NEGATIVE : known;
    const isEven = exponent.numerator % 2n === 0n;
    const mayBeZero = (signs & NULL) !== 0 && exponent.sign > 0;
    if (within(signs, NOT_NEGATIVE)) factors.push({ base, exponent, mayBeZero, source });
    else if (within(signs, NOT_POSITIVE)) {
      factors.push({ base: negated(base), exponent, mayBeZero, source: isEven ? source : negated(source) });
      if (!isEven) rest = negated(rest);
    } else if (isEven) factors.push({ base: absoluteAtom(context, base), exponent, mayBeZero, source });
    else rest = times(rest, source);
  }
  return { factors, rest };
}
