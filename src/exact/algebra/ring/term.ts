import { bitLength, Rational } from "../../../expr/rational.ts";
import type { Expr } from "../../../expr/tree.ts";
import { GaveUp } from "../../../support/errors.ts";
import { NoValue } from "./no-value.ts";

/** A real quantity that polynomials treat as a variable. Its parts always have smaller ids. */
export interface Atom {
  readonly id: number;
  /** `symbol`, `pi`, `sum`, `radicand`, `power`, `opaque`, `cases`, or the name of a function. */
  readonly head: string;
  /** Tells apart atoms with one head and equal arguments: a symbol's name, or the shape of an opaque node. */
  readonly label: string;
  readonly args: readonly Term[];
  /** The polynomial that a `sum` stands for. It lets products of sums stay factored. */
  readonly terms: readonly Term[] | undefined;
  /** The relation `atom^period = value`, which keeps the atom's exponents between 0 and the period. */
  readonly fold: { readonly period: Rational; readonly value: Term } | undefined;
  /** Writes an opaque atom out, given its arguments. */
  readonly write: ((args: Expr[]) => Expr) | undefined;
  readonly isConstant: boolean;
}

/** A fractional exponent takes the real root. An even root implies that the atom is not negative. */
export interface Power {
  readonly atom: Atom;
  readonly exponent: Rational;
}

/** In order of rising id, with no zero exponent. */
export type Monomial = readonly Power[];

/** With `sum` atoms among its powers, one term is a whole rational function in factored form. */
export interface Term {
  readonly coefficient: Rational;
  readonly powers: Monomial;
}

/** A larger power of a number is not written out. */
const MAX_POWER_BITS = 40_000;
const LONG_NUMBER = 1n << 1024n;
const MAX_NUMBER_BITS = 160_000;

export function constant(value: Rational | bigint | number): Term {
  return { coefficient: value instanceof Rational ? value : Rational.of(value), powers: [] };
}

export const ZERO_TERM: Term = constant(0);
export const ONE_TERM: Term = constant(1);

export function termOf(atom: Atom, exponent: Rational = Rational.ONE): Term {
  return exponent.sign === 0 ? ONE_TERM : { coefficient: Rational.ONE, powers: [{ atom, exponent }] };
}

export function monic(powers: Monomial): Term {
  return { coefficient: Rational.ONE, powers };
}

export function isZeroTerm(term: Term): boolean {
  return term.coefficient.sign === 0;
}

export function isOne(value: Rational): boolean {
  return value === Rational.ONE;
}

export function rationalOf(term: Term): Rational | undefined {
  return term.powers.length === 0 ? term.coefficient : undefined;
}

/** The atom, where the term is a rational multiple of one. */
export function soleAtom(term: Term): Atom | undefined {
  return term.powers.length === 1 && isOne(term.powers[0].exponent) ? term.powers[0].atom : undefined;
}

export function isConstantTerm(term: Term): boolean {
  return term.powers.every((power) => power.atom.isConstant);
}

export function scaled(term: Term, factor: Rational): Term {
  return factor.sign === 0 ? ZERO_TERM : { coefficient: term.coefficient.times(factor), powers: term.powers };
}

export function negated(term: Term): Term {
  return { coefficient: term.coefficient.negated(), powers: term.powers };
}

export function exponentOf(powers: Monomial, atom: Atom): Rational {
  for (let at = 0; at < powers.length; at++) if (powers[at].atom === atom) return powers[at].exponent;
  return Rational.ZERO;
}

export function without(term: Term, atom: Atom): Term {
  return { coefficient: term.coefficient, powers: term.powers.filter((power) => power.atom !== atom) };
}

/** Combines the exponents of each atom; one that is absent has exponent 0. */
function mergePowers(first: Monomial, second: Monomial, combine: (a: Rational, b: Rational) => Rational): Monomial {
  const merged: Power[] = [];
  let i = 0;
  let j = 0;
  while (i < first.length || j < second.length) {
    const order = i === first.length ? 1 : j === second.length ? -1 : first[i].atom.id - second[j].atom.id;
    const atom = order <= 0 ? first[i].atom : second[j].atom;
    const a = order <= 0 ? first[i++].exponent : Rational.ZERO;
    const b = order >= 0 ? second[j++].exponent : Rational.ZERO;
    const exponent = combine(a, b);
    if (exponent.sign !== 0) merged.push({ atom, exponent });
  }
  return merged;
}

