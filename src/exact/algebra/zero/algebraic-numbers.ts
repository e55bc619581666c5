// An algebraic number that is not 0 cannot be too small (the bound of Burnikel, Fleischer, Mehlhorn and Schirra).
import { signOfConstant } from "../../../enclosure/sign.ts";
import { call, number, subtract } from "../../../expr/build.ts";
import { bitLength, Rational } from "../../../expr/rational.ts";
import type { Field } from "../form/field.ts";
import { isPrimeRadicand } from "../form/fractions.ts";
import { writeTerm } from "../form/write.ts";
import { lcm, primeFactors } from "../ring/integers.ts";
import { atomsOf, collectBy, type Polynomial } from "../ring/polynomial.ts";
import { type Atom, soleAtom, type Term } from "../ring/term.ts";
import { moveTo, type Tactic } from "./trail.ts";

const MAX_SEPARATION_BITS = 3000n;

/** A number as a quotient of algebraic integers, by the binary logarithms of bounds on all their conjugates. */
interface Size {
  readonly top: Rational;
  readonly bottom: Rational;
}

function isAlgebraic(atom: Atom): boolean {
  if (!atom.isConstant) return false;
  if (atom.head === "cos") return soleAtom(atom.args[0])?.head === "pi";
  const parts = atom.terms ?? (atom.head === "radicand" ? atom.args : undefined);
  return parts?.every((part) => part.powers.every((power) => isAlgebraic(power.atom))) ?? false;
}

function bitsOf(positive: bigint): Rational {
  return Rational.of(bitLength(positive - 1n));
}

/** The degree of `cos(pi / n)`: half of Euler's totient of `2n`, or more. */
function cosineDegree(divisions: bigint): bigint {
  const primes = primeFactors(2n * divisions).map(([prime]) => prime);
  return (primes.reduce((totient, prime) => (totient / prime) * (prime - 1n), 2n * divisions) + 1n) / 2n;
}

/** Measures a number, and the degree of a field that holds it. */
class Measure {
  private readonly rootDegrees = new Map<Atom, bigint>();
  private readonly sizes = new Map<Atom, Size>();
  private circleDivisions = 1n;

  get degree(): bigint {
    return [...this.rootDegrees.values()].reduce(
      (product, degree) => product * degree,
      cosineDegree(this.circleDivisions),
    );
  }

  ofTerm({ coefficient, powers }: Term): Size {
    let top = bitsOf(coefficient.abs().numerator);
    let bottom = bitsOf(coefficient.denominator);
    for (const { atom, exponent } of powers) {
      const size = this.sizes.get(atom) ?? this.ofAtom(atom);
      this.sizes.set(atom, size);
      this.rootDegrees.set(atom, lcm(this.rootDegrees.get(atom) ?? 1n, exponent.denominator));
      const below = size.bottom.times(Rational.of(exponent.abs().numerator));
      const above = size.top.minus(size.bottom).times(exponent.abs()).plus(below);
      top = top.plus(exponent.sign > 0 ? above : below);
      bottom = bottom.plus(exponent.sign > 0 ? below : above);
    }
    return { top, bottom };
  }

  private ofAtom({ head, args, terms }: Atom): Size {
    if (terms) {
      const sizes = terms.map((term) => this.ofTerm(term));
      const bottom = sizes.reduce((total, size) => total.plus(size.bottom), Rational.ZERO);
      const largest = sizes.map((size) => size.top.minus(size.bottom)).reduce((a, b) => (a.compare(b) > 0 ? a : b));
      return { top: largest.plus(bottom).plus(bitsOf(BigInt(terms.length))), bottom };
    }
    if (head === "radicand") return this.ofTerm(args[0]);
    // Twice the cosine of k pi / n is an algebraic integer, in the field of cos(pi / n).
    this.circleDivisions = lcm(this.circleDivisions, args[0].coefficient.denominator);
    return { top: Rational.ONE, bottom: Rational.ONE };
  }
}

function isAlgebraicZero(field: Field, polynomial: Polynomial): boolean {
  const term = field.fromPolynomial(polynomial);
  const value = writeTerm(field, term);
  const rough = signOfConstant(value, 53);
  if (rough !== undefined) return rough === 0;
  const measure = new Measure();
  const { top, bottom } = measure.ofTerm(term);
  const conjugates = top.times(Rational.of(measure.degree - 1n));
  const bits = conjugates.plus(bottom).floor() + 1n;
  if (bits > MAX_SEPARATION_BITS) return false;
  field.budget.spend(Number(bits));
  const margin = subtract(number(Rational.of(1n, 1n << bits)), call("abs", value));
  return signOfConstant(margin, 4 * Number(bits + top.floor()) + 1024) === 1;
}

/** Each coefficient of the other variables is an algebraic number, and must be 0. */
export const byAlgebraicNumbers: Tactic = (context, polynomial) => {
  if (!atomsOf(polynomial).some((atom) => isAlgebraic(atom) && !isPrimeRadicand(atom))) return undefined;
  const parts = collectBy(polynomial, (atom) => !isAlgebraic(atom)).map((part) => part.coefficient);
  if (parts.some((part) => part.length === 1)) return undefined;
  if (!parts.every((part) => isAlgebraicZero(context.field, part))) return undefined;
  return [moveTo(context, "compare more digits than such algebraic numbers could share if they differed", parts[0])];
};
