// An independent check of claims, by enclosures at small rational points.
import { enclose } from "../../src/enclosure/enclose.ts";
import { subtract } from "../../src/expr/build.ts";
import { SIGNS_WHERE_TRUE } from "../../src/expr/conditions.ts";
import { expressionsOf } from "../../src/expr/problem.ts";
import { Rational } from "../../src/expr/rational.ts";
import { freeSymbolsOfAll } from "../../src/expr/variables.ts";

export const VALUES = [0, 2, 4, 1, -2, 6, -1, -4, 3, 14, -9].map((halves) => Rational.of(halves, 2));

/** True or false where that is sure, and undefined otherwise. */
export function truthAt(condition, point) {
  if (condition.kind === "logic") {
    const parts = condition.operands.map((operand) => truthAt(operand, point));
    if (parts.includes(undefined)) return undefined;
    return condition.operator === "and" ? parts.every(Boolean) : parts.some(Boolean);
  }
  const { lower, upper, defined } = enclose(subtract(condition.left, condition.right), point);
  if (defined !== "everywhere" || Math.sign(lower) !== Math.sign(upper)) return undefined;
  return SIGNS_WHERE_TRUE[condition.operator].includes(Math.sign(lower));
}

/** A point that surely meets the context and fails the goal, and at which `alongside` is defined. */
export function failsSomewhere(problem, alongside = problem.goal, mostPoints = 22) {
  const names = [...freeSymbolsOfAll([...expressionsOf(problem), alongside])];
  const count = VALUES.length ** names.length;
  for (let index = 0; index < Math.min(count, mostPoints); index++) {
    const scattered = (index * 7919) % count;
    const point = new Map(
      names.map((name, at) => [name, VALUES[Math.floor(scattered / VALUES.length ** at) % VALUES.length]]),
    );
    if (names.some((name) => problem.types.has(name) && !point.get(name).isInteger)) continue;
    const isInside = [...problem.assumptions, ...problem.premises].every((fact) => truthAt(fact, point));
    if (isInside && truthAt(problem.goal, point) === false && truthAt(alongside, point) !== undefined) return point;
  }
  return undefined;
}
