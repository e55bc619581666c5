// Inequalities that follow from the sign of a derivative.

import { divide, multiply, relation, subtract, symbol } from "../../expr/build.ts";
import { differentiate } from "../../expr/differentiate.ts";
import { functionNamed } from "../../expr/functions/table.ts";
import { isCallOf } from "../../expr/kinds.ts";
import { nodesOf, someNode } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, freeSymbolsOfAll, substituteOne } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import { inBasicTerms } from "../calculus/forms/basic-terms.ts";
import { isContinuousAt } from "../calculus/forms/guards.ts";
import type { Step } from "../proof.ts";
import { boundsOn, eliminating, type Interval, intervalsWithin, membership } from "./bounds.ts";
import { type Course, courseOf, type Stretch } from "./course.ts";
import { type Inequality, negationOf, nonNegative, positive, signed, stepTo } from "./inequality.ts";
import { likelyZeros } from "./roots.ts";
import { firstResult, type Method, type Search } from "./search.ts";
import { kernelsOf, varies } from "./terms.ts";

/** A goal seen as a function of one symbol, which the facts keep within an interval. */
interface View {
  readonly goal: Inequality;
  readonly name: string;
  readonly interval: Interval;
  readonly search: Search;
  /** Knows nothing of the symbol. */
  readonly outside: Search;
}

const MOST_TURNING_POINTS = 3;

const SIMPLER_WHEN_DIFFERENTIATED = ["log", "arctan", "arcsin", "erf", "Phi"];

/** Where the symbol is at the point, if the facts allow it to be. */
function holdsAt(point: Expr, { goal, name, search, outside }: View): boolean {
  if (search.glance.shows(relation(symbol(name), "!=", point))) return true;
  const facts = search.algebra.facts.filter((fact) => dependsOn(fact, name));
  const there = outside.assuming(...facts.map((fact) => substituteOne(fact, name, point)));
  return attempt(() => there.show({ ...goal, expr: substituteOne(goal.expr, name, point) })) !== undefined;
}

/** The far end of a stretch is as good as its inside, where the function does not jump there. */
function reaches(point: Expr, stretch: Stretch, course: Course, { goal, name, outside }: View): boolean {
  const { from, to } = stretch;
  if (course === "concave" || point !== (course > 0 ? to : from)) return false;
  if (from && to && !outside.glance.show(positive(subtract(to, from)))) return false;
  return isContinuousAt(inBasicTerms(goal.expr, name), name, point, outside.algebra);
}

/** The courses on the stretches into which the turning points cut the interval, where the goal holds on it all. */
function coursesBetween(turns: readonly Expr[], view: View): Course[] | undefined {
  const { lower, upper } = view.interval;
  const ends = [lower?.value, ...turns, upper?.value];
  const stretches = ends.slice(1).map((to, at) => ({ from: ends[at], to }));
  const courses: Course[] = [];
  for (const stretch of stretches) {
    const course = courseOf(view.goal, view.name, stretch, view.outside);
    if (!course) return undefined;
    courses.push(course);
  }
  const closedEnds = [lower, upper].flatMap((bound) => (bound?.strict === false ? bound.value : []));
  const isCovered = (point: Expr): boolean =>
    stretches.some((stretch, at) => reaches(point, stretch, courses[at], view)) || holdsAt(point, view);
  return [...turns, ...closedEnds].every(isCovered) ? courses : undefined;
}

function turningPoints(slope: Expr, { name, interval, search, outside }: View): Expr[] {
  const isBeyond = (point: Expr): boolean =>
    membership(point, interval).some(({ expr }) => outside.glance.show(negationOf(positive(expr))));
  return likelyZeros(slope, name, search)
    .filter((point) => !dependsOn(point, name) && outside.glance.defines(point) && !isBeyond(point))
    .slice(0, MOST_TURNING_POINTS);
}

function showInView(view: View): Step[] | undefined {
  const { goal, name, search, outside } = view;
  const slope = attempt(() => differentiate(goal.expr, name));
  if (!slope) return undefined;
  const stepsFor = (rising: Expr, move: string): Step[] => [
    stepTo("differentiate", nonNegative(rising), search.algebra),
    stepTo(move, goal, search.algebra),
  ];
  const [course] = coursesBetween([], view) ?? [];
  if (course === "concave") return [stepTo("use concavity between the ends of the range", goal, search.algebra)];
  if (course) return stepsFor(signed(course, slope), "compare with the end of the range");

  const turns = turningPoints(slope, view);
  const inOrder = turns.toSorted((first, second) => outside.glance.signOf(subtract(first, second))?.direction ?? 0);
  return firstResult([...turns.map((turn) => [turn]), ...(turns.length > 1 ? [inOrder] : [])], (points) => {
    const courses = coursesBetween(points, view);
    if (!courses) return undefined;
    const isValley = courses.length === 2 && courses[0] === -1 && courses[1] === 1;
    return isValley
      ? stepsFor(multiply(subtract(symbol(name), points[0]), slope), "compare with the minimum")
      : [stepTo("follow the derivative's sign between its zeros", goal, search.algebra)];
  });
}

/** The goal divided through, where that leaves a logarithm or the like alone for the derivative to remove. */
function isolated(goal: Inequality, name: string, search: Search): Inequality | undefined {
  const kernels = kernelsOf(goal.expr).filter((kernel) => isCallOf(kernel, ...SIMPLER_WHEN_DIFFERENTIATED));
  return firstResult(kernels, (kernel) => {
    const weight = dependsOn(kernel, name) ? search.algebra.coefficientsIn(goal.expr, kernel)?.at(-1) : undefined;
    const sign = weight && dependsOn(weight, name) ? search.glance.signOf(weight) : undefined;
    return weight && sign?.strict ? { ...goal, expr: divide(goal.expr, signed(sign.direction, weight)) } : undefined;
  });
}

/** Those inside functions, first the one in the fewest places, whose derivative is the simplest. */
function curvedSymbols(expr: Expr): string[] {
  const inKernels = kernelsOf(expr).flatMap((kernel) => (kernel.kind === "symbol" ? [] : nodesOf(kernel)));
  const countOf = (name: string): number =>
    inKernels.filter((node) => node.kind === "symbol" && node.name === name).length;
  const inGamma = freeSymbolsOfAll(inKernels.filter((node) => isCallOf(node, "Gamma", "factorial")));
  const curved = [...freeSymbols(expr)].filter((name) => countOf(name) > 0 && !inGamma.has(name));
  return curved.sort((first, second) => countOf(first) - countOf(second));
}

export const byMonotonicity: Method = (goal, search) =>
  firstResult(curvedSymbols(goal.expr).slice(0, search.depth), (name) => {
    const bounds = boundsOn(symbol(name), search);
    const outside = eliminating(name, bounds, search).shallower;
    const forms = [isolated(goal, name, search) ?? [], goal].flat();
    return firstResult(forms, (form) =>
      firstResult(intervalsWithin(bounds), (interval) => showInView({ goal: form, name, interval, search, outside })),
    );
  });

/** The normal form spells out functions such as `cosh` and `Phi`, whose own derivatives are far simpler. */
export const byMonotonicityAsWritten: Method = (goal, search) => {
  const isSpeltOut = (node: Expr): boolean =>
    node.kind === "call" && functionNamed(node.name).reduced !== undefined && varies(node);
  return someNode(goal.expr, isSpeltOut) ? byMonotonicity(goal, search) : undefined;
};
