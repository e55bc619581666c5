import type { Value } from "../../enclosure/arithmetic.ts";
import { isBounded } from "../../enclosure/measures.ts";
import { relationsIn } from "../../expr/conditions.ts";
import { Rational } from "../../expr/rational.ts";
import { nodesOf } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, freeSymbolsOfAll } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import { isDear } from "../operators/kinds.ts";
import { type Plan, planFor } from "./plan.ts";
import type { Point } from "./point.ts";
import { isEquation } from "./relations.ts";
import type { Tools, Wish } from "./tools.ts";
import { Walk } from "./walk.ts";

const MAX_PLANS = 12;

/** Proposes points that meet some conditions. Each round solves the equations for other variables, to reach every branch. */
export class Sampler {
  private readonly walks: (Walk | undefined)[] = [];
  /** The variables of the equations, likeliest unknown first. */
  private readonly unknowns: string[];
  readonly planCount: number;

  constructor(
    private readonly conditions: readonly Condition[],
    readonly variables: readonly string[],
    private readonly tools: Tools,
  ) {
    const equations = conditions.flatMap(relationsIn).filter(isEquation);
    const alone = equations.flatMap(({ left }) => (left.kind === "symbol" ? [left.name] : []));
    const uses = (name: string): number => equations.filter((equation) => dependsOn(equation, name)).length;
    const rank = (name: string): number =>
      tools.integers.has(name) ? 1 : alone.includes(name) ? -equations.length - 1 : -uses(name);
    // A variable that many inequalities hold in is better drawn than solved for.
    const mentions = (name: string): number => conditions.filter((condition) => dependsOn(condition, name)).length;
    // To solve for a variable inside an area or an integral is to compute it hundreds of times.
    const costly = freeSymbolsOfAll(equations.flatMap((equation) => nodesOf(equation).filter(isDear)));
    this.unknowns = variables
      .filter((name) => uses(name) > 0)
      .sort(
        (first, second) =>
          Number(costly.has(first)) - Number(costly.has(second)) ||
          rank(first) - rank(second) ||
          mentions(first) - mentions(second),
      );
    const hasAlternatives = equations.some((equation) => !conditions.includes(equation));
    const cheap = this.unknowns.filter((name) => !costly.has(name)).length || this.unknowns.length;
    const orders = equations.length > 1 ? 2 * cheap : cheap > 1 ? cheap : 0;
    this.planCount = Math.min(MAX_PLANS, 1 + orders + (hasAlternatives ? 6 : 0));
  }

  /** The same, under further conditions. */
  where(...conditions: readonly Condition[]): Sampler {
    return new Sampler([...this.conditions, ...conditions], this.variables, this.tools);
  }

  /** The same variables, under another condition alone. */
  only(condition: Condition): Sampler {
    return new Sampler([condition], this.variables, this.tools);
  }

  planOf(round: number): Plan | undefined {
    return this.walkOf(round)?.plan;
  }

  points(wish: Wish, round: number): Iterable<Point> {
    const walk = this.walkOf(round);
    return (walk?.isBarren ? (this.walks.find((other) => other?.isFruitful) ?? walk) : walk)?.points(wish) ?? [];
  }

  private walkOf(round: number): Walk | undefined {
    const index = round % this.planCount;
    if (!(index in this.walks)) {
      const { unknowns, tools } = this;
      const lead = unknowns.slice(index - 1, index);
      const planning = {
        priority: index <= 1 ? unknowns : [...new Set([...lead, ...tools.random.shuffled(unknowns)])],
        integers: tools.integers,
        prefersLinear: index === 0 || index > unknowns.length,
        random: tools.random,
        vanishesEverywhere: (expr: Expr): boolean => this.vanishesEverywhere(expr),
      };
      this.walks[index] = attempt(() => new Walk(planFor(this.conditions, this.variables, planning), tools));
    }
    return this.walks[index];
  }

  /** A guess from a few points. It only shapes the plan. */
  private vanishesEverywhere(expr: Expr): boolean {
    const host = this.tools.newEstimator();
    const vanishesAt = (scale: number): boolean => {
      const entries = [...freeSymbols(expr)].map((name, place): [string, Value] => [
        name,
        Rational.of(scale * (3 * place + 7), 11 + place),
      ]);
      const value = attempt(() => host.value(expr, new Map(entries)));
      return value !== undefined && isBounded(value) && !host.arithmetic.sign(value);
    };
    return [1, 5, -2].every(vanishesAt);
  }
}
