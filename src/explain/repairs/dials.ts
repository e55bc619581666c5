// A dial at each place where an edit could be made, so that every edit can be tried without compiling again.
import { multiply, symbol } from "../../expr/build.ts";
import { Rational } from "../../expr/rational.ts";
import type { Expr } from "../../expr/tree.ts";

const MOST_DENOMINATOR = 12;

export function dialName(index: number): string {
  return `#dial${index}`;
}

/** A number's dial is its value; any other node's dial multiplies it. */
export function withDial(typed: Expr, rebuilt: Expr, index: number): Expr {
  const dial = symbol(dialName(index));
  return typed.kind === "number" ? dial : multiply(dial, rebuilt);
}

/** The setting that changes nothing. */
export function restingSetting({ node }: { readonly node: Expr }): number {
  return node.kind === "number" ? node.value.toNumber() : 1;
}

/** The whole number or simple fraction that a setting is, but for rounding. */
export function simpleFraction(setting: number): Rational | undefined {
  for (let denominator = 1; denominator <= MOST_DENOMINATOR; denominator++) {
    const numerator = Math.round(setting * denominator);
    const isNear = Math.abs(setting * denominator - numerator) <= 1e-7 * Math.min(Math.abs(numerator), 100);
    if (isNear && Number.isSafeInteger(numerator)) return Rational.of(numerator, denominator);
  }
  return undefined;
}
