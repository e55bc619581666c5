// Strategies that give variables telling values.
import { E, multiply, number, PI, power, relation, symbol } from "../../expr/build.ts";
import { Rational } from "../../expr/rational.ts";
import type { Expr } from "../../expr/tree.ts";
import { freeSymbolsOfAll } from "../../expr/variables.ts";
import { isWave } from "../operators/kinds.ts";
import type { Point } from "../sampling/point.ts";
import { isIdentity } from "../sampling/relations.ts";
import { ALL_NEGATIVE_ROUND, MIXED_ROUND, SMALL, scattered } from "../sampling/wishes.ts";
import type { Workbench } from "../workbench.ts";
import { constantsOf } from "./marks.ts";
import { choices, MAX_SWEPT_VARIABLES, meeting, powerOfTen, sweeping, wishing, withBothSigns } from "./proposals.ts";

const DECADES = [1, 2, 3, 4, 6, 9, 12, 18, 30, 60, 150, 400, 2000];
const SIXTHS_AS_EXPONENTS = [12, 3, 6, 18, -12, 2, 36];
const TWELFTHS_OF_PI = [6, 12, 3, 18, 4, 2, 24, -6, -12, -3];
const DECADES_OF_EXPONENTS = [5, 9, 14];
/** Estimates are trusted only at values within this factor of 1. */
const MODERATE = 2000;
const PAST_ONE_TURN = Rational.of(22, 3);

export function* smallValues(bench: Workbench): Generator<Point> {
  const { variables, isCostly, isSparing } = bench;
  let round = 0;
  for (const value of SMALL) yield* wishing(bench, new Map(variables.map((name) => [name, value])), round++);
  if (isCostly) return;
  for (const values of choices(bench, variables, SMALL, isSparing ? 12 : 125)) yield* wishing(bench, values, round++);
  yield* sweeping(bench, isSparing ? [Rational.ZERO] : SMALL);
}

export function runsOfIntegers(bench: Workbench): Iterable<Point> {
  const [first, length] = bench.isSparing ? [0, 7] : [-4, 48];
  const values = Array.from({ length }, (_, index) => Rational.of(first + index));
  const names = bench.variables.filter((name) => bench.integers.has(name));
  return sweeping(bench, values, names);
}

function exponentOf(node: Expr): Expr[] {
  if (node.kind === "call" && node.name === "root") return [node.args[1]];
  return node.kind === "power" && node.base.kind !== "constant" && node.base.kind !== "number" ? [node.exponent] : [];
}

/** A negative base has powers only at whole exponents, which ordinary points never meet. */
export function* negativeBases(bench: Workbench): Generator<Point> {
  const inExponents = freeSymbolsOfAll(bench.nodes.flatMap(exponentOf));
  const names = bench.variables.filter((name) => inExponents.has(name));
  if (names.length === 0 || bench.isCostly) return;
  const exponents = SIXTHS_AS_EXPONENTS.slice(0, bench.isSparing ? 3 : undefined).map((sixths) =>
    Rational.of(sixths, 6),
  );
  for (const round of [ALL_NEGATIVE_ROUND, MIXED_ROUND, MIXED_ROUND]) {
    for (const values of choices(bench, names, exponents, exponents.length ** 2)) yield* wishing(bench, values, round);
  }
}

export function nearConstants(bench: Workbench): Iterable<Point> {
  const two = Rational.of(2);
  const constants = constantsOf(bench.nodes);
  if (!bench.isSparing) {
    const nearby = constants.flatMap((value) => [value, value.plus(Rational.ONE), value.times(two), value.pow(-1)]);
    return sweeping(bench, withBothSigns(nearby).slice(0, Math.ceil(160 / bench.variables.length)));
  }
  // Ordinary points already lie on both sides of the small constants.
  const sizes = constants.map((value) =>
    (value.abs().compare(Rational.ONE) > 0 ? value : value.pow(-1)).abs().times(two),
  );
  const beyond = sizes.filter((size) => size.toNumber() > 6 && (size.toNumber() <= MODERATE || !bench.isCostly));
  return sweeping(
    bench,
    beyond.slice(0, 2).flatMap((size) => [size, size.negated(), size.pow(-1)]),
  );
}

export function* atManyScales(bench: Workbench): Generator<Point> {
  if (bench.isCostly) yield* sweeping(bench, withBothSigns([PAST_ONE_TURN]));
  // An integral may creep past its bound only where a parameter is large or small.
  if (bench.isCostly && !isIdentity(bench.goal)) yield* sweeping(bench, withBothSigns([powerOfTen(3), powerOfTen(-3)]));
  const count = bench.isCostly ? 6 : bench.isSparing || isIdentity(bench.goal) ? 16 : 240;
  for (let round = 0; round < count; round++) {
    yield* bench.sampler.points(scattered(bench, bench.isCostly ? 1 : [1, 1, 2, 4][round % 4]), round);
  }
}

function thirdsOfDecades(): Rational[] {
  const decades = Array.from({ length: 12 }, (_, exponent) => powerOfTen(exponent + 1));
  return decades.flatMap((decade) => [1, 2, 5].map((digit) => decade.times(Rational.of(digit))));
}

export function* farOut(bench: Workbench): Generator<Point> {
  const sizes = withBothSigns(DECADES.flatMap((decades) => [powerOfTen(decades), powerOfTen(-decades)]));
  yield* sweeping(bench, sizes);
  // One term may overtake another for a decade only, as a high power does an exponential.
  if (!isIdentity(bench.goal) && !bench.isCostly) yield* sweeping(bench, withBothSigns(thirdsOfDecades()));
  for (const size of bench.variables.length > 1 ? sizes.slice(0, sizes.length / 2) : []) {
    const allAlike = bench.variables.map((name): [string, Rational] => [
      name,
      size.times(Rational.of(1 + bench.random.below(9))),
    ]);
    yield* wishing(bench, new Map(allAlike), 0);
  }
}

/** Numbers that no fraction reaches: the turns of a wave, e, and sizes that only logarithms notice. */
export function* atSpecialNumbers(bench: Workbench): Generator<Point> {
  const angles = TWELFTHS_OF_PI.map((twelfths) => multiply(number(Rational.of(twelfths, 12)), PI));
  const towers = withBothSigns(DECADES_OF_EXPONENTS.map(powerOfTen)).map((exponent) =>
    power(number(10), number(exponent)),
  );
  const hasLogarithm = bench.nodes.some((node) => node.kind === "call" && node.name.startsWith("log"));
  const values = [...(bench.nodes.some(isWave) ? angles : []), ...(hasLogarithm ? [E, ...towers] : [])];
  for (const name of bench.variables.slice(0, MAX_SWEPT_VARIABLES).filter((one) => !bench.integers.has(one))) {
    for (const value of values) yield* meeting(bench, [relation(symbol(name), "=", value)], 1);
  }
}
