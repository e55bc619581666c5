// Lowers numbers, arithmetic and calls.
import { isLiteral, literalValue } from "../../../expr/build.ts";
import { functionNamed } from "../../../expr/functions/table.ts";
import { Rational } from "../../../expr/rational.ts";
import type { AddNode, ApplyNode, CallNode, ConstantNode, Expr, MultiplyNode, PowerNode } from "../../../expr/tree.ts";
import { GaveUp } from "../../../support/errors.ts";
import { roundingOf } from "../estimate.ts";
import type { Frame } from "./frame.ts";
import { ADD, MULTIPLY, NEGATE, realPower, type Step, SUBTRACT } from "./step.ts";
import type { Tape } from "./tape.ts";

export function lowerNumber(exact: Rational, tape: Tape): Step {
  const value = exact.toNumber();
  const isDyadic = (exact.denominator & (exact.denominator - 1n)) === 0n;
  const isExact = isDyadic && Number.isSafeInteger(Number(exact.numerator));
  if (isExact) return tape.constant(value);
  if (!tape.isCompensated || !Number.isFinite(value)) return tape.constant(value, roundingOf(value) + Number.MIN_VALUE);
  const low = exact.minus(Rational.fromDouble(value)).toNumber();
  return tape.constant(value, 2 * roundingOf(low) + Number.MIN_VALUE, low);
}

export function lowerConstant({ name }: ConstantNode, tape: Tape): Step {
  if (name === "i") throw new GaveUp("i is not a real number");
  if (name === "infinity") return tape.constant(Number.POSITIVE_INFINITY);
  const value = name === "pi" ? Math.PI : Math.E;
  return tape.constant(value, roundingOf(value));
}

/** Outer operands first, so that they are combined once, outside the loop. */
function byLevel(exprs: readonly Expr[], frame: Frame): Step[] {
  return exprs.map((expr) => frame.lower(expr)).sort((first, second) => first.level - second.level);
}

export function lowerSum({ terms }: AddNode, frame: Frame): Step {
  const { tape } = frame;
  return byLevel(terms, frame).reduce((sum, term) =>
    term.code === NEGATE ? tape.arithmetic(SUBTRACT, sum, term.left) : tape.arithmetic(ADD, sum, term),
  );
}

export function lowerProduct({ factors }: MultiplyNode, frame: Frame): Step {
  return byLevel(factors, frame).reduce((product, factor) => frame.tape.arithmetic(MULTIPLY, product, factor));
}

function evenPower(base: number, exponent: number): number {
  return realPower(Math.abs(base), exponent);
}

function oddPower(base: number, exponent: number): number {
  return base < 0 ? -realPower(-base, exponent) : realPower(base, exponent);
}

const MOST_MULTIPLIED = 8;
const MOST_FOLDED = 400;
const TEN = Rational.of(10);

function byMultiplying(base: Step, exponent: number, tape: Tape): Step {
  if (exponent === 1) return base;
  const half = byMultiplying(base, exponent >> 1, tape);
  const even = tape.arithmetic(MULTIPLY, half, half);
  return exponent % 2 === 0 ? even : tape.arithmetic(MULTIPLY, even, base);
}

export function lowerPower({ base, exponent }: PowerNode, frame: Frame): Step {
  const { tape } = frame;
  if (base.kind === "constant" && base.name === "e") return tape.call("exp", Math.exp, [frame.lower(exponent)]);
  const literal = literalValue(exponent);
  const whole = literal?.isInteger ? literal.toNumber() : Number.NaN;
  const isPowerOfTen = isLiteral(base, TEN) && Math.abs(whole) <= MOST_FOLDED;
  if (isPowerOfTen) return lowerNumber(TEN.pow(whole), tape);
  if (whole >= 1 && whole <= MOST_MULTIPLIED) return byMultiplying(frame.lower(base), whole, tape);
  const squareRoot = (radicand: Step): Step => tape.call("sqrt", Math.sqrt, [radicand]);
  if (literal?.equals(Rational.HALF)) return squareRoot(frame.lower(base));
  if (literal?.equals(Rational.of(1, 4))) return squareRoot(squareRoot(frame.lower(base)));
  const operands = [frame.lower(base), frame.lower(exponent)];
  if (!literal || literal.isInteger || literal.denominator % 2n === 0n) return tape.call("^", realPower, operands);
  return literal.numerator % 2n === 0n
    ? tape.call("^even", evenPower, operands)
    : tape.call("^odd", oddPower, operands);
}

export function lowerCall({ name, args }: CallNode, frame: Frame): Step {
  const { value, arity } = functionNamed(name);
  if (!value) throw new GaveUp(`${name} is not a function of real numbers`);
  const operands = args.map((argument) => frame.lower(argument));
  if (arity !== "any") return frame.tape.call(name, value, operands);
  return operands.reduce((result, operand) => frame.tape.call(name, value, [result, operand]));
}

export function lowerApplication({ name, args, orders }: ApplyNode, frame: Frame): Step {
  const { tape } = frame;
  const external = tape.functions?.get(name);
  if (!external || orders?.some(Boolean)) throw new GaveUp(`the function ${name} has no values`);
  const operands = args.map((argument) => frame.lower(argument));
  return tape.share(`apply ${name}`, operands, () =>
    tape.remembered(operands, () => {
      const values = operands.map((operand) => operand.value);
      const value = values.some(Number.isNaN) ? Number.NaN : external(...values);
      return { value, error: 4 * roundingOf(value) };
    }),
  );
}
