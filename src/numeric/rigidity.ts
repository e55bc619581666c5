import { literalValue } from "../expr/build.ts";
import { relationsIn } from "../expr/conditions.ts";
import { someNode } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { freeSymbols } from "../expr/variables.ts";
import type { Instance } from "./instances/instance.ts";
import { isEstimated } from "./operators/kinds.ts";
import { isEquation, isIdentity } from "./sampling/relations.ts";

const WITHOUT_BRANCHES: ReadonlySet<string> = new Set(
  "exp sin cos tan cot sec csc sinh cosh tanh coth sech csch erf erfc Phi Gamma Beta factorial digamma".split(" "),
);

function mayBranch(node: Expr): boolean {
  if (node.kind === "power") return !literalValue(node.exponent)?.isInteger && freeSymbols(node.base).size > 0;
  if (node.kind === "call") return !WITHOUT_BRANCHES.has(node.name) && freeSymbols(node).size > 0;
  return node.kind === "cases" || node.kind === "extremum" || isEstimated(node);
}

/** An identity between meromorphic functions cannot hold near one point and fail near another. */
export function isRigid({ goal, context }: Instance): boolean {
  return isIdentity(goal) && !someNode(goal, mayBranch) && !context.flatMap(relationsIn).some(isEquation);
}
