// What the strategies of a hunt share. A strategy only proposes points; a trial judges them.
import { Rational } from "../../expr/rational.ts";
import type { Condition } from "../../expr/tree.ts";
import type { Point } from "../sampling/point.ts";
import { generic, preferring } from "../sampling/wishes.ts";
import type { Workbench } from "../workbench.ts";

export type Strategy = (bench: Workbench) => Iterable<Point>;

export const MAX_SWEPT_VARIABLES = 6;

/** With these values as far as the context allows, and ordinary ones for the other variables. */
export function wishing(bench: Workbench, values: ReadonlyMap<string, Rational>, round: number): Iterable<Point> {
  return bench.sampler.points(preferring(bench, values, generic(bench, round)), round);
}

/** Ordinary points that also meet some further conditions. */
export function* meeting(bench: Workbench, conditions: readonly Condition[], rounds: number): Generator<Point> {
  const sampler = bench.sampler.where(...conditions);
  for (let round = 0; round < rounds; round++) yield* sampler.points(generic(bench, round), round);
}

/** Each value for each variable in turn. */
export function* sweeping(
  bench: Workbench,
  values: readonly Rational[],
  names: readonly string[] = bench.variables,
): Generator<Point> {
  let round = 0;
  for (const value of values) {
    for (const name of names.slice(0, MAX_SWEPT_VARIABLES)) {
      if (value.isInteger || !bench.integers.has(name)) yield* wishing(bench, new Map([[name, value]]), round++);
    }
  }
}

/** Every choice of the values for the names where there are at most `most`, and else that many at random. */
export function choices(
  { random }: Workbench,
  names: readonly string[],
  values: readonly Rational[],
  most: number,
): Map<string, Rational>[] {
  const count = values.length ** names.length;
  const valueAt = (index: number, place: number): Rational =>
    count <= most ? values[Math.floor(index / values.length ** place) % values.length] : random.pick(values);
  return Array.from(
    { length: Math.min(count, most) },
    (_, index) => new Map(names.map((name, place) => [name, valueAt(index, place)])),
  );
}

export function withBothSigns(values: readonly Rational[]): Rational[] {
  return values.flatMap((value) => [value, value.negated()]);
}

export function powerOfTen(exponent: number): Rational {
  return Rational.of(10).pow(exponent);
}
