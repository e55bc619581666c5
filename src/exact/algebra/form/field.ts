import { Rational } from "../../../expr/rational.ts";
import type { Budget } from "../../../support/budget.ts";
import { attempt } from "../../../support/errors.ts";
import { factorPolynomial } from "../ring/factor.ts";
import { primeFactors } from "../ring/integers.ts";
import { type Polynomial, powerOf, product, splitContent, sumAll } from "../ring/polynomial.ts";
import {
  type Atom,
  commonPowers,
  constant,
  isConstantTerm,
  isTooLarge,
  isZeroTerm,
  monic,
  monomialKey,
  negated,
  ONE_TERM,
  over,
  type Power,
  raised,
  surchargeFor,
  type Term,
  termKey,
  termOf,
  times,
  ZERO_TERM,
} from "../ring/term.ts";

/** From this exponent on, factoring a sum in the hope that it cancels is cheaper than multiplying it out. */
const LARGE_EXPONENT = 12n;
const WORK_PER_FACTORISATION = 12_000;

/** Marks a prime whose power is too large to write out. */
export const UNEXPANDED = "unexpanded";

type AtomDetails = Partial<Pick<Atom, "label" | "terms" | "fold" | "write" | "isConstant">>;

function overflows({ atom, exponent }: Power): boolean {
  return atom.fold !== undefined && (exponent.sign < 0 || exponent.compare(atom.fold.period) >= 0);
}

function isLargePower({ atom, exponent }: Power): boolean {
  return atom.terms !== undefined && exponent.abs().numerator >= LARGE_EXPONENT;
}

/** Arithmetic on rational functions in factored form. It keeps one atom for each quantity, and knows no facts. */
export class Field {
  private readonly atoms = new Map<string, Atom>();
  private readonly symbols = new Map<string, Term>();
  private readonly factorisations = new Map<Atom, Term>();
  private hasFolds = false;

  constructor(private currentBudget: Budget) {}

  get budget(): Budget {
    return this.currentBudget;
  }

  /** The result of work that is worth only so much of the budget. */
  withinShare<T>(units: number, work: () => T): T | undefined {
    const whole = this.currentBudget;
    this.currentBudget = whole.share(units);
    try {
      const result = attempt(work);
      // It gives up in turn where the whole has run out, so that a starved result is never taken for the best one.
      whole.spend(0);
      return result;
    } finally {
      this.currentBudget = whole;
    }
  }

  atom(head: string, args: readonly Term[], details: AtomDetails = {}): Atom {
    const { label = "", terms, fold, write } = details;
    const parts = terms ?? args;
    const key = `${head} ${label}(${parts.map(termKey).join()})`;
    let atom = this.atoms.get(key);
    if (!atom) {
      const isConstant = details.isConstant ?? parts.every(isConstantTerm);
      atom = { id: this.atoms.size, head, label, args, terms, fold, write, isConstant };
      this.atoms.set(key, atom);
      this.hasFolds ||= fold !== undefined;
    }
    return atom;
  }

  symbol(name: string): Term {
    let term = this.symbols.get(name);
    if (!term) {
      term = termOf(this.atom("symbol", [], { label: name, isConstant: false }));
      this.symbols.set(name, term);
    }
    return term;
  }

  get pi(): Term {
    return termOf(this.atom("pi", []));
  }

  /** With the atoms' relations applied. */
  folded(term: Term): Term {
    if (!this.hasFolds) return term;
    const power = term.powers.findLast(overflows);
    if (!power?.atom.fold) return term;
    const { period, value } = power.atom.fold;
    const count = power.exponent.over(period).floor();
    const rest = over(term, termOf(power.atom, period.times(Rational.of(count))));
    return this.times(rest, this.raised(value, count));
  }

  times(first: Term, second: Term): Term {
    if (isZeroTerm(first) || isZeroTerm(second)) return ZERO_TERM;
    const result = times(first, second);
    const surcharge = surchargeFor(result);
    if (surcharge > 0) this.budget.spend(surcharge);
    return this.folded(result);
  }

  product(factors: readonly Term[]): Term {
    return factors.reduce((result, factor) => this.times(result, factor), ONE_TERM);
  }

  over(numerator: Term, denominator: Term): Term {
    return this.times(numerator, raised(denominator, -1n));
  }

