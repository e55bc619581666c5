import type { Condition, Expr } from "../../expr/tree.ts";
import { isDefined } from "../algebra/definedness.ts";
import type { Algebra } from "../algebra/interface.ts";
import type { Step } from "../proof.ts";
import {
  conditionOf,
  DIRECTIONS,
  differenceOf,
  type Inequality,
  inequalitiesOf,
  keyOfInequality,
  positive,
  type Sign,
  signAmong,
  signed,
} from "./inequality.ts";
import { Region } from "./region.ts";

/** One way to show an inequality. The goal is defined throughout the region, and so must be each goal that it sets. */
export type Method = (goal: Inequality, search: Search) => Step[] | undefined;

/** The search for proofs in a region. A method that may lead nowhere sets its goals one level `shallower`. */
export class Search {
  constructor(
    readonly region: Region,
    readonly depth: number,
    private readonly method: Method,
  ) {}

  get algebra(): Algebra {
    return this.region.algebra;
  }

  get shallower(): Search {
    return this.at(Math.max(0, this.depth - 1));
  }

  /** For guards, which most often hold plainly or not at all. */
  get glance(): Search {
    return this.at(0);
  }

  at(depth: number): Search {
    return new Search(this.region, depth, this.method);
  }

  within(region: Region): Search {
    return new Search(region, this.depth, this.method);
  }

  assuming(...facts: Condition[]): Search {
    return this.within(this.region.assuming(facts));
  }

  given(...facts: Inequality[]): Search {
    return this.assuming(...facts.map(conditionOf));
  }

  forgetting(name: string): Search {
    return this.within(this.region.forgetting(name));
  }

  show(goal: Inequality): Step[] | undefined {
    const key = keyOfInequality(goal);
    const { outcomes } = this.region;
    const known = outcomes.get(key);
    if (known && "steps" in known) return known.steps;
    if (known && known.failedAt >= this.depth) return undefined;
    this.algebra.budget.spend(20);
    // Recorded beforehand, so that a method that comes back to the same goal stops there.
    outcomes.set(key, { failedAt: this.depth });
    const steps = this.method(goal, this);
    if (steps) outcomes.set(key, { steps });
    return steps;
  }

  /** Tries each depth in turn, so that a short proof is found before a long search. */
  deepening<T>(work: (search: Search) => T | undefined): T | undefined {
    for (let depth = 0; depth <= this.depth; depth++) {
      const result = work(this.at(depth));
      if (result) return result;
    }
    return undefined;
  }

  shows(condition: Condition): boolean {
    if (condition.kind === "logic") {
      const isShown = (operand: Condition): boolean => this.shows(operand);
      return condition.operator === "and" ? condition.operands.every(isShown) : condition.operands.some(isShown);
    }
    if (condition.operator === "!=") return this.isNonZero(differenceOf(condition));
    const parts = inequalitiesOf(condition);
    return parts.length > 0 && parts.every((part) => this.show(part));
  }

  /** Whether the expression has a value at every point of the region. */
  defines(expr: Expr): boolean {
    return isDefined(expr, this.algebra, (condition, algebra) =>
      (algebra === this.algebra ? this : this.within(new Region(algebra))).shows(condition),
    );
  }

  isNonZero(expr: Expr): boolean {
    if (!this.algebra.signsOf(expr).zero) return true;
    const { coefficient, factors } = this.algebra.factor(expr);
    const isApart = (base: Expr): boolean =>
      !this.algebra.signsOf(base).zero || DIRECTIONS.some((direction) => this.show(positive(signed(direction, base))));
    return coefficient.sign !== 0 && factors.every(({ base, exponent }) => exponent < 0 || isApart(base));
  }

  signOf(expr: Expr): Sign | undefined {
    const plain = signAmong(this.algebra.signsOf(expr));
    if (plain?.strict) return plain;
    const direction =
      plain?.direction ?? DIRECTIONS.find((side) => this.show({ expr: signed(side, expr), strict: false }));
    return direction && { direction, strict: this.show(positive(signed(direction, expr))) !== undefined };
  }
}

export function firstResult<T, R>(items: Iterable<T>, work: (item: T) => R | undefined): R | undefined {
  for (const item of items) {
    const result = work(item);
    if (result) return result;
  }
  return undefined;
}
