// A condition's value is 1, 0 or NaN. Its error is 1 where rounding could have changed the answer.
import { isComparison, SIGNS_WHERE_TRUE, withoutTolerance } from "../../../expr/conditions.ts";
import type { CasesNode, LogicNode, RelationNode } from "../../../expr/tree.ts";
import { GaveUp } from "../../../support/errors.ts";
import { NO_VALUE } from "../estimate.ts";
import type { Frame } from "./frame.ts";
import { type Callee, COMPARE, type Step } from "./step.ts";

function comparing(signs: readonly number[]): Callee {
  const [below, equal, above] = [-1, 0, 1].map((sign) => Number(signs.includes(sign)));
  return (left, right) => (left < right ? below : left > right ? above : left === right ? equal : Number.NaN);
}

function lowerMembership({ left, operator, right }: RelationNode, frame: Frame): Step {
  const isWhole = right.kind === "numberSet" && (right.name === "Z" || right.name === "N");
  if (!isWhole || (operator !== "in" && operator !== "notIn")) throw new GaveUp("this relation has no numeric value");
  const least = right.name === "N" ? 0 : Number.NEGATIVE_INFINITY;
  const test = (x: number): number =>
    Number.isNaN(x) ? x : Number((Number.isInteger(x) && x >= least) === (operator === "in"));
  return frame.tape.call(`${operator} ${right.name}`, test, [frame.lower(left)]);
}

export function lowerRelation(node: RelationNode, frame: Frame): Step {
  const { left, operator, right } = withoutTolerance(node);
  if (!isComparison(operator)) return lowerMembership(node, frame);
  return frame.tape.call(
    operator,
    comparing(SIGNS_WHERE_TRUE[operator]),
    [frame.lower(left), frame.lower(right)],
    COMPARE,
  );
}

// One false part settles a conjunction even where another is undefined, and one true part a disjunction.
const CONNECTIVES: Record<LogicNode["operator"], Callee> = {
  and: (left, right) => (left === 0 || right === 0 ? 0 : Math.min(left, right)),
  or: (left, right) => (left === 1 || right === 1 ? 1 : Math.max(left, right)),
};

export function lowerLogic({ operator, operands }: LogicNode, frame: Frame): Step {
  if (operands.length === 0) return frame.tape.constant(operator === "and" ? 1 : 0);
  return operands
    .map((operand) => frame.lower(operand))
    .sort((first, second) => first.level - second.level)
    .reduce((result, operand) => frame.tape.call(operator, CONNECTIVES[operator], [result, operand]));
}

function choose(test: Step, whenTrue: Step, whenFalse: Step, frame: Frame): Step {
  const result = { value: Number.NaN, error: Number.NaN };
  return frame.tape.custom([test, whenTrue, whenFalse], () => {
    if (Number.isNaN(test.value)) return NO_VALUE;
    const taken = test.value === 1 ? whenTrue : whenFalse;
    const jump = test.error >= 1 ? Math.abs(whenTrue.value - whenFalse.value) || 0 : 0;
    result.value = taken.value;
    result.error = taken.error + jump;
    return result;
  });
}

export function lowerCases({ branches }: CasesNode, frame: Frame): Step {
  return branches.reduceRight(
    (otherwise, { value, condition }) =>
      condition ? choose(frame.lower(condition), frame.lower(value), otherwise, frame) : frame.lower(value),
    frame.tape.constant(Number.NaN),
  );
}
