// Relations between variables that the normal form does not know. Each rewriting keeps a term's value.

import { gcd, Rational } from "../../../expr/rational.ts";
import type { Context } from "../form/context.ts";
import { canonical, denominatorOf, expansionOf, hasVariable, piecesOf } from "../form/fractions.ts";
import { NULL } from "../form/sign-set.ts";
import { commonMeasure, mayBeComposite } from "../ring/integers.ts";
import {
  type Atom,
  commonPowers,
  constant,
  exponentOf,
  monic,
  ONE_TERM,
  rationalOf,
  scaled,
  soleAtom,
  type Term,
  termOf,
  times,
  ZERO_TERM,
} from "../ring/term.ts";
import { exponentialOfPieces } from "../rules/exponential.ts";
import { GAMMA_FAMILY, MAX_SHIFT } from "../rules/gamma.ts";
import { radicandAtom } from "../rules/powers.ts";
import { recurrenceValues } from "../rules/recurrences.ts";
import { asGammas } from "./binomials.ts";
import type { ZeroTest } from "./trail.ts";

const MAX_MULTIPLE = 6n;
const MAX_COMPARED_ATOMS = 12;

interface Rewriting {
  readonly name: string;
  /** New values for some of the atoms. */
  readonly values: (context: Context, atoms: readonly Atom[], test: ZeroTest) => Map<Atom, Term>;
}

function valuesOf(atoms: readonly Atom[], value: (atom: Atom) => Term | undefined): Map<Atom, Term> {
  const values = new Map<Atom, Term>();
  for (const atom of atoms) {
    const found = value(atom);
    if (found) values.set(atom, found);
  }
  return values;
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

/** Over one denominator, sums of exponents are compared term by term. */
function commonExponents(context: Context, atoms: readonly Atom[]): Map<Atom, Term> {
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

/** The rational `c` for which `first - c * second` is rational, where neither is. */
function slopeBetween({ field }: Context, first: Term, second: Term): Rational | undefined {
  const varying = (term: Term): Term => field.sum(piecesOf(field, term).filter((piece) => piece.powers.length > 0));
  if (rationalOf(first) || rationalOf(second)) return undefined;
  return rationalOf(canonical(field, field.over(varying(first), varying(second))));
}

function gammaLikeAtoms(atoms: readonly Atom[]): Atom[] {
  return atoms.filter((atom) => atom.head in GAMMA_FAMILY);
}

function byMultiplication(context: Context, { head, args: [argument] }: Atom, count: bigint): Term {
  const parts = Array.from({ length: Number(count) }, (_, step) =>
    context.apply(head, scaled(context.field.plus(argument, constant(step)), Rational.of(1n, count))),
  );
  return GAMMA_FAMILY[head].multiplied(context, parts, argument);
}

/** At `q` with a denominator of 2 times an odd number, both `2q` and `q + 1/2` have odd denominators. */
function byDuplication(context: Context, atom: Atom): Term | undefined {
  const { field } = context;
  const point = rationalOf(atom.args[0]);
  if (!point || point.denominator % 4n !== 2n) return undefined;
  const doubled = constant(point.times(Rational.of(2)));
  const partner = context.apply(atom.head, constant(point.plus(Rational.HALF)));
  const formulaAt = (value: Term): Term => GAMMA_FAMILY[atom.head].multiplied(context, [value, partner], doubled);
  // The formula is linear in the value sought.
  const offset = formulaAt(ZERO_TERM);
  return field.over(field.minus(context.apply(atom.head, doubled), offset), field.minus(formulaAt(ONE_TERM), offset));
}

function commonMultiples(context: Context, atoms: readonly Atom[]): Map<Atom, Term> {
  const members = gammaLikeAtoms(atoms);
  return valuesOf(members, (atom) => {
    const alike = members.filter((other) => other.head === atom.head);
    const count = commonMeasure(
      alike.flatMap((other) => slopeBetween(context, other.args[0], atom.args[0]) ?? []),
    ).denominator;
    return count > 1n && count <= MAX_MULTIPLE ? byMultiplication(context, atom, count) : byDuplication(context, atom);
  });
}

function reflectionOf(context: Context, atom: Atom, other: Atom): Term | undefined {
  const { field } = context;
  const [mirror] = other.args;
  const total =
    other.id < atom.id && other.head === atom.head ? rationalOf(field.plus(atom.args[0], mirror)) : undefined;
  if (!total?.isInteger || total.abs().numerator > MAX_SHIFT) return undefined;
  // With a total of at most 1, one of two integer arguments would be a pole.
  if (total.numerator > 1n && context.signs(context.apply("sin", field.times(field.pi, mirror))) & NULL)
    return undefined;
  const family = GAMMA_FAMILY[atom.head];
  const reflected = family.reflected(context, termOf(other), mirror);
  return family.shifted(field, reflected, field.minus(ONE_TERM, mirror), total.numerator - 1n);
}

function reflections(context: Context, atoms: readonly Atom[]): Map<Atom, Term> {
  const members = gammaLikeAtoms(atoms);
  return valuesOf(members, (atom) => members.map((other) => reflectionOf(context, atom, other)).find(Boolean));
}

function binomials(context: Context, atoms: readonly Atom[]): Map<Atom, Term> {
  return valuesOf(atoms, (atom) => asGammas(context, atom, atoms));
}

/** Large numbers that were taken for primes may share a divisor. */
function sharedDivisors(context: Context, atoms: readonly Atom[]): Map<Atom, Term> {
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
function productBases(context: Context, atoms: readonly Atom[]): Map<Atom, Term> {
  const { field } = context;
  const powers = atoms.filter((atom) => atom.head === "power" && !atom.fold);
  const apart = ({ args: [base, exponent] }: Atom, { args: [factor, own] }: Atom): Term | undefined => {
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

/** Tried once each, in this order. */
export const REWRITINGS: readonly Rewriting[] = [
  { name: "write binomials with factorials", values: binomials },
  { name: "distribute powers over products", values: productBases },
  { name: "use the recurrence", values: recurrenceValues },
  { name: "use the multiplication formula", values: commonMultiples },
  { name: "use the recurrence", values: recurrenceValues },
  { name: "use the reflection formula", values: reflections },
  { name: "split off common divisors", values: sharedDivisors },
  { name: "combine exponents", values: commonExponents },
  { name: "compare arguments", values: equalArguments },
];
