// Sparse polynomials with rational exponents. Atoms are free variables here: no relation is applied.
import { Rational } from "../../../expr/rational.ts";
import type { Budget } from "../../../support/budget.ts";
import { GaveUp } from "../../../support/errors.ts";
import { commonMeasure } from "./integers.ts";
import {
  type Atom,
  commonPowers,
  compareMonomials,
  exponentOf,
  isOne,
  isTooLarge,
  monomialKey,
  negated,
  ONE_TERM,
  over,
  raised,
  scaled,
  surchargeFor,
  type Term,
  termOf,
  times,
  without,
} from "./term.ts";

/** Leading term first, with no two alike and none zero. */
export type Polynomial = readonly Term[];

const MAX_TERMS = 20_000;
const MAX_DENSE_DEGREE = 512n;

export const ONE_POLYNOMIAL: Polynomial = [ONE_TERM];

export function plus(first: Polynomial, second: Polynomial): Polynomial {
  const merged: Term[] = [];
  let i = 0;
  let j = 0;
  while (i < first.length && j < second.length) {
    const order = compareMonomials(first[i].powers, second[j].powers);
    if (order !== 0) {
      merged.push(order < 0 ? first[i++] : second[j++]);
      continue;
    }
    const { powers } = first[i];
    const coefficient = first[i++].coefficient.plus(second[j++].coefficient);
    if (coefficient.sign !== 0) merged.push({ coefficient, powers });
  }
  while (i < first.length) merged.push(first[i++]);
  while (j < second.length) merged.push(second[j++]);
  return merged;
}

export function minus(first: Polynomial, second: Polynomial): Polynomial {
  return plus(first, second.map(negated));
}

/** Adds `part(from)` up to `part(to - 1)` in a balanced tree, so that no term is merged often. */
function sumOver(from: number, to: number, part: (at: number) => Polynomial): Polynomial {
  if (to - from <= 1) return to > from ? part(from) : [];
  const middle = (from + to) >> 1;
  return plus(sumOver(from, middle, part), sumOver(middle, to, part));
}

export function sumAll(parts: readonly Polynomial[]): Polynomial {
  return sumOver(0, parts.length, (at) => parts[at]);
}

export function timesTerm(polynomial: Polynomial, factor: Term): Polynomial {
  if (factor.powers.length === 0 && isOne(factor.coefficient)) return polynomial;
  return polynomial.map((term) => times(term, factor));
}

export function product(first: Polynomial, second: Polynomial, budget: Budget): Polynomial {
  if (first.length > second.length) return product(second, first, budget);
  if (first.length * second.length > MAX_TERMS * 20) throw new GaveUp("a product has too many terms");
  const surcharge =
    first.length > 0 ? surchargeFor(first[first.length >> 1]) + surchargeFor(second[second.length >> 1]) : 0;
  budget.spend(first.length * second.length * (1 + surcharge));
  return sumOver(0, first.length, (at) => timesTerm(second, first[at]));
}

function refuseLargePower(polynomial: Polynomial, exponent: bigint): void {
  if (polynomial.some((term) => isTooLarge(term.coefficient, exponent))) throw new GaveUp("a number is too large");
  const count = Number(exponent);
  let choices = 1;
  for (let at = 1; at < polynomial.length && choices <= MAX_TERMS; at++) choices = (choices * (count + at)) / at;
  const isUnivariate = choices > MAX_TERMS && atomsOf(polynomial).length === 1;
  if ((isUnivariate ? count * count * polynomial.length : choices) > MAX_TERMS || count > MAX_TERMS / 5) {
    throw new GaveUp("a power has too many terms");
  }
}

/** By the binomial theorem on the leading term, which is linear in the result for two terms. */
export function powerOf(polynomial: Polynomial, exponent: bigint, budget: Budget): Polynomial {
  if (exponent === 1n) return polynomial;
  if (exponent === 2n) return product(polynomial, polynomial, budget);
  refuseLargePower(polynomial, exponent);
  const rest = polynomial.slice(1);
  const parts: Polynomial[] = [];
  let restPower = ONE_POLYNOMIAL;
  let binomial = 1n;
  for (let taken = 0n; ; taken++) {
    parts.push(timesTerm(restPower, scaled(raised(polynomial[0], exponent - taken), Rational.of(binomial))));
    if (taken === exponent) return sumAll(parts);
    restPower = product(restPower, rest, budget);
    binomial = (binomial * (exponent - taken)) / (taken + 1n);
  }
}

