// A printed result may be off by one in its last place because its printed operands were rounded.
import { add, call, number, relation, subtract } from "../expr/build.ts";
import type { Problem } from "../expr/problem.ts";
import { Rational } from "../expr/rational.ts";
import { nodesOf, rewriteUp } from "../expr/traverse.ts";
import type { Expr, NumberNode } from "../expr/tree.ts";
import { contains } from "../support/source.ts";

const LEAST_DIGITS = 4;
const MOST_OPERANDS = 24;

function lastPlace({ decimals = 0 }: NumberNode): Rational {
  return Rational.of(10).pow(-decimals);
}

function isRoundedOperand(node: Expr, claim: Expr): node is NumberNode {
  // A decimal in a definition stands outside the claim, and is exact.
  if (node.kind !== "number" || !node.decimals || !node.span || !claim.span || !contains(claim.span, node.span))
    return false;
  return node.value.over(lastPlace(node)).toString().length >= LEAST_DIGITS;
}

/** The claim that the gap is one last place at most, and within what the operands' rounding can move. */
export function allowingForOperands(problem: Problem): Problem | undefined {
  const { goal } = problem;
  if (goal.kind !== "relation" || !goal.tolerance) return undefined;
  const isResult = (side: Expr): boolean => (side.kind === "negate" ? side.operand : side).kind === "number";
  const computed = isResult(goal.right) ? goal.left : goal.right;
  const operands = isResult(computed) ? [] : nodesOf(computed).filter((node) => isRoundedOperand(node, goal));
  if (operands.length === 0 || operands.length > MOST_OPERANDS) return undefined;
  const shifts = operands.map((operand) => {
    const moved = number(operand.value.plus(lastPlace(operand).times(Rational.HALF)));
    return call(
      "abs",
      subtract(
        rewriteUp(computed, (node) => (node === operand ? moved : node)),
        computed,
      ),
    );
  });
  const allowed = call("min", add(number(goal.tolerance), ...shifts), number(goal.tolerance.times(Rational.of(3))));
  return { ...problem, goal: relation(call("abs", subtract(goal.left, goal.right)), "<=", allowed) };
}
