// A quick look at a problem in doubles. It only chooses what the judge is asked, and never gives a verdict.

import { allOf, subtract } from "../../expr/build.ts";
import { isComparison, relationsIn, SIGNS_WHERE_TRUE } from "../../expr/conditions.ts";
import type { Problem } from "../../expr/problem.ts";
import type { Condition, RelationNode } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, freeSymbolsOfAll } from "../../expr/variables.ts";
import { type Compiled, compile, type Estimate } from "../../numeric/evaluate/compile.ts";
import { instancesOf } from "../../numeric/structures/instances.ts";
import { featuresOf } from "../../structures/features.ts";
import { attempt } from "../../support/errors.ts";
import { isSubset } from "../shapes.ts";
import { concreteSides, scatter } from "./generic.ts";
import { solverOf } from "./solutions.ts";

export type Outlook = "agrees" | "partly" | "differs" | "unknown";

/** The ranges that the points are drawn from, in turn. The later ones are used only while too few points are defined. */
const RANGES: readonly (readonly [number, number])[] = [
  [0.15, 0.9],
  [1.2, 3.5],
  [-0.9, -0.15],
  [0.15, 2.5],
  [-3.5, 3.5],
  [4, 12],
  [0.02, 0.3],
  [0.15, 0.9],
  [1.2, 3.5],
  [0.15, 2.5],
];
const ENOUGH_POINTS = 3;
const MOST_WORK = 200_000;
const CLOSE = 1e-10;

interface Comparison {
  readonly left: Compiled;
  readonly right: Compiled;
}

/** Following the error through a quadrature would triple its cost. */
function estimateOf(side: Compiled, point: number[]): Estimate {
  if (!side.isApproximate) return side.estimate(point);
  const value = side.at(point);
  return { value, error: 1e-8 * Math.abs(value) + 1e-12 };
}

export class Probe {
  readonly names: readonly string[];
  private readonly comparisons = new Map<RelationNode, Comparison>();
  private readonly solve?: (start: number[]) => number[][];

  private constructor(
    private readonly problem: Problem,
    private readonly dials: ReadonlyMap<string, number>,
  ) {
    const sides = relationsIn(problem.goal).map((part) => [part, concreteSides(part.left, part.right)] as const);
    const [premise] = problem.premises
      .flatMap(relationsIn)
      .map((part) => subtract(...concreteSides(part.left, part.right)));
    this.names = [...freeSymbolsOfAll([...sides.flatMap(([, pair]) => pair), ...(premise ? [premise] : [])])];
    const compiled = (side: (typeof sides)[0][1][0]): Compiled => compile(side, this.names, problem.functions, "rough");
    for (const [part, [left, right]] of sides)
      this.comparisons.set(part, { left: compiled(left), right: compiled(right) });
    const isSolvable = (name: string): boolean => !problem.types.has(name) && !dials.has(name);
    if (premise)
      this.solve = solverOf(premise, [...freeSymbols(premise)].filter(isSolvable), this.names, problem.functions);
  }

  /** Undefined where doubles cannot evaluate it, as with a limit. Of the premises, it meets only the first. Dials stay as set. */
  static of(posed: Problem, dials: ReadonlyMap<string, number> = new Map()): Probe | undefined {
    return attempt(() => {
      const [{ problem }] = featuresOf(posed).size > 0 ? instancesOf(posed) : [{ problem: posed }];
      return new Probe(problem, dials);
    });
  }

  get work(): number {
    return [...this.comparisons.values()].reduce((sum, { left, right }) => sum + left.work + right.work, 0);
  }

  /** A few points at which both sides have values. */
  *points(): Generator<{ readonly point: number[]; readonly holds: boolean }> {
    let found = 0;
    for (
      let seed = 0;
      seed < (this.solve ? ENOUGH_POINTS + 1 : RANGES.length) && found < ENOUGH_POINTS && this.work < MOST_WORK;
      seed++
    ) {
      const start = this.names.map((name) => this.dials.get(name) ?? this.draw(name, seed));
      for (const point of this.solve?.(start) ?? [start]) {
        const holds = this.holdsAt(point);
        if (holds === undefined) continue;
        found++;
        yield { point, holds };
      }
      if (this.names.length - this.dials.size <= (this.solve ? 1 : 0)) return;
    }
  }

  outlook(): Outlook {
    const seen = new Set<boolean>();
    for (const { holds } of this.points()) seen.add(holds);
    if (seen.size !== 1) return seen.size === 0 ? "unknown" : "partly";
    return seen.has(true) ? "agrees" : "differs";
  }

  /** Whether it fails at one of its points that meets the assumptions, which the points are drawn without regard to. */
  failsAsAssumed(): boolean {
    const { assumptions, functions } = this.problem;
    const assumed = allOf(assumptions.filter((condition) => this.names.some((name) => dependsOn(condition, name))));
    if (!isSubset(freeSymbols(assumed), new Set(this.names))) return false;
    const test = attempt(() => compile(assumed, this.names, functions));
    return [...this.points()].some(({ point, holds }) => !holds && test?.at(point) === 1);
  }

  /** Undefined where a side has no value. */
  holdsAt(point: number[], goal: Condition = this.problem.goal): boolean | undefined {
    if (goal.kind === "logic") {
      const parts = goal.operands.map((part) => this.holdsAt(point, part));
      if (parts.includes(undefined)) return undefined;
      return goal.operator === "and" ? parts.every(Boolean) : parts.some(Boolean);
    }
    const { left, right } = this.comparisons.get(goal) as Comparison;
    const first = estimateOf(left, point);
    if (Number.isNaN(first.value)) return undefined;
    const second = estimateOf(right, point);
    const gap = first.value - second.value;
    const size = Math.max(Math.abs(first.value), Math.abs(second.value));
    const noise = 8 * (first.error + second.error);
    if (!Number.isFinite(gap) || !(noise < 1e-3 * Math.max(size, 1)) || !isComparison(goal.operator)) return undefined;
    const slack = noise + CLOSE * (this.solve ? 100 * Math.max(size, 1) : size) + (goal.tolerance?.toNumber() ?? 0);
    return SIGNS_WHERE_TRUE[goal.operator].includes(Math.abs(gap) <= slack ? 0 : Math.sign(gap));
  }

  /** Whether one side has a value at some point and the other at none. */
  isLopsided(): boolean {
    const seeds = this.names.length > 0 ? ENOUGH_POINTS : 1;
    const [{ left, right }] = this.comparisons.values();
    const points = Array.from({ length: seeds }, (_, seed) => this.names.map((name) => this.draw(name, seed)));
    const hasValue = (side: Compiled): boolean => points.some((point) => Number.isFinite(side.at(point)));
    return hasValue(left) !== hasValue(right);
  }

  /** The two sides of the first comparison that fails at the point, or else of the first. */
  sidesAt(point: number[], like: number[] = point): [number, number] {
    const parts = [...this.comparisons];
    const [, { left, right }] = (parts.length > 1 && parts.find(([part]) => !this.holdsAt(like, part))) || parts[0];
    return [left.at(point), right.at(point)];
  }

  private draw(name: string, seed: number): number {
    const share = scatter(name, seed);
    if (this.problem.types.get(name)?.kind === "integer")
      return (/^[ijklr]$/.test(name) ? 1 : 4) + Math.floor(3 * share);
    const [from, to] = RANGES[seed];
    return from + (to - from) * share;
  }
}
