import { signOfConstant } from "../../../enclosure/sign.ts";
import { attempt } from "../../../support/errors.ts";
import type { Context } from "../form/context.ts";
import { hasVariable } from "../form/fractions.ts";
import { type Interval, signsOfInterval } from "../form/interval.ts";
import {
  ANY_SIGN,
  NOT_NULL,
  NULL,
  onlySign,
  powerSigns,
  productSigns,
  type SignSet,
  sumSigns,
} from "../form/sign-set.ts";
import { writeAtom } from "../form/write.ts";
import type { Polynomial } from "../ring/polynomial.ts";
import { type Atom, exponentOf, isZeroTerm, over, rationalOf, soleAtom, type Term, termOf } from "../ring/term.ts";
import { boundsAtZero, boundsFrom, linearFacts, meansOf, withoutSlackBounds } from "./bounds.ts";
import { Knowledge } from "./facts.ts";
import { BEHAVIOURS, monotoneBounds } from "./functions.ts";
import { METHODS } from "./methods.ts";
import type { Bound, Inequality, Probe } from "./probe.ts";
import { type RangeSources, Ranges } from "./ranges.ts";

const MAX_DEPTH = 7;
const WORK_PER_QUESTION = 6000;

/** The parts of the kernel that are built on signs, and that signs use in turn. */
interface Helpers {
  tidied(term: Term): Term;
  vanishes(term: Term): boolean;
}

const isSettled = (signs: SignSet): boolean => (signs & (signs - 1)) === 0;
const isOneSided = (signs: SignSet): boolean => (signs & NOT_NULL) !== NOT_NULL;

/** Finds signs under one set of facts, and remembers them. */
export class SignOracle implements Probe, RangeSources {
  private readonly knowledge: Knowledge;
  private readonly ranges = new Ranges(this);
  /** Each with the depth that it was asked at: a shallower question has more room, and asks again. */
  private readonly found = new Map<Atom, { signs: SignSet; depth: number }>();
  private readonly bounds = new Map<Atom, readonly Bound[]>();
  private readonly visiting = new Set<Atom>();
  private readonly eliminated: Atom[] = [];
  private isTestingForZero = false;

  constructor(
    readonly context: Context,
    private readonly helpers: Helpers,
  ) {
    this.knowledge = new Knowledge(context, () => {
      this.found.clear();
      this.bounds.clear();
      this.ranges.forget();
    });
  }

  learnFacts(): void {
    this.knowledge.learnFacts();
  }

  get inequalities(): readonly Inequality[] {
    return this.knowledge.inequalities;
  }

  range(term: Term): Interval {
    return this.ranges.of(term);
  }

  signs(term: Term, eliminated?: Atom): SignSet {
    if (term.powers.length === 0) return onlySign(term.coefficient.sign);
    if (eliminated) this.eliminated.push(eliminated);
    try {
      const signs = this.ofFactors(term);
      return isOneSided(signs) || this.knowledge.products.length === 0 ? signs : signs & this.byProductFacts(term);
    } finally {
      if (eliminated) this.eliminated.pop();
    }
  }

  private ofFactors({ coefficient, powers }: Term): SignSet {
    let signs = onlySign(coefficient.sign);
    for (const { atom, exponent } of powers) signs = productSigns(signs, powerSigns(this.ofAtom(atom), exponent));
    return signs;
  }

  /** A known product is taken out of the term, where that divides by nothing that may be 0. */
  private byProductFacts(term: Term): SignSet {
    let signs = ANY_SIGN;
    for (const fact of this.knowledge.products) {
      const isUsable = fact.term.powers.every(({ atom, exponent }) => {
        const own = exponentOf(term.powers, atom);
        return own.sign !== 0 && (own.compare(exponent) >= 0 || !(this.ofAtom(atom) & NULL));
      });
      if (isUsable) signs &= productSigns(fact.signs, this.ofFactors(over(term, fact.term)));
    }
    return signs;
  }

  ownSigns(atom: Atom): SignSet {
    return this.knowledge.signsOf(atom) & (BEHAVIOURS[atom.head]?.signs?.(this, ...atom.args) ?? ANY_SIGN);
  }

