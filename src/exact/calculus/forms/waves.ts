import { call, HALF, ONE } from "../../../expr/build.ts";
import { isCallOf } from "../../../expr/kinds.ts";
import type { Expr } from "../../../expr/tree.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { isLiteralZero, minus, negative, plus, smallInteger, tidy, times } from "./arithmetic.ts";
import { varyingParts } from "./basic-terms.ts";
import { linearIn } from "./polynomial.ts";
import { type Factor, multipliedOut, termsIn } from "./product.ts";

const MOST_WAVES = 10;

type Wave = Expr & { kind: "call" };

function productAsSum(first: Wave, second: Wave, algebra: Algebra): Expr {
  const [sine, other] = first.name === "sin" ? [first, second] : [second, first];
  const [total, gap] = [plus, minus].map((combine) => tidy(combine(sine.args[0], other.args[0]), algebra));
  if (sine.name !== other.name) return times(HALF, plus(call("sin", total), call("sin", gap)));
  const ofTotal = call("cos", total);
  return times(
    HALF,
    plus(isLiteralZero(gap) ? ONE : call("cos", gap), sine.name === "sin" ? negative(ofTotal) : ofTotal),
  );
}

/** A product of sines and cosines of linear arguments, as a sum of single ones. */
export function wavesAsSum(factors: readonly Factor[], variable: string, algebra: Algebra): Expr | undefined {
  const waves: Wave[] = [];
  const others: Factor[] = [];
  for (const factor of factors) {
    const { base } = factor;
    const count = smallInteger(factor.exponent) ?? 0;
    if (count > 0 && isCallOf(base, "sin", "cos") && linearIn(base.args[0], variable, algebra)) {
      waves.push(...Array.from({ length: count }, () => base));
    } else others.push(factor);
  }
  const isWaveLeft = others.some(({ base }) =>
    varyingParts(base, variable).some((part) => isCallOf(part, "sin", "cos")),
  );
  if (waves.length < 2 || waves.length > MOST_WAVES || isWaveLeft) return undefined;
  const timesWave = (sum: Expr, wave: Wave): Expr =>
    plus(
      ...termsIn(sum, variable, algebra).map(({ constant, factors: [single] }) =>
        times(
          constant,
          single && isCallOf(single.base, "sin", "cos") ? productAsSum(single.base, wave, algebra) : wave,
        ),
      ),
    );
  return times(multipliedOut(others), waves.slice(1).reduce(timesWave, waves[0]));
}
