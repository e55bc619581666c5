import { isComparison, withoutTolerance } from "../../../expr/conditions.ts";
import { Rational } from "../../../expr/rational.ts";
import type { Condition, RelationNode } from "../../../expr/tree.ts";
import { attempt } from "../../../support/errors.ts";
import type { Context } from "../form/context.ts";
import { canonical, piecesOf } from "../form/fractions.ts";
import { NEGATIVE, NOT_NEGATIVE, NULL, POSITIVE, signsAllowedBy, within } from "../form/sign-set.ts";
import { constant, rationalOf, scaled, type Term, termKey, termOf, ZERO_TERM } from "../ring/term.ts";
import { oddFunction } from "./inverse-trigonometric.ts";

export function sign(context: Context, argument: Term): Term {
  const signs = context.signs(argument);
  if (signs === NULL) return ZERO_TERM;
  if (signs === POSITIVE || signs === NEGATIVE) return constant(signs === POSITIVE ? 1 : -1);
  if (signs & NULL) return oddFunction(context, "sign", argument);
  return context.field.over(argument, context.apply("abs", argument));
}

export function extreme(context: Context, name: "min" | "max", args: readonly Term[]): Term {
  const { field } = context;
  const direction = Rational.of(name === "max" ? 1 : -1);
  const beats = (first: Term, second: Term): boolean =>
    within(context.signs(scaled(field.minus(first, second), direction)), NOT_NEGATIVE);
  let rivals: Term[] = [];
  for (const arg of args) {
    if (!rivals.some((rival) => beats(rival, arg))) rivals = [...rivals.filter((rival) => !beats(arg, rival)), arg];
  }
  if (rivals.length === 1) return rivals[0];
  const sorted = rivals.map((rival) => canonical(field, rival)).sort((a, b) => (termKey(a) < termKey(b) ? -1 : 1));
  return termOf(field.atom(name, sorted));
}

/** The floor, where it is shown to be the same everywhere. */
function constantFloor(context: Context, term: Term): bigint | undefined {
  const { low, high } = context.range(term);
  const middle = low.isInfinite || high.isInfinite ? Rational.ZERO : low.value.plus(high.value).times(Rational.HALF);
  const signsPast = (level: bigint): number => context.signs(context.field.minus(term, constant(level)));
  const guess = middle.floor();
  const fromGuess = signsPast(guess);
  if (fromGuess === NEGATIVE) return signsPast(guess - 1n) & NEGATIVE ? undefined : guess - 1n;
  return !(fromGuess & NEGATIVE) && signsPast(guess + 1n) === NEGATIVE ? guess : undefined;
}

export function floor(context: Context, argument: Term): Term {
  const { field } = context;
  if (context.isInteger(argument)) return argument;
  const whole = piecesOf(field, argument).flatMap((piece) => {
    const value = rationalOf(piece);
    return value ? [constant(value.floor())] : context.isInteger(piece) ? [piece] : [];
  });
  const rest = canonical(field, field.minus(argument, field.sum(whole)));
  const known = constantFloor(context, rest);
  return field.sum([...whole, known === undefined ? termOf(field.atom("floor", [rest])) : constant(known)]);
}

function decideMembership(context: Context, { left, right }: RelationNode): boolean | undefined {
  if (right.kind !== "numberSet" || right.shape.length > 0) return undefined;
  if (right.name === "R" || right.name === "C") return true;
  const value = context.normal(left);
  if (right.name === "Q") return rationalOf(value) || context.isInteger(value) ? true : undefined;
  if (!context.isInteger(value)) return rationalOf(value) ? false : undefined;
  if (right.name === "Z") return true;
  const signs = context.signs(value);
  return signs & NEGATIVE ? (signs === NEGATIVE ? false : undefined) : true;
}

/** Whether the condition holds, where signs settle it. */
export function decide(context: Context, condition: Condition): boolean | undefined {
  if (condition.kind === "logic") {
    const decisive = condition.operator === "or";
    let verdict: boolean | undefined = !decisive;
    for (const operand of condition.operands) {
      // One that has no value leaves the others to settle it.
      const holds = attempt(() => decide(context, operand));
      if (holds === decisive) return decisive;
      if (holds === undefined) verdict = undefined;
    }
    return verdict;
  }
  const { left, operator, right } = withoutTolerance(condition);
  if (operator === "in" || operator === "notIn") {
    const isMember = decideMembership(context, condition);
    return isMember === undefined ? undefined : isMember === (operator === "in");
  }
  if (!isComparison(operator)) return undefined;
  const signs = context.signs(context.field.minus(context.normal(left), context.normal(right)));
  if (within(signs, signsAllowedBy(operator))) return true;
  return signs & signsAllowedBy(operator) ? undefined : false;
}
