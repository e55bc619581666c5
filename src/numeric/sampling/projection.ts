// What the other variables must meet for one variable to have any value at all.

import { DOUBLE_BITS } from "../../enclosure/precision.ts";
import { signOfConstant } from "../../enclosure/sign.ts";
import { divide, multiply, negate, number, relation, square, ZERO } from "../../expr/build.ts";
import { hasAtMost } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import { coefficientsOf } from "../evaluate/zeros/polynomial.ts";
import { residualOf } from "./relations.ts";

const MAX_NODES = 400;

interface Bound {
  readonly at: Expr;
  readonly isStrict: boolean;
}

/** Each lower bound lies below each upper one (Fourier and Motzkin), and a quadratic has the roots that it needs. */
export function roomFor(conditions: readonly Condition[], name: string): Condition[] {
  const [lower, upper]: Bound[][] = [[], []];
  const needed: Condition[] = [];
  for (const condition of conditions) {
    if (condition.kind !== "relation" || !/[<>]/.test(condition.operator)) continue;
    const coefficients = coefficientsOf(residualOf(condition), name) ?? [];
    const lead = signOfConstant(coefficients.at(-1) ?? ZERO, DOUBLE_BITS);
    if (!lead) continue;
    const isStrict = !condition.operator.endsWith("=");
    const holdsFarRight = lead > 0 === condition.operator.startsWith(">");
    const [constant, linear, quadratic] = coefficients;
    if (coefficients.length === 2)
      (holdsFarRight ? lower : upper).push({ at: divide(negate(constant), linear), isStrict });
    if (coefficients.length === 3 && !holdsFarRight) {
      needed.push(relation(square(linear), isStrict ? ">" : ">=", multiply(number(4), quadratic, constant)));
    }
  }
  const orders = lower.flatMap((low) =>
    upper.map((high) => relation(low.at, low.isStrict || high.isStrict ? "<" : "<=", high.at)),
  );
  return [...needed, ...orders].filter(
    (condition) => hasAtMost(MAX_NODES, condition) && freeSymbols(condition).size > 0,
  );
}
