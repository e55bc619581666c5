import {
  add,
  call,
  divide,
  isLiteral,
  multiply,
  negate,
  number,
  ONE,
  power,
  subtract,
  ZERO,
} from "../../../expr/build.ts";
import { Rational } from "../../../expr/rational.ts";
import type { Expr } from "../../../expr/tree.ts";
import { attempt } from "../../../support/errors.ts";
import { isDefined } from "../../algebra/definedness.ts";
import { coefficientsOf } from "../terms/polynomials.ts";
import { isBounded, isNonZero, lengthOf, offset, type Parts, type Run, type Value } from "../terms/run.ts";
import { type Factor, productOf, summandOf } from "../terms/summands.ts";

const SHIFTS = [1, -1, 2, -2];

/** The product of `base` over a run that is not empty, where a rule gives it. */
type Rule = (base: Expr, run: Run) => Expr | undefined;

function countOf(run: Run): Expr {
  return run.range ? run.outside.simplify(lengthOf(run.range)) : run.node("sum", ONE);
}

const ofPower: Rule = (base, run) => {
  if (base.kind === "call" && base.name === "exp") return call("exp", run.node("sum", base.args[0]));
  if (base.kind === "call" && base.name === "sqrt") return call("sqrt", run.node("product", base.args[0]));
  if (base.kind !== "power") return undefined;
  if (!run.varies(base.base)) return power(base.base, run.node("sum", base.exponent));
  return run.varies(base.exponent) ? undefined : { ...base, base: run.node("product", base.base) };
};

/** `slope * (k + shift)`. */
export function asLinear(base: Expr, run: Run): { slope: Expr; shift: Expr } | undefined {
  const [constant = ZERO, slope, higher] = attempt(() => coefficientsOf(base, run)) ?? [];
  if (!slope || higher || !isNonZero(slope, run.outside)) return undefined;
  return { slope, shift: divide(constant, slope) };
}

const ofLinear: Rule = (base, run) => {
  const linear = isBounded(run) && asLinear(base, run);
  if (!linear) return undefined;
  const { outside, range } = run;
  const [first, last] = [range.from, range.to].map((end) => add(end, linear.shift));
  const rising = (low: Expr, high: Expr, slope: Expr): Expr | undefined => {
    const value = divide(call("Gamma", outside.simplify(offset(high, 1))), call("Gamma", outside.simplify(low)));
    return isDefined(value, outside) ? multiply(power(slope, countOf(run)), value) : undefined;
  };
  const count = countOf(run);
  return (
    rising(first, last, linear.slope) ??
    rising(negate(last), negate(first), negate(linear.slope)) ??
    multiply(power(negate(linear.slope), count), call("factorial", count), call("binomial", negate(first), count))
  );
};

/** Where one factor is a shift of another's reciprocal, all but the ends cancel. */
function cancellingPair(factors: readonly Factor[], run: Run): { pair: Factor[]; partial: Expr } | undefined {
  for (const above of factors) {
    for (const below of factors.filter(({ exponent }) => exponent === -above.exponent && exponent < 0)) {
      const steps = SHIFTS.find((shift) => run.inside.isZero(subtract(above.base, run.shifted(below.base, shift))));
      if (!steps) continue;
      const window = multiply(...run.window(below.base, steps));
      const partial = power(window, number(Math.sign(steps) * above.exponent));
      const isUsable =
        isDefined(divide(ONE, window), run.inside) && isDefined(divide(ONE, run.shifted(window, 1)), run.inside);
      if (isUsable) return { pair: [above, below], partial };
    }
  }
  return undefined;
}

/** For a run that is not empty. */
export function finiteProduct(body: Expr, run: Run): Parts {
  const { constant, rational, kernel } = summandOf(body, run);
  const closed: Value[] = [];
  const open: Expr[] = [];

  if (!isLiteral(constant, Rational.ONE))
    closed.push({ expr: power(constant, countOf(run)), move: "count the equal factors" });
  let factors = [...rational, ...kernel];
  for (let found = cancellingPair(factors, run); found && isBounded(run); found = cancellingPair(factors, run)) {
    const { pair, partial } = found;
    const expr = divide(run.at(partial, offset(run.range.to, 1)), run.at(partial, run.range.from));
    closed.push({ expr, move: "telescope" });
    factors = factors.filter((factor) => !pair.includes(factor));
  }
  for (const { base, exponent } of factors) {
    const linear = ofLinear(base, run);
    const value = productOf([{ base: linear ?? ofPower(base, run) ?? run.node("product", base), exponent }]);
    if (linear) closed.push({ expr: value, move: "write with factorials" });
    else open.push(value);
  }
  return { closed, open };
}
