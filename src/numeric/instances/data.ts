// A claim about data of any size, as claims about a few entries.

import { allOf } from "../../expr/build.ts";
import { endsOfRun, isPiecewise } from "../../expr/kinds.ts";
import { Rational } from "../../expr/rational.ts";
import { nodesOfAll, rewriteUp, someNode } from "../../expr/traverse.ts";
import type { Condition, Expr, IndexedNode } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, freeSymbolsOfAll } from "../../expr/variables.ts";
import { progression } from "../../support/collections.ts";
import { GaveUp } from "../../support/errors.ts";
import { isIdentity } from "../sampling/relations.ts";
import { Workbench } from "../workbench.ts";
import { entryNamed } from "./entries.ts";
import { type Instance, mapConditions } from "./instance.ts";
import { isAboutData, Unroller } from "./unroll.ts";

const COUNTS = { identity: [2, 3, 1, 4, 5], piecewise: [2, 3, 1, 4, 12], inequality: [2, 3, 1, 8, 40] };
/** By variant: what each size adds to the count, so that no two sizes keep one difference. */
const SIZE_OFFSETS = [
  [0, 1, 0],
  [0, -1, 1],
  [0, 1, -1],
  [0, -1, -2],
  [0, -3, -1],
];
/** By variant: positions coincide, and stand in either order. */
const POSITIONS = [
  [1, 1, 1],
  [2, 1, 2],
  [3, 2, 1],
  [1, 3, 2],
  [4, 2, 3],
];
/** The usual names for the size of data that a sum without a range runs over. */
const SIZE_NAMES = ["n", "N"];
const MAX_OPEN_INDICES = 3;
const SIZING_ROUNDS = 8;
const LONGEST_RECURRENCE = 100;

type Values = ReadonlyMap<string, Rational>;

function nodesIn({ goal, context }: Instance): Expr[] {
  return nodesOfAll([goal, ...context]);
}

function isOnlyAbout(condition: Condition, names: readonly string[]): boolean {
  return !someNode(condition, isAboutData) && [...freeSymbols(condition)].every((name) => names.includes(name));
}

function picked(table: readonly (readonly number[])[], variant: number, place: number): number {
  const row = table[variant % table.length];
  return row[place % row.length];
}

/** An index such as `n + 1` ties an entry to others. */
function isRecurrence(condition: Condition): boolean {
  const isComputed = (index: Expr): boolean => index.kind !== "symbol" && index.kind !== "number";
  return someNode(condition, (node) => node.kind === "indexed" && node.indices.some(isComputed));
}

/** A recurrence reaches an entry only through all the earlier ones. */
function withoutGaps(indices: readonly bigint[]): bigint[] {
  const places = indices.map(Number);
  const [first, last] = [Math.min(...places), Math.max(...places)];
  if (last - first > LONGEST_RECURRENCE) throw new GaveUp("a recurrence cannot be followed so far");
  return progression(first, last - first + 1, 1).map(BigInt);
}

export class Data {
  private readonly ranks = new Map<string, number>();
  /** With symbols such as `x_1` read as entries. */
  private readonly instance: Instance;
  /** The symbols that end a range. */
  private readonly sizes: string[];
  /** The arrays whose entries end a range, as the sizes of groups do. */
  private readonly lengths: ReadonlySet<string>;
  /** The other symbols that stand free in an index. */
  private readonly positions: string[];

  constructor(posed: Instance) {
    for (const node of nodesIn(posed)) if (node.kind === "indexed") this.ranks.set(node.name, node.indices.length);
    const aliased = (node: Expr): Expr => (node.kind === "symbol" && entryNamed(node.name, this.ranks)) || node;
    this.instance = mapConditions(posed, (condition) => rewriteUp(condition, aliased));
    const nodes = nodesIn(this.instance);
    const targets = nodes.flatMap(
      (node) => (node.kind === "derivative" && entryNamed(node.variable, this.ranks)) || [],
    );
    const free = [...freeSymbolsOfAll([this.instance.goal, ...this.instance.context, ...targets])];
    const bounds = nodes.flatMap(endsOfRun);
    const ends = freeSymbolsOfAll(bounds.filter((bound) => !someNode(bound, isAboutData)));
    this.lengths = new Set(nodesOfAll(bounds).flatMap((node) => (node.kind === "indexed" ? [node.name] : [])));
    const indices = freeSymbolsOfAll([...targets, ...nodes.filter((node) => node.kind === "indexed")]);
    const hasOpenSum = nodes.some((node) => node.kind === "series" && !node.range);
    this.sizes = free.filter((name) => ends.has(name) || (hasOpenSum && SIZE_NAMES.includes(name)));
    this.positions = free.filter((name) => indices.has(name) && !this.sizes.includes(name));
  }

