import { conjunctsOf, isComparison, withoutTolerance } from "../../../expr/conditions.ts";
import { distinctTrees } from "../../../expr/key.ts";
import { Rational } from "../../../expr/rational.ts";
import { someNode } from "../../../expr/traverse.ts";
import type { Condition, RelationNode } from "../../../expr/tree.ts";
import { attempt } from "../../../support/errors.ts";
import type { Context } from "../form/context.ts";
import { expansionOf, inFactors } from "../form/fractions.ts";
import {
  ANY_SIGN,
  flipped,
  NEGATIVE,
  NOT_NEGATIVE,
  NOT_NULL,
  NULL,
  onlySign,
  POSITIVE,
  powerSigns,
  productSigns,
  type SignSet,
  signsAllowedBy,
  within,
} from "../form/sign-set.ts";
import { atomsOf, coefficientsOf, minus, ONE_POLYNOMIAL, type Polynomial } from "../ring/polynomial.ts";
import {
  type Atom,
  isConstantTerm,
  monic,
  negated,
  ONE_TERM,
  type Power,
  rationalOf,
  scaled,
  type Term,
  termOf,
} from "../ring/term.ts";
import type { Inequality } from "./probe.ts";

/** Functions that have the sign of their argument. */
const KEEP_SIGNS: ReadonlySet<string> = new Set(["radicand", "sign", "arcsin", "arctan", "erf"]);

/** The signs that a term is known to have. */
interface SignedTerm {
  readonly term: Term;
  readonly signs: SignSet;
}

export function comparisonsIn(facts: readonly Condition[]): RelationNode[] {
  return facts
    .flatMap(conjunctsOf)
    .flatMap((fact) => (fact.kind === "relation" && isComparison(fact.operator) ? [withoutTolerance(fact)] : []));
}

/** Its normal form may depend on other facts. */
function isGuarded(fact: RelationNode): boolean {
  return someNode(fact, (node) => node.kind === "call" || (node.kind === "power" && node.exponent.kind !== "number"));
}

/** The facts, taken apart into what they say of single atoms and sums. */
export class Knowledge {
  private readonly known = new Map<Atom, SignSet>();
  readonly inequalities: Inequality[] = [];
  /** Facts on products of several factors whose own signs are open. */
  readonly products: SignedTerm[] = [];

  /** `changed` is called whenever more is known. */
  constructor(
    private readonly context: Context,
    private readonly changed: () => void,
  ) {}

  signsOf(atom: Atom): SignSet {
    return this.known.get(atom) ?? ANY_SIGN;
  }

  learnFacts(): void {
    const { context } = this;
    const facts = distinctTrees(comparisonsIn(context.facts));
    for (const { left, operator, right } of [...facts.filter((fact) => !isGuarded(fact)), ...facts.filter(isGuarded)]) {
      attempt(() => {
        const term = context.field.minus(context.normal(left), context.normal(right));
        if (isComparison(operator)) this.learn({ term, signs: signsAllowedBy(operator) });
      });
    }
    // Later facts may have settled the signs of factors of earlier ones.
    for (const product of this.products.splice(0)) attempt(() => this.learn(product, true));
  }

  private restrict(atom: Atom, signs: SignSet): void {
    if (within(this.signsOf(atom), signs)) return;
    this.known.set(atom, this.signsOf(atom) & signs);
    const isSettledAtZero = !(signs & NULL) || !(signs & POSITIVE);
    if (KEEP_SIGNS.has(atom.head)) this.learn({ term: atom.args[0], signs });
    if (atom.head === "abs" && isSettledAtZero)
      this.learn({ term: atom.args[0], signs: signs & NULL ? NULL : NOT_NULL });
    if (atom.head === "log") this.learn({ term: this.context.field.minus(atom.args[0], ONE_TERM), signs });
    this.changed();
  }

