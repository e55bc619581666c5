// Truncated series in one quantity that tends to zero from above. Exponents are any real constants.
import { literalValue, number, ONE, ZERO } from "../../../expr/build.ts";
import type { Expr } from "../../../expr/tree.ts";
import { GaveUp } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { isLiteralZero, minus, plus, tidy, times } from "../forms/arithmetic.ts";
import { type Sign, signOf } from "../forms/parameters.ts";

export interface Term {
  readonly exponent: Expr;
  /** It varies more slowly than any power of the quantity. */
  readonly coefficient: Expr;
}

export interface Series {
  /** By rising exponent, all below the order. */
  readonly terms: readonly Term[];
  /** The exponent at which the neglected part begins. A series without one is exact. */
  readonly order?: Expr;
}

/** The terms that were kept cancel, so the expansion must be made again with more. */
export class TooFewTerms extends GaveUp {
  constructor() {
    super("the terms of an expansion cancel");
  }
}

export function constantSeries(coefficient: Expr): Series {
  return { terms: isLiteralZero(coefficient) ? [] : [{ exponent: ZERO, coefficient }] };
}

/** Arithmetic that keeps at most `size` terms of each result. */
export class SeriesRing {
  constructor(
    readonly size: number,
    private readonly algebra: Algebra,
    private readonly tidyCoefficient: (coefficient: Expr) => Expr,
  ) {}

  compare(first: Expr, second: Expr): Sign {
    const [left, right] = [literalValue(first), literalValue(second)];
    return left && right ? left.compare(right) : signOf(minus(first, second), this.algebra);
  }

  sum(parts: readonly Series[]): Series {
    const terms = parts.flatMap((part) => part.terms);
    return this.collected(terms, this.least(parts.map((part) => part.order)));
  }

  product(left: Series, right: Series): Series {
    const neglected = ({ order }: Series, other: Series): Expr | undefined => {
      const start = other.terms[0]?.exponent ?? other.order;
      return order && start && this.exponentSum(order, start);
    };
    const terms = left.terms.flatMap((term) => this.scaled(right, term).terms);
    return this.collected(terms, this.least([neglected(left, right), neglected(right, left)]));
  }

  scaled({ terms, order }: Series, by: Term): Series {
    return {
      terms: terms.map(({ exponent, coefficient }) => ({
        exponent: this.exponentSum(exponent, by.exponent),
        coefficient: times(coefficient, by.coefficient),
      })),
      order: order && this.exponentSum(order, by.exponent),
    };
  }

  /** The power series in `small`, which tends to zero. It stops early where a coefficient is not known. */
  composed(small: Series, coefficientOf: (degree: number) => Series | undefined): Series {
    const parts: Series[] = [];
    let raised = constantSeries(ONE);
    for (let degree = 0; ; degree++) {
      const start = raised.terms[0]?.exponent ?? raised.order;
      if (!start) return this.sum(parts);
      const coefficient = degree < this.size ? coefficientOf(degree) : undefined;
      if (!coefficient) return this.sum([...parts, { terms: [], order: start }]);
      parts.push(this.product(raised, coefficient));
      raised = this.product(raised, small);
    }
  }

  wholePower(base: Series, count: number): Series {
    if (count <= 1) return count === 0 ? constantSeries(number(1)) : base;
    const half = this.wholePower(base, Math.floor(count / 2));
    const square = this.product(half, half);
    return count % 2 === 0 ? square : this.product(square, base);
  }

  private exponentSum(first: Expr, second: Expr): Expr {
    return tidy(plus(first, second), this.algebra);
  }

  private least(orders: readonly (Expr | undefined)[]): Expr | undefined {
    return orders.reduce(
      (best, order) => (!best || (order && this.compare(order, best) < 0) ? order : best),
      undefined,
    );
  }

  private collected(all: readonly Term[], order: Expr | undefined): Series {
    this.algebra.budget.spend(1 + all.length);
    const sorted = all
      .filter(({ exponent }) => !order || this.compare(exponent, order) < 0)
      .sort((first, second) => this.compare(first.exponent, second.exponent));
    const terms: Term[] = [];
    for (let next = 0; next < sorted.length; ) {
      const { exponent } = sorted[next];
      if (terms.length === this.size) return { terms, order: exponent };
      const alike: Expr[] = [];
      do alike.push(sorted[next++].coefficient);
      while (next < sorted.length && this.compare(sorted[next].exponent, exponent) === 0);
      const coefficient = alike.length > 1 ? this.tidyCoefficient(plus(...alike)) : alike[0];
      if (!isLiteralZero(coefficient)) terms.push({ exponent, coefficient });
    }
    return { terms, order };
  }
}
