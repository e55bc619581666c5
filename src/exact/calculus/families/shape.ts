// One term of an integrand in a positive variable t, sorted into the factors that the classical integrals have.

import { call, ONE, ZERO } from "../../../expr/build.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import type { Expr } from "../../../expr/tree.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { isLiteralZero, minus, negative, over, plus, raised, smallInteger, tidy, times } from "../forms/arithmetic.ts";
import { knownSign, signOf } from "../forms/parameters.ts";
import { asExpr, type Factor, type Product, productOf, termsIn } from "../forms/product.ts";

/** `scale * t^degree` */
export interface Monomial {
  readonly scale: Expr;
  readonly degree: Expr;
}

/** A factor other than a power of t or of its logarithm, with `u` for its monomial. */
export interface Part extends Monomial {
  /** `e^{-u}`, `(1+u)^q`, `(1 + sign e^{-u})^q`, `sin u`, `cos u`, `arctan u`, `log(1+u)`, `log(1 + sign e^{-u})` */
  readonly kind: "decay" | "binomial" | "occupancy" | "sin" | "cos" | "arctan" | "log binomial" | "log occupancy";
  readonly exponent?: Expr;
  readonly sign?: number;
}

/** `constant * t^(s-1) * log(t)^logs` times the parts, which are sorted by kind. */
export interface Shape {
  readonly constant: Expr;
  readonly s: Expr;
  readonly logs: number;
  readonly parts: readonly Part[];
}

class ShapeReader {
  readonly constants: Expr[] = [];
  readonly degrees: Expr[] = [ONE];
  readonly exponents: Expr[] = [];
  readonly parts: Part[] = [];
  logs = 0;

  constructor(
    private readonly variable: string,
    private readonly algebra: Algebra,
  ) {}

  /** False where the factor is of no known kind. */
  read({ base, exponent }: Factor): boolean {
    const count = smallInteger(exponent);
    if (isCallOf(base, "exp")) return this.exponents.push(times(exponent, base.args[0])) > 0;
    if (isCallOf(base, "log")) return count !== undefined && count > 0 && this.readLogarithm(base.args[0], count);
    if (isCallOf(base, "sin", "cos", "arctan")) {
      const monomial = count === 1 && this.monomialOf(base.args[0]);
      return !!monomial && this.parts.push({ kind: base.name as Part["kind"], ...monomial }) > 0;
    }
    const split = this.split(base);
    if (!split || (count === undefined && knownSign(split.first.constant, this.algebra) !== 1)) return false;
    if (split.part) this.parts.push({ ...split.part, exponent });
    this.constants.push(raised(split.first.constant, exponent));
    return split.first.factors.every((factor) => this.readPlain(factor, exponent));
  }

  readExponentials(): boolean {
    return termsIn(plus(...this.exponents), this.variable, this.algebra).every((term) => {
      if (term.factors.length === 0) return this.constants.push(call("exp", term.constant)) > 0;
      const monomial = this.asMonomial(term);
      return !!monomial && this.parts.push({ kind: "decay", ...monomial, scale: negative(monomial.scale) }) > 0;
    });
  }

  private readPlain({ base, exponent: own }: Factor, exponent: Expr): boolean {
    if (isCallOf(base, "exp")) return this.exponents.push(times(exponent, base.args[0])) > 0;
    return base.kind === "symbol" && this.degrees.push(times(own, exponent)) > 0;
  }

  private readLogarithm(argument: Expr, count: number): boolean {
    if (argument.kind === "symbol") {
      this.logs += count;
      return true;
    }
    const split = count === 1 ? this.split(argument) : undefined;
    if (!split?.part || split.first.factors.length > 0 || !this.algebra.isZero(minus(split.first.constant, ONE)))
      return false;
    return (
      this.parts.push({ ...split.part, kind: split.part.kind === "binomial" ? "log binomial" : "log occupancy" }) > 0
    );
  }

  private asMonomial({ constant, factors }: Product): Monomial | undefined {
    const isPower = factors.length === 1 && factors[0].base.kind === "symbol";
    return isPower ? { scale: constant, degree: factors[0].exponent } : undefined;
  }

  private monomialOf(expr: Expr): Monomial | undefined {
    const terms = termsIn(expr, this.variable, this.algebra);
    return terms.length === 1 ? this.asMonomial(terms[0]) : undefined;
  }

  /** One term, or two as the first times a binomial in a rising power or a falling exponential. */
  private split(expr: Expr): { first: Product; part?: Part } | undefined {
    const terms = termsIn(expr, this.variable, this.algebra);
    if (terms.length !== 2) return terms.length === 1 ? { first: terms[0] } : undefined;
    for (const [first, second] of [terms, terms.toReversed()]) {
      if (this.algebra.signsOf(first.constant).zero) continue;
      const part = this.asBinomial(productOf(over(asExpr(second), asExpr(first)), this.variable, this.algebra));
      if (part) return { first, part };
    }
    return undefined;
  }

  private asBinomial(ratio: Product): Part | undefined {
    const { algebra } = this;
    const power = this.asMonomial(ratio);
    if (power) return signOf(power.degree, algebra) > 0 ? { kind: "binomial", ...power } : undefined;
    const [only] = ratio.factors;
    const rate =
      ratio.factors.length === 1 && isCallOf(only.base, "exp") && this.monomialOf(negative(only.base.args[0]));
    const sign = smallInteger(tidy(ratio.constant, algebra)) ?? 0;
    return rate && Math.abs(sign) === 1 && signOf(rate.scale, algebra) > 0
      ? { kind: "occupancy", ...rate, sign }
      : undefined;
  }
}

/** Equal binomials joined, and parts that are 1 left out. */
function joined(parts: readonly Part[], algebra: Algebra): Part[] {
  const result: Part[] = [];
  for (const part of parts) {
    const isAlike = (other: Part): boolean =>
      other.kind === part.kind &&
      other.sign === part.sign &&
      algebra.isZero(minus(other.scale, part.scale)) &&
      algebra.isZero(minus(other.degree, part.degree));
    const at = part.exponent ? result.findIndex(isAlike) : -1;
    if (at < 0) result.push({ ...part, scale: tidy(part.scale, algebra) });
    else
      result[at] = { ...result[at], exponent: tidy(plus(part.exponent ?? ZERO, result[at].exponent ?? ZERO), algebra) };
  }
  return result
    .filter(({ exponent }) => !exponent || !isLiteralZero(exponent))
    .sort((first, second) => Number(first.kind > second.kind) - Number(first.kind < second.kind));
}

export function shapeOf({ constant, factors }: Product, variable: string, algebra: Algebra): Shape | undefined {
  const reader = new ShapeReader(variable, algebra);
  if (!factors.every((factor) => reader.read(factor)) || !reader.readExponentials()) return undefined;
  return {
    constant: times(constant, ...reader.constants),
    s: tidy(plus(...reader.degrees), algebra),
    logs: reader.logs,
    parts: joined(reader.parts, algebra),
  };
}
