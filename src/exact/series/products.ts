import {
  add,
  call,
  divide,
  infiniteSign,
  multiply,
  negate,
  number,
  ONE,
  PI,
  power,
  relation,
  square,
  subtract,
  symbol,
  ZERO,
} from "../../expr/build.ts";
import { domainOf } from "../../expr/domain.ts";
import type { Expr } from "../../expr/tree.ts";
import { attempt } from "../../support/errors.ts";
import { isDefined } from "../algebra/definedness.ts";
import { signedRoot } from "./candidates.ts";
import { coefficientsOf } from "./polynomials.ts";
import { type BoundedRun, isBounded, type LimitAtInfinity, lengthOf, offset, Run, type Value } from "./run.ts";
import { type Factor, productOf, summandOf } from "./summands.ts";
import type { Parts } from "./sums.ts";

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
function asLinear(base: Expr, run: Run): { slope: Expr; shift: Expr } | undefined {
  const [constant = ZERO, slope, higher] = attempt(() => coefficientsOf(base, run)) ?? [];
  if (!slope || higher || !run.outside.shows(relation(slope, "!=", ZERO))) return undefined;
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

/** Where one factor is a shift of another's reciprocal, all but the ends cancel. Each end is a function of its index. */
function cancellingPair(factors: readonly Factor[], run: Run): { pair: Factor[]; partial: Expr } | undefined {
  for (const above of factors) {
    for (const below of factors.filter(({ exponent }) => exponent === -above.exponent && exponent < 0)) {
      const steps = SHIFTS.find((shift) => run.inside.isZero(subtract(above.base, run.shifted(below.base, shift))));
      if (!steps) continue;
      const window = multiply(
        ...Array.from({ length: Math.abs(steps) }, (_, step) => run.shifted(below.base, Math.min(steps, 0) + step)),
      );
      const partial = power(window, number(Math.sign(steps) * above.exponent));
      const isUsable =
        isDefined(divide(ONE, window), run.inside) && isDefined(divide(ONE, run.shifted(window, 1)), run.inside);
      if (isUsable) return { pair: [above, below], partial };
    }
  }
  return undefined;
}

function finiteProduct(body: Expr, run: Run): Parts {
  const { constant, rational, kernel } = summandOf(body, run);
  const closed: Value[] = [];
  const open: Expr[] = [];
  const close = (expr: Expr, move: string): number => closed.push({ expr, move });
  if (!run.outside.isZero(subtract(constant, ONE)))
    close({ kind: "power", base: constant, exponent: countOf(run) }, "count the equal factors");
  let factors = [...rational, ...kernel];
  for (let found = cancellingPair(factors, run); found && isBounded(run); found = cancellingPair(factors, run)) {
    const { pair, partial } = found;
    close(divide(run.at(partial, offset(run.range.to, 1)), run.at(partial, run.range.from)), "telescope");
    factors = factors.filter((factor) => !pair.includes(factor));
  }
  for (const { base, exponent } of factors) {
    const linear = ofLinear(base, run);
    const value = productOf([{ base: linear ?? ofPower(base, run) ?? run.node("product", base), exponent }]);
    if (linear) close(value, "write with factorials");
    else open.push(value);
  }
  return { closed, open };
}

/** For linear factors that balance: as many above as below, with the same sum of shifts (Euler). */
function byGammaValues(factors: readonly Factor[], constant: Expr, run: BoundedRun): Expr | undefined {
  const linears = factors.flatMap(({ base, exponent }) => {
    const linear = asLinear(base, run);
    return linear ? [{ ...linear, exponent }] : [];
  });
  const scale = multiply(constant, productOf(linears.map(({ slope, exponent }) => ({ base: slope, exponent }))));
  const drift = add(...linears.map(({ shift, exponent }) => multiply(number(exponent), shift)));
  const degree = linears.reduce((total, { exponent }) => total + exponent, 0);
  if (
    linears.length < factors.length ||
    degree !== 0 ||
    !run.outside.isZero(subtract(scale, ONE)) ||
    !run.outside.isZero(drift)
  )
    return undefined;
  const value = productOf(
    linears.map(({ shift, exponent }) => ({
      base: call("Gamma", run.outside.simplify(add(run.range.from, shift))),
      exponent: -exponent,
    })),
  );
  return isDefined(value, run.outside) ? value : undefined;
}

/** Euler's product of `1 + c / k^2`. */
function bySineProduct(body: Expr, run: BoundedRun): Expr | undefined {
  const { outside, inside, index, range } = run;
  const size = inside.simplify(multiply(subtract(body, ONE), square(index)));
  const root = !run.varies(size) && outside.isZero(subtract(range.from, ONE)) && signedRoot(size, outside);
  if (!root) return undefined;
  const angle = multiply(PI, root.y);
  const value = divide(call(root.isNegative ? "sin" : "sinh", angle), angle);
  return isDefined(value, outside) ? value : undefined;
}

function infiniteProduct(body: Expr, run: BoundedRun, limit: LimitAtInfinity): Expr | undefined {
  const { constant, rational, kernel } = summandOf(body, run);
  const balanced =
    kernel.length === 0 ? (byGammaValues(rational, constant, run) ?? bySineProduct(body, run)) : undefined;
  if (balanced) return balanced;
  const end = "#end";
  const { from } = run.range;
  const partialRun = new Run(
    run.variable,
    { from, to: symbol(end) },
    run.outside.assuming([relation(symbol(end), ">=", from)], [end]),
    domainOf([body]),
  );
  const { closed, open } = finiteProduct(body, partialRun);
  const value =
    open.length === 0
      ? limit(partialRun.outside.simplify(multiply(...closed.map(({ expr }) => expr))), end, run.outside)
      : undefined;
  return value && !infiniteSign(value) ? value : undefined;
}

/** For a run that is not empty. */
export function productParts(body: Expr, run: Run, limit: LimitAtInfinity): Parts {
  if (!isBounded(run) || !run.isInfinite) return finiteProduct(body, run);
  const expr = infiniteProduct(body, run, limit);
  return expr
    ? { closed: [{ expr, move: "take the limit of the partial products" }], open: [] }
    : { closed: [], open: [run.node("product", body)] };
}
