import { call, infiniteSign, isLiteral, literalValue, negate, symbol } from "../expr/build.ts";
import { isComparison, SIGNS_WHERE_TRUE, withoutTolerance } from "../expr/conditions.ts";
import { functionNamed } from "../expr/functions/table.ts";
import { Rational } from "../expr/rational.ts";
import type {
  CallNode,
  CasesNode,
  Condition,
  Expr,
  ExtremumNode,
  PowerNode,
  RelationNode,
  SeriesNode,
} from "../expr/tree.ts";
import type { Budget } from "../support/budget.ts";
import { GaveUp } from "../support/errors.ts";
import type { Arithmetic, Value } from "./arithmetic.ts";
import { RULES } from "./functions.ts";
import { exp, power, rationalPower } from "./powers.ts";
import { outcomeOf, UNDEFINED, UNSURE } from "./signals.ts";

export type Bindings = ReadonlyMap<string, Value>;

/** Longer sums, products and searches are not run term by term. */
const MAX_TERMS = 5000n;
const MAX_EXACT_TERMS = 100;

const reducedForms = new Map<string, Expr | undefined>();

/** A function's reduced form, in symbols named by the places of its arguments. */
function reducedForm({ name, args }: CallNode): Expr | undefined {
  if (!reducedForms.has(name)) {
    reducedForms.set(name, functionNamed(name).reduced?.(...args.map((_, place) => symbol(`${place}`))));
  }
  return reducedForms.get(name);
}

/** Evaluates in any arithmetic. Where it cannot return a value it throws UNDEFINED, UNSURE or another `GaveUp`. */
export class Evaluator {
  /** Long floats make every step dearer. */
  private readonly stepCost: number;

  constructor(
    readonly arithmetic: Arithmetic,
    readonly budget: Budget,
  ) {
    this.stepCost = Math.ceil((arithmetic.floats.bits / 64) ** 1.3);
  }

  value(expr: Expr, bindings: Bindings): Value {
    const { arithmetic } = this;
    this.budget.spend(this.stepCost * (1 + arithmetic.unpaidSteps));
    arithmetic.unpaidSteps = 0;
    switch (expr.kind) {
      case "number":
        return expr.value;
      case "symbol":
        return bindings.get(expr.name) ?? this.operator(expr, bindings);
      case "constant":
        if (expr.name === "pi") return arithmetic.pi();
        return expr.name === "e" ? exp(arithmetic, Rational.ONE) : this.operator(expr, bindings);
      case "add":
        return this.tail(expr.terms, bindings) ?? this.sum(expr.terms, bindings);
      case "negate":
        return arithmetic.negate(this.value(expr.operand, bindings));
      case "multiply":
        return this.product(expr.factors, bindings);
      case "divide":
        return arithmetic.divide(this.value(expr.numerator, bindings), this.value(expr.denominator, bindings));
      case "power":
        return this.power(expr, bindings);
      case "call":
        return this.call(expr, bindings);
      case "cases":
        return this.cases(expr, bindings);
      case "series":
      case "extremum":
        return this.overIntegers(expr, bindings) ?? this.operator(expr, bindings);
      default:
        return this.operator(expr, bindings);
    }
  }

  /** Undefined where the intervals are too wide to tell. An `and` is false, and an `or` true, by one operand alone. */
  holds(condition: Condition, bindings: Bindings): boolean | undefined {
    if (condition.kind === "relation") return this.relationHolds(withoutTolerance(condition), bindings);
    const deciding = condition.operator === "or";
    let open: GaveUp | boolean | undefined = !deciding;
    for (const operand of condition.operands) {
      const truth = outcomeOf(() => this.holds(operand, bindings));
      if (truth === deciding) return deciding;
      if (truth !== !deciding && open !== undefined) open = truth;
    }
    if (open instanceof GaveUp) throw open;
    return open;
  }

  /** `left - right` */
  difference({ left, right }: RelationNode, bindings: Bindings): Value {
    return this.arithmetic.subtract(this.value(left, bindings), this.value(right, bindings));
  }

  /** A node that needs more than finitely many arithmetic steps. */
  protected operator(expr: Expr, _bindings: Bindings): Value {
    throw new GaveUp(
      infiniteSign(expr) ? "infinity cannot be computed with" : "a part of the formula has no numeric value",
    );
  }

  private relationHolds(relation: RelationNode, bindings: Bindings): boolean | undefined {
    const { left, operator, right } = relation;
    if (isComparison(operator)) {
      const [least, greatest] = this.arithmetic.signs(this.difference(relation, bindings));
      const allowed = SIGNS_WHERE_TRUE[operator].filter((sign) => least <= sign && sign <= greatest).length;
      return allowed === 0 ? false : allowed === greatest - least + 1 ? true : undefined;
    }
    const isMembership = (operator === "in" || operator === "notIn") && right.kind === "numberSet";
    if (!isMembership || (right.name !== "Z" && right.name !== "N"))
      throw new GaveUp("a condition cannot be evaluated");
    const value = this.value(left, bindings);
    const isOutside =
      !this.arithmetic.mayBeInteger(value) || (right.name === "N" && this.arithmetic.sign(value) === -1);
    if (!isOutside && !this.arithmetic.exact(value)) return undefined;
    return isOutside === (operator === "notIn");
  }

