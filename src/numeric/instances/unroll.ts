import { Evaluator } from "../../enclosure/evaluator.ts";
import { arithmeticOf, DOUBLE_BITS } from "../../enclosure/precision.ts";
import { add, call, multiply, number, ONE, symbol } from "../../expr/build.ts";
import { Rational } from "../../expr/rational.ts";
import { mapChildren, someNode } from "../../expr/traverse.ts";
import type { Condition, Expr, ExtremumNode, IndexedNode, SeriesNode } from "../../expr/tree.ts";
import { dependsOn, substitute, substituteOne } from "../../expr/variables.ts";
import { Budget } from "../../support/budget.ts";
import { GaveUp } from "../../support/errors.ts";
import { entryNamed, nameOfEntry, type Ranks } from "./entries.ts";

const WORK = 6000;

type Run = SeriesNode | ExtremumNode;

export function isAboutData(node: Expr): boolean {
  return node.kind === "indexed" || (node.kind === "series" && !node.range);
}

function isRun(node: Expr): node is Run {
  if (node.kind === "extremum") return node.over === "integers" && !node.operator.startsWith("arg");
  return node.kind === "series";
}

function indexesEntry(name: string, expr: Expr): boolean {
  return someNode(expr, (node) => node.kind === "indexed" && dependsOn(node, name));
}

/** Writes sums over data out term by term, so that each entry becomes an ordinary variable. */
export class Unroller {
  readonly usedIndices = new Set<bigint>();
  readonly chosenLengths = new Map<string, Rational>();
  private readonly evaluator = new Evaluator(arithmeticOf(DOUBLE_BITS), new Budget(WORK));

  /** `count` is the length of a sum without a range. The arrays named in `lengths` end sums, so their entries are fixed. */
  constructor(
    private readonly ranks: Ranks,
    private readonly lengths: ReadonlySet<string>,
    private readonly count: number,
  ) {}

  unrolled(condition: Condition, values: ReadonlyMap<string, Rational>): Condition {
    const numbers = new Map([...values].map(([name, value]) => [name, number(value)]));
    return mapChildren(substitute(condition, numbers), (side) => this.expand(side, values));
  }

  holds(condition: Condition, values: ReadonlyMap<string, Rational>): boolean {
    return new Evaluator(arithmeticOf(DOUBLE_BITS), new Budget(WORK)).holds(condition, values) !== false;
  }

  private expand(node: Expr, values: ReadonlyMap<string, Rational>): Expr {
    const expand = (child: Expr): Expr => this.expand(child, values);
    if (node.kind === "indexed") return this.entry(node, values);
    const entry = node.kind === "derivative" && entryNamed(node.variable, this.ranks);
    if (entry) return mapChildren({ ...node, variable: this.nameOf(entry, values) }, expand);
    if (!isRun(node) && "variable" in node && indexesEntry(node.variable, node))
      throw new GaveUp("an index is the variable of a limit, integral or derivative");
    if (!isRun(node) || !someNode(node, isAboutData)) return mapChildren(node, expand);
    const { from, to } = node.range ?? { from: ONE, to: number(this.count) };
    const terms: Expr[] = [];
    for (let index = this.whole(expand(from), values); index <= this.whole(expand(to), values); index++) {
      terms.push(expand(substituteOne(node.body, node.variable, number(index))));
    }
    if (node.kind === "series") {
      const whole = node.operator === "sum" ? add(...terms) : multiply(...terms);
      return terms.length > 1 ? { ...whole, span: node.span } : whole;
    }
    if (terms.length === 0) throw new GaveUp("a range is empty");
    return call(node.operator, ...terms);
  }

  private entry(node: IndexedNode, values: ReadonlyMap<string, Rational>): Expr {
    const name = this.nameOf(node, values);
    if (!this.lengths.has(node.name)) return symbol(name);
    const length = this.chosenLengths.get(name) ?? Rational.of(2 + (this.chosenLengths.size % 3));
    this.chosenLengths.set(name, length);
    return number(length);
  }

  private nameOf(entry: IndexedNode, values: ReadonlyMap<string, Rational>): string {
    const indices = entry.indices.map((index) => this.whole(index, values));
    for (const index of indices) this.usedIndices.add(index);
    return nameOfEntry(entry.name, indices);
  }

  /** Each call is paid for, which bounds the number of terms. */
  private whole(expr: Expr, values: ReadonlyMap<string, Rational>): bigint {
    const value = this.evaluator.value(expr, values);
    if (value instanceof Rational && value.isInteger) return value.numerator;
    throw new GaveUp("an index is not a whole number");
  }
}
