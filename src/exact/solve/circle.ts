import { add, call, ONE, relation, square, symbol } from "../../expr/build.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, freshName } from "../../expr/variables.ts";
import { conditionOf, signed } from "../order/inequality.ts";
import { kernelsOf, replacePart } from "../order/terms.ts";
import { isEquation, knowing, type Tactic, tidyCondition } from "./task.ts";

function anglesIn(condition: Condition): Expr[] {
  if (condition.kind === "logic") return condition.operands.flatMap(anglesIn);
  const kernels = [condition.left, condition.right].flatMap(kernelsOf);
  return kernels.flatMap((kernel) =>
    kernel.kind === "call" && ["sin", "cos"].includes(kernel.name) ? kernel.args : [],
  );
}

/** An angle that stands only in its sine and cosine is a point of the unit circle, and the problem is polynomial. */
export const onCircle: Tactic = (task, show) => {
  const { goal, equations, search } = task;
  if (isEquation(goal) && equations.length === 0) return undefined;
  const conditions = [goal, ...equations].map((condition) => tidyCondition(condition, search));
  const angle = conditions.flatMap(anglesIn).find((each) => freeSymbols(each).size > 0);
  if (!angle) return undefined;
  const coordinates = ["cos", "sin"].map((name) => ({
    wave: call(name, angle),
    value: symbol(freshName(`{\\${name}}`, [...conditions, ...search.algebra.facts])),
  }));
  const onPoint = (condition: Condition): Condition =>
    coordinates.reduce((sofar, { wave, value }) => replacePart(sofar, wave, value), condition);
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
