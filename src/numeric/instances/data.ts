// A claim about data of any size, as claims about a few entries.

import { allOf } from "../../expr/build.ts";
import { Rational } from "../../expr/rational.ts";
import { nodesOfAll, rewriteUp, someNode } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, freeSymbolsOfAll } from "../../expr/variables.ts";
import { GaveUp } from "../../support/errors.ts";
import { endsOfRun } from "../operators/kinds.ts";
import { isIdentity } from "../sampling/relations.ts";
import { Workbench } from "../workbench.ts";
import { entryNamed } from "./entries.ts";
import { type Instance, mapConditions } from "./instance.ts";
import { isAboutData, Unroller } from "./unroll.ts";

const COUNTS = { identity: [2, 3, 1, 4, 5], inequality: [2, 3, 1, 8, 40] };
/** The usual names for the size of data that a sum without a range runs over. */
const SIZE_NAMES = ["n", "N"];
const MAX_OPEN_INDICES = 3;
const SIZING_ROUNDS = 8;

type Values = ReadonlyMap<string, Rational>;

function nodesIn({ goal, context }: Instance): Expr[] {
  return nodesOfAll([goal, ...context]);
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
    const counts = COUNTS[isEquality ? "identity" : "inequality"];
    const wanted = Math.max(counts[variant % counts.length], this.positions.length > 0 ? 2 : 1);
    const values = this.chooseValues(variant, wanted);
    const named = SIZE_NAMES.map((name) => values.get(name)).find((size) => size?.sign === 1);
    const unroller = new Unroller(this.ranks, this.lengths, named?.toNumber() ?? wanted);
    const goal = unroller.unrolled(this.instance.goal, values);
    const own = this.instance.context.map((condition) => unroller.unrolled(condition, values));
    const indices = [...unroller.usedIndices];
    const forAll = this.instance.context.flatMap((condition) =>
      this.everyEntry(condition, values, indices).map((at) => unroller.unrolled(condition, at)),
    );
    const context = [...own, ...forAll];
    return {
      ...this.instance,
      goal,
      context,
      integers: new Set([...freeSymbolsOfAll([goal, ...context])].filter((name) => this.isInteger(name))),
      choices: () =>
        Object.fromEntries([...values, ...unroller.chosenLengths].map(([name, value]) => [name, value.toString()])),
      cannotConfirm: isEquality ? undefined : "an inequality cannot be confirmed from a few sizes of data",
    };
  }

  /** Sizes and positions that meet what is assumed of them alone. A position suits a count from 0 as well as from 1. */
  private chooseValues(variant: number, count: number): Values {
    const { instance, sizes, positions } = this;
    const names = [...sizes, ...positions];
    const isOwn = (condition: Condition): boolean =>
      !someNode(condition, isAboutData) && [...freeSymbols(condition)].every((name) => names.includes(name));
    const alone = { ...instance, goal: allOf([]), context: instance.context.filter(isOwn), integers: new Set(names) };
    const bench = new Workbench(alone, undefined, "glance", names);
    const wish = (name: string): Rational =>
      Rational.of(
        sizes.includes(name)
          ? count + (sizes.indexOf(name) % 2)
          : 1 + ((variant + positions.indexOf(name)) % (count - 1)),
      );
    for (let round = 0; round < SIZING_ROUNDS; round++) {
      for (const point of bench.sampler.points(wish, round)) {
        const values = bench.exactValuesAt(point);
        if (values) return values;
      }
    }
    throw new GaveUp("no size of the data was found that meets the assumptions");
  }

  /** What is assumed of `x_i`, with no word of which `i`, is assumed of every entry. */
  private everyEntry(condition: Condition, values: Values, indices: readonly bigint[]): Values[] {
    const open = someNode(condition, isAboutData) ? this.positions.filter((name) => dependsOn(condition, name)) : [];
    const extended = (choices: Values[], name: string): Values[] =>
      choices.flatMap((choice) => indices.map((index) => new Map(choice).set(name, Rational.of(index))));
    return open.length === 0 ? [] : open.slice(0, MAX_OPEN_INDICES).reduce(extended, [values]);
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
