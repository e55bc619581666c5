import { add, call, multiply, ONE, relation, square, subtract, symbol } from "../../expr/build.ts";
import { relationsIn } from "../../expr/conditions.ts";
import { distinctTrees } from "../../expr/key.ts";
import { isCallOf } from "../../expr/kinds.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, freshName } from "../../expr/variables.ts";
import { conditionOf, signed } from "../order/inequality.ts";
import type { Search } from "../order/search.ts";
import { kernelsOf, multipleOf, replacePart, varies } from "../order/terms.ts";
import { isEquation, knowing, type Tactic, tidyCondition } from "./task.ts";

const MOST_MULTIPLE = 4n;

type Point = readonly [cosine: Expr, sine: Expr];

function anglesIn(condition: Condition): Expr[] {
  const kernels = relationsIn(condition).flatMap(({ left, right }) => [left, right].flatMap(kernelsOf));
  return kernels.flatMap((kernel) => (isCallOf(kernel, "sin", "cos") && varies(kernel) ? kernel.args : []));
}

function pointAt(angle: Expr): Point {
  return [call("cos", angle), call("sin", angle)];
}

/** At a multiple of the point's angle. */
function turned([cosine, sine]: Point, times: bigint): Point {
  if (times === 1n) return [cosine, sine];
  const [x, y] = turned([cosine, sine], times - 1n);
  return [subtract(multiply(x, cosine), multiply(y, sine)), add(multiply(y, cosine), multiply(x, sine))];
}

/** With the sine and cosine of each small multiple of `unit` written in the coordinates of `point`. */
function atPoint(condition: Condition, unit: Expr, point: Point, { algebra }: Search): Condition {
  return anglesIn(condition).reduce<Condition>((sofar, angle) => {
    const times = multipleOf(angle, unit, algebra);
    if (!times?.isInteger || times.sign <= 0 || times.numerator > MOST_MULTIPLE) return sofar;
    const values = turned(point, times.numerator);
    return pointAt(angle).reduce<Condition>((result, wave, at) => replacePart(result, wave, values[at]), sofar);
  }, condition);
}

/** An angle that stands only in its sine and cosine is a point of the unit circle, and the problem is polynomial. */
export const onCircle: Tactic = (task, show) => {
  const { goal, equations, search } = task;
  if (isEquation(goal) && equations.length === 0) return undefined;
  const conditions = [goal, ...equations].map((condition) => tidyCondition(condition, search));
  const angles = distinctTrees(conditions.flatMap(anglesIn));
  const unit = angles.find((each) =>
    angles.every((angle) => multipleOf(angle, each, search.algebra)?.isInteger ?? true),
  );
  if (!unit) return undefined;
  const fresh = (name: string): Expr => symbol(freshName(name, [...conditions, ...search.algebra.facts]));
  const point: Point = [fresh("{c}"), fresh("{s}")];
  const [newGoal, ...newEquations] = conditions.map((condition) => atPoint(condition, unit, point, search));
  if ([...freeSymbols(unit)].every((name) => dependsOn(newGoal, name))) return undefined;

  const signs = pointAt(unit).flatMap((wave, at) => {
    const sign = search.glance.signOf(wave);
    return sign ? conditionOf({ expr: signed(sign.direction, point[at]), strict: sign.strict }) : [];
  });
  const facts = search.algebra.facts
    .filter((fact) => anglesIn(fact).length > 0)
    .map((fact) => atPoint(tidyCondition(fact, search), unit, point, search));
  const circle = relation(add(...point.map(square)), "=", ONE);
  const argument = show({
    ...knowing({ ...task, equations: [] }, [...newEquations, circle, ...signs, ...facts]),
    goal: newGoal,
  });
  return argument && { ...argument, steps: [{ move: "use $\\sin^2 + \\cos^2 = 1$", statement: () => goal }] };
};
