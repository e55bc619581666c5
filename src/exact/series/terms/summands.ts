// Takes a term apart by how its factors depend on the index.

import { add, divide, isLiteral, multiply, negate, number, power, subtract } from "../../../expr/build.ts";
import { keyOf } from "../../../expr/key.ts";
import { Rational } from "../../../expr/rational.ts";
import { someNode } from "../../../expr/traverse.ts";
import type { CallNode, Expr } from "../../../expr/tree.ts";
import { append } from "../../../support/collections.ts";
import type { Factored } from "../../algebra/interface.ts";
import type { Run } from "./run.ts";

export type Factor = Factored["factors"][number];

/** `constant * rational * kernel`. */
export interface Summand {
  /** Free of the index. */
  readonly constant: Expr;
  /** Polynomials in the index. */
  readonly rational: readonly Factor[];
  /** Every other factor. */
  readonly kernel: readonly Factor[];
}

export function productOf(factors: readonly Factor[]): Expr {
  const side = (sign: number): Expr =>
    multiply(
      ...factors
        .filter(({ exponent }) => exponent * sign > 0)
        .map(({ base, exponent }) => power(base, number(exponent * sign))),
    );
  return divide(side(1), side(-1));
}

export function varyingPart({ rational, kernel }: Summand): Expr {
  return productOf([...rational, ...kernel]);
}

export function wholeOf(summand: Summand): Expr {
  return multiply(summand.constant, varyingPart(summand));
}

function isPolynomial(base: Expr, run: Run): boolean {
  return base.kind === "symbol" || (base.kind === "add" && run.inside.coefficientsIn(base, run.index) !== undefined);
}

export function summandOf(term: Expr, run: Run): Summand {
  const { coefficient, factors } = run.inside.factor(term);
  const varying = factors.filter(({ base }) => run.varies(base));
  const rational = varying.filter(({ base }) => isPolynomial(base, run));
  const size = multiply(
    divide(number(coefficient.abs().numerator), number(coefficient.denominator)),
    productOf(factors.filter((factor) => !varying.includes(factor))),
  );
  return {
    constant: coefficient.sign < 0 ? negate(size) : size,
    rational,
    kernel: varying.filter((factor) => !rational.includes(factor)),
  };
}

/** The terms as typed, so that those with unlike denominators are never put over one. */
function typedTerms(expr: Expr, run: Run): Expr[] {
  if (!run.varies(expr)) return [expr];
  if (expr.kind === "add") return expr.terms.flatMap((term) => typedTerms(term, run));
  if (expr.kind === "negate") return typedTerms(expr.operand, run).map(negate);
  if (expr.kind === "divide") return typedTerms(expr.numerator, run).map((term) => divide(term, expr.denominator));
  const sum =
    expr.kind === "multiply" ? expr.factors.find((factor) => factor.kind === "add" && run.varies(factor)) : undefined;
  if (
    expr.kind !== "multiply" ||
    !sum ||
    !someNode(sum, (node) => node.kind === "divide" && run.varies(node.denominator))
  )
    return [expr];
  const others = expr.factors.toSpliced(expr.factors.indexOf(sum), 1);
  return typedTerms(sum, run).map((term) => multiply(...others, term));
}

function groupedBy(summands: readonly Summand[], factorsOf: (summand: Summand) => readonly Factor[]): Summand[][] {
  const groups = new Map<string, Summand[]>();
  for (const summand of summands) {
    const key = keyOf(productOf(factorsOf(summand)));
    append(groups, key, summand);
  }
  return [...groups.values()];
}

/** Multiplied out, with like terms joined. */
export function piecesOf(body: Expr, run: Run): Summand[] {
  const pieces = typedTerms(body, run)
    .flatMap((term) => run.inside.termsOf(term))
    .map((term) => summandOf(term, run));
  return groupedBy(pieces, ({ rational, kernel }) => [...rational, ...kernel])
    .map((alike) => ({
      ...alike[0],
      constant:
        alike.length > 1 ? run.outside.simplify(add(...alike.map(({ constant }) => constant))) : alike[0].constant,
    }))
    .filter(({ constant }) => !isLiteral(constant, Rational.ZERO));
}

/** Pieces that differ only by rational functions of the index. */
export function byKernel(pieces: readonly Summand[]): Summand[][] {
  return groupedBy(pieces, ({ kernel }) => kernel);
}

/** Where the kernel is one sine or cosine whose angle rises by a fixed step, times other factors. */
export function waveIn({ kernel }: Summand, run: Run): { wave: CallNode; step: Expr; others: Factor[] } | undefined {
  const own = kernel.find(({ base }) => base.kind === "call" && (base.name === "sin" || base.name === "cos"));
  if (own?.exponent !== 1 || own.base.kind !== "call") return undefined;
  const [angle] = own.base.args;
  const step = run.inside.simplify(subtract(run.shifted(angle, 1), angle));
  const others = kernel.filter((factor) => factor !== own);
  const isPower = ({ base }: Factor): boolean => base.kind === "power" || (base.kind === "call" && base.name === "exp");
  return run.varies(step) || !others.every(isPower) ? undefined : { wave: own.base, step, others };
}