  raised(base: Term, exponent: bigint): Term {
    if (!isTooLarge(base.coefficient, exponent)) return this.folded(raised(base, exponent));
    const { numerator, denominator } = base.coefficient.abs();
    const primes = (value: bigint, sign: number): Term[] =>
      primeFactors(value).map(([prime, count]) =>
        termOf(this.atom("radicand", [constant(prime)], { label: UNEXPANDED }), Rational.of(sign * count)),
      );
    const unit = { coefficient: Rational.of(base.coefficient.sign), powers: base.powers };
    return this.raised(this.product([unit, ...primes(numerator, 1), ...primes(denominator, -1)]), exponent);
  }

  plus(first: Term, second: Term): Term {
    return this.sum([first, second]);
  }

  minus(first: Term, second: Term): Term {
    return this.sum([first, negated(second)]);
  }

  /** Only what the terms do not share is multiplied out. */
  sum(summands: readonly Term[]): Term {
    let terms = summands.filter((term) => !isZeroTerm(term));
    if (terms.length <= 1) return terms[0] ?? ZERO_TERM;
    this.budget.spend(terms.length);
    if (terms.some((term) => term.powers.some(isLargePower))) terms = terms.map((term) => this.factored(term));
    const common = monic(commonPowers(terms));
    return this.times(common, this.fromPolynomial(sumAll(terms.map((term) => this.multipliedOut(over(term, common))))));
  }

  /** The formal expansion of a term with no sum in its denominator. Its powers may still need folding. */
  multipliedOut(term: Term): Polynomial {
    if (isZeroTerm(term)) return [];
    const plain = term.powers.filter((power) => !power.atom.terms);
    if (plain.length === term.powers.length) return [term];
    let result: Polynomial = [{ coefficient: term.coefficient, powers: plain }];
    for (const { atom, exponent } of term.powers) {
      if (atom.terms) result = product(result, powerOf(atom.terms, exponent.numerator, this.budget), this.budget);
    }
    return result;
  }

  fromPolynomial(polynomial: Polynomial): Term {
    if (polynomial.length <= 1) return polynomial.length === 0 ? ZERO_TERM : this.folded(polynomial[0]);
    if (this.hasFolds && polynomial.some((term) => term.powers.some(overflows)))
      return this.sum(this.foldedParts(polynomial));
    const { content, primitive } = splitContent(polynomial);
    return times(content, termOf(this.atom("sum", [], { terms: primitive })));
  }

  /** Terms that fold to the same sums are added first, so that each product of sums is multiplied out once. */
  private foldedParts(polynomial: Polynomial): Term[] {
    const groups = new Map<string, { sums: Term; parts: Polynomial[] }>();
    for (const { coefficient, powers } of polynomial.map((term) => this.folded(term))) {
      const sums = powers.filter((power) => power.atom.terms);
      const key = monomialKey(sums);
      const group = groups.get(key) ?? { sums: monic(sums), parts: [] };
      group.parts.push([{ coefficient, powers: powers.filter((power) => !power.atom.terms) }]);
      groups.set(key, group);
    }
    return [...groups.values()].map(({ sums, parts }) => this.times(sums, this.fromPolynomial(sumAll(parts))));
  }

  /** With each sum replaced by its factors. */
  factored(term: Term): Term {
    return this.mapAtoms(term, (atom) => (atom.terms ? this.factorsOf(atom, atom.terms) : undefined));
  }

  private factorsOf(sum: Atom, terms: Polynomial): Term | undefined {
    let factors = this.factorisations.get(sum);
    if (!factors) {
      const parts = this.withinShare(WORK_PER_FACTORISATION, () => factorPolynomial(terms, this.budget)) ?? [terms];
      const atoms = parts.length === 1 ? [sum] : parts.map((part) => this.atom("sum", [], { terms: part }));
      for (const atom of atoms) this.factorisations.set(atom, termOf(atom));
      factors = this.product(atoms.map((atom) => termOf(atom)));
      this.factorisations.set(sum, factors);
    }
    return factors.powers[0].atom === sum ? undefined : factors;
  }

  /** Replaces the term's own atoms that have whole exponents. It is the same object where none is replaced. */
  mapAtoms(term: Term, replace: (atom: Atom) => Term | undefined): Term {
    let result = term;
    for (const { atom, exponent } of term.powers) {
      const value = exponent.isInteger ? replace(atom) : undefined;
      if (value) result = this.times(over(result, termOf(atom, exponent)), raised(value, exponent.numerator));
    }
    return result;
  }
}
