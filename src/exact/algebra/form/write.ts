// From normal forms back to trees that a reader would write.

import { add, call, divide, E, multiply, negate, number, PI, power, symbol } from "../../../expr/build.ts";
import { Rational } from "../../../expr/rational.ts";
import type { Expr } from "../../../expr/tree.ts";
import { attachment } from "../../../support/attachment.ts";
import { append } from "../../../support/collections.ts";
import {
  type Atom,
  constant,
  exponentOf,
  isOne,
  negated,
  over,
  type Power,
  raised,
  rationalOf,
  scaled,
  soleAtom,
  type Term,
  termOf,
  without,
  ZERO_TERM,
} from "../ring/term.ts";
import type { Field } from "./field.ts";
import { isPrimeRadicand } from "./fractions.ts";

interface Factor {
  readonly base: Expr;
  readonly exponent: Rational;
  /** Lower ranks are written first. */
  readonly rank: number;
}

const RANKS: Record<string, number> = { pi: 1, symbol: 2, sum: 3, radicand: 4, exp: 5 };
const LAST_RANK = 6;
const written = attachment<Atom, Expr>();

function writeRational(value: Rational): Expr {
  const size = divide(number(value.abs().numerator), number(value.denominator));
  return value.sign < 0 ? negate(size) : size;
}

/** A sum starts with a positive term where it has one. */
export function writeSum(field: Field, terms: readonly Term[]): Expr {
  const first = Math.max(
    0,
    terms.findIndex((term) => term.coefficient.sign > 0),
  );
  const ordered = terms.length === 0 ? [] : [terms[first], ...terms.filter((_, at) => at !== first)];
  return add(...ordered.map((term) => writeTerm(field, term)));
}

function writeNewAtom(field: Field, atom: Atom): Expr {
  if (atom.terms) return writeSum(field, atom.terms);
  if (atom.head === "symbol") return symbol(atom.label);
  if (atom.head === "pi") return PI;
  if (atom.head === "exp") return writeTerm(field, termOf(atom));
  const args = atom.args.map((arg) => writeTerm(field, arg));
  if (atom.write) return atom.write(args);
  if (atom.head === "radicand") return args[0];
  return atom.head === "power" ? { kind: "power", base: args[0], exponent: args[1] } : call(atom.head, ...args);
}

export function writeAtom(field: Field, atom: Atom): Expr {
  let expr = written.get(atom);
  if (!expr) {
    expr = writeNewAtom(field, atom);
    written.set(atom, expr);
  }
  return expr;
}

function writePower(base: Expr, exponent: Rational): Expr {
  return exponent.equals(Rational.HALF) ? call("sqrt", base) : power(base, writeRational(exponent));
}

/** The exponent of each base, under its logarithm, so that `exp(a log x)` reads `x^a`. */
function exponentsByBase(field: Field, powers: readonly Power[]): Map<Atom | undefined, Term> {
  const exponents = new Map<Atom | undefined, Term>();
  for (const { atom, exponent } of powers.filter((part) => part.atom.head === "exp")) {
    const argument = scaled(atom.args[0], exponent);
    const logarithm = argument.powers.find((part) => part.atom.head === "log" && isOne(part.exponent))?.atom;
    const own = logarithm ? without(argument, logarithm) : argument;
    exponents.set(logarithm, field.plus(exponents.get(logarithm) ?? ZERO_TERM, own));
  }
  return exponents;
}

/** Takes the exponentials out of a term, and with each the plain powers of its base. */
function splitExponentials(field: Field, term: Term): { exponentials: Factor[]; rest: Term } {
  let rest: Term = { ...term, powers: term.powers.filter(({ atom }) => atom.head !== "exp") };
  const exponentials = [...exponentsByBase(field, term.powers)].map(([logarithm, total]) => {
    const base = logarithm?.args[0];
    const inner = base && soleAtom(base);
    const count = inner ? exponentOf(rest.powers, inner) : Rational.ZERO;
    const joins = base && count.isInteger;
    if (joins) rest = over(rest, raised(base, count.numerator));
    const exponent = writeTerm(field, joins ? field.plus(total, constant(count)) : total);
    const natural = rationalOf(total)?.equals(Rational.ONE) ? E : call("exp", exponent);
    return { base: base ? power(writeTerm(field, base), exponent) : natural, exponent: Rational.ONE, rank: RANKS.exp };
  });
  return { exponentials, rest };
}

