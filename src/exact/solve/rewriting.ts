// The commonest steps of all: the one equation again, after the same thing was done to both its sides.

import { call, relation, square, subtract } from "../../expr/build.ts";
import { isCallOf } from "../../expr/kinds.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Expr, RelationNode } from "../../expr/tree.ts";
import { DIRECTIONS, signed } from "../order/inequality.ts";
import { showEquality } from "./comparison.ts";
import { isEquation, type Tactic } from "./task.ts";

interface Rewriting {
  readonly move: string;
  readonly isLikely: (equation: RelationNode, goal: RelationNode) => boolean;
  /** Any function that has a value everywhere. */
  readonly ofEquation?: (side: Expr) => Expr;
  /** One that is also one to one. */
  readonly ofGoal?: (side: Expr) => Expr;
}

function exp(side: Expr): Expr {
  return call("exp", side);
}

function calls(expr: Expr, name: string): boolean {
  return someNode(expr, (node) => isCallOf(node, name));
}

function loses(name: string): Rewriting["isLikely"] {
  return (before, after) => calls(before, name) && !calls(after, name);
}

const REWRITINGS: readonly Rewriting[] = [
  { move: "take exponentials", isLikely: loses("log"), ofEquation: exp },
  { move: "take logs", isLikely: (equation, goal) => loses("log")(goal, equation), ofGoal: exp },
  { move: "square both sides", isLikely: loses("sqrt"), ofEquation: square },
  { move: "rearrange", isLikely: () => true },
];

function gapOf({ left, right }: RelationNode, apply = (side: Expr): Expr => side): Expr {
  return subtract(apply(left), apply(right));
}

export const asRewritten: Tactic = ({ goal, equations, search, isCase }) => {
  const [equation, ...others] = equations;
  if (!isEquation(goal) || isCase || others.length > 0) return undefined;
  const leadsToGoal = ({ isLikely, ofEquation, ofGoal }: Rewriting): boolean =>
    isLikely(equation, goal) &&
    DIRECTIONS.some((direction) =>
      showEquality(relation(gapOf(goal, ofGoal), "=", signed(direction, gapOf(equation, ofEquation))), search),
    );
  const rewriting = REWRITINGS.find(leadsToGoal);
  return rewriting && { steps: [{ move: rewriting.move, statement: () => goal }] };
};
