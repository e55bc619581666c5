import { infiniteSign, ONE } from "../../../expr/build.ts";
import { differentiate } from "../../../expr/differentiate.ts";
import type { Expr } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { over, smallInteger, times } from "../forms/arithmetic.ts";
import { inBasicTerms } from "../forms/basic-terms.ts";
import { showsEqual } from "../forms/parameters.ts";
import { multipliedOut, productOf } from "../forms/product.ts";

/** For an integral with one moving bound over something that grows without end, or that vanishes along with it. */
export function byLHopital(
  expr: Expr,
  variable: string,
  limitOf: (part: Expr) => Expr,
  algebra: Algebra,
): Expr | undefined {
  const { constant, factors } = productOf(expr, variable, algebra);
  const chosen = factors.find(({ base, exponent }) => base.kind === "integral" && smallInteger(exponent) === 1);
  const integral = chosen?.base;
  if (integral?.kind !== "integral" || !integral.range || dependsOn(integral.body, variable)) return undefined;
  const { from, to } = integral.range;
  const [moving, fixed] = dependsOn(to, variable) ? [to, from] : [from, to];
  if (dependsOn(fixed, variable)) return undefined;
  const divisor = over(ONE, multipliedOut(factors.filter((factor) => factor !== chosen)));
  const size = limitOf(divisor);
  if (!infiniteSign(size) && !(algebra.isZero(size) && showsEqual(limitOf(moving), fixed, algebra))) return undefined;
  const ratio = over(differentiate(integral, variable), differentiate(divisor, variable));
  return limitOf(inBasicTerms(times(constant, ratio), variable));
}
