import type { Value } from "../../enclosure/arithmetic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { isBounded, log2Size } from "../../enclosure/measures.ts";
import { UNSURE } from "../../enclosure/signals.ts";
import { Rational } from "../../expr/rational.ts";
import type { SeriesNode } from "../../expr/tree.ts";
import type { Term } from "./acceleration.ts";
import type { Host } from "./host.ts";

/** The partial sums or products of a series, from `start` in steps of 1 or -1. */
export class Partials {
  /** Entry `n` combines the first `n` terms. */
  readonly totals: Value[];
  /** The size of the largest total, as a power of two. */
  scale = -Infinity;
  /** What each term changed. */
  private readonly changes: Value[] = [];
  private readonly inner: Map<string, Value>;

  constructor(
    readonly host: Host,
    readonly node: SeriesNode,
    bindings: Bindings,
    private readonly start: bigint,
    private readonly step: bigint,
  ) {
    this.inner = new Map(bindings);
    this.totals = [node.operator === "sum" ? Rational.ZERO : Rational.ONE];
  }

  get count(): number {
    return this.changes.length;
  }

  extendTo(count: number): void {
    const { arithmetic } = this.host;
    const { body, variable, operator } = this.node;
    for (let index = this.count; index < count; index++) {
      const term = this.host.value(body, this.inner.set(variable, Rational.of(this.start + this.step * BigInt(index))));
      const total = this.totals[index];
      const change = operator === "sum" ? term : arithmetic.multiply(total, arithmetic.subtract(term, Rational.ONE));
      if (!isBounded(change)) throw UNSURE;
      this.changes.push(change);
      this.totals.push(arithmetic.add(total, arithmetic.interval(change)));
      this.scale = Math.max(this.scale, log2Size(this.totals[index + 1]));
    }
  }

  /** The largest change in the last quarter of the first `count` terms. */
  log2Envelope(count: number): number {
    return Math.max(...this.changes.slice(0.75 * count, count).map(log2Size));
  }

  /** By how many powers of two the terms fell over each of the last three doublings of their number. */
  decays(): number[] {
    return [4, 2, 1].map((share) => this.log2Envelope(this.count / share / 2) - this.log2Envelope(this.count / share));
  }

  /** The sign that the later half of the changes share, or 0. */
  lateSign(): number {
    return this.lateTurns() === 0 ? (this.host.arithmetic.sign(this.changes[this.count - 1]) ?? 0) : 0;
  }

  /** How often the sign differs from one change to the next in the later half. */
  lateTurns(): number {
    const signs = this.changes.slice(this.count / 2).map((change) => this.host.arithmetic.sign(change));
    return signs.filter((sign, index) => index > 0 && sign !== signs[index - 1]).length;
  }

  termsAt(counts: readonly number[]): Term[] {
    return counts.map((count) => ({ place: Rational.of(count), value: this.totals[count] }));
  }
}
