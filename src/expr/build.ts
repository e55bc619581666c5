// Constructors for computed nodes. They drop zeros and ones, and simplify nothing else.
import { Rational } from "./rational.ts";
import type { Condition, Expr, NumberNode, RelationNode, RelationOperator, SymbolNode } from "./tree.ts";

export function number(value: Rational | bigint | number): NumberNode {
  return { kind: "number", value: value instanceof Rational ? value : Rational.of(value) };
}

export const ZERO: NumberNode = number(0);
export const ONE: NumberNode = number(1);
export const TWO: NumberNode = number(2);
export const HALF: NumberNode = number(Rational.HALF);
export const PI: Expr = { kind: "constant", name: "pi" };
export const E: Expr = { kind: "constant", name: "e" };
export const INFINITY: Expr = { kind: "constant", name: "infinity" };

export function symbol(name: string): SymbolNode {
  return { kind: "symbol", name };
}

export function isLiteral(expr: Expr, value: Rational): boolean {
  return expr.kind === "number" && expr.value.equals(value);
}

/** The value of a number, or of a signed fraction of numbers. */
export function literalValue(expr: Expr): Rational | undefined {
  if (expr.kind === "number") return expr.value;
  if (expr.kind === "negate") return literalValue(expr.operand)?.negated();
  if (expr.kind !== "divide") return undefined;
  const denominator = literalValue(expr.denominator);
  return denominator?.sign ? literalValue(expr.numerator)?.over(denominator) : undefined;
}

/** 1 for `\infty`, -1 for `-\infty`, and 0 for anything else. */
export function infiniteSign(expr: Expr): number {
  if (expr.kind === "negate") return 0 - infiniteSign(expr.operand);
  return expr.kind === "constant" && expr.name === "infinity" ? 1 : 0;
}

export function isZeroLiteral(expr: Expr): boolean {
  return expr.kind === "number" && expr.value.sign === 0;
}

export function add(...parts: Expr[]): Expr {
  const terms = parts.some(isZeroLiteral) ? parts.filter((term) => !isZeroLiteral(term)) : parts;
  return terms.length > 1 ? { kind: "add", terms } : (terms[0] ?? ZERO);
}

export function negate(operand: Expr): Expr {
  if (isLiteral(operand, Rational.ZERO)) return operand;
  return operand.kind === "negate" ? operand.operand : { kind: "negate", operand };
}

export function subtract(left: Expr, right: Expr): Expr {
  return add(left, negate(right));
}

export function multiply(...parts: Expr[]): Expr {
  if (parts.some(isZeroLiteral)) return ZERO;
  const factors = parts.filter((factor) => !isLiteral(factor, Rational.ONE));
  return factors.length > 1 ? { kind: "multiply", factors } : (factors[0] ?? ONE);
}

export function divide(numerator: Expr, denominator: Expr): Expr {
  return isLiteral(denominator, Rational.ONE) ? numerator : { kind: "divide", numerator, denominator };
}

export function power(base: Expr, exponent: Expr): Expr {
  if (isLiteral(exponent, Rational.ZERO)) return ONE;
  return isLiteral(exponent, Rational.ONE) ? base : { kind: "power", base, exponent };
}

export function square(base: Expr): Expr {
  return power(base, TWO);
}

export function call(name: string, ...args: Expr[]): Expr {
  return { kind: "call", name, args };
}

export function relation(left: Expr, operator: RelationOperator, right: Expr): RelationNode {
  return { kind: "relation", operator, left, right };
}

export function allOf(operands: readonly Condition[]): Condition {
  return operands.length === 1 ? operands[0] : { kind: "logic", operator: "and", operands };
}

export function anyOf(operands: readonly Condition[]): Condition {
  return operands.length === 1 ? operands[0] : { kind: "logic", operator: "or", operands };
}
