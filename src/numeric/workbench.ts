import { DOUBLE_BITS } from "../enclosure/precision.ts";
import { allOf } from "../expr/build.ts";
import { endsOfRun, isInfiniteSeries } from "../expr/kinds.ts";
import type { ExternalFunctions } from "../expr/problem.ts";
import { Rational } from "../expr/rational.ts";
import { nodesOfAll } from "../expr/traverse.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { freeSymbolsOfAll } from "../expr/variables.ts";
import { Budget } from "../support/budget.ts";
import { attempt } from "../support/errors.ts";
import type { Accuracy } from "./evaluate/estimate.ts";
import type { Effort } from "./evidence.ts";
import type { Instance } from "./instances/instance.ts";
import { Doubles } from "./operators/doubles.ts";
import { Estimator } from "./operators/estimator.ts";
import { isEstimated, isSpecialFunction } from "./operators/kinds.ts";
import { Reader } from "./reading.ts";
import { exactValuesOf, type Point } from "./sampling/point.ts";
import { Random } from "./sampling/random.ts";
import { Sampler } from "./sampling/sampler.ts";
import type { Tools } from "./sampling/tools.ts";
import { ZeroFinder } from "./sampling/zeros.ts";
import type { Question } from "./trial.ts";

const SEED = 1;
const SHORT_SUM = 64;
const LONGEST_SUM = 1e6;
/** One unit is about one step of interval arithmetic in doubles. A single point may take half. */
const WORK: Record<Effort, number> = { glance: 100_000, review: 150_000, search: 6_000_000 };
/** Measures and the author's own functions are slow, and nothing else can stand in for them. */
const WORK_WITH_MEASURES = 1_500_000;

/** All that the work on one instance shares. */
export class Workbench implements Question, Tools {
  readonly goal: Condition;
  readonly context: readonly Condition[];
  readonly integers: ReadonlySet<string>;
  /** Of the goal and the context. */
  readonly nodes: readonly Expr[];
  readonly random = new Random(SEED);
  readonly doubles: Doubles;
  readonly zeroFinder: ZeroFinder;
  /** Some value can only be estimated, which takes milliseconds and is to be trusted only at moderate points. */
  readonly isCostly: boolean;
  /** A hunt is to try few points, and moderate ones. */
  readonly isSparing: boolean;
  readonly screensRoughly: boolean;
  readonly hasMeasure: boolean;
  readonly hasSpecialFunction: boolean;
  readonly favoursSmall: boolean;
  /** The variables that end a sum or product. */
  readonly sumLengths: ReadonlySet<string>;
  sampler: Sampler;
  private readonly work: number;
  private readonly budget: Budget;
  private readonly decadesSummed = new Set<number>();

  constructor(
    readonly instance: Instance,
    functions: ExternalFunctions | undefined,
    readonly effort: Effort,
    readonly variables: readonly string[] = [...freeSymbolsOfAll([instance.goal, ...instance.context])],
  ) {
    ({ goal: this.goal, context: this.context, integers: this.integers } = instance);
    const nodes = nodesOfAll([this.goal, ...this.context]);
    this.nodes = nodes;
    this.hasMeasure = nodes.some(
      (node) => node.kind === "measure" || node.kind === "apply" || node.kind === "extremum",
    );
    this.work = Math.max(WORK[effort], this.hasMeasure ? WORK_WITH_MEASURES : 0);
    this.budget = new Budget(this.work);
    this.doubles = new Doubles(functions, () => this.newEstimator());
    this.zeroFinder = new ZeroFinder(this.doubles, this.budget, effort === "search");
    const ends = freeSymbolsOfAll(nodes.flatMap(endsOfRun));
    this.isCostly = nodes.some(isEstimated);
    this.isSparing = this.isCostly || effort !== "search";
    this.screensRoughly = this.isCostly && effort !== "search";
    this.hasSpecialFunction = nodes.some(isSpecialFunction);
    this.favoursSmall = nodes.some(isInfiniteSeries);
    this.sumLengths = new Set(variables.filter((name) => ends.has(name)));
    this.sampler = new Sampler(this.context, variables, this);
  }

  get isExhausted(): boolean {
    return !this.budget.pays(0);
  }

  /** A hunt may try one long sum for each power of ten. */
  canAfford(point: Point): boolean {
    const lengths = [...exactValuesOf(point)].filter(([name]) => this.sumLengths.has(name));
    const longest = Math.max(0, ...lengths.map(([, value]) => Math.abs(value.toNumber())));
    if (longest <= SHORT_SUM || longest > LONGEST_SUM) return longest <= SHORT_SUM;
    const { size } = this.decadesSummed;
    return this.decadesSummed.add(Math.floor(Math.log10(longest))).size > size;
  }

  newEstimator(): Estimator {
    return new Estimator(DOUBLE_BITS, this.allowance(), this.doubles, this.effort === "glance" ? "rough" : "full");
  }

  newReader(bits: number, accuracy: Accuracy = "full"): Reader {
    return new Reader(bits, this.allowance(), this.doubles, accuracy);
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
    return this.budget.share(this.work / (this.isSparing || this.variables.length === 0 ? 2 : 20));
  }
}
