import { symbol } from "../../expr/build.ts";
import { conjunctsOf } from "../../expr/conditions.ts";
import { differenceQuotient, differentiate } from "../../expr/differentiate.ts";
import { nodesOf, someNode } from "../../expr/traverse.ts";
import type { Condition, DerivativeNode, Expr } from "../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../expr/variables.ts";
import { GaveUp } from "../../support/errors.ts";
import type { Algebra } from "../algebra/interface.ts";
import type { Rewrite } from "../rewrite.ts";
import { tidy } from "./forms/arithmetic.ts";
import { inBasicTerms, isJump, varyingParts } from "./forms/basic-terms.ts";
import { guardsOf } from "./forms/guards.ts";

const HIGHEST_ORDER = 24;

function isOpen(fact: Condition): boolean {
  return fact.kind === "relation" && ["<", ">", "!="].includes(fact.operator) && !someNode(fact, isJump);
}

/** What is still known when the variable moves a little. */
export function nearby(algebra: Algebra, variable: string): Algebra {
  const facts = algebra.facts.flatMap(conjunctsOf).filter((fact) => dependsOn(fact, variable));
  if (facts.every(isOpen) && !algebra.isInteger(symbol(variable))) return algebra;
  return algebra.forgetting(variable).assuming(facts.filter(isOpen));
}

/** Whether the rules of differentiation might fail at a point where the expression has a value. */
function mayHaveKink(body: Expr, variable: string, point: Expr, algebra: Algebra): boolean {
  const parts = varyingParts(inBasicTerms(body, variable), variable);
  if (someNode(body, isJump)) return true;
  return parts.some((part) => {
    const guards = part.kind === "call" || part.kind === "power" ? guardsOf(part, variable, algebra) : [];
    return guards.some(
      ({ of, isContinuousAtZero }) => isContinuousAtZero && algebra.signsOf(substituteOne(of, variable, point)).zero,
    );
  });
}

function repeatedly({ body, variable, order }: DerivativeNode, algebra: Algebra): Expr {
  if (order > HIGHEST_ORDER) throw new GaveUp(`a derivative of order above ${HIGHEST_ORDER}`);
  if (someNode(body, ({ kind }) => kind === "derivative")) throw new GaveUp("an inner derivative was not found");
  let result = body;
  for (let done = 0; done < order; done++) {
    // Unsimplified derivatives grow exponentially with the order.
    result = differentiate(done > 1 ? tidy(result, algebra) : result, variable);
    algebra.budget.spend(nodesOf(result).length);
  }
  return result;
}

/**
 * The rules say nothing at a kink, where a derivative may yet exist. They suffice if `followsFromNearby`: the claim
 * holds at a value of that symbol when it holds all around it, as an equation between continuous sides does.
 */
export function evaluateDerivative(
  node: DerivativeNode,
  followsFromNearby: (name: string) => boolean,
  algebra: Algebra,
): Rewrite {
  const { body, variable, order, at } = node;
  const point = at ?? symbol(variable);
  const isGeneric = point.kind === "symbol" && followsFromNearby(point.name) && !algebra.isInteger(point);
  if (!isGeneric && mayHaveKink(body, variable, point, algebra)) {
    if (order > 1) throw new GaveUp("a higher derivative at a kink");
    return { expr: differenceQuotient(node.body, node.variable, node.at), move: "write the derivative as a limit" };
  }
  const result = repeatedly(node, at ? algebra.forgetting(variable) : nearby(algebra, variable));
  return { expr: at ? substituteOne(result, variable, at) : result, move: "differentiate" };
}
