// Rewrites sets, tuples and plus-or-minus into the plain comparisons that both routes take.
import { allOf, anyOf, call, infiniteSign, relation, symbol, ZERO } from "../expr/build.ts";
import { isComparison, opposite } from "../expr/conditions.ts";
import { childrenOf, rewriteUp, someNode } from "../expr/traverse.ts";
import type { Condition, Expr, MeasureNode, NumberSetNode, RelationNode, SetNode } from "../expr/tree.ts";
import { freshName, substitute } from "../expr/variables.ts";
import { attachment } from "../support/attachment.ts";
import { InputError } from "../support/errors.ts";
import { hasDoubleSign, withSign } from "./double-signs.ts";

const NAMED: ReadonlySet<string> = new Set(["symbol", "indexed", "apply", "tuple"]);

function inNumberSet(member: Expr, set: NumberSetNode): Condition {
  if (set.shape.length > 0 && member.kind === "tuple" && set.name === "R") return allOf([]);
  if (set.shape.length > 0 || set.name === "Q")
    throw new InputError("membership of this set can only be assumed", set.span);
  // This says only that the member has a value, and of a real one that it is no vector.
  if (set.name === "R" || set.name === "C")
    return NAMED.has(member.kind) ? allOf([]) : relation(member, set.name === "R" ? "<=" : "=", member);
  const whole = relation(call("floor", member), "=", member);
  return set.name === "N" ? allOf([whole, relation(member, ">=", ZERO)]) : whole;
}

function membership(member: Expr, set: Expr): Condition {
  if (set.kind === "numberSet") return inNumberSet(member, set);
  if (set.kind === "setOperation") {
    const [left, right] = [membership(member, set.left), membership(member, set.right)];
    if (set.operator === "union") return anyOf([left, right]);
    return allOf([left, set.operator === "difference" ? opposite(right) : right]);
  }
  // Only its place after \in tells an open interval from a pair.
  if (set.kind === "tuple" && set.items.length === 2 && member.kind !== "tuple") {
    return lowerCondition(allOf([relation(set.items[0], "<", member), relation(member, "<", set.items[1])]));
  }
  if (set.kind !== "set") throw new InputError("this is not a set that has been defined", set.span);
  const coordinates = member.kind === "tuple" ? member.items : [member];
  if (coordinates.length !== set.variables.length) {
    throw new InputError(`the members of this set have ${set.variables.length} coordinate(s)`, member.span);
  }
  return substitute(set.condition, new Map(set.variables.map((name, index) => [name, coordinates[index]])));
}

const REAL_AXIS: SetNode = {
  kind: "set",
  variables: ["z"],
  condition: relation(call("imaginaryPart", symbol("z")), "=", ZERO),
};

/** Of a complex member, `\in \mathbb{R}` says something. */
export function withRealAxis(condition: Condition, isComplex: (node: Expr) => boolean): Condition {
  const asAxis = (node: Expr): Expr =>
    node.kind === "numberSet" && node.name === "R" && node.shape.length === 0 ? REAL_AXIS : node;
  return rewriteUp(condition, (node) =>
    node.kind === "relation" && !isComparison(node.operator) && someNode(node.left, isComplex)
      ? { ...node, right: rewriteUp(node.right, asAxis) }
      : node,
  );
}

function measureOfOneSet(measure: MeasureNode): Expr {
  const bases = measure.operator === "area" ? ["u", "v"] : ["u"];
  if (measure.set.kind === "set" && measure.set.variables.length === bases.length) return measure;
  const variables = bases.map((base) => freshName(base, [measure.set]));
  const member: Expr = variables.length > 1 ? { kind: "tuple", items: variables.map(symbol) } : symbol(variables[0]);
  return { ...measure, set: { kind: "set", variables, condition: membership(member, measure.set) } };
}

function isTupleOperation(node: Expr): boolean {
  return node.kind !== "relation" && childrenOf(node).some((child) => child.kind === "tuple");
}

/** A tuple that is added, scaled or differentiated is a vector. */
function tupleAsColumn(node: Expr): Expr {
  return node.kind === "tuple" ? { kind: "matrix", rows: node.items.map((item) => [item]), span: node.span } : node;
}

/** A relation between tuples of one length, part by part. */
export function coordinatesOf(link: RelationNode): RelationNode[] | undefined {
  const { left, right } = link;
  if (left.kind !== "tuple" || right.kind !== "tuple" || left.items.length !== right.items.length) return undefined;
  return left.items.map((item, index) => ({
    ...link,
    left: item,
    right: right.items[index],
    part: `entry ${index + 1}`,
  }));
}

function lowerRelation(link: RelationNode): Condition {
  const { operator, left, right } = link;
  if (operator === "in") return membership(left, right);
  if (operator === "notIn") return opposite(membership(left, right));
  if (operator === "approx") throw new InputError("\\approx can be checked only against a printed number", link.span);
  if (!isComparison(operator)) throw new InputError("a distribution can only be assumed", link.span);
  if (hasDoubleSign(link)) {
    const readings = [true, false].map((upper) => lowerRelation(withSign(link, upper)));
    return operator === "!=" ? allOf(readings) : anyOf(readings);
  }
  const parts = coordinatesOf(link)?.map(lowerRelation);
  if (parts) return operator === "!=" ? anyOf(parts) : allOf(parts);
  const isOfMatrix = [left, right].some((side) => side.kind === "matrix");
  if (operator === "=" && (isOfMatrix || someNode(link, isTupleOperation))) return rewriteUp(link, tupleAsColumn);
  if (left.kind === "tuple" || right.kind === "tuple")
    throw new InputError("a tuple can be compared only with one of the same length", link.span);
  // "0 < x < \infty" bounds x on one side only.
  const [lesser, greater] = operator.startsWith("<") ? [left, right] : [right, left];
  const isNoBound =
    (lesser.kind === "symbol" && infiniteSign(greater) > 0) || (greater.kind === "symbol" && infiniteSign(lesser) < 0);
  if (isNoBound && operator !== "=" && operator !== "!=") return allOf([]);
  return link;
}

const NOT_VALUES: ReadonlySet<string> = new Set(["tuple", "set", "setOperation", "numberSet", "distribution"]);

function rejectNonValues(expr: Expr): void {
  if (NOT_VALUES.has(expr.kind))
    throw new InputError("a set, tuple or distribution stands where a number should", expr.span);
  for (const child of childrenOf(expr.kind === "measure" ? expr.set : expr)) rejectNonValues(child);
}

/** A section's assumptions are lowered for each of its claims. */
const alreadyLowered = attachment<Condition, Condition>();

export function lowerCondition(condition: Condition): Condition {
  const known = alreadyLowered.get(condition);
  if (known) return known;
  const lowered = rewriteUp(condition, (node) => {
    if (node.kind === "relation") return lowerRelation(node);
    return node.kind === "measure" ? measureOfOneSet(node) : node;
  });
  rejectNonValues(lowered);
  alreadyLowered.set(condition, lowered);
  return lowered;
}
