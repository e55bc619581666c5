// A long sum of slowly changing terms is an integral, as the midpoint rule says when it is read backwards.
import type { Value } from "../../enclosure/arithmetic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { blurred, log2Size } from "../../enclosure/measures.ts";
import { DOUBLE_BITS } from "../../enclosure/precision.ts";
import { number } from "../../expr/build.ts";
import { carryOut } from "../../expr/differentiate.ts";
import { Rational } from "../../expr/rational.ts";
import { boundBy, someNode } from "../../expr/traverse.ts";
import type { IntegralNode, SeriesNode } from "../../expr/tree.ts";
import { adoptAll, type Host } from "./host.ts";

/** Fewer terms are soon added up. */
const LEAST_TERMS = 200_000;
const BOXES = 24;
const LEAST_BITS = 36;

/** Each term differs from the integral over its unit interval by at most a 24th of the second derivative there. */
function remainderOf(
  host: Host,
  { body, variable }: SeriesNode,
  from: Rational,
  to: Rational,
  bindings: Bindings,
): number {
  const inner = host.inner(DOUBLE_BITS);
  const { arithmetic } = inner;
  const bend = carryOut(body, variable, 2);
  const width = to.minus(from).over(Rational.of(BOXES));
  const box = adoptAll(arithmetic, bindings);
  let remainder = 0;
  for (let start = from; start.compare(to) < 0; start = start.plus(width)) {
    box.set(variable, arithmetic.hull(start, start.plus(width)));
    inner.value(body, box);
    // Unit intervals straddle the boxes, so each box answers for one more at either end.
    remainder += ((width.toNumber() + 2) * 2 ** log2Size(inner.value(bend, box))) / 24;
  }
  return arithmetic.mayJump ? Infinity : remainder;
}

/** Undefined, or it gives up, where the terms have to be added one by one. */
export function longSumOf(
  host: Host,
  node: SeriesNode,
  bindings: Bindings,
  integrate: (integral: IntegralNode) => Value,
): Value | undefined {
  const { body, variable, operator, range } = node;
  const isPlain = !someNode(body, (part) => boundBy(part).length > 0 || part.kind === "apply");
  if (operator !== "sum" || !range || !isPlain) return undefined;
  const [first, last] = [range.from, range.to].map((end) => host.arithmetic.exact(host.value(end, bindings)));
  if (!first?.isInteger || !last?.isInteger || last.minus(first).toNumber() < LEAST_TERMS) return undefined;
  const [from, to] = [first.minus(Rational.HALF), last.plus(Rational.HALF)];
  const log2Remainder = Math.log2(remainderOf(host, node, from, to, bindings));
  const integral =
    log2Remainder < Infinity &&
    integrate({ kind: "integral", body, variable, range: { from: number(from), to: number(to) } });
  return integral && log2Remainder <= log2Size(integral) - LEAST_BITS
    ? blurred(host.arithmetic, integral, log2Remainder)
    : undefined;
}
