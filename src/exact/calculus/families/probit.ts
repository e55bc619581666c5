import { call, HALF, infiniteSign, ONE, PI, power, square } from "../../../expr/build.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import type { Expr } from "../../../expr/tree.ts";
import { minus, negative, over, smallInteger, times } from "../forms/arithmetic.ts";
import { signOf } from "../forms/parameters.ts";
import { polynomialIn, valueAt, vertexOf } from "../forms/polynomial.ts";
import { productOf } from "../forms/product.ts";
import type { Piece } from "../ranges/piece.ts";

/** The error function of a line, times a bell curve, over the whole line. */
export function ofProbit(integrand: Expr, { variable, from, to, algebra }: Piece): Expr | undefined {
  if (!infiniteSign(from) || !infiniteSign(to)) return undefined;
  const { constant, factors } = productOf(integrand, variable, algebra);
  if (factors.length !== 2 || smallInteger(factors[0].exponent) !== 1) return undefined;
  const [{ base: step }, { base: bell }] = factors;
  if (!isCallOf(step, "erf") || !isCallOf(bell, "exp")) return undefined;
  const [line, exponent] = [step, bell].map(({ args }) => polynomialIn(args[0], variable, algebra));
  if (line?.length !== 2 || exponent?.length !== 3 || signOf(exponent[2], algebra) >= 0) return undefined;
  const centre = vertexOf(exponent);
  const area = times(power(over(PI, negative(exponent[2])), HALF), call("exp", valueAt(exponent, centre)));
  const spread = power(minus(ONE, over(square(line[1]), exponent[2])), HALF);
  return times(constant, area, call("erf", over(valueAt(line, centre), spread)));
}
