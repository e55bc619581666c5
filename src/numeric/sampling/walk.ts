// Follows one plan: draws its free variables inside the inequalities, then solves its equations.

import type { Value } from "../../enclosure/arithmetic.ts";
import { outcomeOf, UNDEFINED } from "../../enclosure/signals.ts";
import { isComparison, SIGNS_WHERE_TRUE } from "../../expr/conditions.ts";
import { distinctTrees } from "../../expr/key.ts";
import type { Rational } from "../../expr/rational.ts";
import type { Condition } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import type { Estimator } from "../operators/estimator.ts";
import { bordersOf, cutsOf, valuesAround } from "./bounds.ts";
import type { Plan } from "./plan.ts";
import { type Coordinate, locate, type Point } from "./point.ts";
import { roomFor } from "./projection.ts";
import { Solver } from "./solver.ts";
import type { Tools, Wish } from "./tools.ts";

interface Stage {
  readonly names: readonly string[];
  readonly solver?: Solver;
  /** The conditions whose last variable gets its value here. */
  readonly checks: readonly Condition[];
  borders?: ReturnType<typeof bordersOf>;
}

const MAX_LEARNED = 24;
const PATIENT_TRIES = 8;

export class Walk {
  isFruitful = false;
  private tries = 0;
  private stages: Stage[] = [];
  private readonly solved: readonly Pick<Stage, "names" | "solver">[];
  private free: readonly string[];
  private checks: readonly Condition[];

  constructor(
    readonly plan: Plan,
    private readonly tools: Tools,
  ) {
    this.solved = plan.blocks.map((block) => ({ names: block.names, solver: new Solver(block, tools) }));
    this.free = plan.free;
    this.checks = plan.checks;
    this.arrange();
  }

  get isBarren(): boolean {
    return !this.isFruitful && this.tries >= PATIENT_TRIES;
  }

  /** One point for each solution of the equations. They may still fail a strict look at the context. */
  *points(wish: Wish): Generator<Point> {
    const host = this.tools.newEstimator();
    const bindings = new Map<string, Value>();
    const drawn: Coordinate[] = [];
    this.tries++;
    for (const stage of this.stages.slice(0, this.free.length)) {
      const [name] = stage.names;
      const value = this.draw(host, stage, wish(name), bindings);
      if (!value) return this.learnFrom(stage);
      drawn.push({ kind: "exact", name, value });
    }
    for (const point of this.solveFrom(this.free.length, drawn, host, wish, bindings)) {
      this.isFruitful = true;
      yield point;
    }
  }

  private arrange(): void {
    const steps: Pick<Stage, "names" | "solver">[] = [...this.free.map((name) => ({ names: [name] })), ...this.solved];
    const lastStepOf = (check: Condition): number =>
      steps.findLastIndex(({ names }) => names.some((name) => freeSymbols(check).has(name)));
    const places = this.checks.map(lastStepOf);
    this.stages = steps.map((step, place) => ({
      names: step.names,
      solver: step.solver,
      borders: undefined,
      checks: this.checks.filter((_, index) => places[index] === place),
    }));
  }

  /** The earlier variables left this one no room. They learn to, or else it goes first next time. */
  private learnFrom({ names: [name], checks }: Stage): void {
    const mayLearn = this.checks.length < this.plan.checks.length + MAX_LEARNED;
    const learned = distinctTrees([...this.checks, ...(mayLearn ? roomFor(checks, name) : [])]);
    if (learned.length > this.checks.length) this.checks = learned;
    else this.free = [name, ...this.free.filter((other) => other !== name)];
    this.arrange();
  }

  private passes(host: Estimator, { checks }: Stage, bindings: Map<string, Value>): boolean {
    return checks.every((check) => {
      const truth = outcomeOf(() => host.holds(check, bindings));
      const mayTie =
        check.kind !== "relation" || (isComparison(check.operator) && SIGNS_WHERE_TRUE[check.operator].includes(0));
      return truth === undefined ? mayTie : truth !== false && truth !== UNDEFINED;
    });
  }

  private draw(host: Estimator, stage: Stage, wished: Rational, bindings: Map<string, Value>): Rational | undefined {
    const { zeroFinder, integers, random } = this.tools;
    const [name] = stage.names;
    if (this.passes(host, stage, bindings.set(name, wished))) return wished;
    stage.borders ??= bordersOf(stage.checks, name);
    const cuts = cutsOf(host, zeroFinder, stage.borders, name, bindings);
    for (const value of valuesAround(cuts, wished, integers.has(name), random)) {
      if (this.passes(host, stage, bindings.set(name, value))) return value;
    }
    return undefined;
  }

  private *solveFrom(
    place: number,
    point: Point,
    host: Estimator,
    wish: Wish,
    bindings: Map<string, Value>,
  ): Generator<Point> {
    const stage = this.stages[place];
    if (!stage?.solver) return yield [...point, ...this.plan.formulas];
    const isAllowed = (): boolean => this.passes(host, stage, bindings);
    for (const solution of stage.solver.solutions({ host, wish, bindings, isAllowed })) {
      const isLocated = attempt(() => solution.map((coordinate) => locate(host, coordinate, bindings)));
      if (isLocated && isAllowed()) yield* this.solveFrom(place + 1, [...point, ...solution], host, wish, bindings);
    }
  }
}
