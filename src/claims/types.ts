// Assumptions that say what a symbol is, rather than what values it takes.
import { multiply, relation, symbol, TWO } from "../expr/build.ts";
import { conjunctsOf } from "../expr/conditions.ts";
import { sameTree } from "../expr/key.ts";
import type { SymbolType } from "../expr/problem.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { dependsOn } from "../expr/variables.ts";
import { factorOf } from "../latex/grammar/properties.ts";
import { printLatex } from "../latex/print.ts";

/** Of `A \in \mathbb{R}^{3 \times 2}`, `z \in \mathbb{C}` or `X \sim \mathcal{N}(0, 1)`. A rational counts as a real. */
export function declaredType(condition: Condition): { readonly name: string; readonly type?: SymbolType } | undefined {
  if (condition.kind !== "relation" || condition.left.kind !== "symbol") return undefined;
  const { operator, right } = condition;
  const { name } = condition.left;
  if (operator === "distributed" && right.kind === "distribution")
    return { name, type: { kind: "random", distribution: right } };
  if (operator !== "in" || right.kind !== "numberSet") return undefined;
  if (right.shape.length > 0)
    return right.name === "R" ? { name, type: { kind: "array", shape: right.shape } } : undefined;
  if (right.name === "C") return { name, type: { kind: "complex" } };
  return right.name === "Q" ? { name } : undefined;
}

/** Also `x \in \mathbb{R}`, which gives no type but rules out other readings of `x`. */
export function isDeclaration(condition: Condition): boolean {
  const isOfReal =
    condition.kind === "relation" &&
    condition.operator === "in" &&
    condition.left.kind === "symbol" &&
    condition.right.kind === "numberSet" &&
    condition.right.name === "R";
  return isOfReal || declaredType(condition) !== undefined;
}

/** Its conjuncts, with `z \in \mathbb{C} \setminus \{0\}` as a declaration and a condition. */
export function plainPartsOf(condition: Condition): Condition[] {
  return conjunctsOf(condition).flatMap((part) => {
    if (part.kind !== "relation" || part.operator !== "in" || part.right.kind !== "setOperation") return part;
    const { operator, left, right } = part.right;
    if (operator === "union") return part;
    return [
      ...plainPartsOf({ ...part, right: left }),
      ...plainPartsOf({ ...part, operator: operator === "difference" ? "notIn" : "in", right }),
    ];
  });
}

export function rationalBy(condition: Condition): string | undefined {
  const declared = declaredType(condition);
  return declared?.type ? undefined : declared?.name;
}

/** The matrix of `A \succ 0`, which is read as `A = R^\top R`. */
export function definiteBy(condition: Condition): string | undefined {
  if (condition.kind !== "relation" || condition.left.kind !== "symbol" || condition.right.kind !== "multiply")
    return undefined;
  return dependsOn(condition.right, factorOf(condition.left.name)) ? condition.left.name : undefined;
}

/** That `(n - 1)/2` is whole, as `n = 2k + 1`, which both routes can solve for `n`. Adds the type of `k`. */
export function withHalfNamed(condition: Condition, types: Map<string, SymbolType>): Condition {
  const half = wholeBy(condition);
  if (half?.kind !== "divide" || !sameTree(half.denominator, TWO)) return condition;
  const name = `\\left(${printLatex(half)}\\right)`;
  types.set(name, { kind: "integer" });
  return relation(half.numerator, "=", multiply(TWO, symbol(name)));
}

/** What a lowered membership of the integers is about. */
function wholeBy(condition: Condition): Expr | undefined {
  if (condition.kind !== "relation" || condition.operator !== "=") return undefined;
  const { left, right } = condition;
  return left.kind === "call" && left.name === "floor" && sameTree(left.args[0], right) ? right : undefined;
}

export function integerAssumed(condition: Condition): string | undefined {
  const whole = wholeBy(condition);
  return whole?.kind === "symbol" ? whole.name : undefined;
}
