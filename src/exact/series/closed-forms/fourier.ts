// The sums of `(±1)^k sin(k t) / k^m` and `(±1)^k cos(k t) / k^m` over all positive `k`, or the odd ones.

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
import { type Polynomial, valueAt } from "../../calculus/forms/polynomial.ts";
import { ratioOf } from "../terms/ratio.ts";
import { type BoundedRun, smallInteger, type Value } from "../terms/run.ts";
import { productOf, type Summand, waveIn } from "../terms/summands.ts";
import { atOne } from "./lerch.ts";

const MAX_ORDER = 8;

/** For sines at an odd order and cosines at an even one, on (0, 2 pi): each is an integral of the one before. */
function bernoulliForm(order: number, algebra: Algebra): Polynomial {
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
  const value = valueAt(bernoulliForm(order, algebra), reduced);
  const isPastJump = relation(reduced, ">", ZERO);
  if (order > 1 || algebra.shows(isPastJump)) return value;
  return { kind: "cases", branches: [{ value, condition: isPastJump }, { value: ZERO }] };
}

/** The terms at odd multiples are all of them less those at even ones. */
function sumOverOddAt(angle: Expr, isSine: boolean, order: number, algebra: Algebra): Expr | undefined {
  const [all, even] = [angle, multiply(TWO, angle)].map((each) => sumAt(each, isSine, order, algebra));
  return all && even && subtract(all, divide(even, number(2 ** order)));
}

export function byFourierSeries(summand: Summand, run: BoundedRun): Value | undefined {
  const { outside, inside, range } = run;
  const found = waveIn(summand, run);
  const [pole, other] = summand.rational;
  if (!found || !pole || other || pole.exponent > 0 || -pole.exponent > MAX_ORDER) return undefined;
  const { wave, others } = found;
  const multiple = pole.base;
  const stride = smallInteger(subtract(run.shifted(multiple, 1), multiple), inside, 2);
  const angle = inside.simplify(divide(wave.args[0], multiple));
  const sign = smallInteger(ratioOf([], others, run).scale, outside, 1);
  if (run.varies(angle) || !sign || !outside.isZero(subtract(run.at(multiple, range.from), ONE))) return undefined;
  const sum = stride === 1 ? sumAt : stride === 2 && sign > 0 ? sumOverOddAt : undefined;
  const value = sum?.(sign > 0 ? angle : add(angle, PI), wave.name === "sin", -pole.exponent, outside);
  const expr = value && multiply(number(sign), run.at(productOf(others), range.from), value);
  return expr && isDefined(expr, outside) ? { expr, move: "sum the Fourier series" } : undefined;
}
