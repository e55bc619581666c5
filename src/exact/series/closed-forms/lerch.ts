// The sum of `z^j / (j + start)^order` over `j >= 0`, for a start that misses the poles, where it has a closed form.
import {
  add,
  call,
  divide,
  HALF,
  INFINITY,
  multiply,
  negate,
  number,
  ONE,
  PI,
  power,
  square,
  subtract,
  symbol,
  TWO,
} from "../../../expr/build.ts";
import { differentiate } from "../../../expr/differentiate.ts";
import { Rational } from "../../../expr/rational.ts";
import type { Expr } from "../../../expr/tree.ts";
import { substituteOne } from "../../../expr/variables.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { smallInteger } from "../terms/run.ts";
import { signedRoot } from "../terms/signed-root.ts";

const MAX_START = 200;
const MAX_ORDER = 24;

type Lerch = (order: number, start: Expr, algebra: Algebra) => Expr | undefined;

/** From the value at a start in (0, 1], which `atBase` gives for 1/2 and for 1. */
function fromBase(
  z: Expr,
  order: number,
  start: Expr,
  algebra: Algebra,
  atBase: (isHalf: boolean) => Expr | undefined,
): Expr | undefined {
  const doubled = smallInteger(multiply(TWO, start), algebra, 2 * MAX_START);
  const whole = doubled === undefined || doubled <= 0 ? undefined : atBase(doubled % 2 === 1);
  if (doubled === undefined || !whole) return undefined;
  const count = Math.ceil(doubled / 2) - 1;
  const base = doubled % 2 === 1 ? HALF : ONE;
  const head = Array.from({ length: count }, (_, j) =>
    divide(power(z, number(j)), power(add(base, number(j)), number(order))),
  );
  return divide(subtract(whole, add(...head)), power(z, number(count)));
}

/** Half the sum over all integers `j` of `sign^j / (j + 1/2)^order`, from the partial fractions of cot and csc. */
function atHalf(name: "cot" | "csc", order: number, algebra: Algebra): Expr | undefined {
  if (order > MAX_ORDER) return undefined;
  const variable = "#start";
  let value = multiply(PI, call(name, multiply(PI, symbol(variable))));
  for (let taken = 1; taken < order; taken++)
    value = algebra.simplify(divide(differentiate(value, variable), number(-taken)));
  return algebra.simplify(multiply(HALF, substituteOne(value, variable, HALF)));
}

const powerOfTwo = (exponent: number): Expr => number(Rational.of(2).pow(exponent));

/** At an odd order it stays a series, but always the same one. */
function zeta(order: number, algebra: Algebra): Expr | undefined {
  const body = divide(ONE, power(symbol("k"), number(order)));
  if (order % 2 === 1)
    return { kind: "series", operator: "sum", variable: "k", range: { from: ONE, to: INFINITY }, body };
  const half = atHalf("cot", order, algebra);
  return half && divide(half, subtract(powerOfTwo(order), ONE));
}

/** At order 1 it diverges, and this is right only in a combination whose coefficients add up to 0. */
export const atOne: Lerch = (order, start, algebra) => {
  if (order <= 2) return order === 1 ? negate(call("digamma", start)) : call("trigamma", start);
  return fromBase(ONE, order, start, algebra, (isHalf) => {
    const whole = zeta(order, algebra);
    return whole && multiply(isHalf ? subtract(powerOfTwo(order), ONE) : ONE, whole);
  });
};

export const atMinusOne: Lerch = (order, start, algebra) => {
  const known = fromBase(negate(ONE), order, start, algebra, (isHalf) => {
    if (isHalf) return order % 2 === 1 ? atHalf("csc", order, algebra) : undefined;
    const whole = order > 1 ? zeta(order, algebra) : undefined;
    return whole ? multiply(subtract(ONE, powerOfTwo(1 - order)), whole) : undefined;
  });
  const [even, odd] = known
    ? []
    : [start, add(start, ONE)].map((first) => atOne(order, multiply(HALF, first), algebra));
  return known ?? (even && odd && divide(subtract(even, odd), powerOfTwo(order)));
};

/** For `-1 <= z < 1`. It divides by `z`, which the factor in front of it is expected to cancel. */
export function insideCircle(z: Expr): Lerch {
  return (order, start, algebra) =>
    fromBase(z, order, start, algebra, (isHalf) => {
      if (order === 2 && !isHalf && algebra.isZero(subtract(z, HALF))) {
        return subtract(divide(square(PI), number(6)), square(call("log", TWO)));
      }
      if (order > 1) return undefined;
      if (!isHalf) return negate(divide(call("log", subtract(ONE, z)), z));
      const root = signedRoot(z, algebra);
      return root && divide(multiply(TWO, call(root.isNegative ? "arctan" : "artanh", root.y)), root.y);
    });
}
