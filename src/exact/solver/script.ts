import { literalValue, number } from "../../expr/build.ts";
import { keyOf } from "../../expr/key.ts";
import { Rational } from "../../expr/rational.ts";
import type { CallNode, Condition, Expr, RelationOperator } from "../../expr/tree.ts";
import { GaveUp } from "../../support/errors.ts";

const MOST_DEGREE = 40n;

const COMPARISONS: Partial<Record<RelationOperator, string>> = {
  "=": "=",
  "!=": "distinct",
  "<": "<",
  "<=": "<=",
  ">": ">",
  ">=": ">=",
};

function notPolynomial(): never {
  throw new GaveUp("not a polynomial problem");
}

function numeral(value: Rational): string {
  const size = `(/ ${value.abs().numerator}.0 ${value.denominator}.0)`;
  return value.sign < 0 ? `(- ${size})` : size;
}

function repeated(term: string, times: bigint): string {
  return times > MOST_DEGREE ? notPolynomial() : `(* 1.0 ${`${term} `.repeat(Number(times))})`;
}

/**
 * Conditions written in SMT-LIB, for the points at which all their expressions are defined.
 * Every name in it is made here, so no text of a document reaches the solver.
 */
export class Script {
  private readonly lines: string[] = [];
  private readonly terms = new Map<string, string>();
  /** The terms that stand for the claim's symbols. */
  readonly symbols = new Map<string, string>();
  /** Some value was taken to be free of all others, so a solution need not be a real one. */
  isLoose = false;

  constructor(private readonly isInteger: (name: string) => boolean) {}

  /** Gives up on a condition that is not built from polynomials, quotients, roots and piecewise-linear functions. */
  assert(condition: Condition): void {
    this.require(this.formula(condition));
  }

  toString(): string {
    return this.lines.join("\n");
  }

  private require(formula: string): void {
    this.lines.push(`(assert ${formula})`);
  }

  private declare(sort: "Real" | "Int"): string {
    const name = `v${this.lines.length}`;
    this.lines.push(`(declare-const ${name} ${sort})`);
    return sort === "Int" ? `(to_real ${name})` : name;
  }

  private formula(condition: Condition): string {
    if (condition.kind === "logic") {
      const operands = condition.operands.map((operand) => this.formula(operand));
      return `(${condition.operator} ${condition.operator === "and"} ${operands.join(" ")})`;
    }
    const comparison = COMPARISONS[condition.operator] ?? notPolynomial();
    return `(${comparison} ${this.term(condition.left)} ${this.term(condition.right)})`;
  }

  /** Each distinct part is written once and named, which keeps the script as small as the tree. */
  private term(expr: Expr): string {
    const key = keyOf(expr);
    let name = this.terms.get(key);
    if (name === undefined) {
      const value = this.write(expr);
      name = `t${this.lines.length}`;
      this.lines.push(`(define-fun ${name} () Real ${value})`);
      this.terms.set(key, name);
      if (expr.kind === "symbol") this.symbols.set(expr.name, name);
    }
    return name;
  }

  private write(expr: Expr): string {
    switch (expr.kind) {
      case "number":
        return numeral(expr.value);
      case "symbol":
        return this.declare(this.isInteger(expr.name) ? "Int" : "Real");
      case "apply":
      case "indexed":
        this.isLoose = true;
        return this.declare("Real");
      case "add":
        return `(+ 0.0 ${expr.terms.map((term) => this.term(term)).join(" ")})`;
      case "multiply":
        return `(* 1.0 ${expr.factors.map((factor) => this.term(factor)).join(" ")})`;
      case "negate":
        return `(- ${this.term(expr.operand)})`;
      case "divide":
        return this.quotient(this.term(expr.numerator), this.term(expr.denominator));
      case "power":
        return this.power(expr.base, literalValue(expr.exponent) ?? notPolynomial());
      case "call":
        return this.call(expr);
      default:
        return notPolynomial();
    }
  }

  /** The solver's division has a value at zero too. */
  private quotient(numerator: string, denominator: string): string {
    this.require(`(distinct ${denominator} 0.0)`);
    return `(/ ${numerator} ${denominator})`;
  }

  private power(base: Expr, exponent: Rational): string {
    let root = this.term(base);
    if (!exponent.isInteger) {
      const radicand = root;
      root = this.declare("Real");
      this.require(`(= ${repeated(root, exponent.denominator)} ${radicand})`);
      if (exponent.denominator % 2n === 0n) this.require(`(>= ${root} 0.0)`);
    }
    const raised = repeated(root, exponent.abs().numerator);
    return exponent.sign < 0 ? this.quotient("1.0", raised) : raised;
  }

  private call({ name, args }: CallNode): string {
    if (name === "sqrt") return this.power(args[0], Rational.HALF);
    if (name === "root") {
      const degree = literalValue(args[1]);
      return degree?.sign ? this.power(args[0], degree.pow(-1)) : notPolynomial();
    }
    const [first, ...others] = args.map((arg) => this.term(arg));
    if (name === "abs") return `(ite (< ${first} 0.0) (- ${first}) ${first})`;
    if (name === "sign") return `(ite (< ${first} 0.0) ${this.term(number(-1))} (ite (> ${first} 0.0) 1.0 0.0))`;
    if (name !== "min" && name !== "max") return notPolynomial();
    if (others.length === 0) return first;
    const rest = this.term({ kind: "call", name, args: args.slice(1) });
    return `(ite (${name === "min" ? "<" : ">"} ${first} ${rest}) ${first} ${rest})`;
  }
}
