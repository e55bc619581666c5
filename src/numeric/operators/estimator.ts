import type { Value } from "../../enclosure/arithmetic.ts";
import { approximately } from "../../enclosure/arithmetic.ts";
import { type Bindings, Evaluator } from "../../enclosure/evaluator.ts";
import { log2Size, log2Width } from "../../enclosure/measures.ts";
import { arithmeticOf, DOUBLE_BITS } from "../../enclosure/precision.ts";
import { outcomeOf, UNDEFINED } from "../../enclosure/signals.ts";
import { add, infiniteSign, number } from "../../expr/build.ts";
import { isInfiniteSeries } from "../../expr/kinds.ts";
import { nodesOf, someNode } from "../../expr/traverse.ts";
import type { Expr, IncrementNode, IntegralNode, Range, SeriesNode } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { Budget } from "../../support/budget.ts";
import { attempt, GaveUp } from "../../support/errors.ts";
import type { Accuracy } from "../evaluate/estimate.ts";
import { HASTY_BITS, isHasty } from "./accuracy.ts";
import { derivativeOf } from "./derivative.ts";
import type { Doubles } from "./doubles.ts";
import { adoptAll, Basis, type Host } from "./host.ts";
import { isEstimated, isSpecialFunction, isWave } from "./kinds.ts";
import { limitOf } from "./limit.ts";
import { longSumOf } from "./long-sum.ts";
import { remembering } from "./memory.ts";
import { sharpenIntegral } from "./quadrature.ts";
import { infiniteSeriesOf } from "./series.ts";

const MAX_QUADRATURE_BITS = 400;
const QUADRATURE_WORK = 1_500_000;
const EARLY_TERMS = 99;
const EARLY_WORK = 5000;

/** Where several waves beat against each other out to infinity, the integral can miss a round value by a hair. */
function hasBeats({ body, variable }: IntegralNode, range: Range): boolean {
  const waves = (expr: Expr): number =>
    nodesOf(expr).filter((node) => isWave(node) && dependsOn(node, variable)).length;
  const isRepeated = someNode(body, (node) => node.kind === "series" && waves(node) > 0);
  return !!(infiniteSign(range.from) || infiniteSign(range.to)) && (isRepeated || waves(body) > 2);
}

/** Evaluates the operators of calculus too. Their values are wide estimates, and `basis` tells when one was used. */
export class Estimator extends Evaluator implements Host {
  basis: Basis = Basis.enclosure;
  /** An estimate in doubles is known to be too blunt to confirm the claim. */
  mayHideGap = false;

  constructor(
    bits: number,
    budget: Budget,
    protected readonly doubles: Doubles,
    readonly accuracy: Accuracy,
    private readonly outer?: Estimator,
  ) {
    super(arithmeticOf(bits), budget);
  }

  inner(bits: number, budget: Budget = this.budget): Estimator {
    return new Estimator(bits, budget, this.doubles, this.accuracy, this);
  }

  restOn(basis: Basis): void {
    if (basis > this.basis) this.basis = basis;
    this.outer?.restOn(basis);
  }

  protected override operator(expr: Expr, bindings: Bindings): Value {
    switch (expr.kind) {
      case "derivative":
        return derivativeOf(this, expr, bindings);
      case "limit":
        return this.bySequence(expr, bindings, (host, inner) => limitOf(host, expr, inner));
      case "increment":
        return this.arithmetic.subtract(this.atEnd(expr, "to", bindings), this.atEnd(expr, "from", bindings));
      case "integral":
        return expr.range ? this.integral(expr, expr.range, bindings) : super.operator(expr, bindings);
      case "series": {
        const { range } = expr;
        if (!range) return this.inDoubles(expr, bindings);
        if (!isInfiniteSeries(expr)) return this.longSeries(expr, range, bindings);
        return this.bySequence(expr, bindings, (host, inner) => infiniteSeriesOf(host, expr, range, inner));
      }
      case "extremum":
      case "measure":
      case "apply":
        return this.inDoubles(expr, bindings);
      default:
        return super.operator(expr, bindings);
    }
  }

  private bySequence(node: Expr, bindings: Bindings, method: (host: Host, bindings: Bindings) => Value): Value {
    const own = this.arithmetic.floats.bits;
    // In doubles, overflow and cancellation cut the approach to a limit short, which makes it both slow and unsafe.
    const isCramped = node.kind === "limit" && own === DOUBLE_BITS;
    const bits = isCramped && !someNode(node, isSpecialFunction) ? HASTY_BITS : own;
    this.restOn(isCramped && bits === own ? Basis.guess : isHasty(bits) ? Basis.firstEstimate : Basis.longEstimate);
    const value = remembering(this, node, bits, bindings, (budget) => {
      const host = this.inner(bits, budget);
      return method(host, adoptAll(host.arithmetic, bindings));
    });
    return this.arithmetic.adopt(value);
  }

  private longSeries(node: SeriesNode, { from }: Range, bindings: Bindings): Value {
    const value =
      attempt(() => longSumOf(this, node, bindings, (integral) => this.inDoubles(integral, bindings))) ??
      outcomeOf(() => this.inDoubles(node, bindings));
    if (!(value instanceof GaveUp)) return value;
    // Doubles cannot tell a term that has no value from one that overflows, but intervals can.
    const early = { ...node, range: { from, to: add(from, number(EARLY_TERMS)) } };
    const host = this.inner(this.arithmetic.floats.bits, new Budget(EARLY_WORK));
    throw outcomeOf(() => host.value(early, bindings)) === UNDEFINED ? UNDEFINED : value;
  }

  private inDoubles(expr: Expr, bindings: Bindings): Value {
    this.restOn(Basis.shortEstimate);
    return this.doubles.valueOf(this, expr, bindings);
  }

  private integral(node: IntegralNode, range: Range, bindings: Bindings): Value {
    const { arithmetic } = this;
    const { bits } = arithmetic.floats;
    const rough = this.doubles.valueOf(this, node, bindings);
    const canSharpen = !this.outer && !someNode(node.body, isEstimated);
    if (canSharpen && isHasty(bits)) {
      this.mayHideGap ||= hasBeats(node, range);
      this.restOn(Basis.firstEstimate);
      return rough;
    }
    const worker = this.inner(bits, this.budget.share(QUADRATURE_WORK));
    const sharp =
      canSharpen && bits <= MAX_QUADRATURE_BITS
        ? attempt(() => sharpenIntegral(worker, this.doubles, node, range, bindings, rough))
        : undefined;
    if (sharp && log2Width(arithmetic, sharp) < Math.min(log2Width(arithmetic, rough), log2Size(rough) - 60)) {
      this.restOn(Basis.longEstimate);
      return sharp;
    }
    this.mayHideGap ||= hasBeats(node, range);
    this.restOn(Basis.shortEstimate);
    return rough;
  }

  /** An end at which the body has no value is a limit from inside. */
  private atEnd({ body, variable, range }: IncrementNode, end: keyof Range, bindings: Bindings): Value {
    const target = range[end];
    if (infiniteSign(target)) return this.operator({ kind: "limit", body, variable, target }, bindings);
    const x = this.value(target, bindings);
    const value = outcomeOf(() => this.value(body, new Map(bindings).set(variable, x)));
    if (!(value instanceof GaveUp)) return value;
    if (value !== UNDEFINED) throw value;
    const other = range[end === "to" ? "from" : "to"];
    const inward = infiniteSign(other) || approximately(this.value(other, bindings)) - approximately(x);
    return this.operator({ kind: "limit", body, variable, target, side: inward > 0 ? "above" : "below" }, bindings);
  }
}
