// Follows one plan: draws its free variables inside the inequalities, then solves its equations.

import { approximately, isZero, type Value } from "../../enclosure/arithmetic.ts";
import { outcomeOf, UNDEFINED } from "../../enclosure/signals.ts";
import { isComparison, SIGNS_WHERE_TRUE } from "../../expr/conditions.ts";
import { distinctTrees } from "../../expr/key.ts";
import type { Rational } from "../../expr/rational.ts";
import type { Condition } from "../../expr/tree.ts";
import { freeSymbols, freeSymbolsOfAll } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import type { Compiled } from "../evaluate/compile.ts";
import type { Doubles } from "../operators/doubles.ts";
import type { Estimator } from "../operators/estimator.ts";
import { bordersOf, cutsOf, valuesAround } from "./bounds.ts";
import { fractionsBehind } from "./fractions.ts";
import type { Block, Plan } from "./plan.ts";
import { type Coordinate, locate, type Point } from "./point.ts";
import { roomFor } from "./projection.ts";
import type { Random } from "./random.ts";
import { newton } from "./systems.ts";
import type { ZeroFinder } from "./zeros.ts";

/** The value that a variable should have if it can. */
export type Wish = (name: string) => Rational;

export interface Tools {
  readonly doubles: Doubles;
  readonly zeroFinder: ZeroFinder;
  readonly random: Random;
  readonly integers: ReadonlySet<string>;
  /** Values near 0 are likeliest to be in the domain, as with a power series. */
  readonly favoursSmall: boolean;
  /** In doubles, with a fresh allowance of work. */
  newEstimator(): Estimator;
}

interface Stage {
  readonly names: readonly string[];
  readonly block?: Block;
  /** The conditions whose last variable gets its value here. */
  readonly checks: readonly Condition[];
  borders?: ReturnType<typeof bordersOf>;
  programs?: Compiled[];
}

const NEWTON_STARTS = 6;
const NEWTON_WORK = 2000;
const MAX_LEARNED = 24;
const PATIENT_TRIES = 8;

export class Walk {
  isFruitful = false;
  private tries = 0;
  private stages: Stage[] = [];
  private free: readonly string[];
  private checks: readonly Condition[];

  constructor(
    readonly plan: Plan,
    private readonly tools: Tools,
  ) {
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
    const steps = [
      ...this.free.map((name) => ({ names: [name] })),
      ...this.plan.blocks.map((block) => ({ names: block.names, block })),
    ];
    const lastStepOf = (check: Condition): number =>
      steps.findLastIndex(({ names }) => names.some((name) => freeSymbols(check).has(name)));
    const places = this.checks.map(lastStepOf);
    this.stages = steps.map((step, place) => ({
      ...step,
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
    if (!stage?.block) return yield [...point, ...this.plan.formulas];
    for (const solution of this.solutionsOf(stage, stage.block, host, wish, bindings)) {
      const isLocated = attempt(() => solution.map((coordinate) => locate(host, coordinate, bindings)));
      if (isLocated && this.passes(host, stage, bindings))
        yield* this.solveFrom(place + 1, [...point, ...solution], host, wish, bindings);
    }
  }

  private *solutionsOf(
    stage: Stage,
    block: Block,
    host: Estimator,
    wish: Wish,
    bindings: Map<string, Value>,
  ): Generator<Point> {
    const { names, equations } = block;
    const pointOf = (values: readonly Rational[]): Point =>
      names.map((name, place) => ({ kind: "exact", name, value: values[place] }));
    const exactly = (values: readonly Rational[]): Point | undefined => {
      for (const [place, name] of names.entries()) bindings.set(name, values[place]);
      const solves = attempt(() => equations.every(({ residual }) => isZero(host.value(residual, bindings))));
      return solves ? pointOf(values) : undefined;
    };
    // An equation may hold on a whole stretch, as |x| = x does.
    const wished = names.map(wish);
    const asWished = exactly(wished);
    const isTie = (): boolean =>
      equations.every(({ residual }) => !host.arithmetic.sign(host.value(residual, bindings)));
    if (asWished) yield asWished;
    else if (attempt(isTie)) return yield pointOf(wished);
    const found =
      names.length === 1
        ? this.tools.zeroFinder.zerosOf(equations[0].residual, names[0], bindings).map((x) => [x])
        : (attempt(() => this.commonZeros(host, stage, block, wish, bindings)) ?? []);
    for (const near of found) {
      const guesses = near.map(fractionsBehind);
      let point: Point | undefined;
      for (let rank = 0; rank < Math.max(...guesses.map((list) => list.length)) && !point; rank++) {
        point = exactly(guesses.map((list) => list[Math.min(rank, list.length - 1)]));
      }
      if (point) yield point;
      else if (!names.some((name) => this.tools.integers.has(name)))
        yield [{ kind: "zero", names, near, solves: equations }];
    }
  }

  private commonZeros(
    host: Estimator,
    stage: Stage,
    { names, equations }: Block,
    wish: Wish,
    bindings: Map<string, Value>,
  ): number[][] {
    const { doubles, random } = this.tools;
    const residuals = equations.map(({ residual }) => residual);
    const known = [...bindings].filter(([name]) => !names.includes(name) && freeSymbolsOfAll(residuals).has(name));
    stage.programs ??= residuals.map((residual) =>
      doubles.compile(residual, [...names, ...known.map(([name]) => name).sort()]),
    );
    const { programs } = stage;
    const fixed = known.sort(([first], [second]) => (first < second ? -1 : 1)).map(([, value]) => approximately(value));
    const f = (x: readonly number[]): number[] => programs.map((program) => program.at([...x, ...fixed]));
    const zeros: number[][] = [];
    host.budget.spend(NEWTON_WORK * names.length);
    for (let round = 0; round < NEWTON_STARTS; round++) {
      const zero = newton(
        f,
        names.map(
          (name) =>
            (wish(name).toNumber() || 1) * (round % 2 === 0 ? 0.2 + 1.5 * random.next() : 6 * random.next() - 3),
        ),
      );
      const isNear = (other: number[]): boolean =>
        other.every((x, place) => Math.abs(x - (zero?.[place] ?? x)) <= 1e-6 * Math.abs(x) + 1e-12);
      if (zero && !zeros.some(isNear)) zeros.push(zero);
    }
    return zeros;
  }
}
