// Finds formulas for the places where expressions vanish. A spare candidate does no harm; a missing one would.
import {
  add,
  call,
  divide,
  isZeroLiteral,
  literalValue,
  multiply,
  negate,
  number,
  ONE,
  power,
  square,
  subtract,
  TWO,
  ZERO,
} from "../../../expr/build.ts";
import { distinctTrees } from "../../../expr/key.ts";
import { childrenOf } from "../../../expr/traverse.ts";
import type { Expr, PowerNode } from "../../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../../expr/variables.ts";
import { type Coefficients, coefficientsOf } from "./polynomial.ts";
import { rearranged } from "./rearrange.ts";

export interface Isolated {
  /** Values of the variable. */
  readonly explicit: Expr[];
  /** Expressions whose zeros have to be searched for. */
  readonly implicit: Expr[];
  /** Expressions free of the variable, whose vanishing is a zero for every value of it. */
  readonly free: Expr[];
}

/** `expr = target`, where the target is free of the variable. */
type Equation = readonly [expr: Expr, target: Expr];

/** Caps the rewrites, since each absolute value doubles the cases. */
const MOST_REWRITES = 32;

const INVERSES: Record<string, (target: Expr) => Expr[]> = {
  sqrt: (target) => [square(target)],
  abs: (target) => [target, negate(target)],
  exp: (target) => [call("log", target)],
  log: (target) => [call("exp", target)],
  arctan: (target) => [call("tan", target)],
  arcsin: (target) => [call("sin", target)],
  arccos: (target) => [call("cos", target)],
  sinh: (target) => [call("arsinh", target)],
  cosh: (target) => [call("arcosh", target), negate(call("arcosh", target))],
  tanh: (target) => [call("artanh", target)],
};

/** These change sign at their poles alone, which are many and slow to close in on. */
const WITHOUT_ZEROS: ReadonlySet<string> = new Set(["Gamma", "factorial", "sec", "csc"]);

function isSurelyNonzero(expr: Expr): boolean {
  return Boolean(literalValue(expr)?.sign);
}

function peelPower({ base, exponent }: PowerNode, target: Expr, variable: string): Equation[] | undefined {
  if (isZeroLiteral(target)) return [[base, ZERO]];
  if (!dependsOn(base, variable)) return [[exponent, divide(call("log", target), call("log", base))]];
  if (dependsOn(exponent, variable)) return undefined;
  const literal = literalValue(exponent);
  const inverse = literal?.sign ? number(literal.pow(-1)) : divide(ONE, exponent);
  const root = power(literal ? target : call("abs", target), inverse);
  const hasOneRoot = literal && literal.numerator % 2n !== 0n;
  return (hasOneRoot ? [root] : [root, negate(root)]).map((value) => [base, value]);
}

/** Undoes the outermost operation, where the variable allows it. */
function peel([expr, target]: Equation, variable: string): Equation[] | undefined {
  const parts = childrenOf(expr);
  const free = parts.filter((part) => !dependsOn(part, variable));
  const only = free.length === parts.length - 1 ? parts.find((part) => dependsOn(part, variable)) : undefined;
  switch (expr.kind) {
    case "negate":
      return [[expr.operand, negate(target)]];
    case "add":
      return only && [[only, add(target, ...free.map(negate))]];
    case "multiply":
      if (isZeroLiteral(target)) return parts.map((factor) => [factor, ZERO]);
      // A factor that is zero leaves the target alone to vanish.
      return (
        only && [
          [only, divide(target, multiply(...free))],
          ...(free.every(isSurelyNonzero) ? [] : [[ZERO, target] as const]),
        ]
      );
    case "divide":
      if (isZeroLiteral(target) || only === expr.numerator)
        return [[expr.numerator, multiply(target, expr.denominator)]];
      return only && [[only, divide(expr.numerator, target)]];
    case "power":
      return peelPower(expr, target, variable);
    case "call":
      return INVERSES[expr.name]?.(target).map((value) => [expr.args[0], value]);
    default:
      return undefined;
  }
}

/** The quadratic is evaluated at its vertex as written, which keeps the digits of a small shape far from the origin. */
function formulaRoots(expr: Expr, variable: string, [constant, linear, quadratic]: Coefficients): Expr[] {
  const straight = negate(divide(constant, linear));
  if (!quadratic) return [straight];
  const vertex = isZeroLiteral(linear) ? ZERO : negate(divide(linear, multiply(TWO, quadratic)));
  const reach = call("sqrt", negate(divide(substituteOne(expr, variable, vertex), quadratic)));
  const mayDegenerate = !isSurelyNonzero(quadratic) && !isZeroLiteral(linear);
  return [subtract(vertex, reach), add(vertex, reach), ...(mayDegenerate ? [straight] : [])];
}

class Isolation implements Isolated {
  readonly explicit: Expr[] = [];
  readonly implicit: Expr[] = [];
  readonly free: Expr[] = [];
  private rewrites = 0;

  constructor(
    private readonly variable: string,
    private readonly across: string | undefined,
    private readonly skipsPoles: boolean,
  ) {}

  solve(equation: Equation): void {
    const [expr, target] = equation;
    if (this.skipsPoles && expr.kind === "call" && WITHOUT_ZEROS.has(expr.name) && isZeroLiteral(target)) return;
    if (!dependsOn(expr, this.variable)) this.free.push(subtract(expr, target));
    else if (expr.kind === "symbol") this.explicit.push(target);
    else for (const simpler of peel(equation, this.variable) ?? this.solveOrRewrite(equation)) this.solve(simpler);
  }

  /** The quadratic formula loses its digits where the leading coefficient passes through zero. */
  private hasFormula([, linear, quadratic, cubic]: Coefficients): boolean {
    return !quadratic || (!cubic && (isZeroLiteral(linear) || !this.across || !dependsOn(quadratic, this.across)));
  }

  private solveOrRewrite([expr, target]: Equation): Equation[] {
    const difference = subtract(expr, target);
    const coefficients = coefficientsOf(difference, this.variable);
    if (coefficients && this.hasFormula(coefficients)) {
      if (!isSurelyNonzero(coefficients[coefficients.length - 1])) this.free.push(coefficients[0]);
      this.explicit.push(...formulaRoots(difference, this.variable, coefficients));
      return [];
    }
    const forms = this.rewrites++ < MOST_REWRITES ? rearranged(difference, this.variable) : undefined;
    if (!forms) this.implicit.push(difference);
    return forms?.map((form) => [form, ZERO]) ?? [];
  }
}

/** In a plane, `across` is the other coordinate. */
export function isolate(exprs: readonly Expr[], variable: string, across?: string, skipsPoles = false): Isolated {
  const found = new Isolation(variable, across, skipsPoles);
  for (const expr of distinctTrees(exprs)) found.solve([expr, ZERO]);
  return { explicit: distinctTrees(found.explicit), implicit: distinctTrees(found.implicit), free: found.free };
}
