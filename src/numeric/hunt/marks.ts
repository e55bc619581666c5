// The places that a formula itself singles out.
import { literalValue } from "../../expr/build.ts";
import { relationsIn } from "../../expr/conditions.ts";
import { distinctTrees } from "../../expr/key.ts";
import type { Rational } from "../../expr/rational.ts";
import { childrenOf, nodesOfAll, someNode } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import { edgesOf } from "../evaluate/zeros/landmarks.ts";
import { isEstimated } from "../operators/kinds.ts";
import { residualOf } from "../sampling/relations.ts";

const MAX_CONSTANTS = 12;
const MAX_MARKS = 24;
const MAX_POWER = 400;

function constantValue(node: Expr): Rational | undefined {
  if (node.kind !== "power") return literalValue(node);
  const [base, exponent] = [literalValue(node.base), literalValue(node.exponent)];
  const isShort =
    base?.sign && exponent?.isInteger && Math.abs(exponent.toNumber()) <= MAX_POWER && base.toString().length < 8;
  return isShort ? base.pow(exponent.toNumber()) : undefined;
}

/** The numbers in the formulas, those that take longest to write first. */
export function constantsOf(nodes: readonly Expr[]): Rational[] {
  const values = nodes.flatMap((node) => constantValue(node) ?? []);
  const byText = new Map(values.filter((value) => value.sign !== 0).map((value) => [value.toString(), value]));
  return [...byText]
    .sort(([first], [second]) => second.length - first.length)
    .slice(0, MAX_CONSTANTS)
    .map(([, value]) => value);
}

function usable(marks: readonly Expr[], variables: readonly string[]): Expr[] {
  const isUsable = (mark: Expr): boolean => {
    const names = [...freeSymbols(mark)];
    return names.length > 0 && names.every((name) => variables.includes(name)) && !someNode(mark, isEstimated);
  };
  return distinctTrees(marks.filter(isUsable)).slice(0, MAX_MARKS);
}

function sidesOf(goal: Condition): Expr[] {
  return relationsIn(goal).flatMap(({ left, right }) => [left, right]);
}

/** Expressions whose zeros are kinks, jumps or edges of the domain. */
export function kinksOf(goal: Condition, variables: readonly string[]): Expr[] {
  return usable(
    sidesOf(goal).flatMap((side) => edgesOf(side, ...variables)),
    variables,
  );
}

/** The borders of the context, the kinks, and the sums at whose zeros a peak may stand or a factor vanish. */
export function marksOf(goal: Condition, context: readonly Condition[], variables: readonly string[]): Expr[] {
  const borders = context.flatMap(relationsIn).filter(({ operator }) => operator !== "=");
  const innerSums = nodesOfAll(sidesOf(goal))
    .flatMap((node) =>
      node.kind === "call" || node.kind === "power" || node.kind === "multiply" ? childrenOf(node) : [],
    )
    .filter((node) => node.kind === "add");
  return usable([...kinksOf(goal, variables), ...borders.map(residualOf), ...innerSums], variables);
}
