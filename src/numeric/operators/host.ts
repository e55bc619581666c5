import type { Arithmetic, Value } from "../../enclosure/arithmetic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { keyOf } from "../../expr/key.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Budget } from "../../support/budget.ts";
import { GaveUp } from "../../support/errors.ts";
import type { Accuracy } from "../evaluate/estimate.ts";

/** How a value was reached, from the most trustworthy to the least. */
export const Basis = {
  enclosure: 0,
  /** Two methods agree in long floats. */
  longEstimate: 1,
  /** Two methods agree in doubles, and nothing sharper is to be had. */
  shortEstimate: 2,
  /** Two methods agree at a low precision, and a higher one may do better. */
  firstEstimate: 3,
  /** Too rough to refute anything. */
  guess: 4,
} as const;
export type Basis = (typeof Basis)[keyof typeof Basis];

/** An estimate is widened to 2^SAFETY_BITS times its error, so that only a gap far above the error shows. */
export const SAFETY_BITS = 6;

/** What an operator's method needs from the evaluator that met it. */
export interface Host {
  readonly arithmetic: Arithmetic;
  readonly budget: Budget;
  /** A rough value comes from one method alone. */
  readonly accuracy: Accuracy;
  value(expr: Expr, bindings: Bindings): Value;
  /** An evaluator for the operator's body, whose estimates count as this one's. */
  inner(bits: number): Host;
  restOn(basis: Basis): void;
}

/** A limit is infinite, or a series grows without bound. */
export class Diverges extends GaveUp {
  readonly kind: Expr["kind"];
  /** Of the node, which it outlives. */
  readonly key: string;

  constructor(
    node: Expr,
    readonly sign: number,
  ) {
    super(`a ${node.kind} diverges`);
    this.kind = node.kind;
    this.key = keyOf(node);
  }
}

export function adoptAll(arithmetic: Arithmetic, bindings: Bindings): Map<string, Value> {
  return new Map([...bindings].map(([name, value]) => [name, arithmetic.adopt(value)]));
}
