// What one link of a declared formula states, given the links around it.
import { anyOf, relation } from "../expr/build.ts";
import { someNode } from "../expr/traverse.ts";
import type { Condition, Expr, RelationNode } from "../expr/tree.ts";
import { dependsOn, isAntiderivative } from "../expr/variables.ts";
import { integratedIn, type Link, relationOf } from "./link.ts";

const CONSTANT_OF_INTEGRATION = /^[CcK](?:_.+|')?$/;

/** A link after "for", "if" or "where". */
export function isProviso({ chain }: Link): boolean {
  return chain.joint === "proviso";
}

function hasAddedConstant(side: Expr): boolean {
  return (
    side.kind === "add" && side.terms.some((term) => term.kind === "symbol" && CONSTANT_OF_INTEGRATION.test(term.name))
  );
}

/** In `\int f dx = F + C = G + C`, the last two sides are still antiderivatives, and are compared by their slopes. */
function upToConstant(link: Link): RelationNode {
  const stated = relationOf(link);
  const sides = [stated.left, stated.right];
  if (stated.operator !== "=" || !hasAddedConstant(stated.right)) return stated;
  if (sides.some((side) => someNode(side, isAntiderivative))) return stated;
  const variables = integratedIn(link.chain);
  const [variable, ...others] = [...variables].filter((name) => sides.some((side) => dependsOn(side, name)));
  if (!variable || others.length > 0 || !sides.every((side) => dependsOn(side, variable))) return stated;
  const [left, right] = sides.map((body): Expr => ({ kind: "derivative", body, variable, order: 1 }));
  return { ...relation(left, "=", right), span: stated.span };
}

/** The links that "or" joins with the one at `index`. */
function alternativesAt(links: readonly Link[], index: number): readonly Link[] {
  const isOr = (position: number): boolean => links[position]?.chain.joint === "or" && position > 0;
  let [first, last] = [index, index];
  while (isOr(first)) first--;
  while (isOr(last + 1)) last++;
  const joined = links.slice(first, last + 1);
  return joined.every(({ chain }) => chain.signs.length === 1) ? joined : [links[index]];
}

/** The claim, and the conditions that its formula puts on it. */
export function statementAt(
  links: readonly Link[],
  index: number,
): readonly [claim: Condition, ...provisos: Condition[]] {
  const link = links[index];
  if (isProviso(link)) return [relationOf(link)];
  const alternatives = alternativesAt(links, index);
  const claim =
    alternatives.length > 1 ? { ...anyOf(alternatives.map(relationOf)), span: link.span } : upToConstant(link);
  return [claim, ...links.filter((other) => other.row === link.row && isProviso(other)).map(relationOf)];
}