const added = (a: Rational, b: Rational): Rational => (a === Rational.ZERO ? b : b === Rational.ZERO ? a : a.plus(b));
const subtracted = (a: Rational, b: Rational): Rational => (b === Rational.ZERO ? a : a.minus(b));
const least = (a: Rational, b: Rational): Rational => (a.compare(b) <= 0 ? a : b);

/** The extra work that arithmetic on a long term takes, in term products. */
export function surchargeFor({ coefficient, powers }: Term): number {
  if (coefficient.isShort) return powers.length >> 3;
  const { numerator, denominator } = coefficient;
  if (numerator < LONG_NUMBER && -numerator < LONG_NUMBER && denominator < LONG_NUMBER) return powers.length >> 3;
  const bits = bitLength(numerator) + bitLength(denominator);
  if (bits > MAX_NUMBER_BITS) throw new GaveUp("a number is too large");
  // Keeping a fraction in lowest terms takes quadratic time.
  return (powers.length >> 3) + (bits >> 8) * (1 + (bitLength(denominator) >> 9));
}

/** The formal product, which applies no relation. */
export function times(first: Term, second: Term): Term {
  const coefficient = first.coefficient.times(second.coefficient);
  if (first.powers.length === 0) return { coefficient, powers: second.powers };
  if (second.powers.length === 0) return { coefficient, powers: first.powers };
  return { coefficient, powers: mergePowers(first.powers, second.powers, added) };
}

/** The formal quotient, which applies no relation. */
export function over(first: Term, second: Term): Term {
  return {
    coefficient: first.coefficient.over(second.coefficient),
    powers: second.powers.length === 0 ? first.powers : mergePowers(first.powers, second.powers, subtracted),
  };
}

/** The lowest power of each atom over all the terms. */
export function commonPowers(terms: readonly Term[]): Monomial {
  let common = terms[0].powers;
  for (let at = 1; at < terms.length; at++) common = mergePowers(common, terms[at].powers, least);
  return common;
}

export function isTooLarge(base: Rational, exponent: bigint): boolean {
  if (base.isShort && exponent < 1000n && exponent > -1000n) return false;
  if (base.isInteger && base.numerator * base.numerator <= 1n) return false;
  return Math.max(bitLength(base.numerator), bitLength(base.denominator)) * Math.abs(Number(exponent)) > MAX_POWER_BITS;
}

function raiseRational(base: Rational, exponent: bigint): Rational {
  if (base.sign === 0 && exponent < 0n) throw new NoValue("a division by zero has no value");
  if (base.isInteger && base.numerator * base.numerator <= 1n)
    return base.sign < 0 && exponent % 2n === 0n ? Rational.ONE : base;
  if (isTooLarge(base, exponent)) throw new GaveUp("a number is too large");
  return base.pow(Number(exponent));
}

/** The formal power, which applies no relation. */
export function raised(term: Term, exponent: bigint): Term {
  if (exponent === 1n) return term;
  if (exponent === 0n) return ONE_TERM;
  const factor = Rational.of(exponent);
  return {
    coefficient: raiseRational(term.coefficient, exponent),
    powers: term.powers.map((power) => ({ atom: power.atom, exponent: power.exponent.times(factor) })),
  };
}

/** Lexicographic, with older atoms first: negative where `first` leads. */
export function compareMonomials(first: Monomial, second: Monomial): number {
  for (let at = 0; ; at++) {
    if (at === first.length) return at === second.length ? 0 : second[at].exponent.sign;
    if (at === second.length) return -first[at].exponent.sign;
    const a = first[at];
    const b = second[at];
    if (a.atom !== b.atom) return a.atom.id < b.atom.id ? -a.exponent.sign : b.exponent.sign;
    if (!a.exponent.equals(b.exponent)) return b.exponent.compare(a.exponent);
  }
}

export function monomialKey(powers: Monomial): string {
  let key = "";
  for (let at = 0; at < powers.length; at++) {
    const { atom, exponent } = powers[at];
    key += isOne(exponent) ? `*${atom.id}` : `*${atom.id}^${exponent.toString()}`;
  }
  return key;
}

export function termKey(term: Term): string {
  return term.coefficient.toString() + monomialKey(term.powers);
}

/** Whether the atom occurs in the term, however deep. */
export function holds(term: Term, atom: Atom): boolean {
  const isInside = (outer: Atom): boolean =>
    outer.id > atom.id && (outer.terms ?? outer.args).some((part) => holds(part, atom));
  return term.powers.some((power) => power.atom === atom || isInside(power.atom));
}