  private values(exprs: readonly Expr[], bindings: Bindings): Value[] {
    return exprs.map((expr) => this.value(expr, bindings));
  }

  /** `1 - Phi(x)` and `1 - erf(x)`, which subtraction would round to nothing far out. */
  private tail(terms: readonly Expr[], bindings: Bindings): Value | undefined {
    if (terms.length !== 2 || !isLiteral(terms[0], Rational.ONE)) return undefined;
    const whole = terms[1].kind === "negate" ? terms[1].operand : undefined;
    if (whole?.kind !== "call" || (whole.name !== "Phi" && whole.name !== "erf")) return undefined;
    return this.value(
      whole.name === "erf" ? call("erfc", ...whole.args) : call("Phi", negate(whole.args[0])),
      bindings,
    );
  }

  /** Exact terms are summed apart, so that they cannot round a small one away before they cancel. */
  private sum(terms: readonly Expr[], bindings: Bindings): Value {
    let exact: Value = Rational.ZERO;
    let rounded: Value = Rational.ZERO;
    for (let index = 0; index < terms.length; index++) {
      const value = this.value(terms[index], bindings);
      if (value instanceof Rational) exact = this.arithmetic.add(exact, value);
      else rounded = this.arithmetic.add(rounded, value);
    }
    return this.arithmetic.add(exact, rounded);
  }

  private product(factors: readonly Expr[], bindings: Bindings): Value {
    let product = this.value(factors[0], bindings);
    for (let index = 1; index < factors.length; index++)
      product = this.arithmetic.multiply(product, this.value(factors[index], bindings));
    return product;
  }

  private power({ base, exponent }: PowerNode, bindings: Bindings): Value {
    const { arithmetic } = this;
    const typed = literalValue(exponent);
    if (base.kind === "constant" && base.name === "e") return exp(arithmetic, this.value(exponent, bindings));
    const value = this.value(base, bindings);
    return typed ? rationalPower(arithmetic, value, typed) : power(arithmetic, value, this.value(exponent, bindings));
  }

  private call(node: CallNode, bindings: Bindings): Value {
    const args = this.values(node.args, bindings);
    const rule = RULES[node.name];
    if (rule) return rule(this.arithmetic, ...args);
    const reduced = reducedForm(node);
    if (!reduced) throw new GaveUp(`${node.name} cannot be evaluated`);
    return this.value(reduced, new Map(args.map((value, place) => [`${place}`, value])));
  }

  private cases({ branches }: CasesNode, bindings: Bindings): Value {
    let range: Value | undefined;
    for (const { value, condition } of branches) {
      const applies = condition ? this.holds(condition, bindings) : true;
      if (applies === false) continue;
      if (applies && !range) return this.value(value, bindings);
      this.arithmetic.mayJump = true;
      const next = outcomeOf(() => this.value(value, bindings));
      if (next instanceof GaveUp) throw next === UNDEFINED ? UNSURE : next;
      range = this.arithmetic.hull(range ?? next, next);
      if (applies) return range;
    }
    if (!range) throw UNDEFINED;
    this.arithmetic.doubtDomain();
    return range;
  }

  private wholeNumber(expr: Expr, bindings: Bindings): bigint {
    const value = this.value(expr, bindings);
    if (!this.arithmetic.mayBeInteger(value)) throw UNDEFINED;
    const exact = this.arithmetic.exact(value);
    if (!exact) throw UNSURE;
    return exact.numerator;
  }

  /** Undefined where the range is not a short run of integers. */
  private overIntegers(node: SeriesNode | ExtremumNode, bindings: Bindings): Value | undefined {
    const { range, operator } = node;
    const isRun = range && (node.kind === "series" || node.over === "integers") && !operator.startsWith("arg");
    if (!isRun || infiniteSign(range.from) || infiniteSign(range.to)) return undefined;
    const from = this.wholeNumber(range.from, bindings);
    const to = this.wholeNumber(range.to, bindings);
    if (to - from >= MAX_TERMS) return undefined;
    const inner = new Map(bindings);
    const terms: Value[] = [];
    for (let index = from; index <= to; index++)
      terms.push(this.value(node.body, inner.set(node.variable, Rational.of(index))));
    const { arithmetic } = this;
    // The common denominator of many fractions costs more than it is worth.
    const kept =
      terms.length > MAX_EXACT_TERMS
        ? terms.map((term) => (term instanceof Rational && term.isInteger ? term : arithmetic.interval(term)))
        : terms;
    if (operator === "sum") return kept.reduce((total, term) => arithmetic.add(total, term), Rational.ZERO);
    if (operator === "product") return kept.reduce((total, term) => arithmetic.multiply(total, term), Rational.ONE);
    if (terms.length === 0) throw UNDEFINED;
    return RULES[operator]?.(arithmetic, ...terms);
  }
}