  allBounds(atom: Atom): readonly Bound[] {
    const known = this.bounds.get(atom);
    if (known) return known;
    const linear = linearFacts(this, atom);
    const withSymbolicSlope = linear.filter(({ slope }) => !rationalOf(slope));
    const withRationalSlope = linear.filter((fact) => !withSymbolicSlope.includes(fact));
    const plain = boundsFrom(this, withRationalSlope);
    // The sign of a slope may rest on this atom's plainer bounds.
    this.bounds.set(atom, plain);
    let bounds: Bound[] | undefined;
    try {
      const own = BEHAVIOURS[atom.head]?.bounds?.(this, ...atom.args) ?? [];
      bounds = [...plain, ...boundsFrom(this, withSymbolicSlope), ...own, ...monotoneBounds(this, atom)];
      return bounds;
    } finally {
      if (bounds) this.bounds.set(atom, bounds);
      else this.bounds.delete(atom);
    }
  }

  boundsOf(atom: Atom): readonly Bound[] {
    const atZero = boundsAtZero(this.ofAtom(atom), this.context.isInteger(termOf(atom)));
    const isFresh = (bound: Bound): boolean => !hasVariable(bound.value, (part) => this.eliminated.includes(part));
    return withoutSlackBounds([...atZero, ...this.allBounds(atom).filter(isFresh)]);
  }

  private ofAtom(atom: Atom): SignSet {
    const depth = this.visiting.size;
    const earlier = this.found.get(atom);
    if (earlier && (earlier.depth <= depth || isSettled(earlier.signs))) return earlier.signs;
    let signs = earlier?.signs ?? this.knowledge.signsOf(atom);
    if (isSettled(signs) || this.visiting.has(atom)) return signs;
    const narrow = (): true => {
      for (const more of atom.terms ? this.ofSum(atom, atom.terms) : this.ofVariable(atom)) {
        signs &= more;
        if (isSettled(signs) || (atom.terms && depth > 1 && isOneSided(signs))) break;
      }
      return true;
    };
    this.visiting.add(atom);
    try {
      const isComplete = depth === 0 ? this.context.field.withinShare(WORK_PER_QUESTION, narrow) : attempt(narrow);
      if (depth === 0 || isComplete) this.found.set(atom, { signs, depth });
      return signs;
    } finally {
      this.visiting.delete(atom);
    }
  }

  private *ofVariable(atom: Atom): Generator<SignSet> {
    if (atom.head === "symbol" && this.inequalities.length === 0) return;
    if (atom.isConstant) yield* this.ofConstant(atom);
    yield this.ownSigns(atom);
    yield signsOfInterval(this.range(termOf(atom)));
    const bounds = this.allBounds(atom).filter((bound) => !rationalOf(bound.value));
    for (const { side, value, isStrict } of [...bounds, ...meansOf(this.context.field, bounds)]) {
      yield sumSigns(this.signs(value, atom), onlySign(side) | (isStrict ? 0 : NULL));
    }
  }

  private vanishes(atom: Atom): boolean {
    this.isTestingForZero = true;
    try {
      return this.helpers.vanishes(termOf(atom));
    } finally {
      this.isTestingForZero = false;
    }
  }

  private *ofConstant(atom: Atom): Generator<SignSet> {
    yield signsOfInterval(this.range(termOf(atom)));
    yield this.ownSigns(atom);
    // The zero test asks for signs in turn, of ever new constants.
    if (!this.isTestingForZero && this.vanishes(atom)) yield NULL;
    const sign = signOfConstant(writeAtom(this.context.field, atom));
    if (sign !== undefined) yield onlySign(sign);
  }

  private *ofSum(atom: Atom, terms: Polynomial): Generator<SignSet> {
    const { field } = this.context;
    field.budget.spend(8 * terms.length);
    if (atom.isConstant) yield* this.ofConstant(atom);
    yield terms.reduce((signs, term) => sumSigns(signs, this.signs(term)), NULL);
    yield signsOfInterval(this.range(termOf(atom)));

    if (this.visiting.size > MAX_DEPTH) return;
    const other = field.factored(this.helpers.tidied(termOf(atom)));
    if (isZeroTerm(other) || soleAtom(other) !== atom) yield this.signs(other);
    for (const method of METHODS) yield* method(this, terms);
  }
}
