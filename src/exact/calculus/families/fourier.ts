// Integrals over the positive numbers that have a closed form only at certain powers of the variable.
import { call, HALF, number, ONE, PI, power, square, symbol, TWO } from "../../../expr/build.ts";
import { carryOut } from "../../../expr/differentiate.ts";
import type { Expr } from "../../../expr/tree.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { minus, negative, over, plus, smallInteger, tidy, times } from "../forms/arithmetic.ts";
import { signOf } from "../forms/parameters.ts";
import type { Part, Shape } from "./shape.ts";

type Formula = (shape: Shape, algebra: Algebra) => Expr | undefined;

const FREQUENCY = "the frequency";
const HIGHEST_MOMENT = 8;

/** From the cosine transform of an even envelope: each power of the variable is a derivative by the frequency. */
function moment(transform: Expr, wave: Part, frequency: Expr, order: number): Expr | undefined {
  if (smallInteger(wave.degree) !== 1 || order % 2 !== (wave.kind === "sin" ? 1 : 0)) return undefined;
  return times(number((-1) ** Math.ceil(order / 2)), carryOut(transform, FREQUENCY, order, frequency));
}

function ofBell(wave: Part, { scale, degree }: Part, s: Expr, algebra: Algebra): Expr | undefined {
  const order = (smallInteger(s) ?? 0) - 1;
  if (smallInteger(degree) !== 2 || order < 0 || order > HIGHEST_MOMENT || signOf(scale, algebra) <= 0)
    return undefined;
  const decay = call("exp", negative(over(square(symbol(FREQUENCY)), times(number(4), scale))));
  return moment(times(HALF, power(over(PI, scale), HALF), decay), wave, wave.scale, order);
}

/** The envelope is `1 / (1 + c t^2)` or its square. */
const ofLorentzian: Formula = ({ s, parts: [{ scale, degree, exponent = ONE }, wave] }, algebra) => {
  const [order, count] = [(smallInteger(s) ?? 0) - 1, -(smallInteger(exponent) ?? 0)];
  if (smallInteger(degree) !== 2 || count < 1 || count > 2 || order < 0 || order >= 2 * count) return undefined;
  const direction = signOf(wave.scale, algebra);
  if (direction === 0 || signOf(scale, algebra) <= 0) return undefined;
  const width = tidy(power(over(ONE, scale), HALF), algebra);
  const reach = times(width, symbol(FREQUENCY));
  const transform = times(
    HALF,
    PI,
    width,
    call("exp", negative(reach)),
    count === 1 ? ONE : times(HALF, plus(ONE, reach)),
  );
  const value = moment(transform, wave, times(number(direction), wave.scale), order);
  return value && times(number(wave.kind === "sin" ? direction : 1), value);
};

/** `e^{-a u - b/u}` against `u^{1/2}` or `u^{-1/2}`. */
const ofTwoDecays: Formula = ({ s, parts }, algebra) => {
  const [first, second] = parts;
  if (!algebra.isZero(plus(first.degree, second.degree))) return undefined;
  const own = parts.find(({ degree }) => algebra.isZero(minus(times(TWO, s), degree)));
  if (!own || parts.some(({ scale }) => signOf(scale, algebra) <= 0)) return undefined;
  const decay = call("exp", times(number(-2), power(times(first.scale, second.scale), HALF)));
  return over(times(power(over(PI, own.scale), HALF), decay), times(number(signOf(own.degree, algebra)), own.degree));
};

/** By the kinds of the parts. The shape has no logarithms, and its constant is left to the caller. */
export const AT_SPECIAL_POWERS: Record<string, Formula> = {
  "cos,decay": ({ s, parts: [wave, bell] }, algebra) => ofBell(wave, bell, s, algebra),
  "decay,sin": ({ s, parts: [bell, wave] }, algebra) => ofBell(wave, bell, s, algebra),
  "binomial,cos": ofLorentzian,
  "binomial,sin": ofLorentzian,
  "decay,decay": ofTwoDecays,
};
