import { DOUBLE_BITS } from "../enclosure/precision.ts";
import { allOf } from "../expr/build.ts";
import type { ExternalFunctions } from "../expr/problem.ts";
import { Rational } from "../expr/rational.ts";
import { someNode } from "../expr/traverse.ts";
import type { Condition } from "../expr/tree.ts";
import { freeSymbolsOfAll } from "../expr/variables.ts";
import { Budget } from "../support/budget.ts";
import { attempt } from "../support/errors.ts";
import type { Effort } from "./evidence.ts";
import type { Instance } from "./instances/instance.ts";
import { Doubles } from "./operators/doubles.ts";
import { Estimator } from "./operators/estimator.ts";
import { isEstimated } from "./operators/kinds.ts";
import { Reader } from "./reading.ts";
import type { Point } from "./sampling/point.ts";
import { Random } from "./sampling/random.ts";
import { Sampler } from "./sampling/sampler.ts";
import type { Tools } from "./sampling/walk.ts";
import { ZeroFinder } from "./sampling/zeros.ts";
import type { Question } from "./trial.ts";

const SEED = 1;
/** One unit is about one step of interval arithmetic in doubles. */
const WORK: Record<Effort, { readonly total: number; readonly perPoint: number }> = {
  glance: { total: 1_500_000, perPoint: 1_000_000 },
  search: { total: 6_000_000, perPoint: 3_000_000 },
};

/** All that the work on one instance shares. */
export class Workbench implements Question, Tools {
  readonly goal: Condition;
  readonly context: readonly Condition[];
  readonly integers: ReadonlySet<string>;
  readonly random = new Random(SEED);
  readonly doubles: Doubles;
  readonly zeroFinder: ZeroFinder;
  /** Some value can only be estimated, which takes milliseconds and is to be trusted only at moderate points. */
  readonly isCostly: boolean;
  sampler: Sampler;
  private readonly budget: Budget;

  constructor(
    readonly instance: Instance,
    functions: ExternalFunctions | undefined,
    readonly effort: Effort,
    readonly variables: readonly string[] = [...freeSymbolsOfAll([instance.goal, ...instance.context])],
  ) {
    ({ goal: this.goal, context: this.context, integers: this.integers } = instance);
    this.budget = new Budget(WORK[effort].total);
    this.doubles = new Doubles(functions, () => this.newEstimator());
    this.zeroFinder = new ZeroFinder(this.doubles, this.budget, effort === "search");
    this.isCostly = [this.goal, ...this.context].some((condition) => someNode(condition, isEstimated));
    this.sampler = new Sampler(this.context, variables, this);
  }

  get isExhausted(): boolean {
    return attempt(() => this.budget.spend(0) ?? false) ?? true;
  }

  newEstimator(): Estimator {
    return new Estimator(DOUBLE_BITS, this.allowance(), this.doubles);
  }

  newReader(bits: number): Reader {
    return new Reader(bits, this.allowance(), this.doubles);
  }

  /** The coordinates of a point that surely meets the context, if they are all fractions. */
  exactValuesAt(point: Point): Map<string, Rational> | undefined {
    const reader = this.newReader(DOUBLE_BITS);
    const isMet = attempt(() => {
      reader.moveTo(point);
      return reader.read(allOf(this.context)).truth === "true";
    });
    const entries = [...reader.bindings].flatMap(([name, value]): [string, Rational][] =>
      value instanceof Rational ? [[name, value]] : [],
    );
    return isMet && entries.length === reader.bindings.size ? new Map(entries) : undefined;
  }

  private allowance(): Budget {
    return this.budget.share(WORK[this.effort].perPoint / (this.isCostly ? 1 : 10));
  }
}
