import { symbol, ZERO } from "../../expr/build.ts";
import { conjunctsOf } from "../../expr/conditions.ts";
import { differenceQuotient, differentiate } from "../../expr/differentiate.ts";
import { domainOf } from "../../expr/domain.ts";
import { nodesOf, someNode } from "../../expr/traverse.ts";
import type { Condition, DerivativeNode, Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, substituteOne } from "../../expr/variables.ts";
import { GaveUp } from "../../support/errors.ts";
import type { Algebra } from "../algebra/interface.ts";
import type { Rewrite } from "../rewrite.ts";
import { minus, plus, tidy } from "./forms/arithmetic.ts";
import { isJump } from "./forms/basic-terms.ts";
import { isIsolated, kinksOf } from "./forms/kinks.ts";
import { knownSign } from "./forms/parameters.ts";
import { linearIn } from "./forms/polynomial.ts";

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

/** Whether the facts leave the symbol room to move, to one side at least, wherever the body has a slope. */
function isFreeToMove(name: string, body: Expr, algebra: Algebra): boolean {
  const around = nearby(algebra, name).assuming(domainOf([body]));
  const walls = algebra.facts.flatMap(conjunctsOf).filter((fact) => dependsOn(fact, name) && !around.shows(fact));
  const rooms = walls.flatMap((wall) => {
    if (wall.kind !== "relation" || (wall.operator !== "<=" && wall.operator !== ">=")) return [];
    const room = wall.operator === "<=" ? minus(wall.right, wall.left) : minus(wall.left, wall.right);
    const side = knownSign(linearIn(room, name, algebra)?.slope ?? ZERO, algebra);
    return side ? [{ room, side }] : [];
  });
  const isPinned = rooms.some((first) =>
    rooms.some((second) => first.side < second.side && algebra.signsOf(plus(first.room, second.room)).zero),
  );
  return !algebra.isInteger(symbol(name)) && rooms.length === walls.length && !isPinned;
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
  const kinks = kinksOf(body, variable, order, algebra)
    .map((kink) => ({ ...kink, of: substituteOne(kink.of, variable, point) }))
    .filter((kink) => kink.algebra.signsOf(kink.of).zero);
  const mayMove = (name: string): boolean =>
    followsFromNearby(name) && isFreeToMove(name, substituteOne(body, variable, point), algebra);
  const maySkipKinks = (name: string): boolean =>
    mayMove(name) &&
    kinks.every((kink) => (kink.isMild && [...freeSymbols(kink.of)].every(mayMove)) || isIsolated(kink, name));
  if (kinks.length > 0 && !(point.kind === "symbol" && maySkipKinks(point.name))) {
    if (order > 1) throw new GaveUp("a higher derivative at a kink");
    return { expr: differenceQuotient(node.body, node.variable, node.at), move: "write the derivative as a limit" };
  }
  const result = repeatedly(node, at ? algebra.forgetting(variable) : nearby(algebra, variable));
  return { expr: at ? substituteOne(result, variable, at) : result, move: "differentiate" };
}
