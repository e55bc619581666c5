import { Rational } from "../../../expr/rational.ts";
import type { Field } from "../form/field.ts";
import { NEGATIVE, NULL, POSITIVE, type SignSet } from "../form/sign-set.ts";
import { coefficientsOf } from "../ring/polynomial.ts";
import { type Atom, constant, exponentOf, holds, negated, rationalOf, type Term } from "../ring/term.ts";
import type { Bound, Probe } from "./probe.ts";

/** `slope * atom + rest` is positive, or not negative. */
interface LinearFact {
  readonly slope: Term;
  readonly rest: Term;
  readonly isStrict: boolean;
}

export function linearFacts(probe: Probe, atom: Atom): LinearFact[] {
  const facts: LinearFact[] = [];
  for (const { polynomial, isStrict } of probe.inequalities) {
    const parts = polynomial.some((term) => exponentOf(term.powers, atom).sign !== 0)
      ? coefficientsOf(polynomial, atom)
      : undefined;
    // A bound that holds its own atom, as under a root, only leads in circles.
    if (parts?.length !== 2 || parts.some((part) => part.some((term) => holds(term, atom)))) continue;
    const [rest, slope] = parts.map((part) => probe.context.field.fromPolynomial(part));
    facts.push({ slope, rest, isStrict });
  }
  return facts;
}

export function boundsFrom(probe: Probe, facts: readonly LinearFact[]): Bound[] {
  return facts.flatMap(({ slope, rest, isStrict }): Bound[] => {
    const signs = probe.signs(slope);
    if (signs !== POSITIVE && signs !== NEGATIVE) return [];
    return [{ side: signs === POSITIVE ? 1 : -1, value: negated(probe.context.field.over(rest, slope)), isStrict }];
  });
}

/** The bounds at 0 that signs give. An integer that is not 0 is at least 1 away. */
export function boundsAtZero(signs: SignSet, isInteger: boolean): Bound[] {
  const isStrict = !(signs & NULL);
  const sides = [...(signs & NEGATIVE ? [] : [1 as const]), ...(signs & POSITIVE ? [] : [-1 as const])];
  return sides.map((side) => ({
    side,
    value: constant(isStrict && isInteger ? side : 0),
    isStrict: isStrict && !isInteger,
  }));
}

/** Of the rational bounds on each side only the tightest is kept, and it comes first. */
export function withoutSlackBounds(bounds: readonly Bound[]): Bound[] {
  const rational = bounds.filter((bound) => rationalOf(bound.value));
  const tightest = [1, -1].flatMap((side) =>
    rational
      .filter((bound) => bound.side === side)
      .sort(
        (a, b) => side * b.value.coefficient.compare(a.value.coefficient) || Number(b.isStrict) - Number(a.isStrict),
      )
      .slice(0, 1),
  );
  return [...tightest, ...bounds.filter((bound) => !rationalOf(bound.value))];
}

/** The means of bounds on one side in which all that varies cancels, as it does for `x >= y` and `x >= -y`. */
export function meansOf(field: Field, bounds: readonly Bound[]): Bound[] {
  return bounds.flatMap((first, at) =>
    bounds.slice(at + 1).flatMap((second) => {
      const total = first.side === second.side ? rationalOf(field.plus(first.value, second.value)) : undefined;
      return total
        ? [
            {
              side: first.side,
              value: constant(total.times(Rational.HALF)),
              isStrict: first.isStrict || second.isStrict,
            },
          ]
        : [];
    }),
  );
}
