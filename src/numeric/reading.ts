// Reads conditions at one point, in one precision.

import { type Arithmetic, approximately, isZero, type Value } from "../enclosure/arithmetic.ts";
import type { Bindings } from "../enclosure/evaluator.ts";
import { log2Size } from "../enclosure/measures.ts";
import { DOUBLE_BITS } from "../enclosure/precision.ts";
import { outcomeOf, UNDEFINED } from "../enclosure/signals.ts";
import { infiniteSign, number } from "../expr/build.ts";
import { isComparison, SIGNS_WHERE_TRUE } from "../expr/conditions.ts";
import { keyOf } from "../expr/key.ts";
import { Rational } from "../expr/rational.ts";
import type { Condition, Expr, RelationNode } from "../expr/tree.ts";
import { GaveUp } from "../support/errors.ts";
import { cancelled } from "./cancellation.ts";
import { ClosedForms, formsBehind } from "./closed-form.ts";
import { Estimator } from "./operators/estimator.ts";
import { Diverges } from "./operators/host.ts";
import { type Coordinate, locate, type Point } from "./sampling/point.ts";
import { residualOf } from "./sampling/relations.ts";

/** From false to true. Sides that cannot be told apart are a "tie" if equality would do, and else "unclear". */
const TRUTHS = ["false", "unclear", "tie", "true"] as const;
type Truth = (typeof TRUTHS)[number];

/** A number stands for the sign of an infinite side. */
export type Side = Value | number;

export interface Reading {
  readonly truth: Truth;
  /** The relation that decides the condition. An empty `and` or `or` has none. */
  readonly relation?: RelationNode;
  readonly left: Side;
  readonly right: Side;
  readonly difference: Value;
  /** Every reading that a tie rests on. */
  readonly ties: readonly Reading[];
}

/** The range, as powers of two, of 1 and all the values that were met. */
interface Sizes {
  smallest: number;
  largest: number;
}

/** Below these powers of two, doubles and long floats underflow. */
const UNDERFLOW_SIZE = { short: -990, long: -(2 ** 40) };

/** How close, as a power of two, these functions come to the constant that they level off at. */
const SATURATION: Readonly<Record<string, ((x: number) => number) | undefined>> = {
  tanh: (x) => -3 * Math.abs(x),
  erf: (x) => -1.5 * x * x,
  erfc: (x) => -1.5 * x * x,
  Phi: (x) => -0.75 * x * x,
};

/** To how many bits the sides agree. Where both may be zero, the difference is compared with 1. */
export function accuracyOf(arithmetic: Arithmetic, { left, right, difference }: Reading): number {
  const sizes = [left, right].flatMap((side) =>
    typeof side !== "number" && arithmetic.sign(side) ? [log2Size(side)] : [],
  );
  return (sizes.length > 0 ? Math.max(...sizes) : 0) - log2Size(difference);
}

/** Records a coordinate's closed form, and puts a root that has one in its place. */
function inClosedForm(forms: ClosedForms, coordinate: Coordinate): Coordinate {
  if (coordinate.kind !== "zero") {
    forms.define(coordinate.name, coordinate.kind === "exact" ? number(coordinate.value) : coordinate.formula);
    return coordinate;
  }
  const [[name], [solves]] = [coordinate.names, coordinate.solves];
  for (const formula of coordinate.names.length === 1 ? formsBehind(coordinate.near[0]) : []) {
    forms.define(name, formula);
    if (forms.isZero(solves.residual)) return { kind: "formula", name, formula, solves };
  }
  forms.define(name, undefined);
  return coordinate;
}

export class Reader extends Estimator {
  readonly bindings = new Map<string, Value>();
  /** Every solved coordinate surely lies in its interval. */
  isLocated = true;

  sizes?: Sizes;
  /** The expressions that are known to vanish at the point, though their intervals cannot show it. */
  private readonly zeros = new Set<string>();
  /** Doubles are for haste, so they go without. */
  private readonly forms = this.arithmetic.floats.bits > DOUBLE_BITS ? new ClosedForms() : undefined;

  moveTo(point: Point): void {
    for (const coordinate of point) {
      const solved = locate(this, this.forms ? inClosedForm(this.forms, coordinate) : coordinate, this.bindings);
      this.isLocated &&= solved !== undefined;
      for (const { posed } of solved ?? []) this.zeros.add(keyOf(posed));
    }
  }

  /** Starts afresh. The result grows with each value that is read. */
  measureSizes(): Sizes {
    this.sizes = { smallest: 0, largest: 0 };
    return this.sizes;
  }