  private learn({ term, signs }: SignedTerm, isSecondPass = false): void {
    if (isConstantTerm(term)) return;
    const { coefficient, powers } = inFactors(this.context.field, term);
    for (const { atom, exponent } of powers) {
      if (atom.isConstant) continue;
      if (exponent.sign < 0 || !(signs & NULL)) this.restrict(atom, NOT_NULL);
      if (exponent.denominator % 2n === 0n) this.restrict(atom, NOT_NEGATIVE);
    }
    if (signs === NOT_NULL || coefficient.sign === 0) return;
    let rest = productSigns(signs, onlySign(coefficient.sign));
    const open: Power[] = [];
    const lengthOf = ({ atom }: Power): number => atom.terms?.length ?? 1;
    for (const [at, power] of powers.toSorted((first, second) => lengthOf(first) - lengthOf(second)).entries()) {
      // With the others' signs known, the fact is about the longest factor, and asking for its sign is wasted.
      const isLone = at === powers.length - 1 && open.length === 0 && power.exponent.numerator % 2n !== 0n;
      const own = isLone ? ANY_SIGN : powerSigns(this.context.signs(termOf(power.atom)), power.exponent);
      if (own === NEGATIVE) rest = flipped(rest);
      else if (own !== POSITIVE) open.push(power);
    }
    if (open.length === 1) this.learnOfPower(open[0], rest);
    else if (open.length > 1) this.learnOfProduct({ term: monic(open), signs: rest }, isSecondPass);
  }

  private learnOfPower({ atom, exponent }: Power, signs: SignSet): void {
    if (exponent.numerator % 2n === 0n && signs & POSITIVE) return;
    const own = exponent.numerator % 2n === 0n ? NULL : signs & this.signsOf(atom);
    this.restrict(atom, own);
    if (!atom.terms) return;
    this.addInequalities(atom.terms, own);
    const [first, second, third] = atom.terms;
    const isExponential = (term: Term): boolean => term.powers.every((power) => power.atom.head === "exp");
    if (!third && second.coefficient.sign < 0 && isExponential(first) && isExponential(second)) {
      this.learn({ term: this.context.apply("log", this.context.field.over(first, negated(second))), signs: own });
    }
  }

  private learnOfProduct(product: SignedTerm, isSecondPass: boolean): void {
    this.products.push(product);
    if (!isSecondPass) return;
    const { term, signs } = product;
    if (term.powers.length === 2 && !(signs & POSITIVE)) this.learnOfOppositeFactors(product);
    if (!term.powers.every(({ exponent }) => exponent.isInteger)) return;
    const cleared = monic(term.powers.map(({ atom, exponent }) => ({ atom, exponent: exponent.abs() })));
    const { polynomial, reciprocal } = expansionOf(this.context.field, cleared);
    // A root of a fraction, once squared, leaves a denominator whose sign is open.
    if (rationalOf(reciprocal)) this.addInequalities(polynomial, signs);
  }

  /** Of two factors with a negative product, the larger is the positive one. */
  private learnOfOppositeFactors({ term, signs }: SignedTerm): void {
    if (term.powers.some(({ exponent }) => exponent.numerator % 2n === 0n)) return;
    const [first, second] = term.powers.map(({ atom }) => atom);
    const leading = (atom: Atom): Term =>
      scaled(termOf(atom), Rational.ONE.over(atom.terms?.[0].coefficient ?? Rational.ONE));
    const gap = this.context.signs(this.context.field.minus(leading(first), leading(second)));
    if ((gap & NOT_NULL) === NOT_NULL) return;
    const ofFirst = (gap & NEGATIVE ? NEGATIVE : POSITIVE) | (signs & NULL);
    this.learnOfPower({ atom: first, exponent: Rational.ONE }, ofFirst);
    this.learnOfPower({ atom: second, exponent: Rational.ONE }, flipped(ofFirst));
  }

  private addInequalities(polynomial: Polynomial, signs: SignSet): void {
    const isStrict = !(signs & NULL);
    if (!(signs & NEGATIVE)) this.addInequality({ polynomial, isStrict });
    if (!(signs & POSITIVE)) this.addInequality({ polynomial: polynomial.map(negated), isStrict });
    this.changed();
  }

  private addInequality({ polynomial, isStrict }: Inequality): void {
    const { context } = this;
    const { field } = context;
    const isWhole = isStrict && polynomial.every((term) => context.isInteger(term));
    this.inequalities.push(
      isWhole ? { polynomial: minus(polynomial, ONE_POLYNOMIAL), isStrict: false } : { polynomial, isStrict },
    );
    // An upper bound on a size bounds the value on both sides.
    const size = atomsOf(polynomial).findLast((atom) => atom.head === "abs");
    const [rest, slope, higher] =
      (size && coefficientsOf(polynomial, size))?.map((part) => field.fromPolynomial(part)) ?? [];
    if (!size || !slope || higher || rationalOf(slope)?.sign !== -1) return;
    for (const value of [size.args[0], negated(size.args[0])]) {
      this.learn({ term: field.plus(rest, field.times(slope, value)), signs: isStrict ? POSITIVE : NOT_NEGATIVE });
    }
  }
}