/** Undoes folding where a radical's own radicand stands beside it: `sqrt(u) / u` reads `1 / sqrt(u)`. */
function unfolded(term: Term): Term {
  let result = term;
  for (const { atom } of term.powers) {
    const inner = atom.head === "radicand" ? soleAtom(atom.args[0]) : undefined;
    const count = inner ? exponentOf(result.powers, inner) : Rational.ZERO;
    if (!inner || count.sign === 0 || !count.isInteger) continue;
    const sign = atom.args[0].coefficient.pow(Number(count.numerator % 2n));
    result = scaled(over(without(result, inner), termOf(atom, count.negated())), sign);
  }
  return result;
}

/** Square roots of primes, and of sums, are each gathered under one sign. */
function radicalFactors(field: Field, powers: readonly Power[]): Factor[] {
  const groups = new Map<string, Power[]>();
  for (const part of powers) {
    const key = `${isPrimeRadicand(part.atom)} ${part.exponent}`;
    append(groups, key, part);
  }
  return [...groups.values()].map((parts) => ({
    base: writeTerm(field, field.product(parts.map(({ atom }) => atom.args[0]))),
    exponent: parts[0].exponent,
    rank: isPrimeRadicand(parts[0].atom) ? 0 : RANKS.radicand,
  }));
}

/** The sums to write with their signs changed, and the sign that is left. A sum of open sign may take up a minus. */
function turnedSums(
  { coefficient, powers }: Term,
  isNegative?: (sum: Atom) => boolean | undefined,
): { turned: Atom[]; sign: number } {
  const mixed = powers.filter(({ atom }) => atom.terms?.some((term) => term.coefficient.sign < 0));
  const isOdd = ({ exponent }: Power): boolean => exponent.numerator % 2n !== 0n;
  const negative = mixed.filter(({ atom }) => isNegative?.(atom));
  const sign = negative.filter(isOdd).length % 2 === 0 ? coefficient.sign : -coefficient.sign;
  const spare = sign < 0 ? mixed.find((part) => isOdd(part) && isNegative?.(part.atom) === undefined) : undefined;
  return { turned: (spare ? [...negative, spare] : negative).map(({ atom }) => atom), sign: spare ? 1 : sign };
}

/** Greek letters come before Latin ones, as their backslash does. */
function alphabetically({ atom: first }: Power, { atom: second }: Power): number {
  const [left, right] = [first, second].map(({ head, label }) => (head === "symbol" ? label.toLowerCase() : "~"));
  return left === right ? 0 : left < right ? -1 : 1;
}

/** A sum that `isNegative` is turned round, so that it reads as a positive quantity. */
export function writeTerm(field: Field, source: Term, isNegative?: (sum: Atom) => boolean | undefined): Expr {
  if (source.powers.length === 0) return writeRational(source.coefficient);
  const lone = soleAtom(source)?.terms;
  if (lone && source.coefficient.isInteger && source.coefficient.abs().numerator === 1n) {
    if (source.coefficient.sign > 0) return writeSum(field, lone);
    return lone.some((term) => term.coefficient.sign < 0)
      ? writeSum(field, lone.map(negated))
      : negate(writeSum(field, lone));
  }
  const { exponentials, rest } = splitExponentials(field, source);
  const { coefficient, powers } = unfolded(rest);
  const { turned, sign } = turnedSums({ coefficient, powers }, isNegative);
  const radicals = powers.filter(({ atom }) => atom.head === "radicand");
  const factors = powers
    .toSorted(alphabetically)
    .filter(({ atom }) => atom.head !== "radicand")
    .map(({ atom, exponent }) => ({
      base: turned.includes(atom) ? writeTerm(field, negated(termOf(atom))) : writeAtom(field, atom),
      exponent,
      rank: RANKS[atom.head] ?? LAST_RANK,
    }))
    .concat(exponentials, radicalFactors(field, radicals))
    .sort((first, second) => first.rank - second.rank);
  const side = (direction: number, scale: bigint): Expr => {
    const parts = factors.filter((factor) => factor.exponent.sign === direction);
    return multiply(number(scale), ...parts.map(({ base, exponent }) => writePower(base, exponent.abs())));
  };
  const size = divide(side(1, coefficient.abs().numerator), side(-1, coefficient.denominator));
  return sign < 0 ? negate(size) : size;
}
