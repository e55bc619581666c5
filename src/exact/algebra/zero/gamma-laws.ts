// The multiplication and reflection formulas of Gamma and its logarithmic derivatives.

import { Rational } from "../../../expr/rational.ts";
import type { Context } from "../form/context.ts";
import { canonical, piecesOf } from "../form/fractions.ts";
import { NULL } from "../form/sign-set.ts";
import { commonMeasure } from "../ring/integers.ts";
import { type Atom, constant, ONE_TERM, rationalOf, scaled, type Term, termOf, ZERO_TERM } from "../ring/term.ts";
import { GAMMA_FAMILY, MAX_SHIFT } from "../rules/gamma.ts";
import { valuesOf } from "./trail.ts";

const MAX_MULTIPLE = 6n;

/** The rational `c` for which `first - c * second` is rational, where neither is. */
function slopeBetween({ field }: Context, first: Term, second: Term): Rational | undefined {
  const varying = (term: Term): Term => field.sum(piecesOf(field, term).filter((piece) => piece.powers.length > 0));
  if (rationalOf(first) || rationalOf(second)) return undefined;
  return rationalOf(canonical(field, field.over(varying(first), varying(second))));
}

function gammaLikeAtoms(atoms: readonly Atom[]): Atom[] {
  return atoms.filter((atom) => atom.head in GAMMA_FAMILY);
}

function byMultiplication(context: Context, { head, args: [argument] }: Atom, count: bigint): Term {
  const parts = Array.from({ length: Number(count) }, (_, step) =>
    context.apply(head, scaled(context.field.plus(argument, constant(step)), Rational.of(1n, count))),
  );
  return GAMMA_FAMILY[head].multiplied(context, parts, argument);
}

/** At `q` with a denominator of 2 times an odd number, both `2q` and `q + 1/2` have odd denominators. */
function byDuplication(context: Context, atom: Atom): Term | undefined {
  const { field } = context;
  const point = rationalOf(atom.args[0]);
  if (!point || point.denominator % 4n !== 2n) return undefined;
  const doubled = constant(point.times(Rational.of(2)));
  const partner = context.apply(atom.head, constant(point.plus(Rational.HALF)));
  const formulaAt = (value: Term): Term => GAMMA_FAMILY[atom.head].multiplied(context, [value, partner], doubled);
  // The formula is linear in the value sought.
  const offset = formulaAt(ZERO_TERM);
  return field.over(field.minus(context.apply(atom.head, doubled), offset), field.minus(formulaAt(ONE_TERM), offset));
}

export function commonMultiples(context: Context, atoms: readonly Atom[]): Map<Atom, Term> {
  const members = gammaLikeAtoms(atoms);
  return valuesOf(members, (atom) => {
    const alike = members.filter((other) => other.head === atom.head);
    const count = commonMeasure(
      alike.flatMap((other) => slopeBetween(context, other.args[0], atom.args[0]) ?? []),
    ).denominator;
    return count > 1n && count <= MAX_MULTIPLE ? byMultiplication(context, atom, count) : byDuplication(context, atom);
  });
}

function reflectionOf(context: Context, atom: Atom, other: Atom): Term | undefined {
  const { field } = context;
  const [mirror] = other.args;
  const total =
    other.id < atom.id && other.head === atom.head ? rationalOf(field.plus(atom.args[0], mirror)) : undefined;
  if (!total?.isInteger || total.abs().numerator > MAX_SHIFT) return undefined;
  // With a total of at most 1, one of two integer arguments would be a pole.
  if (total.numerator > 1n && context.signs(context.apply("sin", field.times(field.pi, mirror))) & NULL)
    return undefined;
  const family = GAMMA_FAMILY[atom.head];
  const reflected = family.reflected(context, termOf(other), mirror);
  return family.shifted(field, reflected, field.minus(ONE_TERM, mirror), total.numerator - 1n);
}

export function reflections(context: Context, atoms: readonly Atom[]): Map<Atom, Term> {
  const members = gammaLikeAtoms(atoms);
  return valuesOf(members, (atom) => members.map((other) => reflectionOf(context, atom, other)).find(Boolean));
}
