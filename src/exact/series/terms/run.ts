import { add, infiniteSign, multiply, number, ONE, relation, subtract, symbol, ZERO } from "../../../expr/build.ts";
import { domainOf } from "../../../expr/domain.ts";
import type { Condition, Expr, Range, SeriesNode } from "../../../expr/tree.ts";
import { dependsOn, freeSymbols, substituteOne } from "../../../expr/variables.ts";
import type { Algebra } from "../../algebra/interface.ts";

/** The values that an index runs through, with what is known outside the sum or product and inside it. */
export class Run {
  readonly inside: Algebra;
  readonly index: Expr;

  /** `domain` holds at each value of the index. With no range, the index runs over an unknown finite set. */
  constructor(
    readonly variable: string,
    readonly range: Range | undefined,
    readonly outside: Algebra,
    private readonly domain: readonly Condition[],
  ) {
    this.index = symbol(variable);
    const lower = range ? [relation(this.index, ">=", range.from)] : [];
    const upper = range && !this.isInfinite ? [relation(this.index, "<=", range.to)] : [];
    this.inside = outside.forgetting(variable).assuming([...lower, ...upper, ...domain], [variable]);
  }

  static of(node: SeriesNode, outside: Algebra): Run {
    return new Run(node.variable, node.range, outside, domainOf([node.body]));
  }

  get ends(): Expr[] {
    return this.range ? [this.range.from, this.range.to] : [];
  }

  get isInfinite(): boolean {
    return this.range !== undefined && infiniteSign(this.range.to) !== 0;
  }

  /** Over a part of the same values. */
  narrowed(range: Range): Run {
    return new Run(this.variable, range, this.outside, this.domain);
  }

  varies(expr: Expr): boolean {
    return dependsOn(expr, this.variable);
  }

  at(expr: Expr, value: Expr): Expr {
    return substituteOne(expr, this.variable, value);
  }

  shifted(expr: Expr, steps: number): Expr {
    return this.at(expr, offset(this.index, steps));
  }

  /** The shifts of an expression from no step up to `steps`, or from `steps` up to none, without the higher end. */
  window(expr: Expr, steps: number): Expr[] {
    return Array.from({ length: Math.abs(steps) }, (_, step) => this.shifted(expr, Math.min(steps, 0) + step));
  }

  /** The terms at `start` and the values after it. */
  termsFrom(body: Expr, start: Expr, count: number): Expr[] {
    this.outside.budget.spend(4 * count);
    return Array.from({ length: count }, (_, step) => this.at(body, this.outside.simplify(offset(start, step))));
  }

  node(operator: SeriesNode["operator"], body: Expr): SeriesNode {
    return { kind: "series", operator, body, variable: this.variable, range: this.range };
  }
}

export type BoundedRun = Run & { readonly range: Range };

export function isBounded(run: Run): run is BoundedRun {
  return run.range !== undefined;
}

export function offset(expr: Expr, steps: number): Expr {
  return steps < 0 ? subtract(expr, number(-steps)) : add(expr, number(steps));
}

export function isNonZero(expr: Expr, algebra: Algebra): boolean {
  return algebra.shows(relation(expr, "!=", ZERO));
}

export function lengthOf({ from, to }: Range): Expr {
  return add(subtract(to, from), ONE);
}

export function joined(operator: SeriesNode["operator"], parts: readonly Expr[]): Expr {
  return operator === "sum" ? add(...parts) : multiply(...parts);
}

/** The value of an integer that is small enough to count up to. */
export function smallInteger(expr: Expr, algebra: Algebra, limit: number): number | undefined {
  const value = algebra.rationalValue(expr);
  return value?.isInteger && value.abs().numerator <= limit ? Number(value.numerator) : undefined;
}

/** A closed form, with the name of the rule that gave it. */
export interface Value {
  readonly expr: Expr;
  readonly move: string;
  /** Without these the series diverges. */
  readonly conditions?: readonly Condition[];
}

/** The limit of an expression as a variable grows without bound. */
export type LimitAtInfinity = (body: Expr, variable: string, algebra: Algebra) => Expr | undefined;

/** A sum has a value only between integers, so an end such as `n + 1` makes `n` one. Undefined where that is not enough. */
export function withWholeEnds({ from, to }: Range, algebra: Algebra): Algebra | undefined {
  const open = [from, ...(infiniteSign(to) > 0 ? [] : [to])].filter((end) => !algebra.isInteger(end));
  const names = open.flatMap((end) =>
    [...freeSymbols(end)].filter((name) => algebra.isInteger(subtract(end, symbol(name)))),
  );
  return names.length === open.length ? algebra.assuming([], names) : undefined;
}

/** What a rule for sums may draw on. */
export interface Setting {
  /** Whether the claim's having a value implies that this one series converges. */
  readonly mustConverge: boolean;
  readonly limit: LimitAtInfinity;
}

/** The closed forms that were found, and what stays under a sign of summation. Together they make the whole. */
export interface Parts {
  readonly closed: readonly Value[];
  readonly open: readonly Expr[];
}
