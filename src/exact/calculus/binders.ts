// What is known inside each child of a node, beyond what is known at the node itself.

import { infiniteSign, ONE, relation, symbol, ZERO } from "../../expr/build.ts";
import { conjunctsOf, isComparison, opposite, relationsIn } from "../../expr/conditions.ts";
import { distinctTrees } from "../../expr/key.ts";
import { hasOperator } from "../../expr/kinds.ts";
import { boundBy, childrenOf, nodesOf, someNode } from "../../expr/traverse.ts";
import type { CasesNode, Condition, Expr, LimitNode } from "../../expr/tree.ts";
import { dependsOn, freshName, substituteOne } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import type { Algebra } from "../algebra/interface.ts";
import { nearby } from "./derivative.ts";
import { minus } from "./forms/arithmetic.ts";
import { inBasicTerms, isJump } from "./forms/basic-terms.ts";
import { Approach, sidesOf } from "./limits/approach.ts";
import { boundsOn, inOrder } from "./ranges/piece.ts";

/** The same node, with its bound variable renamed if its bounds use that name too. */
export function withOwnVariable(node: Expr): Expr {
  const [variable] = boundBy(node);
  if (!variable || !("body" in node) || node.kind === "derivative" || !dependsOn(node, variable)) return node;
  const fresh = freshName(variable, childrenOf(node));
  return { ...node, variable: fresh, body: substituteOne(node.body, variable, symbol(fresh)) };
}

/** In the end, each moving bound of the integrals and sums inside stays on one side of each fixed one. */
function nearTarget(limit: LimitNode, algebra: Algebra): Algebra {
  const { body, variable, target } = limit;
  const inside = nodesOf(body);
  const rebound = inside.flatMap(boundBy);
  const ends = inside
    .flatMap((node) => ("range" in node && node.range ? [node.range.from, node.range.to] : []))
    .filter((end) => !infiniteSign(end) && !rebound.some((name) => dependsOn(end, name)));
  const approaches = sidesOf(limit).map((each) => new Approach(variable, target, each, algebra));
  const fixed = distinctTrees([ZERO, ONE, ...ends.filter((end) => !dependsOn(end, variable))]);
  const moving = distinctTrees([symbol(variable), ...ends.filter((end) => dependsOn(end, variable))]);
  const facts = moving.flatMap((end) =>
    fixed.flatMap((other) => {
      const gap = inBasicTerms(minus(end, other), variable);
      const signs = approaches.map((approach) => attempt(() => approach.signOf(gap)));
      if (!signs.every(Boolean)) return [];
      return relation(end, new Set(signs).size > 1 ? "!=" : signs[0] === 1 ? ">" : "<", other);
    }),
  );
  const counts = inside.flatMap((node) => (node.kind === "series" && node.range ? [node.range.to] : []));
  const isCount = counts.some((count) => dependsOn(count, variable) && !someNode(count, isJump));
  return algebra.assuming(facts, isCount && infiniteSign(target) > 0 ? [variable] : []);
}

function isPlain(condition: Condition): boolean {
  return !hasOperator(condition) && relationsIn(condition).every(({ operator }) => isComparison(operator));
}

function inBranch({ branches }: CasesNode, child: Expr, algebra: Algebra): Algebra {
  const own = branches.findIndex(({ value }) => value === child);
  if (own < 0 || own !== branches.findLastIndex(({ value }) => value === child)) return algebra;
  const facts = branches.slice(0, own + 1).flatMap(({ condition }, at) => {
    if (!condition || !isPlain(condition)) return [];
    return at === own ? condition : opposite(condition);
  });
  return algebra.assuming(facts);
}

function inBody(node: Expr, algebra: Algebra): Algebra {
  const outside = boundBy(node).reduce((known, name) => known.forgetting(name), algebra);
  switch (node.kind) {
    case "derivative":
      return node.at ? outside : nearby(algebra, node.variable);
    case "integral": {
      if (!node.range) return nearby(algebra, node.variable);
      const range = inOrder(node.range, outside);
      return range ? outside.assuming(boundsOn(node.variable, range, "<")) : outside;
    }
    case "series":
      return outside.assuming(node.range ? boundsOn(node.variable, node.range, "<=") : [], [node.variable]);
    case "extremum":
      return outside.assuming(
        boundsOn(node.variable, node.range, "<="),
        node.over === "integers" ? [node.variable] : [],
      );
    case "limit":
      return nearTarget(node, outside);
    default:
      return outside;
  }
}

export function algebraInside(node: Expr, position: number, algebra: Algebra): Algebra {
  if (node.kind === "cases") return inBranch(node, childrenOf(node)[position], algebra);
  if (node.kind === "set") {
    // Only the conjuncts without operators are assumed, and only the others are rewritten.
    return inBody(node, algebra).assuming(conjunctsOf(node.condition).filter(isPlain));
  }
  return position === 0 ? inBody(node, algebra) : algebra;
}
