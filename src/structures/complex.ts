// A problem about complex numbers, as the same problem about their real and imaginary parts.

import {
  add,
  allOf,
  anyOf,
  call,
  divide,
  isLiteral,
  literalValue,
  multiply,
  negate,
  ONE,
  PI,
  power,
  relation,
  square,
  subtract,
  TWO,
  ZERO,
} from "../expr/build.ts";
import { conjunctsOf } from "../expr/conditions.ts";
import { functionNamed } from "../expr/functions/table.ts";
import { sameTree } from "../expr/key.ts";
import { isCallOf } from "../expr/kinds.ts";
import { namesOfKind, type Problem, rewriteProblem } from "../expr/problem.ts";
import { Rational } from "../expr/rational.ts";
import { childrenOf, mapChildren } from "../expr/traverse.ts";
import type { CallNode, Condition, Expr, IndexedNode, PowerNode, SymbolNode } from "../expr/tree.ts";
import { entryOf } from "../latex/entries.ts";
import { Budget } from "../support/budget.ts";
import { GaveUp } from "../support/errors.ts";

type Pair = readonly [real: Expr, imaginary: Expr];

const MOST_POWER = 12;
const COMPLEX_CALLS: ReadonlySet<string> = new Set(["conjugate", "realPart", "imaginaryPart"]);

export function isComplexOperation(node: Expr): boolean {
  return (node.kind === "constant" && node.name === "i") || (node.kind === "call" && COMPLEX_CALLS.has(node.name));
}

const isReal = ([, imaginary]: Pair): boolean => isLiteral(imaginary, Rational.ZERO);
const squaredModulus = ([x, y]: Pair): Expr => add(square(x), square(y));
const times = ([a, b]: Pair, [c, d]: Pair): Pair => [
  subtract(multiply(a, c), multiply(b, d)),
  add(multiply(a, d), multiply(b, c)),
];

function over(top: Pair, bottom: Pair): Pair {
  const [parts, divisor] = isReal(bottom)
    ? [top, bottom[0]]
    : [times(top, [bottom[0], negate(bottom[1])]), squaredModulus(bottom)];
  return [divide(parts[0], divisor), isReal(parts) ? ZERO : divide(parts[1], divisor)];
}

function polar(modulus: Expr, angle: Expr): Pair {
  return [multiply(modulus, call("cos", angle)), multiply(modulus, call("sin", angle))];
}

function argumentOf(z: Pair): Expr {
  const isOffCut = anyOf([relation(z[1], "!=", ZERO), relation(z[0], ">", ZERO)]);
  const value = multiply(TWO, call("arctan", divide(z[1], add(call("sqrt", squaredModulus(z)), z[0]))));
  return { kind: "cases", branches: [{ value, condition: isOffCut }, { value: PI }] };
}

/** A modulus, which may be negative, and an angle. Those of a number that is written with them are kept. */
function asPolar(z: Pair): [modulus: Expr, angle: Expr] {
  const [[cosine, ...real], [sine, ...imaginary]] = z.map((part, at) => {
    const factors = part.kind === "multiply" ? part.factors : [part];
    const wave = factors.findLast((factor) => isCallOf(factor, at === 0 ? "cos" : "sin"));
    return wave ? [wave.args[0], ...factors.toSpliced(factors.lastIndexOf(wave), 1)] : [];
  });
  const isWritten = cosine && sine && sameTree(cosine, sine) && sameTree(multiply(...real), multiply(...imaginary));
  return isWritten ? [multiply(...real), sine] : [call("sqrt", squaredModulus(z)), argumentOf(z)];
}

/** Functions of one complex argument. Those with branch cuts are left out: texts differ on them. */
const FUNCTIONS: Readonly<Record<string, (z: Pair) => Pair>> = {
  realPart: ([x]) => [x, ZERO],
  imaginaryPart: ([, y]) => [y, ZERO],
  conjugate: ([x, y]) => [x, negate(y)],
  abs: (z) => [call("sqrt", squaredModulus(z)), ZERO],
  exp: ([x, y]) => polar(call("exp", x), y),
  sin: ([x, y]) => [multiply(call("sin", x), call("cosh", y)), multiply(call("cos", x), call("sinh", y))],
  cos: ([x, y]) => [multiply(call("cos", x), call("cosh", y)), negate(multiply(call("sin", x), call("sinh", y)))],
};

function partOf(node: SymbolNode | IndexedNode, part: "Re" | "Im"): Expr {
  return { ...node, name: `\\operatorname{${part}}(${node.name})` };
}

class Splitter {
  private readonly budget = new Budget(20_000);
  private readonly complexNames: ReadonlySet<string>;
  /** A declared `z_k` makes every entry of its sequence complex. */
  private readonly complexSequences: ReadonlySet<string>;
  /** With the indices of the sums around the node in hand. */
  private integers: readonly string[];

  constructor(problem: Problem) {
    const declared = namesOfKind(problem.types, "complex");
    const sequences = declared.flatMap((name) => entryOf(name)?.name ?? []);
    this.complexNames = new Set(declared);
    this.complexSequences = new Set([...declared, ...sequences]);
    this.integers = namesOfKind(problem.types, "integer");
  }

