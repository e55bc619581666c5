// Tactics that trade angles for their sines and cosines.
import {
  add,
  call,
  divide,
  multiply,
  negate,
  ONE,
  PI,
  relation,
  square,
  subtract,
  symbol,
  TWO,
  ZERO,
} from "../../expr/build.ts";
import { distinctTrees } from "../../expr/key.ts";
import { isCallOf } from "../../expr/kinds.ts";
import { childrenOf } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, freeSymbolsOfAll, freshName } from "../../expr/variables.ts";
import type { Algebra } from "../algebra/interface.ts";
import { conditionOf, signed } from "../order/inequality.ts";
import { isTransparent, multipleOf, replacePart, sharesSymbol, varies } from "../order/terms.ts";
import { isEquation, knowing, type Tactic, tidyCondition } from "./task.ts";

const MOST_MULTIPLE = 4n;
const MOST_UNITS = 3;

type Point = readonly [cosine: Expr, sine: Expr];

/** An angle, and the new symbols for its cosine and sine. */
interface Unit {
  readonly angle: Expr;
  readonly point: Point;
}

/** Not those in a branch, which need not be defined at the point in hand. */
export function anglesIn(expr: Expr): readonly Expr[] {
  if (isCallOf(expr, "sin", "cos")) return varies(expr) ? expr.args : [];
  return isTransparent(expr) && expr.kind !== "cases" ? childrenOf(expr).flatMap(anglesIn) : [];
}

function pointAt(angle: Expr): Point {
  return [call("cos", angle), call("sin", angle)];
}

/** At the sum of the points' angles. */
function composed([x, y]: Point, [cosine, sine]: Point): Point {
  return [subtract(multiply(x, cosine), multiply(y, sine)), add(multiply(y, cosine), multiply(x, sine))];
}

/** Where the angle is a small multiple of one unit. */
function atMultiple(angle: Expr, units: readonly Unit[], algebra: Algebra): Point | undefined {
  for (const { angle: unit, point } of units) {
    const times = multipleOf(angle, unit, algebra);
    if (!times?.isInteger || times.abs().numerator > MOST_MULTIPLE) continue;
    const step: Point = [point[0], signed(times.sign, point[1])];
    return new Array<Point>(times.abs().toNumber()).fill(step).reduce(composed, [ONE, ZERO]);
  }
  return undefined;
}

/** With the sine and cosine of each angle that is made of the units written in their coordinates. */
function inCoordinates(condition: Condition, units: readonly Unit[], algebra: Algebra): Condition {
  const ofTerm = (term: Expr): Point | undefined => (varies(term) ? atMultiple(term, units, algebra) : pointAt(term));
  return distinctTrees(anglesIn(condition)).reduce<Condition>((sofar, angle) => {
    const whole = atMultiple(angle, units, algebra);
    const parts = whole ? [whole] : algebra.termsOf(angle).map(ofTerm);
    if (!parts.every((part) => part !== undefined)) return sofar;
    const values = parts.reduce(composed, [ONE, ZERO]);
    return pointAt(angle).reduce<Condition>((result, wave, at) => replacePart(result, wave, values[at]), sofar);
  }, condition);
}

/** Those of which the others are whole multiples. */
function smallestOf(angles: readonly Expr[], algebra: Algebra): Expr[] {
  const isMultiple = (angle: Expr, unit: Expr): boolean => multipleOf(angle, unit, algebra)?.isInteger === true;
  let units: Expr[] = [];
  for (const angle of angles) {
    if (!units.some((unit) => isMultiple(angle, unit)))
      units = [...units.filter((unit) => !isMultiple(unit, angle)), angle];
  }
  return units;
}

/** The angles themselves, unless their terms are no more. */
function unitAnglesOf(angles: readonly Expr[], algebra: Algebra): Expr[] {
  const whole = smallestOf(angles, algebra);
  if (whole.length < 2) return whole;
  const terms = whole.flatMap((angle) => algebra.termsOf(angle)).filter(varies);
  const apart = smallestOf(
    terms.map((term) => (term.kind === "negate" ? term.operand : term)),
    algebra,
  );
  return apart.length <= whole.length ? apart : whole;
}

/** An angle that stands only in its sine and cosine is a point of the unit circle, and the problem is polynomial. */
export const onCircle: Tactic = (task, show) => {
  const { goal, equations, search } = task;
  const { algebra } = search;
  if (isEquation(goal) && equations.length === 0) return undefined;
  const conditions = [goal, ...equations].map((condition) => tidyCondition(condition, search));
  const angles = unitAnglesOf(distinctTrees(conditions.flatMap(anglesIn)), algebra);
  if (angles.length === 0 || angles.length > MOST_UNITS) return undefined;
  const fresh = (name: string): Expr => symbol(freshName(name, [...conditions, ...algebra.facts]));
  const units = angles.map((angle, at): Unit => ({ angle, point: [fresh(`{c_${at}}`), fresh(`{s_${at}}`)] }));
  const [newGoal, ...newEquations] = conditions.map((condition) => inCoordinates(condition, units, algebra));
  if (angles.some((angle) => [...freeSymbols(angle)].every((name) => dependsOn(newGoal, name)))) return undefined;

  const signs = units.flatMap(({ angle, point }) =>
    pointAt(angle).flatMap((wave, at) => {
      const sign = search.glance.signOf(wave);
      return sign ? conditionOf({ expr: signed(sign.direction, point[at]), strict: sign.strict }) : [];
    }),
  );
  const facts = algebra.facts
    .filter((fact) => anglesIn(fact).length > 0)
    .map((fact) => inCoordinates(tidyCondition(fact, search), units, algebra));
  const circles = units.map(({ point }) => relation(add(...point.map(square)), "=", ONE));
  const argument = show({
    ...knowing({ ...task, equations: [] }, [...newEquations, ...circles, ...signs, ...facts]),
    goal: newGoal,
  });
  return argument && { ...argument, steps: [{ move: "use $\\sin^2 + \\cos^2 = 1$", statement: () => goal }] };
};

/** Each wave takes no value twice between these ends. */
const ONE_TO_ONE = [
  { name: "cos", from: ZERO, to: PI, move: "compare cosines" },
  { name: "sin", from: negate(divide(PI, TWO)), to: divide(PI, TWO), move: "compare sines" },
] as const;

/** For an angle of which the equations speak through its sine and cosine. */
export const byEqualWaves: Tactic = (task, show) => {
  const { goal, equations, search } = task;
  if (!isEquation(goal) || goal.left.kind !== "symbol") return undefined;
  if (!sharesSymbol(goal.left, freeSymbolsOfAll(equations.flatMap(anglesIn)))) return undefined;
  const sides = [goal.left, goal.right];
  const wave = ONE_TO_ONE.find(({ from, to }) =>
    sides.every(
      (side) => search.algebra.shows(relation(side, ">=", from)) && search.algebra.shows(relation(side, "<=", to)),
    ),
  );
  const argument =
    wave && show({ ...task, goal: relation(call(wave.name, goal.left), "=", call(wave.name, goal.right)) });
  return argument && { ...argument, steps: [...argument.steps, { move: wave.move, statement: () => goal }] };
};