  instanceOf(variant: number): Instance {
    const isEquality = isIdentity(this.instance.goal);
    const counts =
      COUNTS[!isEquality ? "inequality" : someNode(this.instance.goal, isPiecewise) ? "piecewise" : "identity"];
    const count = counts[variant % counts.length];
    // A single entry leaves a position no choice.
    const wanted = count === 1 && this.positions.length > 0 ? 4 : count;
    const values = this.chooseValues(variant, wanted);
    const named = SIZE_NAMES.map((name) => values.get(name)).find((size) => size?.sign === 1);
    const unroller = new Unroller(this.ranks, this.lengths, named?.toNumber() ?? wanted);
    const goal = unroller.unrolled(this.instance.goal, values);
    const own = this.instance.context.map((condition) => unroller.unrolled(condition, values));
    const indices = [...unroller.usedIndices];
    const forAll = this.instance.context.flatMap((condition) =>
      this.everyEntry(condition, values, indices)
        .filter((at) => this.allows(condition, at, unroller))
        .map((at) => unroller.unrolled(condition, at)),
    );
    const context = [...own, ...forAll];
    return {
      ...this.instance,
      goal,
      context,
      integers: new Set([...freeSymbolsOfAll([goal, ...context])].filter((name) => this.isInteger(name))),
      choices: () =>
        Object.fromEntries([...values, ...unroller.chosenLengths].map(([name, value]) => [name, value.toString()])),
      cannotRefute: this.mayMeanEverySize(goal, own)
        ? "it is not clear whether what is assumed of one entry holds for all"
        : undefined,
      cannotConfirm: isEquality ? undefined : "an inequality cannot be confirmed from a few sizes of data",
    };
  }

  /** Sizes and positions that meet what is assumed of them alone. A position suits a count from 0 as well as from 1. */
  private chooseValues(variant: number, count: number): Values {
    const { instance, sizes, positions } = this;
    const names = [...sizes, ...positions];
    const context = instance.context.filter((condition) => isOnlyAbout(condition, names));
    const alone = { ...instance, goal: allOf([]), context, integers: new Set(names) };
    const bench = new Workbench(alone, undefined, "glance", names);
    const counts = sizes.map((_, place) => Math.max(1, count + picked(SIZE_OFFSETS, variant, place)));
    const last = Math.max(1, Math.min(count, ...counts) - 1);
    const wish = (name: string): Rational =>
      Rational.of(counts[sizes.indexOf(name)] ?? Math.min(last, picked(POSITIONS, variant, positions.indexOf(name))));
    for (let round = 0; round < SIZING_ROUNDS; round++) {
      for (const point of bench.sampler.points(wish, round)) {
        const values = bench.exactValuesAt(point);
        if (values) return values;
      }
    }
    throw new GaveUp("no size of the data was found that meets the assumptions");
  }

  /** What is assumed of `x_i`, with no word of which `i`, is assumed of every entry. */
  private everyEntry(condition: Condition, values: Values, used: readonly bigint[]): Values[] {
    const open = this.openIn(condition);
    const indices = open.length > 0 && isRecurrence(condition) ? withoutGaps(used) : used;
    const extended = (choices: Values[], name: string): Values[] =>
      choices.flatMap((choice) => indices.map((index) => new Map(choice).set(name, Rational.of(index))));
    return open.length === 0 ? [] : open.slice(0, MAX_OPEN_INDICES).reduce(extended, [values]);
  }

  private openIn(condition: Condition): string[] {
    return someNode(condition, isAboutData) ? this.positions.filter((name) => dependsOn(condition, name)) : [];
  }

  /** A condition on entries holds only at positions that meet their own, such as `n \ge 1` or `i \ne j`. */
  private allows(condition: Condition, at: Values, unroller: Unroller): boolean {
    const names = [...this.sizes, ...this.openIn(condition)];
    return this.instance.context.every((guard) => !isOnlyAbout(guard, names) || unroller.holds(guard, at));
  }

  /** Beside a sum up to `n`, `a_n = 2n` may speak of the last entry or of each. */
  private mayMeanEverySize(goal: Condition, own: readonly Condition[]): boolean {
    const isAtSize = (node: Expr): node is IndexedNode =>
      node.kind === "indexed" && this.sizes.some((size) => dependsOn(node, size));
    const arrays = nodesOfAll(this.instance.context)
      .filter(isAtSize)
      .map(({ name }) => name);
    const known = freeSymbolsOfAll(own.filter((_, place) => someNode(this.instance.context[place], isAtSize)));
    return [...freeSymbols(goal)].some(
      (name) => !known.has(name) && arrays.includes(entryNamed(name, this.ranks)?.name ?? ""),
    );
  }

  private isInteger(name: string): boolean {
    const { integers } = this.instance;
    const array = entryNamed(name, this.ranks)?.name;
    return (
      integers.has(name) ||
      (array !== undefined && [...integers].some((other) => entryNamed(other, this.ranks)?.name === array))
    );
  }
}
