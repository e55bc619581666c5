import { add, call, divide, multiply, ONE, relation, square, subtract, symbol } from "../../expr/build.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, freshName } from "../../expr/variables.ts";
import { conditionOf, signed } from "../order/inequality.ts";
import { kernelsOf, replacePart, varies } from "../order/terms.ts";
import { isEquation, knowing, type Tactic, tidyCondition } from "./task.ts";

function anglesIn(condition: Condition): Expr[] {
  if (condition.kind === "logic") return condition.operands.flatMap(anglesIn);
  const kernels = [condition.left, condition.right].flatMap(kernelsOf);
  return kernels.flatMap((kernel) =>
    kernel.kind === "call" && ["sin", "cos"].includes(kernel.name) ? kernel.args : [],
  );
}

const MOST_MULTIPLE = 4;

/** The cosine and sine of a multiple of an angle. */
function turned(cosine: Expr, sine: Expr, times: number): [Expr, Expr] {
  if (times === 1) return [cosine, sine];
  const [x, y] = turned(cosine, sine, times - 1);
  return [subtract(multiply(x, cosine), multiply(y, sine)), add(multiply(y, cosine), multiply(x, sine))];
}

/** An angle that stands only in its sine and cosine is a point of the unit circle, and the problem is polynomial. */
export const onCircle: Tactic = (task, show) => {
  const { goal, equations, search } = task;
  if (isEquation(goal) && equations.length === 0) return undefined;
  const conditions = [goal, ...equations].map((condition) => tidyCondition(condition, search));
  const angles = conditions.flatMap(anglesIn).filter(varies);
  const multiplesOf = (unit: Expr): number[] =>
    angles.map((angle) => search.algebra.rationalValue(divide(angle, unit))?.toNumber() ?? 0);
  const angle = angles.find((unit) => multiplesOf(unit).every(Number.isInteger));
  if (!angle) return undefined;
  const coordinates = ["cos", "sin"].map((name) => ({
    wave: call(name, angle),
    value: symbol(freshName(`{\\${name}}`, [...conditions, ...search.algebra.facts])),
  }));
  const replacements = multiplesOf(angle).flatMap((times, at) => {
    if (times < 1 || times > MOST_MULTIPLE) return [];
    const [cosine, sine] = turned(coordinates[0].value, coordinates[1].value, times);
    return [
      { wave: call("cos", angles[at]), value: cosine },
      { wave: call("sin", angles[at]), value: sine },
    ];
  });
  const onPoint = (condition: Condition): Condition =>
    replacements.reduce((sofar, { wave, value }) => replacePart(sofar, wave, value), condition);
  const [newGoal, ...newEquations] = conditions.map(onPoint);
  if ([...freeSymbols(angle)].every((name) => dependsOn(newGoal, name))) return undefined;

  const signs = coordinates.flatMap(({ wave, value }) => {
    const sign = search.glance.signOf(wave);
    return sign ? conditionOf({ expr: signed(sign.direction, value), strict: sign.strict }) : [];
  });
  const facts = search.algebra.facts
    .map((fact) => onPoint(tidyCondition(fact, search)))
    .filter((fact) => coordinates.some(({ value }) => dependsOn(fact, value.name)));
  const circle = relation(add(...coordinates.map(({ value }) => square(value))), "=", ONE);
  const known = knowing({ ...task, equations: [] }, [...newEquations, circle, ...signs, ...facts]);
  const argument = show({ ...known, goal: newGoal });
  return argument && { ...argument, steps: [{ move: "use $\\sin^2 + \\cos^2 = 1$", statement: () => goal }] };
};
