import { literalValue } from "../expr/build.ts";
import { Rational } from "../expr/rational.ts";
import { someNode } from "../expr/traverse.ts";
import type { Condition, Expr, NumberNode, RelationNode } from "../expr/tree.ts";
import { savedText } from "../support/source.ts";
import { coordinatesOf } from "./lower.ts";

const TEN = Rational.of(10);
const MOST_EXPONENT = 1000;

function unsigned(expr: Expr): Expr {
  return expr.kind === "negate" || expr.kind === "plusMinus" ? expr.operand : expr;
}

function toleranceOfDecimal({ decimals, truncated }: NumberNode): Rational | undefined {
  return decimals ? TEN.pow(-decimals).times(truncated ? Rational.ONE : Rational.HALF) : undefined;
}

function powerOfTen(expr: Expr): Rational | undefined {
  const exponent =
    expr.kind === "power" && literalValue(expr.base)?.equals(TEN) ? literalValue(expr.exponent) : undefined;
  return exponent?.isInteger && Math.abs(exponent.toNumber()) <= MOST_EXPONENT
    ? TEN.pow(exponent.toNumber())
    : undefined;
}

/** After `\approx`, whole numbers, percentages and scientific notation are rounded too. */
function toleranceOfApproximation(expr: Expr): Rational | undefined {
  const side = unsigned(expr);
  if (side.kind === "multiply" && side.factors.length === 2) {
    const scale = powerOfTen(side.factors[1]);
    return scale && toleranceOfApproximation(side.factors[0])?.times(scale);
  }
  if (side.kind === "divide" && literalValue(side.denominator)?.equals(TEN.pow(2))) {
    return toleranceOfApproximation(side.numerator)?.times(TEN.pow(-2));
  }
  if (side.kind !== "number" || (side.value.sign === 0 && !side.decimals)) return undefined;
  if (side.decimals) return toleranceOfDecimal(side);
  const trailingZeros = /(?<=[1-9])0*$/.exec(side.value.toString())?.[0].length ?? 0;
  return side.value.isInteger ? TEN.pow(trailingZeros).times(Rational.HALF) : undefined;
}

/** `33.3\%` or `1.2 \times 10^4`, but not `33.3/100`. */
export function isScaledDecimal(expr: Expr): boolean {
  const side = unsigned(expr);
  const isScaled =
    side.kind === "multiply" ||
    (side.kind === "divide" && side.span !== undefined && savedText(side.span).includes("%"));
  const hasDecimal = someNode(side, (node) => node.kind === "number" && Boolean(node.decimals));
  return isScaled && hasDecimal && toleranceOfApproximation(side) !== undefined;
}

function toleranceOf(side: Expr, link: RelationNode): Rational | undefined {
  if (link.operator === "approx") return toleranceOfApproximation(side);
  const bare = unsigned(side);
  return bare.kind === "number" ? toleranceOfDecimal(bare) : undefined;
}

/** A decimal alone on one side of a claim's `=` or `\approx` claims a rounding to the digits shown. */
export function withRounding(claim: Condition): Condition {
  if (claim.kind === "logic") return { ...claim, operands: claim.operands.map(withRounding) };
  const { operator, left, right } = claim;
  if (claim.tolerance || (operator !== "=" && operator !== "approx")) return claim;
  const operands = coordinatesOf(claim)?.map(withRounding);
  if (operands) {
    const isRounded = operands.some((part) => part.kind === "relation" && part.tolerance);
    return isRounded ? { kind: "logic", operator: "and", operands, span: claim.span } : claim;
  }
  const [first, second] = [toleranceOf(left, claim), toleranceOf(right, claim)];
  const tolerance = first && second ? (first.compare(second) > 0 ? first : second) : (first ?? second);
  return tolerance ? { ...claim, operator: "=", tolerance } : claim;
}