export function termQuotient(dividend: Term, divisor: Term): Term | undefined {
  const divides = divisor.powers.every(
    ({ atom, exponent }) => exponentOf(dividend.powers, atom).compare(exponent) >= 0,
  );
  return divides ? over(dividend, divisor) : undefined;
}

export function exactQuotient(dividend: Polynomial, divisor: Polynomial, budget: Budget): Polynomial | undefined {
  if (dividend.length > 0 && !termQuotient(dividend[dividend.length - 1], divisor[divisor.length - 1]))
    return undefined;
  const quotient: Term[] = [];
  for (let rest = dividend; rest.length > 0; ) {
    const next = termQuotient(rest[0], divisor[0]);
    if (!next) return undefined;
    budget.spend(divisor.length + (rest.length >> 3));
    quotient.push(next);
    rest = plus(rest, timesTerm(divisor, negated(next)));
  }
  return quotient;
}

/** No term of the remainder is a multiple of the divisor's leading term. */
export function divideWithRemainder(
  dividend: Polynomial,
  divisor: Polynomial,
  budget: Budget,
): { quotient: Polynomial; remainder: Polynomial } {
  const quotient: Term[] = [];
  const remainder: Term[] = [];
  for (let rest = dividend; rest.length > 0; ) {
    budget.spend(divisor.length + (rest.length >> 3));
    const next = termQuotient(rest[0], divisor[0]);
    if (next) quotient.push(next);
    else remainder.push(rest[0]);
    rest = next ? plus(rest, timesTerm(divisor, negated(next))) : rest.slice(1);
  }
  return { quotient, remainder };
}

/** The primitive part has coprime integer coefficients, the first positive, and no common monomial. */
export function splitContent(polynomial: Polynomial): { content: Term; primitive: Polynomial } {
  const measure = commonMeasure(polynomial.map((term) => term.coefficient));
  const coefficient = polynomial[0].coefficient.sign < 0 ? measure.negated() : measure;
  const content = { coefficient, powers: commonPowers(polynomial) };
  const isPrimitive = isOne(coefficient) && content.powers.length === 0;
  return { content, primitive: isPrimitive ? polynomial : polynomial.map((term) => over(term, content)) };
}

/** Oldest first. */
export function atomsOf(terms: readonly Term[]): Atom[] {
  const atoms = new Set<Atom>();
  for (const term of terms) for (const power of term.powers) atoms.add(power.atom);
  return [...atoms].sort((first, second) => first.id - second.id);
}

export function exponentsOf(terms: readonly Term[], atom: Atom): Rational[] {
  return terms.map((term) => exponentOf(term.powers, atom));
}

/** Coefficients of the powers of `atom^unit` from degree 0 up, where it is a polynomial in that of modest degree. */
export function coefficientsOf(polynomial: Polynomial, atom: Atom, unit = Rational.ONE): Polynomial[] | undefined {
  const coefficients: Term[][] = [];
  for (const term of polynomial) {
    const degree = exponentOf(term.powers, atom).over(unit);
    if (!degree.isInteger || degree.sign < 0 || degree.numerator > MAX_DENSE_DEGREE) return undefined;
    while (coefficients.length <= degree.numerator) coefficients.push([]);
    coefficients[Number(degree.numerator)].push(degree.sign === 0 ? term : without(term, atom));
  }
  return coefficients;
}

export function fromCoefficients(coefficients: readonly Polynomial[], atom: Atom, unit: Rational): Polynomial {
  return sumAll(coefficients.map((part, degree) => timesTerm(part, termOf(atom, unit.times(Rational.of(degree))))));
}

/** As a sum of monomials in the chosen atoms, each with a coefficient in the others. */
export function collectBy(
  polynomial: Polynomial,
  isChosen: (atom: Atom) => boolean,
): { monomial: Term; coefficient: Polynomial }[] {
  const groups = new Map<string, { monomial: Term; coefficient: Term[] }>();
  for (const term of polynomial) {
    const powers = term.powers.filter((power) => isChosen(power.atom));
    const key = monomialKey(powers);
    const group = groups.get(key) ?? { monomial: { coefficient: Rational.ONE, powers }, coefficient: [] };
    group.coefficient.push({
      coefficient: term.coefficient,
      powers: term.powers.filter(({ atom }) => !isChosen(atom)),
    });
    groups.set(key, group);
  }
  return [...groups.values()];
}
