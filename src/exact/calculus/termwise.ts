// Derivatives, integrals and limits of a sum, taken term by term.
import { call, INFINITY, infiniteSign, number, ONE, relation, symbol } from "../../expr/build.ts";
import { childrenOf, mapChildren } from "../../expr/traverse.ts";
import type { DerivativeNode, Expr, LimitNode, SeriesNode } from "../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../expr/variables.ts";
import type { Algebra } from "../algebra/interface.ts";
import { Run } from "../series/terms/run.ts";
import { minus, over, plus, raised, tidy, times } from "./forms/arithmetic.ts";
import { inBasicTerms } from "./forms/basic-terms.ts";
import { knownSign } from "./forms/parameters.ts";
import { linearIn } from "./forms/polynomial.ts";
import { productOf } from "./forms/product.ts";
import type { Definite } from "./integrals/definite.ts";
import { limitOf } from "./limits/limit.ts";
import { isConvergent } from "./ranges/convergence.ts";

/** A multiple of a sum as one sum. */
export function asOneSum(expr: Expr): SeriesNode | undefined {
  if (expr.kind === "series") return expr.operator === "sum" ? expr : undefined;
  if (expr.kind !== "multiply" && expr.kind !== "negate" && expr.kind !== "divide") return undefined;
  const sums = childrenOf(expr).map((child, at) => (expr.kind !== "divide" || at === 0 ? asOneSum(child) : undefined));
  const own = sums.findIndex(Boolean);
  const sum = sums[own];
  if (!sum || dependsOn(expr, sum.variable)) return undefined;
  // By position, since a definition that is used twice is the same node twice.
  let position = 0;
  return { ...sum, body: mapChildren(expr, (child) => (position++ === own ? sum.body : child)) };
}

/** The sum under an operator, where neither holds the other's variable in its bounds. */
function sumUnder(node: Expr & { body: Expr; variable: string }, algebra: Algebra): [SeriesNode, Run] | undefined {
  const sum = asOneSum(node.body);
  if (!sum || sum.variable === node.variable || dependsOn(node, sum.variable)) return undefined;
  const run = new Run(sum.variable, sum.range, algebra.forgetting(node.variable), []);
  const isFixed = (end: Expr, at: number): boolean =>
    !dependsOn(end, node.variable) && (at === 0 ? infiniteSign(end) === 0 : infiniteSign(end) >= 0);
  return run.ends.every(isFixed) ? [sum, run] : undefined;
}

/** `coefficient * base^exponent`, where the base is a line and the exponent is natural and rises with the index. */
interface PowerTerm {
  readonly coefficient: Expr;
  readonly base: Expr;
  readonly slope: Expr;
  readonly exponent: Expr;
  readonly startsWithConstant: boolean;
}

function asPowerTerm({ body }: SeriesNode, variable: string, run: Run): PowerTerm | undefined {
  const { inside, outside, range } = run;
  const { constant, factors } = productOf(inBasicTerms(body, variable), variable, inside);
  if (!range || factors.length !== 1 || run.varies(factors[0].base)) return undefined;
  const [{ base, exponent }] = factors;
  const slope = linearIn(base, variable, outside)?.slope;
  const step = inside.rationalValue(minus(run.shifted(exponent, 1), exponent));
  const first = outside.rationalValue(run.at(exponent, range.from));
  if (!slope || !knownSign(slope, outside) || !step?.isInteger || step.sign <= 0) return undefined;
  if (!first?.isInteger || first.sign < 0) return undefined;
  return { coefficient: constant, base, slope, exponent, startsWithConstant: first.sign === 0 };
}

/** Whether the ratio test shows that the series has no value at a point, and so leaves nothing to prove. */
function divergesAt(
  point: Expr,
  { coefficient, base, exponent }: PowerTerm,
  variable: string,
  run: Run,
  algebra: Algebra,
): boolean {
  const ratio = call("abs", tidy(over(run.shifted(coefficient, 1), coefficient), run.inside));
  const growth = limitOf(ratio, run.variable, INFINITY, undefined, run.outside);
  const step = tidy(minus(run.shifted(exponent, 1), exponent), run.inside);
  const size = raised(call("abs", substituteOne(base, variable, point)), step);
  return !!growth && (infiniteSign(growth) > 0 || algebra.shows(relation(times(growth, size), ">", ONE)));
}

/** Of a power series. At an end of its interval the result may diverge, and is then right as an Abel sum. */
export function derivativeByTerms(node: DerivativeNode, algebra: Algebra): Expr | undefined {
  const [sum, run] = sumUnder(node, algebra) ?? [];
  const term = sum && run?.isInfinite && asPowerTerm(sum, node.variable, run);
  if (!term || !sum.range || node.at || node.order < 1) return undefined;
  if (divergesAt(symbol(node.variable), term, node.variable, run, algebra)) return undefined;
  const { coefficient, base, slope, exponent, startsWithConstant } = term;
  const body = times(coefficient, exponent, slope, raised(base, tidy(minus(exponent, ONE), run.inside)));
  const from = plus(sum.range.from, number(startsWithConstant ? 1 : 0));
  const once: Expr = { ...sum, body, range: { ...sum.range, from } };
  return node.order === 1 ? once : { ...node, body: once, order: node.order - 1 };
}

/** Of a finite sum whose terms all have integrals, or of a power series, to which the same applies as above. */
export function integralByTerms(node: Definite, algebra: Algebra): Expr | undefined {
  const { variable, range } = node;
  const [sum, run] = sumUnder(node, algebra) ?? [];
  if (!sum || !run) return undefined;
  if (!run.isInfinite) {
    const ofTerm = { ...node, body: sum.body };
    return isConvergent(ofTerm, run.inside) ? { ...sum, body: ofTerm } : undefined;
  }
  const term = asPowerTerm(sum, variable, run);
  const ends = [range.from, range.to];
  if (!term || ends.some((end) => infiniteSign(end) || divergesAt(end, term, variable, run, algebra))) return undefined;
  const next = tidy(plus(term.exponent, ONE), run.inside);
  const upTo = (end: Expr): Expr => {
    const base = tidy(substituteOne(term.base, variable, end), algebra);
    return algebra.isZero(base) ? number(0) : raised(base, next);
  };
  return {
    ...sum,
    body: over(times(term.coefficient, minus(upTo(range.to), upTo(range.from))), times(term.slope, next)),
  };
}

/** Of a sum with a fixed number of terms, each of which has a finite limit. */
export function limitByTerms(node: LimitNode, algebra: Algebra): Expr | undefined {
  const [sum, run] = sumUnder(node, algebra) ?? [];
  const body = sum && run && !run.isInfinite && limitOf(sum.body, node.variable, node.target, node.side, run.inside);
  return body && !infiniteSign(body) ? { ...sum, body } : undefined;
}