  override value(expr: Expr, bindings: Bindings): Value {
    const computed = super.value(expr, bindings);
    const value = bindings === this.bindings ? this.pinned(expr, computed) : computed;
    if (this.sizes && !isZero(value)) {
      // A value that may be zero has no size to speak of, unless it is only too small to hold.
      const size = log2Size(value);
      const floor = UNDERFLOW_SIZE[this.arithmetic.floats.bits === DOUBLE_BITS ? "short" : "long"];
      if (this.arithmetic.sign(value) || size < floor) this.noteSize(size);
    }
    const saturation = this.sizes && expr.kind === "call" && SATURATION[expr.name];
    if (saturation) this.noteSize(saturation(approximately(super.value(expr.args[0], bindings))));
    return value;
  }

  override difference(relation: RelationNode, bindings: Bindings): Value {
    const difference = super.difference(relation, bindings);
    return bindings === this.bindings ? this.pinned(residualOf(relation), difference) : difference;
  }

  /** Unlike `holds`, it needs every operand to be defined. */
  read(condition: Condition): Reading {
    if (condition.kind === "relation") return this.readRelation(condition);
    const isAll = condition.operator === "and";
    const readings = condition.operands.map((operand) => this.read(operand));
    const ranks = readings.map(({ truth }) => TRUTHS.indexOf(truth));
    const deciding = readings[ranks.indexOf(isAll ? Math.min(...ranks) : Math.max(...ranks))];
    if (!deciding)
      return {
        truth: isAll ? "true" : "false",
        left: Rational.ZERO,
        right: Rational.ZERO,
        difference: Rational.ZERO,
        ties: [],
      };
    return isAll ? { ...deciding, ties: readings.flatMap(({ ties }) => ties) } : deciding;
  }

  private noteSize(size: number): void {
    if (!this.sizes) return;
    this.sizes.smallest = Math.min(this.sizes.smallest, size);
    this.sizes.largest = Math.max(this.sizes.largest, size);
  }

  private pinned(expr: Expr, value: Value): Value {
    if ((!this.forms && this.zeros.size === 0) || this.arithmetic.sign(value) !== undefined) return value;
    const isNamed = this.zeros.size > 0 && this.zeros.has(keyOf(expr));
    return isNamed || this.forms?.isZero(expr) ? Rational.ZERO : value;
  }

  /** A divergent series has no value, except to be compared with infinity. */
  private side(expr: Expr, other: Expr): Side {
    if (infiniteSign(expr)) return infiniteSign(expr);
    if (expr.kind === "negate") {
      const operand = this.side(expr.operand, other);
      return typeof operand === "number" ? -operand : this.arithmetic.negate(operand);
    }
    if (expr.kind !== "limit" && expr.kind !== "series") return this.value(expr, this.bindings);
    const value = outcomeOf(() => this.value(expr, this.bindings));
    if (!(value instanceof GaveUp)) return value;
    if (!(value instanceof Diverges && value.key === keyOf(expr))) throw value;
    if (expr.kind === "series" && !infiniteSign(other)) throw UNDEFINED;
    return value.sign;
  }

  private gapBetween(relation: RelationNode, left: Side, right: Side): Value {
    if (typeof left === "number" || typeof right === "number") {
      return Rational.of((typeof left === "number" ? left : 0) - (typeof right === "number" ? right : 0));
    }
    const { arithmetic } = this;
    const plain = this.pinned(residualOf(relation), arithmetic.subtract(left, right));
    const isWorthCancelling = arithmetic.floats.bits > DOUBLE_BITS && arithmetic.sign(plain) === undefined;
    const shorter = isWorthCancelling
      ? cancelled(relation, (part) => arithmetic.sign(this.value(part, this.bindings)))
      : undefined;
    return shorter ? this.value(shorter, this.bindings) : plain;
  }

  private readRelation(relation: RelationNode): Reading {
    const { arithmetic } = this;
    const { operator, tolerance } = relation;
    if (!isComparison(operator)) throw new GaveUp("a relation cannot be evaluated");
    const left = this.side(relation.left, relation.right);
    const right = this.side(relation.right, relation.left);
    const difference = this.gapBetween(relation, left, right);
    const isRounding = tolerance !== undefined && typeof left !== "number" && typeof right !== "number";
    const margin = isRounding ? arithmetic.subtract(arithmetic.abs(difference), tolerance) : difference;
    const allowed = SIGNS_WHERE_TRUE[isRounding ? "<=" : operator];
    const [least, greatest] = arithmetic.signs(margin);
    const possible = allowed.filter((sign) => least <= sign && sign <= greatest).length;
    const close = allowed.includes(0) && !isRounding ? "tie" : "unclear";
    const truth = possible === 0 ? "false" : possible === greatest - least + 1 ? "true" : close;
    const ties: Reading[] = [];
    const reading: Reading = { truth, relation, left, right, difference, ties };
    if (truth === "tie") ties.push(reading);
    return reading;
  }
}
