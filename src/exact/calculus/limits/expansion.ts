import { call, literalValue, number, ONE, symbol, ZERO } from "../../../expr/build.ts";
import { differentiate } from "../../../expr/differentiate.ts";
import { Rational } from "../../../expr/rational.ts";
import type { ApplyNode, CallNode, Expr, IntegralNode, Range } from "../../../expr/tree.ts";
import { dependsOn, freshName, substituteOne } from "../../../expr/variables.ts";
import { attempt, GaveUp } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { MINUS_ONE, minus, negative, over, raised, smallInteger, tidy, times } from "../forms/arithmetic.ts";
import { simplified } from "../forms/product.ts";
import { constantSeries, type Series, type SeriesRing, TooFewTerms } from "./series.ts";
import { withTailAtZero } from "./tails.ts";

/** What an expansion needs to know of the expressions that vary more slowly than its own quantity. */
export interface Coefficients {
  readonly algebra: Algebra;
  tidy(coefficient: Expr): Expr;
  /** Gives up unless the coefficient is, in the end, not zero. */
  demandNonZero(coefficient: Expr): void;
}

/** A function's derivatives at one point, as far as they are known. They must be asked for in turn, from order 0. */
type Derivatives = (order: number) => Expr | undefined;

/** Expands in the quantity `name` expressions whose functions all have arguments that tend to smooth points. */
export class Expansion {
  private readonly known = new Map<Expr, Series>();

  constructor(
    private readonly name: string,
    private readonly ring: SeriesRing,
    private readonly coefficients: Coefficients,
  ) {}

  of(expr: Expr): Series {
    if (!dependsOn(expr, this.name)) return constantSeries(this.coefficients.tidy(withTailAtZero(expr)));
    const series = this.known.get(expr) ?? this.expanded(expr);
    this.known.set(expr, series);
    return series;
  }

  private expanded(expr: Expr): Series {
    const { ring } = this;
    switch (expr.kind) {
      case "symbol":
        return { terms: [{ exponent: ONE, coefficient: ONE }] };
      case "add":
        return ring.sum(expr.terms.map((term) => this.of(term)));
      case "negate":
        return ring.scaled(this.of(expr.operand), { exponent: ZERO, coefficient: MINUS_ONE });
      case "multiply":
        return expr.factors.map((factor) => this.of(factor)).reduce((left, right) => ring.product(left, right));
      case "divide":
        return ring.product(this.of(expr.numerator), this.power(expr.denominator, MINUS_ONE));
      case "power":
        return this.power(expr.base, expr.exponent);
      case "call":
      case "apply":
        return this.ofFunction(expr);
      case "integral":
        if (expr.range) return this.ofIntegral(expr, expr.range);
    }
    throw new GaveUp(`cannot expand this ${expr.kind}`);
  }

  private power(base: Expr, exponent: Expr): Series {
    const { ring, coefficients } = this;
    if (dependsOn(exponent, this.name)) throw new GaveUp("cannot expand a power whose exponent varies");
    if (!dependsOn(base, this.name)) return constantSeries(raised(base, exponent));
    const series = this.of(base);
    const count = smallInteger(exponent);
    if (count !== undefined && count >= 0) return ring.wholePower(series, count);
    const [lead, ...rest] = series.terms;
    if (!lead) throw new TooFewTerms();
    coefficients.demandNonZero(lead.coefficient);
    const reciprocal = { exponent: negative(lead.exponent), coefficient: over(ONE, lead.coefficient) };
    let binomial: Expr = ONE;
    const nearOne = ring.composed(ring.scaled({ terms: rest, order: series.order }, reciprocal), (degree) => {
      if (degree > 0) binomial = over(times(binomial, minus(exponent, number(degree - 1))), number(degree));
      return constantSeries(binomial);
    });
    return ring.scaled(nearOne, {
      exponent: tidy(times(lead.exponent, exponent), coefficients.algebra),
      coefficient: coefficients.tidy(raised(lead.coefficient, exponent)),
    });
  }

  /** Around the part of the argument that does not vanish with the quantity. */
  private taylor(argument: Expr, derivativesAt: (centre: Expr) => Derivatives): Series {
    const { terms, order } = this.of(argument);
    if (order && this.ring.compare(order, ZERO) <= 0) throw new TooFewTerms();
    const start = terms.length > 0 ? this.ring.compare(terms[0].exponent, ZERO) : 1;
    if (start < 0) throw new GaveUp("an argument was not shown to stay finite");
    const derivativeOf = derivativesAt(start === 0 ? terms[0].coefficient : ZERO);
    let factorial = Rational.ONE;
    return this.ring.composed({ terms: terms.slice(start === 0 ? 1 : 0), order }, (degree) => {
      factorial = factorial.times(Rational.of(Math.max(degree, 1)));
      const derivative = derivativeOf(degree);
      const scale = { exponent: ZERO, coefficient: number(factorial.pow(-1)) };
      return derivative && this.ring.scaled(this.of(derivative), scale);
    });
  }

  /** In one argument; the others follow when the derivatives are expanded in their turn. */
  private ofFunction(node: CallNode | ApplyNode): Series {
    const position = node.args.findIndex((arg) => dependsOn(arg, this.name));
    const variable = freshName("t", [node]);
    const general = { ...node, args: node.args.with(position, symbol(variable)) };
    const known = node.kind === "call" ? DERIVATIVES[node.name] : undefined;
    return this.taylor(node.args[position], known ?? ((centre) => this.derivatives(general, variable, centre)));
  }

  /** Only its upper bound varies. */
  private ofIntegral(node: IntegralNode, { from, to }: Range): Series {
    return this.taylor(to, (centre) => {
      const ofIntegrand = this.derivatives(node.body, node.variable, centre);
      const value = this.coefficients.algebra.isZero(minus(centre, from))
        ? ZERO
        : { ...node, range: { from, to: centre } };
      return (order) => (order === 0 ? value : ofIntegrand(order - 1));
    });
  }

  private derivatives(expr: Expr, variable: string, centre: Expr): Derivatives {
    const { algebra } = this.coefficients;
    let derivative: Expr | undefined = expr;
    const next = (last: Expr): Expr => {
      const slope = differentiate(last, variable);
      return expr.kind === "apply" ? slope : simplified(slope, variable, algebra.forgetting(variable));
    };
    return (order) => {
      if (order > 0) derivative = attempt(() => derivative && next(derivative));
      return derivative && substituteOne(derivative, variable, centre);
    };
  }
}

function sineDerivatives(centre: Expr, phase: number): Derivatives {
  const [sine, cosine] = centre === ZERO ? [ZERO, ONE] : [call("sin", centre), call("cos", centre)];
  return (order) => [sine, cosine, negative(sine), negative(cosine)][(order + phase) % 4];
}

/** The commonest functions, whose derivatives need no simplifying. */
const DERIVATIVES: Record<string, (centre: Expr) => Derivatives> = {
  exp: (centre) => {
    const value = centre === ZERO ? ONE : call("exp", centre);
    return () => value;
  },
  log: (centre) => {
    let derivative = over(ONE, centre);
    return (order) => {
      if (order === 0) return literalValue(centre)?.equals(Rational.ONE) ? ZERO : call("log", centre);
      if (order > 1) derivative = over(times(number(1 - order), derivative), centre);
      return derivative;
    };
  },
  sin: (centre) => sineDerivatives(centre, 0),
  cos: (centre) => sineDerivatives(centre, 1),
};
