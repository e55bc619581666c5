// Moves a point onto the solutions of one equation.
import { isOperator } from "../../expr/kinds.ts";
import type { ExternalFunctions } from "../../expr/problem.ts";
import { nodesOf } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbolsOfAll } from "../../expr/variables.ts";
import { compile, compileZeros } from "../../numeric/evaluate/compile.ts";

const MOST_ROOTS = 4;
/** A root further from 1 than this is zero or infinite but for rounding. */
const MOST_DECADES = 8;

/** Whether the expression is of the first degree in `name`, going by its form. */
function isLinearIn(expr: Expr, name: string): boolean {
  if (expr.kind === "symbol" || !dependsOn(expr, name)) return true;
  switch (expr.kind) {
    case "add":
      return expr.terms.every((term) => isLinearIn(term, name));
    case "negate":
      return isLinearIn(expr.operand, name);
    case "multiply": {
      const holding = expr.factors.filter((factor) => dependsOn(factor, name));
      return holding.length === 1 && isLinearIn(holding[0], name);
    }
    case "divide":
      return !dependsOn(expr.denominator, name) && isLinearIn(expr.numerator, name);
    case "series":
      return expr.operator === "sum" && dependsOn(expr.body, name) && isLinearIn(expr.body, name);
    default:
      return false;
  }
}

/** Points where `residual` vanishes, which differ from a given point in one of `unknowns`. */
export function solverOf(
  residual: Expr,
  unknowns: readonly string[],
  names: readonly string[],
  functions: ExternalFunctions | undefined,
): (start: number[]) => number[][] {
  const linear = unknowns.filter((name) => isLinearIn(residual, name)).map((name) => names.indexOf(name));
  if (linear.length > 0) {
    const compiled = compile(residual, names, functions);
    return (start) => {
      const rootIn = (position: number): number => {
        const [atZero, atOne] = [0, 1].map((value) => compiled.at(start.with(position, value)));
        return atZero / (atZero - atOne);
      };
      // A factor of every term, such as a mass, solves it by vanishing, which shows nothing.
      const position = linear.find((each) => Math.abs(Math.log10(Math.abs(rootIn(each)))) < MOST_DECADES) ?? linear[0];
      return [start.with(position, rootIn(position))];
    };
  }
  // A search under an integral or sum would work that out at every trial value.
  const buried = freeSymbolsOfAll(nodesOf(residual).filter(isOperator));
  const unknown = unknowns.find((name) => !buried.has(name));
  if (!unknown) return () => [];
  const zerosAt = compileZeros(residual, unknown, names, functions);
  return (start) =>
    zerosAt(start)
      .toSorted((a, b) => Math.abs(a) - Math.abs(b))
      .slice(0, MOST_ROOTS)
      .map((zero) => start.with(names.indexOf(unknown), zero));
}
