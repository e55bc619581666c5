// An asymptotic scale: positive quantities that tend to zero, each faster than every power of the one before.
// Expressions are rewritten over them as plain symbols, and expanded in the fastest that they hold. The slower ones
// stay in closed form inside the coefficients, so that endless cancellation is seen at once (Gruntz; Shackell).
import { literalValue, number, ONE, relation, symbol, ZERO } from "../../../expr/build.ts";
import { keyOf } from "../../../expr/key.ts";
import type { Expr } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import { GaveUp } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { MINUS_ONE, over, tidy } from "../forms/arithmetic.ts";
import { isNonZero, type Sign, signOf } from "../forms/parameters.ts";
import { type Coefficients, Expansion } from "./expansion.ts";
import { type Series, SeriesRing, type Term, TooFewTerms } from "./series.ts";

/** The exponent of each quantity; those left out have 0. */
export type Powers = ReadonlyMap<Quantity, Expr>;

export interface Quantity {
  readonly name: string;
  /** Minus its logarithm, over slower quantities, and the powers that this is asymptotic to. The slowest has none. */
  rate?: { readonly expr: Expr; readonly powers: Powers };
}

/** The expression is `coefficient` times the powers, plus something smaller than the powers. */
export interface Dominant {
  readonly coefficient: Expr;
  readonly powers: Powers;
}

const SIZES = [2, 4, 8, 16];
const MOST_QUANTITIES = 12;

export class Scale implements Coefficients {
  /** Slowest first. */
  readonly quantities: Quantity[] = [];
  private readonly bounded = new Map<string, Expr>();
  private readonly expansions = new Map<string, Expansion>();
  private readonly leads = new Map<Expr, Series>();

  constructor(public algebra: Algebra) {}

  /** Names have a space, so they are no author's symbols. */
  insert(position: number, rate?: Quantity["rate"]): Quantity {
    if (this.quantities.length === MOST_QUANTITIES) throw new GaveUp("too many rates of growth");
    const quantity = { name: `small ${this.quantities.length}`, rate };
    this.quantities.splice(position, 0, quantity);
    this.algebra = this.algebra.assuming([relation(symbol(quantity.name), ">", ZERO)]);
    return quantity;
  }

  rateOf(quantity: Quantity): Expr {
    if (!quantity.rate) {
      const slower = this.insert(0);
      quantity.rate = { expr: over(ONE, symbol(slower.name)), powers: new Map([[slower, number(-1)]]) };
    }
    return quantity.rate.expr;
  }

  /** A symbol for a part that stays in [-1, 1]. What is shown for every such value holds uniformly, by compactness. */
  boundedSymbol(part: Expr): Expr {
    let standIn = this.bounded.get(keyOf(part));
    if (!standIn) {
      standIn = symbol(`bounded ${this.bounded.size}`);
      this.bounded.set(keyOf(part), standIn);
      this.algebra = this.algebra.assuming([relation(standIn, ">=", MINUS_ONE), relation(standIn, "<=", ONE)]);
    }
    return standIn;
  }

  oscillates(expr: Expr): boolean {
    return [...this.bounded.values()].some((standIn) => standIn.kind === "symbol" && dependsOn(expr, standIn.name));
  }

  fastestIn(expr: Expr): Quantity | undefined {
    return this.quantities.findLast(({ name }) => dependsOn(expr, name));
  }

  tidy(coefficient: Expr): Expr {
    if (!this.fastestIn(coefficient)) return tidy(coefficient, this.algebra);
    return coefficient.kind === "add" && this.algebra.isZero(coefficient) ? ZERO : coefficient;
  }

  demandNonZero(coefficient: Expr): void {
    if (!isNonZero(this.dominantOf(coefficient).coefficient, this.algebra)) throw new GaveUp("a leading term is zero");
  }

  /** The first term in the fastest quantity, or undefined for an expression that is zero. */
  firstTerm(expr: Expr, quantity: Quantity): Term | undefined {
    return this.expandedUntil(expr, quantity, () => false).terms[0];
  }

  dominantOf(expr: Expr): Dominant {
    const quantity = this.fastestIn(expr);
    if (!quantity) return { coefficient: tidy(expr, this.algebra), powers: new Map() };
    const term = this.firstTerm(expr, quantity);
    if (!term) return { coefficient: ZERO, powers: new Map() };
    const slower = this.dominantOf(term.coefficient);
    if (literalValue(slower.coefficient)?.sign === 0) throw new GaveUp("a leading term is zero");
    return { coefficient: slower.coefficient, powers: new Map([...slower.powers, [quantity, term.exponent]]) };
  }

  /** The sign that the expression has in the end. */
  signOf(expr: Expr): Sign {
    const { coefficient, powers } = this.dominantOf(expr);
    const sign = signOf(coefficient, this.algebra);
    if (sign === 0 && powers.size > 0) throw new GaveUp("a leading term is zero");
    return sign;
  }

  /** The limit, or undefined where the dominant powers are unbounded. It may hold bounded symbols. */
  finiteLimit(expr: Expr): Expr | undefined {
    const quantity = this.fastestIn(expr);
    if (!quantity) return tidy(expr, this.algebra);
    const [term] = this.expandedUntil(expr, quantity, (order) => signOf(order, this.algebra) > 0).terms;
    const decay = term ? signOf(term.exponent, this.algebra) : 1;
    if (decay === 0) return this.finiteLimit(term.coefficient);
    return decay > 0 ? ZERO : undefined;
  }

  /** Positive where the first powers are in the end the larger. */
  compare(first: Powers, second: Powers): Sign {
    const ring = this.ringOf(0);
    for (const quantity of this.quantities.toReversed()) {
      const sign = ring.compare(second.get(quantity) ?? ZERO, first.get(quantity) ?? ZERO);
      if (sign !== 0) return sign;
    }
    return 0;
  }

  private ringOf(size: number): SeriesRing {
    return new SeriesRing(size, this.algebra, (coefficient) => this.tidy(coefficient));
  }

  /** A series with a first term, or an exact zero, or none but an order that `suffices`. */
  private expandedUntil(expr: Expr, { name }: Quantity, suffices: (order: Expr) => boolean): Series {
    const known = this.leads.get(expr);
    if (known) return known;
    for (const size of SIZES) {
      const series = this.expanded(expr, name, size);
      if (series?.terms.length) this.leads.set(expr, series);
      if (series && (series.terms.length > 0 || !series.order || suffices(series.order))) return series;
      if (size === SIZES[1] && this.algebra.isZero(expr)) return { terms: [] };
    }
    throw new GaveUp("the terms of an expansion keep cancelling");
  }

  private expanded(expr: Expr, name: string, size: number): Series | undefined {
    const key = `${name} ${size}`;
    const expansion = this.expansions.get(key) ?? new Expansion(name, this.ringOf(size), this);
    this.expansions.set(key, expansion);
    try {
      return expansion.of(expr);
    } catch (error) {
      if (error instanceof TooFewTerms) return undefined;
      throw error;
    }
  }
}
