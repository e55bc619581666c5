import {
  add,
  call,
  divide,
  infiniteSign,
  multiply,
  number,
  ONE,
  PI,
  relation,
  square,
  subtract,
  symbol,
} from "../../../expr/build.ts";
import { domainOf } from "../../../expr/domain.ts";
import type { Expr } from "../../../expr/tree.ts";
import { attempt } from "../../../support/errors.ts";
import { isDefined } from "../../algebra/definedness.ts";
import { type BoundedRun, type LimitAtInfinity, type Parts, Run } from "../terms/run.ts";
import { signedRoot } from "../terms/signed-root.ts";
import { productOf, summandOf } from "../terms/summands.ts";
import { asLinear, finiteProduct } from "./products.ts";

/** The value of an infinite product, where a rule gives it. */
type Rule = (body: Expr, run: BoundedRun, limit: LimitAtInfinity) => Expr | undefined;

/** For linear factors that balance: as many above as below, with the same sum of shifts (Euler). */
const byGammaValues: Rule = (body, run) => {
  const { outside, range } = run;
  const { constant, rational, kernel } = summandOf(body, run);
  const linears = rational.flatMap(({ base, exponent }) => {
    const linear = asLinear(base, run);
    return linear ? [{ ...linear, exponent }] : [];
  });
  if (kernel.length > 0 || linears.length < rational.length) return undefined;
  const degree = add(...linears.map(({ exponent }) => number(exponent)));
  const scale = multiply(constant, productOf(linears.map(({ slope, exponent }) => ({ base: slope, exponent }))));
  const drift = add(...linears.map(({ shift, exponent }) => multiply(number(exponent), shift)));
  if (![degree, subtract(scale, ONE), drift].every((imbalance) => outside.isZero(imbalance))) return undefined;
  const gammaAt = (shift: Expr): Expr => call("Gamma", outside.simplify(add(range.from, shift)));
  const value = productOf(linears.map(({ shift, exponent }) => ({ base: gammaAt(shift), exponent: -exponent })));
  return isDefined(value, outside) ? value : undefined;
};

/** Euler's product of `1 + c / k^2`. */
const bySineProduct: Rule = (body, run) => {
  const { outside, inside, index, range } = run;
  const size = inside.simplify(multiply(subtract(body, ONE), square(index)));
  const root = !run.varies(size) && outside.isZero(subtract(range.from, ONE)) && signedRoot(size, outside);
  if (!root) return undefined;
  const angle = multiply(PI, root.y);
  const value = divide(call(root.isNegative ? "sin" : "sinh", angle), angle);
  return isDefined(value, outside) ? value : undefined;
};

const byPartialProducts: Rule = (body, { variable, range: { from }, outside }, limit) => {
  const end = symbol("#end");
  const algebra = outside.assuming([relation(end, ">=", from)], [end.name]);
  const { closed, open } = finiteProduct(body, new Run(variable, { from, to: end }, algebra, domainOf([body])));
  if (open.length > 0) return undefined;
  const value = limit(algebra.simplify(multiply(...closed.map(({ expr }) => expr))), end.name, outside);
  return value && !infiniteSign(value) ? value : undefined;
};

const RULES: Record<string, Rule> = {
  "use Euler's product for Gamma": byGammaValues,
  "use Euler's product for the sine": bySineProduct,
  "take the limit of the partial products": byPartialProducts,
};

export function infiniteProduct(body: Expr, run: BoundedRun, limit: LimitAtInfinity): Parts {
  for (const [move, rule] of Object.entries(RULES)) {
    const expr = attempt(() => rule(body, run, limit));
    if (expr) return { closed: [{ expr, move }], open: [] };
  }
  return { closed: [], open: [run.node("product", body)] };
}
