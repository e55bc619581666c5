// A goal that is surely false at some point of its region is not worth a search. Nothing here proves anything.

import { type Box, type Enclosure, enclose } from "../../enclosure/enclose.ts";
import { symbol } from "../../expr/build.ts";
import { isComparison, SIGNS_WHERE_TRUE } from "../../expr/conditions.ts";
import { Rational } from "../../expr/rational.ts";
import { nodesOf } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import type { Budget } from "../../support/budget.ts";
import { hashOf } from "../../support/hash.ts";
import type { Algebra } from "../algebra/interface.ts";
import { differenceOf, type Inequality, signAmong } from "./inequality.ts";

const SIXTEENTHS = [1, 3, 5, 7, 9, 11, 13, 15, 19, 23, 29, 41, 53, 83, 211];
const MOST_TRIES = 64;
const MOST_POINTS = 8;

/** Paid for by the size of the expression, and dearly where it holds a sum that the enclosure adds up. */
export function enclosureOf(expr: Expr, box: Box, budget: Budget): Enclosure {
  const nodes = nodesOf(expr);
  budget.spend(2 + (nodes.length >> 2) + (nodes.some(({ kind }) => kind === "series") ? 50 : 0));
  return enclose(expr, box);
}

/** Points are numbered, and give each symbol a value that depends on its name alone. */
export class Samples {
  private readonly inside: number[] = [];
  private readonly traits = new Map<string, { direction?: number; isInteger: boolean }>();
  private tried = 0;

  constructor(private readonly algebra: Algebra) {}

  refute({ expr }: Inequality): boolean {
    return this.findSign(expr, [-1]);
  }

  showNonZero(expr: Expr): boolean {
    return this.findSign(expr, [-1, 1]);
  }

  /** Whether the facts surely hold somewhere. */
  get areWitnessed(): boolean {
    return this.hasPoint(0);
  }

  private findSign(expr: Expr, signs: readonly number[]): boolean {
    for (let at = 0; this.hasPoint(at); at++) if (signs.includes(this.signAt(expr, this.inside[at]))) return true;
    return false;
  }

  private hasPoint(at: number): boolean {
    for (; at >= this.inside.length && at < MOST_POINTS && this.tried < MOST_TRIES; this.tried++) {
      if (this.algebra.facts.every((fact) => this.holdsAt(fact, this.tried))) this.inside.push(this.tried);
    }
    return at < this.inside.length;
  }

  private holdsAt(condition: Condition, point: number): boolean {
    if (condition.kind === "logic") {
      const holds = (operand: Condition): boolean => this.holdsAt(operand, point);
      return condition.operator === "and" ? condition.operands.every(holds) : condition.operands.some(holds);
    }
    const { operator } = condition;
    return isComparison(operator) && SIGNS_WHERE_TRUE[operator].includes(this.signAt(differenceOf(condition), point));
  }

  /** NaN where it is not sure. */
  private signAt(expr: Expr, point: number): number {
    const box = new Map([...freeSymbols(expr)].map((name) => [name, this.valueOf(name, point)]));
    const { lower, upper, defined } = enclosureOf(expr, box, this.algebra.budget);
    return defined === "everywhere" && Math.sign(lower) === Math.sign(upper) ? Math.sign(lower) : Number.NaN;
  }

  private valueOf(name: string, point: number): Rational {
    const traits = this.traits.get(name) ?? {
      direction: signAmong(this.algebra.signsOf(symbol(name)))?.direction,
      isInteger: this.algebra.isInteger(symbol(name)),
    };
    this.traits.set(name, traits);
    const hash = hashOf(name, point) >>> 8;
    const index = (hash >> 1) % SIXTEENTHS.length;
    const direction = traits.direction ?? (hash % 2 === 0 ? 1 : -1);
    return traits.isInteger ? Rational.of(direction * index) : Rational.of(direction * SIXTEENTHS[index], 16);
  }
}
