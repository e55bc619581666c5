import type { Condition, Expr } from "../../expr/tree.ts";
import { attempt } from "../../support/errors.ts";
import type { Context } from "./form/context.ts";
import type { Field } from "./form/field.ts";
import { isPrimeRadicand } from "./form/fractions.ts";
import type { Interval } from "./form/interval.ts";
import { ANY_SIGN, onlySign, type SignSet } from "./form/sign-set.ts";
import { isConstantTerm, type Power, type Term } from "./ring/term.ts";
import { convert } from "./rules/conversion.ts";
import { isIntegerTerm } from "./rules/integrality.ts";
import { isBoundIndex } from "./rules/opaque.ts";
import { raise } from "./rules/powers.ts";
import { FUNCTION_RULES, tidied } from "./rules/table.ts";
import { SignOracle } from "./signs/oracle.ts";
import { vanishing } from "./zero/vanishing.ts";

const WORK_FOR_PLAIN_SIGNS = 400;

/** What rests on no facts, and so serves every set of them. */
interface Shared {
  readonly forms: Map<Expr, Term>;
  bare?: Normaliser;
}

/** Whatever the facts. */
function isAlwaysPositive({ atom }: Power): boolean {
  if (atom.terms) return atom.terms.every((term) => term.coefficient.sign > 0 && term.powers.every(isAlwaysPositive));
  return atom.head === "exp" || atom.head === "pi" || isPrimeRadicand(atom);
}

/** Joins the rules and the signs, which need each other, under one set of facts. */
export class Normaliser implements Context {
  private readonly forms = new Map<Expr, Term>();
  private oracle: SignOracle | undefined;
  /** Rises whenever an answer may rest on the facts. */
  private consultations = 0;

  private readonly shared: Shared;

  constructor(
    readonly field: Field,
    readonly facts: readonly Condition[],
    readonly integers: ReadonlySet<string>,
    shared?: Shared,
  ) {
    this.shared = shared ?? { forms: new Map() };
  }

  normal(expr: Expr): Term {
    const shared = this.shared.forms.get(expr);
    if (shared) return shared;
    const before = this.consultations;
    const known = this.forms.get(expr);
    if (known) this.consultations++;
    const term = known ?? convert(this, expr);
    // Spending afterwards keeps a form that was made without enough budget from being remembered.
    if (!known) this.field.budget.spend();
    (this.consultations === before ? this.shared.forms : this.forms).set(expr, term);
    return term;
  }

  apply(name: string, ...args: Term[]): Term {
    const rule = FUNCTION_RULES[name];
    if (!rule) throw new RangeError(`${name} has no normal form of its own`);
    this.field.budget.spend(4);
    return rule(this, ...args.map((arg) => tidied(this, arg)));
  }

  raise(base: Term, exponent: Term): Term {
    return raise(this, base, exponent);
  }

  signs(term: Term): SignSet {
    return term.powers.every(isAlwaysPositive) ? onlySign(term.coefficient.sign) : this.oracleFor(term).signs(term);
  }

  /** For where a sign would be nice to know. */
  plainSigns(term: Term): SignSet {
    const oracle = this.oracleFor(term);
    return this.field.withinShare(WORK_FOR_PLAIN_SIGNS, () => oracle.signs(term)) ?? ANY_SIGN;
  }

  range(term: Term): Interval {
    return this.oracleFor(term).range(term);
  }

  isInteger(term: Term): boolean {
    const isIntegerSymbol = (name: string): boolean => {
      this.consultations++;
      return this.integers.has(name) || isBoundIndex(name);
    };
    return attempt(() => isIntegerTerm(this, term, isIntegerSymbol)) ?? false;
  }

  withFacts(facts: readonly Condition[], integers: readonly string[] = []): Normaliser {
    return this.under(facts, integers.length === 0 ? this.integers : new Set([...this.integers, ...integers]));
  }

  withoutFacts(): Normaliser {
    this.shared.bare ??= this.under([], new Set());
    return this.shared.bare;
  }

  under(facts: readonly Condition[], integers: ReadonlySet<string>): Normaliser {
    return new Normaliser(this.field, facts, integers, this.shared);
  }

  private oracleFor(term: Term): SignOracle {
    return (isConstantTerm(term) ? this.withoutFacts() : this).consult();
  }

  private consult(): SignOracle {
    this.consultations++;
    if (this.oracle) return this.oracle;
    const oracle = new SignOracle(this, {
      tidied: (term) => tidied(this, term),
      vanishes: (term) => vanishing(this, term) !== undefined,
    });
    this.oracle = oracle;
    let isComplete = false;
    try {
      oracle.learnFacts();
      this.field.budget.spend();
      isComplete = true;
      return oracle;
    } finally {
      // These were made while only some of the facts were known. A later question may bring more budget.
      this.forms.clear();
      if (!isComplete) this.oracle = undefined;
    }
  }
}
