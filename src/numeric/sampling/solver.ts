import { approximately, isZero, type Value } from "../../enclosure/arithmetic.ts";
import { log2Size } from "../../enclosure/measures.ts";
import { Rational } from "../../expr/rational.ts";
import { freeSymbolsOfAll } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import type { Compiled } from "../evaluate/compile.ts";
import type { Estimator } from "../operators/estimator.ts";
import { fractionsBehind } from "./fractions.ts";
import type { Block } from "./plan.ts";
import type { Point } from "./point.ts";
import { newton } from "./systems.ts";
import type { Tools, Wish } from "./tools.ts";
import { twinsOf } from "./twins.ts";

const NEWTON_STARTS = 6;
const WORK_PER_START = 500;
const TRIES_PER_START = 8;

/** Where the solving stands: the variables before the block are bound, and the block's own may be overwritten. */
export interface Progress {
  readonly host: Estimator;
  readonly wish: Wish;
  readonly bindings: Map<string, Value>;
  /** Whether the inequalities allow the values that are bound now. */
  isAllowed(): boolean;
}

function areNear(first: readonly number[], second: readonly number[], tolerance = 1e-6): boolean {
  return first.every((x, place) => Math.abs(x - second[place]) <= tolerance * Math.abs(x) + 1e-12);
}

/** Finds the solutions of one block of equations: as fractions where they are, and else roughly. */
export class Solver {
  private readonly others: readonly string[];
  private programs?: Compiled[];
  private readonly twins = new Map<string, readonly number[]>();

  constructor(
    private readonly block: Block,
    private readonly tools: Tools,
  ) {
    const used = freeSymbolsOfAll(block.equations.map(({ residual }) => residual));
    this.others = [...used].filter((name) => !block.names.includes(name));
  }

  *solutions(progress: Progress): Generator<Point> {
    const { names, equations } = this.block;
    // An equation may hold on a whole stretch, as |x| = x does. Its zeros in doubles would then be noise.
    const wished = names.map(progress.wish);
    const atWish = this.residualsAt(wished, progress);
    if (atWish?.every((value) => !progress.host.arithmetic.sign(value))) {
      yield this.pointOf(wished);
      if (!atWish.every(isZero)) return;
      yield* this.twinPoints(wished[0], progress);
    }
    for (const near of this.roughSolutions(progress)) {
      const fractions = this.fractionsAt(near, progress);
      if (fractions) yield this.pointOf(fractions);
      const isIrrational = !fractions || this.isApart(near, fractions, progress);
      if (isIrrational && !names.some((name) => this.tools.integers.has(name)))
        yield [{ kind: "zero", names, near, solves: equations }];
      if (fractions) yield* this.twinPoints(fractions[0], progress);
    }
  }

  private twinPoints(zero: Rational, { host }: Progress): Point[] {
    const { names, equations } = this.block;
    if (names.length > 1 || this.others.length > 0 || this.tools.integers.has(names[0])) return [];
    const twins = this.twins.get(`${zero}`) ?? twinsOf(host, equations[0].residual, names[0], zero);
    this.twins.set(`${zero}`, twins);
    return twins.map((twin) => [{ kind: "zero", names, near: [twin], solves: equations }]);
  }

  private pointOf(values: readonly Rational[]): Point {
    return this.block.names.map((name, place) => ({ kind: "exact", name, value: values[place] }));
  }

  private bind(values: readonly Value[], { bindings }: Progress): void {
    for (const [place, name] of this.block.names.entries()) bindings.set(name, values[place]);
  }

  private residualsAt(values: readonly Rational[], progress: Progress): Value[] | undefined {
    this.bind(values, progress);
    return attempt(() => this.block.equations.map(({ residual }) => progress.host.value(residual, progress.bindings)));
  }

  private fractionsAt(near: readonly number[], progress: Progress): Rational[] | undefined {
    const guesses = near.map(fractionsBehind);
    const ranks = Array.from({ length: Math.max(...guesses.map((list) => list.length)) }, (_, rank) => rank);
    return ranks
      .map((rank) => guesses.map((list) => list[Math.min(rank, list.length - 1)]))
      .find((values) => this.residualsAt(values, progress)?.every(isZero));
  }

  /** A hump between them shows a second solution beside the fraction, and not the same one with rounding errors. */
  private isApart(near: readonly number[], fractions: readonly Rational[], progress: Progress): boolean {
    if (
      areNear(
        near,
        fractions.map((value) => value.toNumber()),
        1e-12,
      )
    )
      return false;
    const found = near.map((x) => Rational.fromDouble(x));
    const halfway = found.map((x, place) => x.plus(fractions[place]).times(Rational.HALF));
    const [there, between] = [found, halfway].map((values) => this.residualsAt(values, progress) ?? []);
    return between.some((value, place) => there[place] && log2Size(value) > log2Size(there[place]) + 2);
  }

  private roughSolutions(progress: Progress): number[][] {
    const { names, equations } = this.block;
    if (names.length > 1) return attempt(() => this.commonZeros(progress)) ?? [];
    return this.tools.zeroFinder.zerosOf(equations[0].residual, names[0], progress.bindings).map((x) => [x]);
  }

  /** Inside the inequalities if it can be, since Newton's method seldom finds its way there past a pole. */
  private newStart(progress: Progress): number[] {
    const { random } = this.tools;
    let start: number[] = [];
    for (let tries = 0; tries < TRIES_PER_START; tries++) {
      start = this.block.names.map((name) => (progress.wish(name).toNumber() || 1) * (5 * random.next() - 2));
      this.bind(
        start.map((x) => progress.host.arithmetic.adopt(x)),
        progress,
      );
      if (progress.isAllowed()) break;
    }
    return start;
  }

  private commonZeros(progress: Progress): number[][] {
    const { names, equations } = this.block;
    this.programs ??= equations.map(({ residual }) => this.tools.doubles.compile(residual, [...names, ...this.others]));
    const { programs } = this;
    const fixed = this.others.map((name) => approximately(progress.bindings.get(name) ?? Rational.ZERO));
    const zeros: number[][] = [];
    for (let round = 0; round < NEWTON_STARTS; round++) {
      progress.host.budget.spend(WORK_PER_START);
      const zero = newton((x) => programs.map((program) => program.at([...x, ...fixed])), this.newStart(progress));
      if (zero && !zeros.some((other) => areNear(zero, other))) zeros.push(zero);
    }
    return zeros;
  }
}