  condition(condition: Condition): Condition {
    if (condition.kind === "logic")
      return { ...condition, operands: condition.operands.map((part) => this.condition(part)) };
    const [left, right] = [this.split(condition.left), this.split(condition.right)];
    if (isReal(left) && isReal(right)) return { ...condition, left: left[0], right: right[0] };
    const parts = ["the real part", "the imaginary part"].map((name, index) => ({
      ...condition,
      left: left[index],
      right: right[index],
      part: condition.part ? `${name} of ${condition.part}` : name,
    }));
    if (condition.operator === "=") return allOf(parts);
    if (condition.operator === "!=") return anyOf(parts);
    throw new GaveUp("complex numbers have no order");
  }

  private real(expr: Expr): Expr {
    if (expr.kind === "relation" || expr.kind === "logic") return this.condition(expr);
    const pair = this.split(expr);
    if (!isReal(pair)) throw new GaveUp("this operation is not supported on complex numbers");
    return pair[0];
  }

  private product(factors: readonly Pair[]): Pair {
    // Each complex factor doubles the size of the parts.
    this.budget.spend(2 ** factors.filter((factor) => !isReal(factor) && !isLiteral(factor[0], Rational.ZERO)).length);
    return factors.reduce(times, [ONE, ZERO]);
  }

  private split(expr: Expr): Pair {
    this.budget.spend();
    switch (expr.kind) {
      case "constant":
        return expr.name === "i" ? [ZERO, ONE] : [expr, ZERO];
      case "symbol":
      case "indexed":
        if (!(expr.kind === "symbol" ? this.complexNames : this.complexSequences).has(expr.name)) return [expr, ZERO];
        return [partOf(expr, "Re"), partOf(expr, "Im")];
      case "add": {
        const terms = expr.terms.map((term) => this.split(term));
        return [add(...terms.map(([real]) => real)), add(...terms.map(([, imaginary]) => imaginary))];
      }
      case "negate": {
        const [real, imaginary] = this.split(expr.operand);
        return [negate(real), negate(imaginary)];
      }
      case "multiply":
        return this.product(expr.factors.map((factor) => this.split(factor)));
      case "divide":
        return over(this.split(expr.numerator), this.split(expr.denominator));
      case "power":
        return this.power(expr);
      case "call":
        return this.called(expr);
      default:
        return this.underOperator(expr);
    }
  }

  private power(expr: PowerNode): Pair {
    const [base, exponent] = [this.split(expr.base), this.split(expr.exponent)];
    if (isReal(base) && isReal(exponent)) return [power(base[0], exponent[0]), ZERO];
    if (isReal(base)) {
      const logarithm = base[0].kind === "constant" && base[0].name === "e" ? ONE : call("log", base[0]);
      return polar(power(base[0], exponent[0]), multiply(exponent[1], logarithm));
    }
    const count = literalValue(expr.exponent);
    if (count?.isInteger && Math.abs(count.toNumber()) <= MOST_POWER) {
      const result = this.product(Array.from({ length: Math.abs(count.toNumber()) }, () => base));
      return count.sign < 0 ? over([ONE, ZERO], result) : result;
    }
    if (!this.isWhole(expr.exponent)) throw new GaveUp("a power of a complex number that is not known to be whole");
    const [modulus, angle] = asPolar(base);
    return polar(power(modulus, expr.exponent), multiply(expr.exponent, angle));
  }

  private isWhole(expr: Expr): boolean {
    if (expr.kind === "symbol") return this.integers.includes(expr.name);
    const keepsWhole = expr.kind === "add" || expr.kind === "negate" || expr.kind === "multiply";
    return keepsWhole ? childrenOf(expr).every((child) => this.isWhole(child)) : !!literalValue(expr)?.isInteger;
  }

  private called(expr: CallNode): Pair {
    const args = expr.args.map((arg) => this.split(arg));
    const radicand = expr.name === "sqrt" ? literalValue(expr.args[0]) : undefined;
    if (radicand?.sign === -1) return [ZERO, call("sqrt", negate(expr.args[0]))];
    if (args.every(isReal) && !COMPLEX_CALLS.has(expr.name))
      return [call(expr.name, ...args.map(([real]) => real)), ZERO];
    if (Object.hasOwn(FUNCTIONS, expr.name)) return FUNCTIONS[expr.name](args[0]);
    const reduced = functionNamed(expr.name).reduced?.(...expr.args);
    if (!reduced) throw new GaveUp(`${expr.name} of a complex number is not supported`);
    return this.split(reduced);
  }

  /** Sums, integrals, limits and derivatives in a real variable act on each part. */
  private underOperator(expr: Expr): Pair {
    const isLinear =
      "variable" in expr && expr.kind !== "extremum" && !(expr.kind === "series" && expr.operator === "product");
    if (!isLinear) return [mapChildren(expr, (child) => this.real(child)), ZERO];
    if (this.complexNames.has(expr.variable)) throw new GaveUp("calculus in a complex variable is not supported");
    const outer = this.integers;
    if (expr.kind === "series") this.integers = [...outer, expr.variable];
    const body = this.split(childrenOf(expr)[0]);
    this.integers = outer;
    const around = (part: Expr): Expr => {
      let position = 0;
      return mapChildren(expr, (child) => (position++ === 0 ? part : this.real(child)));
    };
    return [around(body[0]), isReal(body) ? ZERO : around(body[1])];
  }
}

export function splitComplex(problem: Problem): Problem {
  const splitter = new Splitter(problem);
  const real = rewriteProblem(problem, (part) => splitter.condition(part));
  return {
    ...real,
    premises: real.premises.flatMap(conjunctsOf),
    assumptions: real.assumptions.flatMap(conjunctsOf),
    types: new Map([...problem.types].filter(([, type]) => type.kind !== "complex")),
  };
}
