// Where hard counterexamples hide. Each strategy only proposes points; a trial judges them.
import { approximately } from "../../enclosure/arithmetic.ts";
import { DOUBLE_BITS } from "../../enclosure/precision.ts";
import { divide, E, multiply, negate, number, PI, power, relation, symbol, ZERO } from "../../expr/build.ts";
import { opposite, relationsIn } from "../../expr/conditions.ts";
import { differentiate } from "../../expr/differentiate.ts";
import { Rational } from "../../expr/rational.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import { simplestNear } from "../sampling/fractions.ts";
import type { Point } from "../sampling/point.ts";
import { isEquation, isIdentity, residualOf } from "../sampling/relations.ts";
import type { Sampler } from "../sampling/sampler.ts";
import { generic, preferring, SMALL, scattered } from "../sampling/wishes.ts";
import type { Workbench } from "../workbench.ts";
import { descend } from "./descent.ts";
import { constantsOf, marksOf } from "./marks.ts";

export type Strategy = (bench: Workbench) => Iterable<Point>;

const MAX_SWEPT_VARIABLES = 6;
const DECADES = [1, 2, 3, 4, 6, 9, 12, 18, 30, 60, 150, 400, 2000];
const TEN = Rational.of(10);

function* wishing(bench: Workbench, values: ReadonlyMap<string, Rational>, round: number): Generator<Point> {
  yield* bench.sampler.points(preferring(bench, values, generic(bench, round)), round);
}

function* rounds(bench: Workbench, sampler: Sampler, count: number): Generator<Point> {
  for (let round = 0; round < count; round++) yield* sampler.points(generic(bench, round), round);
}

/** Each value for each variable in turn, the others being ordinary. */
function* sweeping(bench: Workbench, values: readonly Rational[], names = bench.variables): Generator<Point> {
  let round = 0;
  for (const value of values) {
    for (const name of names.slice(0, MAX_SWEPT_VARIABLES)) {
      if (value.isInteger || !bench.integers.has(name)) yield* wishing(bench, new Map([[name, value]]), round++);
    }
  }
}

function withBothSigns(values: readonly Rational[]): Rational[] {
  return values.flatMap((value) => [value, value.negated()]);
}

function mentions({ goal, context }: Workbench, names: readonly string[]): boolean {
  return [goal, ...context].some((part) => someNode(part, (node) => node.kind === "call" && names.includes(node.name)));
}

function* smallValues(bench: Workbench): Generator<Point> {
  const { variables, random, sampler } = bench;
  const count = Math.min(SMALL.length ** variables.length, bench.isSparing ? 5 : 40);
  const digitOf = (index: number, place: number): number =>
    index < SMALL.length
      ? index
      : variables.length <= 2
        ? Math.floor(index / SMALL.length ** place) % SMALL.length
        : random.below(SMALL.length);
  for (let index = 0; index < count + (variables.length === 2 && !bench.isSparing ? SMALL.length : 0); index++) {
    const values = new Map(
      variables.map((name, place) => [
        name,
        SMALL[index >= count ? (place === 0 ? index - count : 0) : digitOf(index, place)],
      ]),
    );
    yield* wishing(bench, values, index % sampler.planCount);
  }
  if (!bench.isSparing) yield* sweeping(bench, SMALL);
}

function* runsOfIntegers(bench: Workbench): Generator<Point> {
  const values = Array.from({ length: bench.isSparing ? 6 : 48 }, (_, index) =>
    Rational.of(index - 4 * Number(!bench.isSparing)),
  );
  yield* sweeping(
    bench,
    values,
    bench.variables.filter((name) => bench.integers.has(name)),
  );
}

function coordinatesOf(bench: Workbench, point: Point): Map<string, Rational> | undefined {
  const reader = bench.newReader(DOUBLE_BITS);
  return attempt(() => {
    reader.moveTo(point);
    const entries = [...reader.bindings].map(([name, value]): [string, Rational] => {
      const near = approximately(value);
      return [
        name,
        value instanceof Rational
          ? value
          : Number.isFinite(near)
            ? simplestNear(near, 1e-15 * Math.abs(near))
            : Rational.ZERO,
      ];
    });
    return new Map(entries);
  });
}

/** On each mark, and on both sides of it at several distances. */
function* aroundMarks(bench: Workbench): Generator<Point> {
  const { goal, context, variables, isSparing } = bench;
  const offsets = withBothSigns(
    isSparing ? [Rational.of(1, 4)] : [Rational.ONE, ...[-2, -9, -40].map((power) => TEN.pow(power))],
  );
  for (const mark of marksOf(goal, context, variables).slice(0, isSparing ? 4 : undefined)) {
    const names = variables.filter((name) => dependsOn(mark, name));
    const centres = [
      ...rounds(bench, bench.sampler.where(relation(mark, "=", ZERO)), isSparing ? 1 : Math.min(names.length + 1, 3)),
    ];
    // An open border has no points of the context, but its neighbours do.
    if (centres.length === 0) centres.push(...rounds(bench, bench.sampler.only(relation(mark, "=", ZERO)), 2));
    for (const [index, centre] of centres.entries()) {
      yield centre;
      const values = index < 4 ? coordinatesOf(bench, centre) : undefined;
      const name = names[index % names.length];
      const middle = values?.get(name);
      for (const offset of middle ? offsets : [])
        yield* wishing(bench, new Map(values).set(name, offset.plus(middle ?? offset)), 0);
    }
  }
}

