import { Rational } from "../../../expr/rational.ts";
import type { Context } from "../form/context.ts";
import { UNEXPANDED } from "../form/field.ts";
import { cancelled, expansionOf } from "../form/fractions.ts";
import { NOT_NEGATIVE, within } from "../form/sign-set.ts";
import { atomsOf, coefficientsOf, minus, type Polynomial, plus, timesTerm } from "../ring/polynomial.ts";
import { type Atom, constant, type Power, rationalOf, type Term, without } from "../ring/term.ts";

const MAX_DIFFERENCED_DEGREE = 12;
const INTEGER_ON_INTEGERS: ReadonlySet<string> = new Set(["abs", "min", "max", "Gamma", "binomial"]);

export function isNatural(context: Context, term: Term): boolean {
  return context.isInteger(term) && within(context.signs(term), NOT_NEGATIVE);
}

function isIntegerPower(
  context: Context,
  { atom, exponent }: Power,
  isIntegerSymbol: (name: string) => boolean,
): boolean {
  const { head, args } = atom;
  if (!exponent.isInteger || exponent.sign < 0) return false;
  if (head === "symbol") return isIntegerSymbol(atom.label);
  if (head === "radicand") return atom.label === UNEXPANDED;
  if (head === "floor" || head === "sign") return true;
  if (head === "power")
    return context.isInteger(args[0]) && (atom.fold ? context.isInteger(args[1]) : isNatural(context, args[1]));
  if (head !== "exp") return INTEGER_ON_INTEGERS.has(head) && args.every((arg) => context.isInteger(arg));
  const logarithm = args[0].powers.find(
    (power) => power.atom.head === "log" && power.exponent.equals(Rational.ONE),
  )?.atom;
  return !!logarithm && context.isInteger(logarithm.args[0]) && isNatural(context, without(args[0], logarithm));
}

/** A polynomial takes integers to integers where its differences at 0, in each variable, do. */
function isIntegerValued(context: Context, polynomial: Polynomial): boolean {
  const fractional = polynomial.filter((term) => !term.coefficient.isInteger);
  if (fractional.length < 2) return fractional.length === 0;
  context.field.budget.spend(fractional.length);
  const atom: Atom = atomsOf(fractional)[0];
  const coefficients = coefficientsOf(fractional, atom);
  if (!coefficients || coefficients.length > MAX_DIFFERENCED_DEGREE) return false;
  let values = coefficients.map((_, point) =>
    coefficients.reduceRight((value, part) => (point === 0 ? part : plus(timesTerm(value, constant(point)), part))),
  );
  for (; values.length > 0; values = values.slice(1).map((value, at) => minus(value, values[at]))) {
    if (!isIntegerValued(context, values[0])) return false;
  }
  return true;
}

export function isIntegerTerm(context: Context, term: Term, isIntegerSymbol: (name: string) => boolean): boolean {
  if (term.powers.length === 0) return term.coefficient.isInteger;
  const { field } = context;
  const { polynomial, reciprocal } = expansionOf(field, cancelled(field, term));
  if (!rationalOf(reciprocal)) return false;
  const isIntegerMonomial = (piece: Term): boolean =>
    piece.powers.every((power) => isIntegerPower(context, power, isIntegerSymbol));
  return polynomial.every(isIntegerMonomial) && isIntegerValued(context, polynomial);
}
