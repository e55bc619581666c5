// The sums of `(±1)^k sin(k t) / k^m` and `(±1)^k cos(k t) / k^m` from 1 on.
import {
  add,
  call,
  divide,
  HALF,
  multiply,
  negate,
  number,
  ONE,
  PI,
  relation,
  subtract,
  TWO,
  ZERO,
} from "../../../expr/build.ts";
import type { Expr } from "../../../expr/tree.ts";
import { isDefined } from "../../algebra/definedness.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { type Coefficients, polynomialAt } from "../terms/polynomials.ts";
import { ratioOf } from "../terms/ratio.ts";
import { type BoundedRun, smallInteger, type Value } from "../terms/run.ts";
import { productOf, type Summand, waveIn } from "../terms/summands.ts";
import { atOne } from "./lerch.ts";

const MAX_ORDER = 8;

/** For sines at an odd order and cosines at an even one, on (0, 2 pi): each is an integral of the one before. */
function bernoulliForm(order: number, algebra: Algebra): Coefficients {
  if (order === 1) return [multiply(HALF, PI), negate(HALF)];
  const integral = bernoulliForm(order - 1, algebra).map((part, degree) => divide(part, number(degree + 1)));
  return order % 2 === 1 ? [ZERO, ...integral] : [atOne(order, ONE, algebra) ?? ZERO, ...integral.map(negate)];
}

function sumAt(angle: Expr, isSine: boolean, order: number, algebra: Algebra): Expr | undefined {
  if (!isSine && order === 1)
    return negate(call("log", call("abs", multiply(TWO, call("sin", multiply(HALF, angle))))));
  if (isSine !== (order % 2 === 1)) return undefined;
  const turn = multiply(TWO, PI);
  const within = (operator: "<" | "<="): boolean =>
    algebra.shows(relation(ZERO, operator, angle)) && algebra.shows(relation(angle, operator, turn));
  const reduced = within(order === 1 ? "<" : "<=")
    ? angle
    : algebra.simplify(subtract(angle, multiply(turn, call("floor", divide(angle, turn)))));
  return order > 1 || algebra.shows(relation(reduced, ">", ZERO))
    ? polynomialAt(bernoulliForm(order, algebra), reduced)
    : undefined;
}

export function byFourierSeries(summand: Summand, run: BoundedRun): Value | undefined {
  const { outside, range } = run;
  const found = waveIn(summand, run);
  const [pole, other] = summand.rational;
  if (!found || other || pole?.base.kind !== "symbol" || pole.exponent > 0 || -pole.exponent > MAX_ORDER)
    return undefined;
  const { wave, step, others } = found;
  const sign = smallInteger(ratioOf([], others, run).scale, outside, 1);
  if (!sign || smallInteger(range.from, outside, 1) !== 1 || !outside.isZero(run.at(wave.args[0], ZERO)))
    return undefined;
  const value = sumAt(sign > 0 ? step : add(step, PI), wave.name === "sin", -pole.exponent, outside);
  const expr = value && multiply(run.at(productOf(others), ZERO), value);
  return expr && isDefined(expr, outside) ? { expr, move: "sum the Fourier series" } : undefined;
}
