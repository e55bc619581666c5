// Which symbols of a link are vectors or matrices, going by how they are used.
import { literalValue } from "../../expr/build.ts";
import { childrenOf, nodesOf, nodesOfAll } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { isBold } from "../../latex/vocabulary.ts";
import { isArrayOperation } from "../../structures/arrays/expand.ts";

export type ArrayKinds = Map<string, "vector" | "matrix">;

const CAPITAL = /^(?:\\[a-z]+\{)*\\?[A-Z]/;
const IDENTITY = /^(?:I|\\\w+\{I\})(?:_.+)?$/;

function isInverse(expr: Expr): expr is Extract<Expr, { kind: "power" }> {
  return expr.kind === "power" && literalValue(expr.exponent)?.toString() === "-1";
}

/** The symbol of `A`, `-A`, `A^{-1}` or `A^T`. */
function symbolIn(factor: Expr): string | undefined {
  if (factor.kind === "negate" || isInverse(factor) || (factor.kind === "call" && factor.name === "transpose"))
    return symbolIn(childrenOf(factor)[0]);
  return factor.kind === "symbol" && !IDENTITY.test(factor.name) ? factor.name : undefined;
}

class Survey {
  readonly kinds: ArrayKinds = new Map();

  /** Takes an expression that must be an array for one, and so its terms, or the last factor of a product. */
  mark(expr: Expr): void {
    const name = symbolIn(expr);
    if (name) this.kinds.set(name, this.kinds.get(name) ?? (CAPITAL.test(name) ? "matrix" : "vector"));
    else if (expr.kind === "add" || expr.kind === "negate") for (const term of childrenOf(expr)) this.mark(term);
    else if (isInverse(expr)) this.mark(expr.base);
    else if (expr.kind === "multiply" && !expr.factors.some((factor) => this.isArray(factor)))
      this.mark(expr.factors[expr.factors.length - 1]);
  }

  /** A product that opens with a row and closes with a column is a number. */
  isArray(expr: Expr): boolean {
    if (expr.kind === "symbol") return this.kinds.has(expr.name);
    if (expr.kind === "call") return expr.name === "transpose" || expr.name === "cross";
    if (expr.kind === "divide") return this.isArray(expr.numerator);
    if (expr.kind === "multiply")
      return expr.factors.some((factor) => this.isArray(factor)) && !expr.factors.some((factor) => this.isRow(factor));
    return (
      expr.kind === "matrix" ||
      (/^(add|negate|power)$/.test(expr.kind) && childrenOf(expr).some((child) => this.isArray(child)))
    );
  }

  private isRow(expr: Expr): boolean {
    const isColumn = (node: Expr): boolean => node.kind === "symbol" && this.kinds.get(node.name) === "vector";
    return expr.kind === "call" && expr.name === "transpose" && nodesOf(expr).some(isColumn);
  }

  /** What is added to an array, or multiplies a matrix or a row from the right, is an array too. */
  spread(node: Expr): void {
    if (node.kind === "add" && this.isArray(node)) this.mark(node);
    if (node.kind !== "multiply" || !node.factors.some((factor) => this.isArray(factor))) return;
    node.factors.forEach((factor, index) => {
      const before = node.factors[index - 1];
      const isOpen =
        before !== undefined && (this.isRow(before) || this.kinds.get(symbolIn(before) ?? "") === "matrix");
      const isPlain = factor.kind === "add" || symbolIn(factor) !== undefined;
      if ((isOpen && isPlain) || CAPITAL.test(symbolIn(factor) ?? "")) this.mark(factor);
    });
  }
}

/** In a text that speaks of matrices, neighbouring capitals multiply as matrices do. */
export function arrayKindsIn(exprs: readonly Expr[], speaksOfMatrices: boolean): ArrayKinds {
  const survey = new Survey();
  const nodes = nodesOfAll(exprs);
  const isLinearAlgebra = nodes.some(
    (node) => node.kind === "call" && /^(transpose|trace|determinant)$/.test(node.name),
  );
  for (const node of nodes) {
    if (node.kind === "symbol" && isBold(node.name) && !IDENTITY.test(node.name)) {
      survey.kinds.set(
        node.name,
        CAPITAL.test(node.name) && (isLinearAlgebra || speaksOfMatrices) ? "matrix" : "vector",
      );
    }
  }
  for (const node of nodes) {
    if (node.kind === "call" && node.name !== "identity" && isArrayOperation(node))
      for (const arg of node.args) survey.mark(arg);
    const capitals =
      node.kind === "multiply" ? node.factors.filter((factor) => CAPITAL.test(symbolIn(factor) ?? "")) : [];
    if (speaksOfMatrices && capitals.length > 1) for (const factor of capitals) survey.mark(factor);
  }
  if (survey.kinds.size === 0) return survey.kinds;
  for (const node of nodes) if (isInverse(node) && CAPITAL.test(symbolIn(node) ?? "")) survey.mark(node);
  for (const node of [...nodes.toReversed(), ...nodes]) survey.spread(node);
  return survey.kinds;
}
