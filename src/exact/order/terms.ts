// An expression seen as a polynomial in its kernels: the symbols, and the parts that arithmetic does not open.

import { call, divide, literalValue, multiply, number, power, subtract } from "../../expr/build.ts";
import { distinctTrees, keyOf } from "../../expr/key.ts";
import { bitLength, Rational } from "../../expr/rational.ts";
import { boundBy, childrenOf, mapChildren, someNode } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import type { Algebra } from "../algebra/interface.ts";

export interface Power {
  readonly kernel: Expr;
  readonly exponent: number;
}

export interface Term {
  readonly coefficient: Rational;
  readonly powers: readonly Power[];
}

const MOST_EXPONENT = 1000n;
const MOST_BITS = 600;

/** `x^{3/2}` is the cube of the kernel `x^{1/2}`. */
function asPower(expr: Expr): Power | undefined {
  const exponent = expr.kind === "power" ? literalValue(expr.exponent) : undefined;
  if (expr.kind !== "power" || !exponent || (exponent.numerator === 1n && !exponent.isInteger)) return undefined;
  if (exponent.abs().numerator > MOST_EXPONENT) return undefined;
  return { kernel: rootOf(expr.base, exponent.denominator), exponent: Number(exponent.numerator) };
}

export function rootOf(radicand: Expr, degree: bigint): Expr {
  return degree === 2n ? call("sqrt", radicand) : power(radicand, number(Rational.of(1, degree)));
}

export function asRadical(kernel: Expr): { radicand: Expr; degree: bigint } | undefined {
  if (kernel.kind === "call" && kernel.name === "sqrt") return { radicand: kernel.args[0], degree: 2n };
  const exponent = kernel.kind === "power" ? literalValue(kernel.exponent) : undefined;
  if (kernel.kind !== "power" || exponent?.numerator !== 1n) return undefined;
  return { radicand: kernel.base, degree: exponent.denominator };
}

function termOf(expr: Expr): Term {
  let coefficient = Rational.ONE;
  const powers: Power[] = [];
  const visit = (part: Expr, exponent: number): void => {
    const raised = asPower(part);
    if (raised) visit(raised.kernel, exponent * raised.exponent);
    else if (part.kind === "number") coefficient = coefficient.times(part.value.pow(exponent));
    else if (part.kind === "multiply") for (const factor of part.factors) visit(factor, exponent);
    else if (part.kind === "negate") visit(multiply(number(-1), part.operand), exponent);
    else if (part.kind === "divide") visit(multiply(part.numerator, power(part.denominator, number(-1))), exponent);
    else powers.push({ kernel: part, exponent });
  };
  visit(expr, 1);
  return { coefficient, powers };
}

/** Methods that count each operation on fractions as one unit of work keep to these. */
export function isModest({ numerator, denominator }: Rational): boolean {
  return bitLength(numerator) + bitLength(denominator) <= MOST_BITS;
}

export function termsIn(expr: Expr, algebra: Algebra): Term[] {
  return algebra.termsOf(expr).map(termOf);
}

export function productOf(powers: readonly Power[]): Expr {
  return multiply(...powers.map(({ kernel, exponent }) => power(kernel, number(exponent))));
}

export function exprOf({ coefficient, powers }: Term): Expr {
  return multiply(number(coefficient), productOf(powers));
}

export function keyOfPowers(powers: readonly Power[]): string {
  const keys = powers.map(({ kernel, exponent }) => `${keyOf(kernel)}^${exponent}`);
  return keys.sort().join(" ");
}

export function degreeOf(powers: readonly Power[]): number {
  return powers.reduce((sum, { exponent }) => sum + exponent, 0);
}

/** Whether it is anything but a fixed number. */
export function varies(expr: Expr): boolean {
  return freeSymbols(expr).size > 0 || someNode(expr, ({ kind }) => kind === "apply" || kind === "indexed");
}

const ARITHMETIC: ReadonlySet<Expr["kind"]> = new Set(["number", "add", "negate", "multiply", "divide"]);

/** The outermost kernels of the tree as it stands. */
export function kernelsOf(expr: Expr): Expr[] {
  const raised = asPower(expr);
  if (raised) return kernelsOf(raised.kernel);
  return ARITHMETIC.has(expr.kind) ? distinctTrees(childrenOf(expr).flatMap(kernelsOf)) : [expr];
}

export function isRationalInSymbols(expr: Expr): boolean {
  return kernelsOf(expr).every(({ kind }) => kind === "symbol");
}

export function sharesSymbol(expr: Expr, names: ReadonlySet<string>): boolean {
  return [...freeSymbols(expr)].some((name) => names.has(name));
}

/** The number `r` with `expr = r * unit` everywhere, also where the unit is zero. */
export function multipleOf(expr: Expr, unit: Expr, algebra: Algebra): Rational | undefined {
  const ratio = algebra.rationalValue(divide(expr, unit));
  return ratio && algebra.isZero(subtract(expr, multiply(number(ratio), unit))) ? ratio : undefined;
}

/** Whether a node's parts may be read, and replaced, as values at the point in hand. */
export function isTransparent(expr: Expr): boolean {
  return boundBy(expr).length === 0 && expr.kind !== "derivative" && expr.kind !== "integral";
}

/** Puts `value` for a part that equals it at the point in hand. */
export function replacePart<T extends Expr>(expr: T, part: Expr, value: Expr): T {
  if (expr.kind === part.kind && keyOf(expr) === keyOf(part)) return value as T;
  return isTransparent(expr) ? mapChildren(expr, (child) => replacePart(child, part, value)) : expr;
}
