// What is left of a special function at infinity once its growth is taken out. Each tail is smooth in the
// reciprocal of the argument down to zero, where its Taylor series is the classical asymptotic series.
import { number, ZERO } from "../../../expr/build.ts";
import { Rational } from "../../../expr/rational.ts";
import type { Expr } from "../../../expr/tree.ts";
import { bernoulli } from "../forms/bernoulli.ts";

/** The coefficient of each degree. The names have a space, which an author's function cannot have. */
const COEFFICIENTS = {
  // log Gamma(x) - (x - 1/2) log x + x - log(2 pi)/2, in 1/x.
  "Gamma tail": (degree: number): Rational =>
    degree % 2 === 0 ? Rational.ZERO : bernoulli(degree + 1).over(Rational.of(degree * (degree + 1))),
  // log x - digamma(x), in 1/x.
  "digamma tail": (degree: number): Rational => {
    if (degree < 2) return Rational.of(degree, 2);
    return bernoulli(degree).over(Rational.of(degree));
  },
  // x trigamma(x), in 1/x.
  "trigamma tail": (degree: number): Rational => (degree === 1 ? Rational.HALF : bernoulli(degree)),
  // sqrt(pi) x exp(x^2) erfc(x), in 1/x^2.
  "erfc tail": (degree: number): Rational =>
    degree === 0 ? Rational.ONE : COEFFICIENTS["erfc tail"](degree - 1).times(Rational.of(1 - 2 * degree, 2)),
};

type TailName = keyof typeof COEFFICIENTS;

export function tail(name: TailName, argument: Expr): Expr {
  return { kind: "apply", name, args: [argument] };
}

/** The value of a tail's derivative at zero; any other expression as it is. */
export function withTailAtZero(expr: Expr): Expr {
  if (expr.kind !== "apply" || !Object.hasOwn(COEFFICIENTS, expr.name) || expr.args[0] !== ZERO) return expr;
  const order = expr.orders?.[0] ?? 0;
  let value = COEFFICIENTS[expr.name as TailName](order);
  for (let factor = 2; factor <= order; factor++) value = value.times(Rational.of(factor));
  return number(value);
}
