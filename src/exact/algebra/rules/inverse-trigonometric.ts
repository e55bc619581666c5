import { Rational } from "../../../expr/rational.ts";
import type { Context } from "../form/context.ts";
import { canonical, variablesOf } from "../form/fractions.ts";
import { NEGATIVE, NOT_NEGATIVE, POSITIVE, within } from "../form/sign-set.ts";
import { isConstantTerm, isZeroTerm, negated, rationalOf, scaled, type Term, termOf } from "../ring/term.ts";
import { rotationBy } from "./trigonometric.ts";
import { isWave } from "./trigonometric-forms.ts";

/** Multiples of pi whose sine and tangent have squares with at most one radical. */
const FAMILIAR_TURNS: readonly (readonly [number, number])[] = [
  [1, 4],
  [1, 6],
  [1, 3],
  [1, 2],
  [1, 12],
  [5, 12],
  [1, 10],
  [3, 10],
];
const TURNS_WITH_RATIONAL_SQUARES = 4;

type Inverse = "arcsin" | "arctan";

export function oddFunction({ field }: Context, name: string, argument: Term): Term {
  const value = canonical(field, argument);
  if (isZeroTerm(value)) return value;
  const isTurned = value.coefficient.sign < 0;
  const result = termOf(field.atom(name, [isTurned ? negated(value) : value]));
  return isTurned ? negated(result) : result;
}

/** The angle in the principal range that has the given sine or tangent, where it is `angle` up to symmetry. */
function principalAngle(context: Context, name: Inverse, value: Term, angle: Term): Term | undefined {
  const { field } = context;
  const { cos, sin } = rotationBy(context, angle);
  const scaledValue = name === "arcsin" ? value : field.times(value, cos);
  const sign = [1, -1].find((side) => isZeroTerm(field.minus(scaled(scaledValue, Rational.of(side)), sin)));
  if (!sign || (name === "arctan" && isZeroTerm(cos))) return undefined;
  const halfPi = scaled(field.pi, Rational.HALF);
  for (const turns of [0, 1, -1, 2]) {
    const shifted = field.minus(angle, scaled(field.pi, Rational.of(turns)));
    const isPrincipal = (side: Term): boolean => within(context.signs(field.plus(halfPi, side)), NOT_NEGATIVE);
    if (!isPrincipal(shifted) || !isPrincipal(negated(shifted))) continue;
    return scaled(shifted, Rational.of(name === "arcsin" && turns % 2 !== 0 ? -sign : sign));
  }
  return undefined;
}

function candidateAngles({ field }: Context, value: Term): Term[] {
  const waves = variablesOf(value).filter(isWave);
  if (waves.length > 0) {
    const [angle] = waves[0].args;
    return waves.length <= 2 ? [angle, field.minus(scaled(field.pi, Rational.HALF), angle)] : [];
  }
  if (!isConstantTerm(value) || variablesOf(value).some((atom) => atom.head !== "radicand")) return [];
  const count = value.powers.some(({ atom }) => atom.terms) ? FAMILIAR_TURNS.length : TURNS_WITH_RATIONAL_SQUARES;
  return FAMILIAR_TURNS.slice(0, count).map(([top, bottom]) => scaled(field.pi, Rational.of(top, bottom)));
}

export function inverseAngle(context: Context, name: Inverse, argument: Term): Term {
  const { field } = context;
  const value = canonical(field, argument);
  const mayBeFamiliar = (rationalOf(value)?.abs().numerator ?? 1n) === 1n;
  for (const angle of mayBeFamiliar ? candidateAngles(context, value) : []) {
    const found = principalAngle(context, name, value, angle);
    if (found) return found;
  }
  // Of a tangent and its reciprocal only one is a variable.
  const isReciprocal =
    value.powers.length > 0 ? value.powers[0].exponent.sign < 0 : value.coefficient.abs().compare(Rational.ONE) > 0;
  const signs = name === "arctan" && isReciprocal ? context.signs(value) : NOT_NEGATIVE;
  if (signs !== POSITIVE && signs !== NEGATIVE) return oddFunction(context, name, value);
  const quarterTurn = scaled(field.pi, Rational.of(signs === POSITIVE ? 1 : -1, 2));
  return field.minus(quarterTurn, oddFunction(context, name, field.raised(value, -1n)));
}
