import { infiniteSign } from "../../../expr/build.ts";
import { isComparison, SIGNS_WHERE_TRUE } from "../../../expr/conditions.ts";
import type { CasesNode, Condition, Expr } from "../../../expr/tree.ts";
import { dependsOn } from "../../../expr/variables.ts";
import { GaveUp } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { minus } from "./arithmetic.ts";
import { NoValue, type Sign } from "./parameters.ts";

/** A place in which each expression has one sign, such as a piece of a range or the last stretch before a limit. */
export interface Place {
  readonly variable?: string;
  readonly algebra: Algebra;
  signOf(expr: Expr): Sign;
}

/** Parts that cannot matter are not looked at. */
export function holdsIn(condition: Condition, place: Place): boolean {
  if (condition.kind === "logic") {
    const holds = (operand: Condition): boolean => holdsIn(operand, place);
    return condition.operator === "and" ? condition.operands.every(holds) : condition.operands.some(holds);
  }
  const { left, operator, right, tolerance } = condition;
  if (!isComparison(operator) || tolerance) throw new GaveUp("a condition is not a comparison");
  const holdsAt = (sign: number): boolean => SIGNS_WHERE_TRUE[operator].includes(sign);
  if (infiniteSign(left) || infiniteSign(right)) return holdsAt(Math.sign(infiniteSign(left) - infiniteSign(right)));
  const difference = minus(left, right);
  if (place.variable && dependsOn(difference, place.variable)) return holdsAt(place.signOf(difference));
  // A constant may settle a weak comparison without having a known sign.
  const { negative, zero, positive } = place.algebra.signsOf(difference);
  const answers = new Set([-1, 0, 1].filter((_, at) => [negative, zero, positive][at]).map(holdsAt));
  return answers.size === 1 ? answers.has(true) : holdsAt(place.signOf(difference));
}

export function branchIn({ branches }: CasesNode, place: Place): Expr {
  const branch = branches.find(({ condition }) => !condition || holdsIn(condition, place));
  if (!branch) throw new NoValue("no case applies");
  return branch.value;
}
