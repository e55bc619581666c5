// Sums whose terms are the differences of one expression. Each proposal for it is checked before it is used.
import {
  add,
  call,
  divide,
  HALF,
  infiniteSign,
  multiply,
  negate,
  number,
  ONE,
  subtract,
  TWO,
} from "../../../expr/build.ts";
import type { Expr } from "../../../expr/tree.ts";
import { attempt } from "../../../support/errors.ts";
import { isDefined } from "../../algebra/definedness.ts";
import { coefficientsOf, falling, onFallingPowers } from "../terms/polynomials.ts";
import { ratioOf } from "../terms/ratio.ts";
import {
  type BoundedRun,
  isBounded,
  type LimitAtInfinity,
  offset,
  type Run,
  type Setting,
  type Value,
} from "../terms/run.ts";
import { productOf, type Summand, varyingPart, waveIn, wholeOf } from "../terms/summands.ts";
import { gosperAntidifference } from "./gosper.ts";

const SHIFTS = [1, -1, 2, -2, 3, -3];
const MAX_MATCHED_PIECES = 8;

export function polynomialSum(polynomial: Expr, run: BoundedRun): Value {
  const parts = onFallingPowers(coefficientsOf(polynomial, run), (n) => n, run.outside);
  const upTo = (end: Expr): Expr =>
    add(...parts.map((part, degree) => divide(multiply(part, falling(end, degree + 1)), number(degree + 1))));
  const expr = run.outside.simplify(subtract(upTo(offset(run.range.to, 1)), upTo(run.range.from)));
  return { expr, move: parts.length > 1 ? "sum the powers of the index" : "count the terms" };
}

function telescopes(term: Expr, antidifference: Expr, run: Run): boolean {
  const next = run.shifted(antidifference, 1);
  return (
    isDefined(antidifference, run.inside) &&
    isDefined(next, run.inside) &&
    run.inside.isZero(subtract(subtract(next, antidifference), term))
  );
}

/** The run is not empty. */
function telescoped(term: Expr, antidifference: Expr, run: BoundedRun, limit: LimitAtInfinity): Expr | undefined {
  const { from, to } = run.range;
  const first = run.at(antidifference, from);
  if (telescopes(term, antidifference, run)) {
    const last = run.isInfinite
      ? limit(antidifference, run.variable, run.inside.forgetting(run.variable))
      : run.at(antidifference, offset(to, 1));
    return last && !infiniteSign(last) ? subtract(last, first) : undefined;
  }
  // A pole just past the end, as binomial coefficients bring, is avoided by taking the last term on its own.
  const shorter = run.narrowed({ from, to: offset(to, -1) });
  if (
    run.isInfinite ||
    !isBounded(shorter) ||
    !isDefined(antidifference, run.inside) ||
    !telescopes(term, antidifference, shorter)
  )
    return undefined;
  return add(subtract(run.at(antidifference, to), first), run.at(term, to));
}

/** For `z^k sin(a k + b)` and `z^k cos(a k + b)`. */
function waveAntidifference(summand: Summand, run: Run): Expr | undefined {
  const found = summand.rational.length === 0 ? waveIn(summand, run) : undefined;
  if (!found) return undefined;
  const { wave, step, others } = found;
  if (others.length === 0) {
    const halfway = subtract(wave.args[0], multiply(HALF, step));
    const value = wave.name === "sin" ? negate(call("cos", halfway)) : call("sin", halfway);
    return divide(value, multiply(TWO, call("sin", multiply(HALF, step))));
  }
  const growth = ratioOf([], others, run).scale;
  const numerator = multiply(productOf(others), subtract(multiply(growth, run.shifted(wave, -1)), wave));
  return divide(numerator, add(ONE, negate(multiply(TWO, growth, call("cos", step))), multiply(growth, growth)));
}

export function byAntidifference(summand: Summand, run: BoundedRun, { limit }: Setting): Value | undefined {
  const antidifference = waveAntidifference(summand, run) ?? gosperAntidifference(summand, run);
  const expr = antidifference && telescoped(varyingPart(summand), antidifference, run, limit);
  return expr && { expr, move: "write each term as a difference and telescope" };
}

/** The `ratio` and `steps` for which `first(k)` is `ratio * second(k + steps)`. */
function matchOf(first: Expr, second: Expr, run: Run): { ratio: Expr; steps: number } | undefined {
  for (const steps of SHIFTS) {
    const ratio = attempt(() => run.inside.simplify(divide(first, run.shifted(second, steps))));
    if (ratio && !run.varies(ratio)) return { ratio, steps };
  }
  return undefined;
}

/** For pieces such as `f(k + 1) - f(k)`, which are shifts of each other and cancel. */
export function byShiftedPieces(
  pieces: readonly Summand[],
  run: BoundedRun,
  limit: LimitAtInfinity,
): Value | undefined {
  if (pieces.length < 2 || pieces.length > MAX_MATCHED_PIECES) return undefined;
  const leaders: Expr[] = [];
  const parts: Expr[] = [];
  for (const piece of pieces) {
    const own = varyingPart(piece);
    const [match] = leaders.flatMap((leader) => {
      const found = matchOf(own, leader, run);
      return found ? [{ ...found, leader }] : [];
    });
    if (!match) {
      leaders.push(own);
      continue;
    }
    const { leader, ratio, steps } = match;
    const between = run.window(leader, steps);
    parts.push(multiply(number(Math.sign(steps)), piece.constant, ratio, add(...between)));
  }
  if (parts.length < leaders.length) return undefined;
  const term = add(...pieces.map(wholeOf));
  const expr = telescoped(term, run.inside.simplify(add(...parts)), run, limit);
  return expr && { expr, move: "telescope" };
}
