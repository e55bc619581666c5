import { add, isLiteral, multiply, relation, ZERO } from "../../../expr/build.ts";
import { Rational } from "../../../expr/rational.ts";
import type { Expr } from "../../../expr/tree.ts";
import { attempt } from "../../../support/errors.ts";
import { isDefined } from "../../algebra/definedness.ts";
import type { Algebra } from "../../algebra/interface.ts";
import {
  type BoundedRun,
  isBounded,
  isNonZero,
  type LimitAtInfinity,
  type Parts,
  type Run,
  type Setting,
  type Value,
} from "../terms/run.ts";
import { byKernel, piecesOf, type Summand, summandOf, varyingPart, wholeOf } from "../terms/summands.ts";
import { byFourierSeries } from "./fourier.ts";
import { byKnownSeries } from "./known-series.ts";
import { inFixedOrder } from "./nesting.ts";
import { byRationalSeries } from "./rational-series.ts";
import { byAntidifference, byShiftedPieces, polynomialSum } from "./telescoping.ts";

type Rule = (summand: Summand, run: BoundedRun, setting: Setting) => Value | undefined;

const FINITE_RULES: readonly Rule[] = [byKnownSeries, byAntidifference];
const INFINITE_RULES: readonly Rule[] = [byKnownSeries, byRationalSeries, byFourierSeries, byAntidifference];

/** With a factor of 0 in front a series converges whatever the rest does, so its conditions need not hold. */
function withConstant(constant: Expr, { expr, move, conditions = [] }: Value, algebra: Algebra): Value {
  const whole = multiply(constant, expr);
  if (conditions.length === 0 || isNonZero(constant, algebra)) {
    return { expr: attempt(() => algebra.assuming(conditions).simplify(whole)) ?? whole, move, conditions };
  }
  const branches = [{ value: whole, condition: relation(constant, "!=", ZERO) }, { value: ZERO }];
  return { expr: isDefined(expr, algebra) ? whole : { kind: "cases", branches }, move };
}

function isPolynomial({ rational, kernel }: Summand): boolean {
  return kernel.length === 0 && rational.every(({ exponent }) => exponent > 0);
}

function closedForm(group: readonly Summand[], run: BoundedRun, setting: Setting): Value | undefined {
  const total = add(...group.map(wholeOf));
  if (group.every(isPolynomial)) return run.isInfinite ? undefined : polynomialSum(total, run);
  const summand = group.length === 1 ? group[0] : summandOf(total, run);
  if (isLiteral(summand.constant, Rational.ZERO)) return { expr: ZERO, move: "cancel the terms" };
  for (const rule of run.isInfinite ? INFINITE_RULES : FINITE_RULES) {
    const value = attempt(() => rule(summand, run, setting));
    if (value) return withConstant(summand.constant, value, run.outside);
  }
  return undefined;
}

function openSum(piece: Summand, run: Run): Expr {
  return multiply(piece.constant, inFixedOrder(piece, run) ?? run.node("sum", varyingPart(piece)));
}

/** For a run that is not empty. */
export function sumParts(body: Expr, run: Run, limit: LimitAtInfinity): Parts {
  const pieces = piecesOf(body, run);
  if (!isBounded(run)) return { closed: [], open: pieces.map((piece) => openSum(piece, run)) };
  const groups = byKernel(pieces);
  const closed: Value[] = [];
  const left: Summand[] = [];
  for (const group of groups) {
    const value = attempt(() => closedForm(group, run, { mustConverge: groups.length === 1, limit }));
    if (value) closed.push(value);
    else left.push(...group);
  }
  const telescoped = attempt(() => byShiftedPieces(left, run, limit));
  if (telescoped) return { closed: [...closed, telescoped], open: [] };
  // The pieces of a convergent series need not converge, nor need what a factor of 0 multiplies.
  const isSplit =
    !run.isInfinite || (left.length <= 1 && left.every(({ constant }) => isNonZero(constant, run.outside)));
  if (isSplit) return { closed, open: left.map((piece) => openSum(piece, run)) };
  return { closed, open: [run.node("sum", closed.length === 0 ? body : add(...left.map(wholeOf)))] };
}