function* nearConstants(bench: Workbench): Generator<Point> {
  const constants = constantsOf([bench.goal, ...bench.context]);
  const nearby = constants.flatMap((value) => [
    value,
    value.plus(Rational.ONE),
    value.times(Rational.of(2)),
    value.pow(-1),
  ]);
  yield* sweeping(bench, withBothSigns(nearby).slice(0, Math.ceil(160 / bench.variables.length)));
}

function* atManyScales(bench: Workbench): Generator<Point> {
  const count = bench.isCostly ? 6 : bench.isSparing ? 16 : isIdentity(bench.goal) ? 24 : 240;
  for (let round = 0; round < count; round++) {
    yield* bench.sampler.points(scattered(bench, bench.isCostly ? 1 : [1, 1, 2, 4][round % 4]), round);
  }
}

function* farOut(bench: Workbench): Generator<Point> {
  const sizes = DECADES.flatMap((decades) => [TEN.pow(decades), TEN.pow(-decades)]);
  yield* sweeping(bench, withBothSigns(sizes));
  if (bench.variables.length < 2) return;
  for (const size of withBothSigns(sizes.slice(0, 14))) {
    const values = bench.variables.map((name): [string, Rational] => [
      name,
      size.times(Rational.of(1 + bench.random.below(9))),
    ]);
    yield* wishing(bench, new Map(values), 0);
  }
}

/** Numbers that no fraction reaches: the turns of a wave, e, and sizes that only logarithms notice. */
function* atSpecialNumbers(bench: Workbench): Generator<Point> {
  const angles = [
    [1, 2],
    [1, 1],
    [1, 4],
    [3, 2],
    [1, 3],
    [1, 6],
    [2, 1],
  ].map(([top, bottom]) => divide(multiply(number(top), PI), number(bottom)));
  const towers = [5, 9, 14]
    .flatMap((decades) => [TEN.pow(decades), TEN.pow(decades).negated()])
    .map((exponent) => power(number(10), number(exponent)));
  const values: Expr[] = [
    ...(mentions(bench, ["sin", "cos", "tan", "cot", "sec", "csc"])
      ? [...angles, ...angles.slice(0, 3).map(negate)]
      : []),
    ...(mentions(bench, ["log", "logBase"]) ? [E, ...towers] : []),
  ];
  for (const name of bench.variables.slice(0, MAX_SWEPT_VARIABLES).filter((one) => !bench.integers.has(one))) {
    for (const value of values) yield* rounds(bench, bench.sampler.where(relation(symbol(name), "=", value)), 1);
  }
}

/** The sampler finds the stretches between the goal's own zeros, however thin, and the zeros themselves. */
function* againstTheGoal(bench: Workbench): Generator<Point> {
  if (isIdentity(bench.goal)) return;
  const { goal, sampler, variables } = bench;
  const denial = attempt(() => opposite(goal));
  if (denial) yield* rounds(bench, sampler.where(denial), bench.isSparing ? 2 : Math.min(40, 8 * variables.length));
  for (const comparison of bench.isSparing
    ? []
    : relationsIn(goal).filter(({ operator }) => operator === "<" || operator === ">")) {
    yield* rounds(bench, sampler.where({ ...comparison, operator: "=" }), 2 * variables.length);
  }
}

/** Where the margin of an inequality is stationary in one variable, or in all. */
function* atStationaryPoints(bench: Workbench): Generator<Point> {
  const plan = bench.sampler.planOf(0);
  if (isIdentity(bench.goal) || !plan) return;
  for (const comparison of relationsIn(bench.goal).filter((one) => !isEquation(one))) {
    const flat = (name: string): Condition[] =>
      attempt(() => [relation(differentiate(plan.reduce(residualOf(comparison)), name), "=", ZERO)]) ?? [];
    const names = plan.free.filter((name) => !bench.integers.has(name)).slice(0, MAX_SWEPT_VARIABLES);
    const slopes = names.flatMap(flat);
    for (const slope of slopes) yield* rounds(bench, bench.sampler.where(slope), slopes.length > 1 ? 4 : 1);
    if (slopes.length > 1) yield* rounds(bench, bench.sampler.where(...slopes), 6);
  }
}

function* downhill(bench: Workbench): Generator<Point> {
  if (!isIdentity(bench.goal)) yield* descend(bench);
}

/** Points at which even an identity between smooth functions may fail alone. */
export const PLAIN_STRATEGIES: readonly Strategy[] = [smallValues, runsOfIntegers];

/** Readable points come first. */
export function hardStrategiesFor({ isSparing }: Workbench): readonly Strategy[] {
  if (isSparing) return [aroundMarks, atManyScales, againstTheGoal];
  return [
    aroundMarks,
    againstTheGoal,
    nearConstants,
    atManyScales,
    farOut,
    atSpecialNumbers,
    atStationaryPoints,
    downhill,
  ];
}
