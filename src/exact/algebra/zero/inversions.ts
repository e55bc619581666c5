// Equations that become simpler when an invertible function is applied to both sides.

import { Rational } from "../../../expr/rational.ts";
import type { Context } from "../form/context.ts";
import { hasVariable } from "../form/fractions.ts";
import { isolatedRoot } from "../form/roots.ts";
import { NEGATIVE, POSITIVE, productSigns } from "../form/sign-set.ts";
import { commonMeasure } from "../ring/integers.ts";
import { atomsOf, collectBy, type Polynomial } from "../ring/polynomial.ts";
import {
  type Atom,
  constant,
  monic,
  negated,
  ONE_TERM,
  scaled,
  soleAtom,
  type Term,
  termOf,
  ZERO_TERM,
} from "../ring/term.ts";
import { isInverseAngle, rotationBy } from "../rules/trigonometric.ts";
import { type Move, moveTo, type Tactic, type Trail, type ZeroTest } from "./trail.ts";

function after({ field }: Context, name: string, left: Term, right: Term, test: ZeroTest): Trail | undefined {
  const rest = test(field.minus(left, right));
  return rest && [{ name, sides: () => [left, right] }, ...rest];
}

/** The polynomial scaled so that the chosen terms have coprime whole coefficients. */
function withWholeMultiples(context: Context, polynomial: Polynomial, chosen: Polynomial): Term {
  const unit = commonMeasure(chosen.map((term) => term.coefficient));
  return scaled(context.field.fromPolynomial(polynomial), Rational.ONE.over(unit));
}

export const byCombiningLogarithms: Tactic = (context, polynomial, test) => {
  const logarithms = polynomial.filter((term) => soleAtom(term)?.head === "log");
  // Logarithms of primes and of symbols have no relations among themselves.
  const isPlain = (argument: Term): boolean => !argument.powers.length || soleAtom(argument)?.head === "symbol";
  if (atomsOf(logarithms).every(({ args }) => isPlain(args[0]))) return undefined;
  const product = context.apply("exp", withWholeMultiples(context, polynomial, logarithms));
  const name = "combine logarithms";
  if (!product.powers.some(({ atom }) => atom.head === "abs")) return after(context, name, product, ONE_TERM, test);
  return after(context, `${name} and square`, context.field.raised(product, 2n), ONE_TERM, test);
};

/** For two products of powers, where the bases' logarithms may be related. */
export const byTakingLogarithms: Tactic = (context, polynomial, test) => {
  const isPower = ({ head, args }: Atom): boolean =>
    head === "exp" && hasVariable(args[0], (part) => part.head === "log");
  if (polynomial.length !== 2 || !atomsOf(polynomial).some(isPower)) return undefined;
  const sides = [polynomial[0], negated(polynomial[1])];
  if (!sides.every((side) => context.signs(side) === POSITIVE)) return undefined;
  const [left, right] = sides.map((side) => context.apply("log", side));
  return after(context, "take logarithms", left, right, test);
};

/** An integer is the floor of whatever lies between it and the next. */
export const byBracketingFloor: Tactic = (context, polynomial) => {
  const { field } = context;
  const own = polynomial.findLast((term) => soleAtom(term)?.head === "floor");
  if (!own) return undefined;
  const level = field.minus(monic(own.powers), field.over(field.fromPolynomial(polynomial), constant(own.coefficient)));
  const excess = field.minus(own.powers[0].atom.args[0], level);
  if (
    !context.isInteger(level) ||
    context.signs(excess) & NEGATIVE ||
    context.signs(field.minus(ONE_TERM, excess)) !== POSITIVE
  )
    return undefined;
  return [{ name: "bound the argument between neighbouring integers", sides: () => [monic(own.powers), level] }];
};

const WITHIN_HALF_TURN = {
  wave: "sin",
  value: ZERO_TERM,
  name: "take the sine of the difference, which is less than a half turn",
} as const;
const WITHIN_FULL_TURN = {
  wave: "cos",
  value: ONE_TERM,
  name: "take the cosine of the difference, which is less than a full turn",
} as const;

export const byTakingSines: Tactic = (context, polynomial, test) => {
  const { field } = context;
  const inverses = polynomial.filter((term) => isInverseAngle(soleAtom(term)));
  if (inverses.length === 0) return undefined;
  const angle = withWholeMultiples(context, polynomial, inverses);
  const isWithin = (halfTurns: number): boolean => {
    const limit = scaled(field.pi, Rational.of(halfTurns));
    return [angle, negated(angle)].every((side) => context.signs(field.minus(limit, side)) === POSITIVE);
  };
  if (!isWithin(2)) return undefined;
  const { wave, value, name } = isWithin(1) ? WITHIN_HALF_TURN : WITHIN_FULL_TURN;
  const rest = test(field.minus(rotationBy(context, angle)[wave], value));
  return rest && [{ name, sides: () => [termOf(field.atom(wave, [angle])), value] }, ...rest];
};

/** Logarithms, and angles, that share a coefficient in the other variables are tested on their own. */
export const byComparingLikeTerms: Tactic = (context, polynomial, test) => {
  const hasAngles = atomsOf(polynomial).some(isInverseAngle);
  const isRelated = (atom: Atom): boolean =>
    atom.head === "log" || isInverseAngle(atom) || (hasAngles && atom.head === "pi");
  const rest = polynomial.filter((term) => !term.powers.some(({ atom }) => isRelated(atom)));
  if (rest.length === polynomial.length) return undefined;
  const groups = collectBy(polynomial, (atom) => !isRelated(atom)).flatMap(({ coefficient }) => {
    const logarithmic = coefficient.filter((term) => term.powers.some(({ atom }) => atom.head === "log"));
    return [logarithmic, coefficient.filter((term) => term.powers.length > 0 && !logarithmic.includes(term))];
  });
  const parts = [rest, ...groups].filter((part) => part.length > 0);
  if (parts.length < 2) return undefined;
  const trail: Move[] = [];
  for (const part of parts) {
    const moves = test(context.field.fromPolynomial(part));
    if (!moves) return undefined;
    trail.push(moveTo(context, "compare like terms", part), ...moves);
  }
  return trail;
};

export const byRaisingToPower: Tactic = (context, polynomial, test) => {
  const { field } = context;
  const isolated = isolatedRoot(field, polynomial);
  if (!isolated) return undefined;
  const { first, second, degree } = isolated;
  const name = degree === 2n ? "isolate a root and square" : "isolate a root and raise it to its degree";
  const trail = after(context, name, field.raised(first, degree), field.raised(negated(second), degree), test);
  if (!trail || degree % 2n === 1n) return trail;
  const apart = productSigns(context.signs(first), context.signs(second));
  return apart & POSITIVE && context.signs(field.factored(field.times(first, second))) & POSITIVE ? undefined : trail;
};
