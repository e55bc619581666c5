// Sums over data, written out for a small size, so that each entry is an ordinary variable.

import { Evaluator } from "../../enclosure/evaluator.ts";
import { arithmeticOf, DOUBLE_BITS } from "../../enclosure/precision.ts";
import { add, literalValue, multiply, number, ONE, symbol } from "../../expr/build.ts";
import { Rational } from "../../expr/rational.ts";
import { mapChildren, nodesOf, rewriteUp, someNode } from "../../expr/traverse.ts";
import type { Condition, Expr, ExtremumNode, IndexedNode, Range, SeriesNode } from "../../expr/tree.ts";
import { freeSymbolsOfAll, substitute, substituteOne } from "../../expr/variables.ts";
import { Budget } from "../../support/budget.ts";
import { GaveUp } from "../../support/errors.ts";
import { type Instance, mapConditions } from "./instance.ts";

const MAX_TERMS = 2000;
/** The usual names for the size of data that a sum without a range runs over. */
const SIZE_NAMES = ["n", "N"];
const SUBSCRIPTED = /^(.+?)_(?:\{(.+)\}|(.))$/;

type Run = SeriesNode | ExtremumNode;

export function isAboutData(node: Expr): boolean {
  return node.kind === "indexed" || (node.kind === "series" && !node.range);
}

function isRun(node: Expr): node is Run {
  return (
    node.kind === "series" || (node.kind === "extremum" && node.over === "integers" && !node.operator.startsWith("arg"))
  );
}

/** Reads the symbol `x_1`, `x_n` or `a_{ij}` as an entry of the data of that name. */
function entryNamed(name: string, ranks: ReadonlyMap<string, number>): IndexedNode | undefined {
  const [, base, braced, single] = SUBSCRIPTED.exec(name) ?? [];
  const rank = ranks.get(base);
  if (!rank) return undefined;
  const subscript = braced ?? single;
  const parts = subscript.includes(",") ? subscript.split(",") : rank > 1 ? [...subscript] : [subscript];
  const isIndex = (part: string): boolean => /^(\d+|[a-zA-Z]|\\ell)$/.test(part);
  if (parts.length !== rank || !parts.every(isIndex)) return undefined;
  return {
    kind: "indexed",
    name: base,
    indices: parts.map((part) => (/\d/.test(part) ? number(BigInt(part)) : symbol(part))),
  };
}

function entryName(name: string, indices: readonly bigint[]): string {
  const subscript = indices.join(",");
  return subscript.length === 1 ? `${name}_${subscript}` : `${name}_{${subscript}}`;
}

/** The instance with such symbols as entries, and the symbols that must be fixed before its sums can be written out. */
export class Data {
  readonly instance: Instance;
  /** Ends of ranges. */
  readonly sizes: string[];
  /** Free indices of the goal. */
  readonly positions: string[];
  private readonly ranks = new Map<string, number>();

  constructor(posed: Instance) {
    const nodesIn = ({ goal, context }: Instance): Expr[] =>
      [goal, ...context].flatMap((condition) => nodesOf(condition));
    for (const node of nodesIn(posed)) if (node.kind === "indexed") this.ranks.set(node.name, node.indices.length);
    const aliased = (node: Expr): Expr => (node.kind === "symbol" && entryNamed(node.name, this.ranks)) || node;
    this.instance = mapConditions(posed, (condition) => rewriteUp(condition, aliased));
    const nodes = nodesIn(this.instance);
    const free = freeSymbolsOfAll([this.instance.goal, ...this.instance.context]);
    const runs = nodes.filter(isRun);
    const ends = freeSymbolsOfAll(runs.flatMap(({ range }) => (range ? [range.from, range.to] : [])));
    const counts = runs.some(({ range }) => !range) ? SIZE_NAMES : [];
    this.sizes = [...free].filter((name) => ends.has(name) || counts.includes(name));
    const entries = nodes.flatMap((node) =>
      node.kind === "derivative" ? (entryNamed(node.variable, this.ranks) ?? []) : node,
    );
    const indices = freeSymbolsOfAll(entries.flatMap((node) => (node.kind === "indexed" ? node.indices : [])));
    const byDerivative = freeSymbolsOfAll(entries.filter((node) => node.kind === "indexed" && !nodes.includes(node)));
    this.positions = [...indices].filter(
      (name) => (free.has(name) || byDerivative.has(name)) && !this.sizes.includes(name),
    );
  }

  /** `count` is the length of a sum without a range. */
  writtenOut(values: ReadonlyMap<string, Rational>, count: number): Instance {
    const budget = new Budget(MAX_TERMS);
    const fixed = new Map([...values].map(([name, value]) => [name, number(value)]));
    const used = new Set<bigint>();
    const whole = (expr: Expr): bigint => {
      const value =
        literalValue(expr) ?? new Evaluator(arithmeticOf(DOUBLE_BITS), new Budget(MAX_TERMS)).value(expr, values);
      if (!(value instanceof Rational && value.isInteger)) throw new GaveUp("an index is not a whole number");
      return value.numerator;
    };
    const nameOf = (entry: IndexedNode): string => {
      const indices = entry.indices.map(whole);
      for (const index of indices) used.add(index);
      return entryName(entry.name, indices);
    };
    const expand = (node: Expr): Expr => {
      if (node.kind === "indexed") return symbol(nameOf(node));
      const entry = node.kind === "derivative" && entryNamed(node.variable, this.ranks);
      if (entry) return mapChildren({ ...node, variable: nameOf(entry) }, expand);
      if (!isRun(node) || !someNode(node, isAboutData)) return mapChildren(node, expand);
      const { from, to }: Range = node.range ?? { from: ONE, to: number(count) };
      const terms: Expr[] = [];
      for (let index = whole(from), last = whole(to); index <= last; index++) {
        budget.spend();
        terms.push(expand(substituteOne(node.body, node.variable, number(index))));
      }
      if (node.kind === "series") return node.operator === "sum" ? add(...terms) : multiply(...terms);
      if (terms.length === 0) throw new GaveUp("a range is empty");
      return { kind: "call", name: node.operator, args: terms };
    };
    const write = (condition: Condition, at: ReadonlyMap<string, Expr>): Condition =>
      expand(substitute(condition, at)) as Condition;
    const goal = write(this.instance.goal, fixed);
    const own = this.instance.context.map((condition) => write(condition, fixed));
    // What is assumed of x_i, with no word of which i, is assumed of every entry.
    const everyIndex = [...used];
    const forAll = this.instance.context.flatMap((condition) => {
      const open = someNode(condition, isAboutData)
        ? this.positions.filter((name) => freeSymbolsOfAll([condition]).has(name))
        : [];
      const extended = (maps: Map<string, Expr>[], name: string): Map<string, Expr>[] =>
        maps.flatMap((map) => everyIndex.map((index) => new Map(map).set(name, number(index))));
      return open.length === 0
        ? []
        : open
            .slice(0, 3)
            .reduce(extended, [fixed])
            .map((at) => write(condition, at));
    });
    const isWhole = (name: string): boolean => {
      const base = SUBSCRIPTED.exec(name)?.[1];
      return [...this.instance.integers].some(
        (integer) => entryNamed(integer, this.ranks)?.name === base && base !== undefined,
      );
    };
    const context = [...own, ...forAll];
    return {
      ...this.instance,
      goal,
      context,
      integers: new Set([...this.instance.integers, ...[...freeSymbolsOfAll([goal, ...context])].filter(isWhole)]),
      choices: () => Object.fromEntries([...values].map(([name, value]) => [name, value.toString()])),
    };
  }
}
