import { call, infiniteSign, number, ONE, power, symbol, ZERO } from "../../../expr/build.ts";
import { keyOf } from "../../../expr/key.ts";
import { mapChildren } from "../../../expr/traverse.ts";
import type { Expr, IntegralNode, LimitNode, PowerNode, Range } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import { GaveUp } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { MINUS_ONE, minus, negative, over, plus, times } from "../forms/arithmetic.ts";
import { inBasicTerms } from "../forms/basic-terms.ts";
import { branchIn, type Place } from "../forms/branches.ts";
import { isSmoothAt } from "../forms/guards.ts";
import { NoValue, type Sign } from "../forms/parameters.ts";
import { exponential, logarithm } from "./exp-log.ts";
import { OVER_SCALE, powerOver } from "./functions.ts";
import { asDigammas } from "./harmonic.ts";
import { Scale } from "./scale.ts";

export type Side = "below" | "above";

export function sidesOf({ target, side }: LimitNode): Side[] {
  return side || infiniteSign(target) ? [side ?? "above"] : ["above", "below"];
}

/** How expressions in basic terms behave as a variable nears a target from one side. */
export class Approach implements Place {
  readonly scale: Scale;
  private readonly position: Expr;
  private readonly rewritten = new Map<string, Expr>();

  constructor(
    readonly variable: string,
    private readonly target: Expr,
    side: Side,
    readonly algebra: Algebra,
  ) {
    this.scale = new Scale(algebra);
    const small = symbol(this.scale.insert(0).name);
    const infinite = infiniteSign(target);
    this.position = infinite ? over(number(infinite), small) : plus(target, side === "above" ? small : negative(small));
  }

  /** The sign that the expression has in the end. */
  signOf(expr: Expr): Sign {
    return this.scale.signOf(this.overScale(expr));
  }

  /** The same function over the scale. It has no value where the expression is in the end undefined. */
  overScale(expr: Expr): Expr {
    if (!dependsOn(expr, this.variable)) return expr;
    const result = this.rewritten.get(keyOf(expr)) ?? this.rewrite(expr);
    this.rewritten.set(keyOf(expr), result);
    return result;
  }

  private rewrite(expr: Expr): Expr {
    const { scale } = this;
    const each = (part: Expr): Expr => this.overScale(part);
    scale.algebra.budget.spend();
    switch (expr.kind) {
      case "symbol":
        return this.position;
      case "add":
      case "negate":
      case "multiply":
        return mapChildren(expr, each);
      case "divide":
        if (!dependsOn(expr.denominator, this.variable)) return mapChildren(expr, each);
        return times(each(expr.numerator), powerOver(scale, each(expr.denominator), MINUS_ONE));
      case "power":
        return this.ofPower(expr);
      case "cases":
        return each(branchIn(expr, this));
      case "integral":
        if (expr.range && !dependsOn({ ...expr, range: { from: ONE, to: ONE } }, this.variable))
          return this.ofIntegral(expr, expr.range);
        break;
      case "series": {
        const closed = asDigammas(expr, this.algebra);
        const isCount = expr.range && infiniteSign(this.target) && !scale.finiteLimit(each(expr.range.to));
        if (closed && isCount && this.signOf(minus(expr.range.to, expr.range.from)) > 0) return each(closed);
        break;
      }
      case "apply":
        if (expr.args.every((arg) => scale.finiteLimit(each(arg)))) return mapChildren(expr, each);
        break;
      case "call":
        if (expr.name in OVER_SCALE) return OVER_SCALE[expr.name](scale, ...expr.args.map(each));
    }
    throw new GaveUp(`cannot tell how this ${expr.kind} behaves in the limit`);
  }

  /** The integral between the limits of its bounds, and the slivers beyond them, where the integrand is smooth. */
  private ofIntegral(integral: IntegralNode, range: Range): Expr {
    const { scale } = this;
    const { variable } = integral;
    const body = inBasicTerms(integral.body, variable);
    const between = (from: Expr, to: Expr): Expr =>
      scale.algebra.isZero(minus(to, from)) ? ZERO : { kind: "integral", body, variable, range: { from, to } };
    const [from, to] = [range.from, range.to].map((end) => {
      if (!dependsOn(end, this.variable)) return { limit: end, sliver: ZERO };
      const limit = scale.finiteLimit(this.overScale(end));
      if (!limit || scale.oscillates(limit) || !isSmoothAt(body, variable, limit, scale.algebra)) {
        throw new GaveUp("an integrand is not smooth at the limit of a bound");
      }
      return { limit, sliver: between(limit, this.overScale(end)) };
    });
    const main: Expr =
      infiniteSign(from.limit) || infiniteSign(to.limit)
        ? { ...integral, range: { from: from.limit, to: to.limit } }
        : between(from.limit, to.limit);
    return plus(main, minus(to.sliver, from.sliver));
  }

  private ofPower(expr: PowerNode): Expr {
    const { scale } = this;
    const [base, exponent] = [this.overScale(expr.base), this.overScale(expr.exponent)];
    if (!dependsOn(expr.exponent, this.variable)) return powerOver(scale, base, exponent);
    const sign = scale.signOf(base);
    if (sign === 0) {
      if (scale.signOf(exponent) > 0) return number(0);
      throw new GaveUp("a power of zero");
    }
    // A negative base has values only at whole exponents: a sequence of them at infinity, and none near a point.
    if (sign < 0 && !infiniteSign(this.target)) {
      const isIsolated = scale.fastestIn(exponent) && !scale.oscillates(exponent) && scale.finiteLimit(exponent);
      if (isIsolated && scale.signOf(plus(exponent, negative(isIsolated))) !== 0) throw new NoValue("a negative base");
    }
    const alternation = sign > 0 ? ONE : scale.boundedSymbol(call("sign", power(MINUS_ONE, exponent)));
    return times(alternation, exponential(times(exponent, logarithm(times(number(sign), base), scale)), scale));
  }
}
