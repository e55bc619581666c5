import { ZERO } from "../../expr/build.ts";
import { conjunctsOf } from "../../expr/conditions.ts";
import { keyOf } from "../../expr/key.ts";
import { Rational } from "../../expr/rational.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import type { Budget } from "../../support/budget.ts";
import { kept } from "../../support/collections.ts";
import { attempt } from "../../support/errors.ts";
import type { Step } from "../proof.ts";
import { coefficientsIn } from "./coefficients.ts";
import { Field } from "./form/field.ts";
import {
  cancelled,
  canonical,
  denominatorOf,
  inFactors,
  numeratorOf,
  piecesOf,
  rationalised,
} from "./form/fractions.ts";
import { ANY_SIGN, NEGATIVE, NULL, POSITIVE } from "./form/sign-set.ts";
import { writeAtom, writeTerm } from "./form/write.ts";
import type { Algebra, Factored, Signs } from "./interface.ts";
import { Normaliser } from "./normaliser.ts";
import { isConstantTerm, rationalOf, scaled, type Term, termKey, termOf } from "./ring/term.ts";
import { decide } from "./rules/piecewise.ts";
import { withCancelledBinomials } from "./rules/recurrences.ts";
import { tidied } from "./rules/table.ts";
import { explainEquality } from "./zero/equality.ts";

class Kernel implements Algebra {
  private readonly field: Field;
  private readonly simplified = new Map<string, Expr>();
  /** The same facts with some added or left out, each of which has learnt its own signs. */
  private readonly relatives = new Map<string, Algebra>();

  constructor(private readonly context: Normaliser) {
    this.field = context.field;
  }

  get facts(): readonly Condition[] {
    return this.context.facts;
  }

  get budget(): Budget {
    return this.field.budget;
  }

  assuming(facts: readonly Condition[], integers: readonly string[] = []): Algebra {
    const unknown = integers.filter((name) => !this.context.integers.has(name));
    if (facts.length === 0 && unknown.length === 0) return this;
    return this.relative(`${facts.map(keyOf)};${unknown}`, () =>
      this.context.withFacts([...this.facts, ...facts], unknown),
    );
  }

  forgetting(name: string): Algebra {
    const { integers } = this.context;
    if (!integers.has(name) && !this.facts.some((fact) => dependsOn(fact, name))) return this;
    return this.relative(`without ${name}`, () => {
      const facts = this.facts.flatMap(conjunctsOf).filter((fact) => !dependsOn(fact, name));
      return this.context.under(facts, new Set([...integers].filter((other) => other !== name)));
    });
  }

  isZero(expr: Expr): boolean {
    return attempt(() => explainEquality(this.context, expr, ZERO)) !== undefined;
  }

  showEqual(left: Expr, right: Expr): Step[] | undefined {
    return attempt(() => explainEquality(this.context, left, right))?.();
  }

  signsOf(expr: Expr): Signs {
    const signs = attempt(() => this.context.signs(this.context.normal(expr))) ?? ANY_SIGN;
    return { negative: (signs & NEGATIVE) !== 0, zero: (signs & NULL) !== 0, positive: (signs & POSITIVE) !== 0 };
  }

  shows(condition: Condition): boolean {
    return attempt(() => decide(this.context, condition)) === true;
  }

  isInteger(expr: Expr): boolean {
    return attempt(() => this.context.isInteger(this.context.normal(expr))) ?? false;
  }

  rationalValue(expr: Expr): Rational | undefined {
    return attempt(() => rationalOf(canonical(this.field, this.lowestTerms(expr))));
  }

  simplify(expr: Expr): Expr {
    if (expr.kind === "symbol") return expr;
    const { field } = this;
    return kept(this.simplified, termKey(this.context.normal(expr)), () => {
      const term = this.lowestTerms(expr);
      return this.written(isConstantTerm(term) ? canonical(field, term) : inFactors(field, rationalised(field, term)));
    });
  }

  factor(expr: Expr): Factored {
    const { coefficient, powers } = inFactors(this.field, this.lowestTerms(expr));
    const factors = powers.map(({ atom, exponent }) =>
      exponent.isInteger && Number.isSafeInteger(Number(exponent.numerator))
        ? { base: writeAtom(this.field, atom), exponent: Number(exponent.numerator) }
        : { base: writeTerm(this.field, termOf(atom, exponent.abs())), exponent: exponent.sign },
    );
    return { coefficient, factors };
  }

  fractionOf(expr: Expr): { numerator: Expr; denominator: Expr } {
    const term = this.lowestTerms(expr);
    const scale = Rational.of(term.coefficient.denominator);
    const write = (part: Term): Expr => writeTerm(this.field, scaled(part, scale));
    return { numerator: write(numeratorOf(term)), denominator: write(denominatorOf(term)) };
  }

  termsOf(expr: Expr): Expr[] {
    return piecesOf(this.field, this.lowestTerms(expr)).map((piece) => writeTerm(this.field, piece));
  }

  coefficientsIn(expr: Expr, unknown: Expr): Expr[] | undefined {
    const { context, field } = this;
    const terms = attempt(() => coefficientsIn(field, cancelled(field, context.normal(expr)), context.normal(unknown)));
    return terms?.map((term) => writeTerm(field, term));
  }

  private relative(key: string, create: () => Normaliser): Algebra {
    return kept(this.relatives, key, () => new Kernel(create()));
  }

  private written(term: Term): Expr {
    if (this.facts.length === 0) return writeTerm(this.field, term);
    return writeTerm(this.field, term, (sum) => {
      const signs = this.context.plainSigns(termOf(sum));
      return signs & POSITIVE && signs & NEGATIVE ? undefined : (signs & NEGATIVE) !== 0;
    });
  }

  private lowestTerms(expr: Expr): Term {
    const { context } = this;
    const term = context.normal(expr);
    if (term.powers.every(({ atom }) => atom.head === "symbol")) return term;
    return cancelled(this.field, tidied(context, withCancelledBinomials(context, term)));
  }
}

export function createAlgebra(facts: readonly Condition[], integers: Iterable<string>, budget: Budget): Algebra {
  return new Kernel(new Normaliser(new Field(budget), facts, new Set(integers)));
}
