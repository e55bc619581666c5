// Values for one variable that may meet some inequalities, when the value that was wished for does not.
import type { Value } from "../../enclosure/arithmetic.ts";
import { toRational } from "../../enclosure/dyadic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { divide, negate } from "../../expr/build.ts";
import { relationsIn } from "../../expr/conditions.ts";
import { Rational } from "../../expr/rational.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import { edgesOf } from "../evaluate/zeros/landmarks.ts";
import { coefficientsOf } from "../evaluate/zeros/polynomial.ts";
import type { Host } from "../operators/host.ts";
import { simplestBetween, simplestNear } from "./fractions.ts";
import type { Random } from "./random.ts";
import { residualOf } from "./relations.ts";
import type { ZeroFinder } from "./zeros.ts";

/** An expression at whose zeros a condition may change, with its only zero where it is linear. */
interface Border {
  readonly expr: Expr;
  readonly zero?: Expr;
}

export function bordersOf(conditions: readonly Condition[], name: string): Border[] {
  const residuals = conditions.flatMap(relationsIn).map(residualOf);
  return residuals
    .flatMap((residual) => (dependsOn(residual, name) ? [residual, ...edgesOf(residual, name)] : []))
    .map((expr) => {
      const coefficients = coefficientsOf(expr, name);
      return { expr, zero: coefficients?.length === 2 ? divide(negate(coefficients[0]), coefficients[1]) : undefined };
    });
}

function asFraction(value: Value): Rational {
  return value instanceof Rational ? value : toRational(value.lower);
}

/** Ascending, and exact where a border is linear with rational coefficients. */
export function cutsOf(
  host: Host,
  finder: ZeroFinder,
  borders: readonly Border[],
  name: string,
  bindings: Bindings,
): Rational[] {
  const cuts = borders.flatMap(({ expr, zero }) =>
    zero
      ? (attempt(() => asFraction(host.value(zero, bindings))) ?? [])
      : finder.zerosOf(expr, name, bindings).map((x) => simplestNear(x, 1e-14 * Math.abs(x))),
  );
  cuts.sort((first, second) => first.compare(second));
  return cuts.filter((cut, index) => index === 0 || !cut.equals(cuts[index - 1]));
}

/** A simple fraction near a random place between two others. */
function inside(low: Rational, high: Rational, random: Random): Rational {
  const step = high.minus(low).over(Rational.of(64));
  const start = low.plus(step.times(Rational.of(1 + random.below(60))));
  return simplestBetween(start, start.plus(step).plus(step));
}

/** One value in each stretch between the cuts, in random order, and then the cuts themselves. */
export function* valuesAround(
  cuts: readonly Rational[],
  wished: Rational,
  isInteger: boolean,
  random: Random,
): Generator<Rational> {
  if (cuts.length === 0) return;
  const distance = wished.sign === 0 ? Rational.ONE : wished.abs();
  for (const stretch of random.shuffled([...cuts.keys(), cuts.length])) {
    const [low, high] = [cuts[stretch - 1], cuts[stretch]];
    const beyond = (): Rational =>
      low ? Rational.of(low.floor()).plus(distance) : Rational.of(-high.negated().floor()).minus(distance);
    const value = low && high ? inside(low, high, random) : beyond();
    const isPast = !(low && value.compare(low) <= 0) && !(high && value.compare(high) >= 0);
    const within = isPast ? value : value.plus(Rational.of(low ? 1 : -1));
    if (isInteger) yield Rational.of(within.floor() + 1n - BigInt(random.below(2)));
    yield isInteger ? Rational.of(within.floor()) : within;
  }
  for (const cut of random.shuffled(cuts)) {
    yield isInteger ? Rational.of(cut.floor()) : cut;
    if (isInteger) yield Rational.of(cut.floor() + 1n);
  }
}
