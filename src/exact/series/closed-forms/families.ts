// Series whose sums are known, and remain so under any polynomial factor.
import {
  add,
  call,
  divide,
  HALF,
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
  TWO,
  ZERO,
} from "../../../expr/build.ts";
import { differentiate } from "../../../expr/differentiate.ts";
import type { Condition, Expr } from "../../../expr/tree.ts";
import { substituteOne } from "../../../expr/variables.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { MINUS_ONE } from "../../calculus/forms/arithmetic.ts";
import { falling } from "../terms/polynomials.ts";
import { offset } from "../terms/run.ts";

/** The sum of `term(j)` from `j = first` on. */
export interface Family {
  readonly move: string;
  readonly first: number;
  /** Ways to write the same term, for the kernel to recognise. */
  readonly terms: (j: Expr) => Expr[];
  /** The `j` at which a term's weight `n` takes a given value. */
  readonly indexAt?: (n: Expr) => Expr;
  /** The sum with each term multiplied by the falling power of its weight. */
  readonly moment: (order: number) => Expr;
  /** In a finite family, terms are 0 before the first and after the last. */
  readonly last?: Expr;
  /** It converges where this is below 1 in size. */
  readonly radius?: Expr;
  /** Where it is 1 in size, the series diverges with any polynomial factor, or converges with none. */
  readonly atRadius?: "diverges" | "converges";
}

/** For a power series in `y` whose weights are the exponents. */
function byDerivatives(sum: (y: Expr) => Expr, y: Expr): Family["moment"] {
  const name = "#argument";
  return (order) => {
    let derivative = sum(symbol(name));
    for (let taken = 0; taken < order; taken++) derivative = differentiate(derivative, name);
    return multiply(power(y, number(order)), substituteOne(derivative, name, y));
  };
}

const factorial = (n: Expr): Expr => call("factorial", n);
const binomial = (top: Expr, bottom: Expr): Expr => call("binomial", top, bottom);
const doubled = (j: Expr, parity = 0): Expr => offset(multiply(TWO, j), parity);
const halved =
  (parity: number) =>
  (n: Expr): Expr =>
    divide(offset(n, -parity), TWO);

export function geometric(z: Expr): Family {
  return {
    move: "sum the geometric series",
    first: 0,
    terms: (j) => [power(z, j)],
    moment: (order) =>
      divide(multiply(factorial(number(order)), power(z, number(order))), power(subtract(ONE, z), number(order + 1))),
    radius: z,
    atRadius: "diverges",
  };
}

export function exponential(z: Expr): Family {
  return {
    move: "sum the exponential series",
    first: 0,
    terms: (j) => [divide(power(z, j), factorial(j))],
    moment: (order) => multiply(power(z, number(order)), call("exp", z)),
  };
}

/** The even or odd part of the exponential series, with alternating signs or without. */
export function wave(y: Expr, alternates: boolean, parity: 0 | 1): Family {
  const name = (alternates ? ["cos", "sin"] : ["cosh", "sinh"])[parity];
  return {
    move: `sum the series of ${name}`,
    first: 0,
    terms: (j) => [
      divide(
        multiply(alternates ? power(MINUS_ONE, j) : ONE, power(y, doubled(j, parity))),
        factorial(doubled(j, parity)),
      ),
    ],
    indexAt: halved(parity),
    moment: byDerivatives((argument) => call(name, argument), y),
  };
}

/** `(1 - z)^(-alpha)`. */
export function negativeBinomial(alpha: Expr, z: Expr): Family {
  const upper = (j: Expr): Expr => offset(add(alpha, j), -1);
  return {
    move: "sum the binomial series",
    first: 0,
    terms: (j) => [
      multiply(binomial(upper(j), j), power(z, j)),
      multiply(binomial(negate(alpha), j), power(negate(z), j)),
    ],
    moment: (order) =>
      multiply(
        falling(upper(number(order)), order),
        power(z, number(order)),
        power(subtract(ONE, z), negate(offset(alpha, order))),
      ),
    radius: z,
  };
}

/** `(a + b)^n`, for a natural `n`. With a parity, only the even or the odd terms. */
export function binomialTheorem(n: Expr, a: Expr, b: Expr, algebra: Algebra, parity?: 0 | 1): Family {
  const momentAt = (y: Expr, order: number): Expr => {
    const base = add(y, b);
    const value = multiply(falling(n, order), power(y, number(order)), power(base, offset(n, -order)));
    const isLongEnough: Condition = relation(n, ">=", number(order));
    if (algebra.shows(isLongEnough) || algebra.shows(relation(base, "!=", ZERO))) return value;
    return { kind: "cases", branches: [{ value, condition: isLongEnough }, { value: ZERO }] };
  };
  const term = (j: Expr): Expr => multiply(binomial(n, j), power(a, j), power(b, subtract(n, j)));
  const whole = { move: "use the binomial theorem", first: 0 };
  if (parity === undefined)
    return { ...whole, terms: (j) => [term(j)], moment: (order) => momentAt(a, order), last: n };
  return {
    ...whole,
    terms: (j) => [term(doubled(j, parity))],
    indexAt: halved(parity),
    moment: (order) => multiply(HALF, (parity === 0 ? add : subtract)(momentAt(a, order), momentAt(negate(a), order))),
    last: algebra.simplify(call("floor", halved(parity)(n))),
  };
}

/** For a natural `n`. The terms also end at `a`, where that is natural. */
export function vandermonde(a: Expr, b: Expr, n: Expr, last: Expr): Family {
  return {
    move: "use Vandermonde's identity",
    first: 0,
    terms: (j) => [multiply(binomial(a, j), binomial(b, subtract(n, j)))],
    moment: (order) => multiply(falling(a, order), binomial(offset(add(a, b), -order), offset(n, -order))),
    last,
  };
}

export function arcsine(y: Expr): Family {
  return {
    move: "sum the series of arcsin",
    first: 0,
    terms: (j) => [
      divide(multiply(binomial(doubled(j), j), power(y, doubled(j, 1))), multiply(power(number(4), j), doubled(j, 1))),
    ],
    indexAt: halved(1),
    moment: byDerivatives((argument) => call("arcsin", argument), y),
    radius: y,
    atRadius: "converges",
  };
}

export function squaredArcsine(y: Expr): Family {
  return {
    move: "sum the series of the square of arcsin",
    first: 1,
    terms: (j) => [divide(power(multiply(TWO, y), doubled(j)), multiply(square(j), binomial(doubled(j), j)))],
    indexAt: halved(0),
    moment: byDerivatives((argument) => multiply(TWO, square(call("arcsin", argument))), y),
    radius: y,
    atRadius: "converges",
  };
}

export function errorFunction(y: Expr): Family {
  return {
    move: "sum the series of erf",
    first: 0,
    terms: (j) => [
      divide(multiply(power(MINUS_ONE, j), power(y, doubled(j, 1))), multiply(factorial(j), doubled(j, 1))),
    ],
    indexAt: halved(1),
    moment: byDerivatives((argument) => multiply(HALF, call("sqrt", PI), call("erf", argument)), y),
  };
}
