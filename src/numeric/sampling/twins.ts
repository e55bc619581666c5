// Where a curve nearly touches zero at a simple fraction, it may cross again closer by than doubles can see.
import { Rational } from "../../expr/rational.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { progression } from "../../support/collections.ts";
import { attempt } from "../../support/errors.ts";
import { edgeBetween } from "../evaluate/search.ts";
import { HASTY_BITS } from "../operators/accuracy.ts";
import type { Host } from "../operators/host.ts";
import { isEstimated, isSpecialFunction } from "../operators/kinds.ts";

/** This far from an ordinary zero, doubles tell the sign. */
const CLEAR_OFFSET = 2 ** -30;

/** The zeros close beside a known one, for an expression in one variable. */
export function twinsOf(host: Host, expr: Expr, name: string, zero: Rational): number[] {
  const signAt = (reader: Host, offset: number): number | undefined => {
    const place = zero.plus(Rational.fromDouble(offset));
    return attempt(() => reader.arithmetic.sign(reader.value(expr, new Map([[name, place]]))));
  };
  if (someNode(expr, (node) => isEstimated(node) || isSpecialFunction(node))) return [];
  if (signAt(host, CLEAR_OFFSET) !== undefined) return [];
  const sharp = host.inner(HASTY_BITS);
  return [1, -1].flatMap((side) => {
    const offsets = progression(-12, 8, -6).map((exponent) => side * 2 ** exponent);
    const outer = signAt(sharp, offsets[0]);
    const inner = outer ? offsets.find((offset) => signAt(sharp, offset) === -outer) : undefined;
    if (!inner) return [];
    const [offset] = edgeBetween((middle) => signAt(sharp, middle) === outer, 2 ** 6 * inner, inner);
    return zero.toNumber() + offset;
  });
}
