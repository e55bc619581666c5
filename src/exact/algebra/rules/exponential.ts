import type { Context } from "../form/context.ts";
import type { Field } from "../form/field.ts";
import { properPieces } from "../form/fractions.ts";
import { NoValue } from "../ring/no-value.ts";
import { constant, isZeroTerm, monic, rationalOf, scaled, soleAtom, type Term, termOf } from "../ring/term.ts";
import { baseOf, signedFactors } from "./signed-factors.ts";
import { surdsForLogarithm } from "./surds.ts";

/** The exponential of a sum of pieces, with one variable for each piece. */
export function exponentialOfPieces(context: Context, pieces: readonly Term[]): Term {
  const { field } = context;
  return field.product(
    pieces.map((piece) => {
      const atom = soleAtom(piece);
      if (atom?.head === "log") return context.raise(atom.args[0], constant(piece.coefficient));
      return termOf(field.atom("exp", [monic(piece.powers)]), piece.coefficient);
    }),
  );
}

export function exponential(context: Context, argument: Term): Term {
  return exponentialOfPieces(context, properPieces(context.field, argument));
}

function logarithmOfBase(field: Field, base: Term): Term {
  const atom = base.coefficient.sign > 0 ? soleAtom(base) : undefined;
  if (atom?.head === "exp") return atom.args[0];
  return rationalOf(base)?.numerator === 1n ? constant(0) : termOf(field.atom("log", [base]));
}

export function logarithm(context: Context, argument: Term): Term {
  const { field } = context;
  if (isZeroTerm(argument)) throw new NoValue("0 has no logarithm");
  const { factors, rest } = signedFactors(context, surdsForLogarithm(field, argument));
  if (rationalOf(rest)?.sign === -1) throw new NoValue("a negative number has no real logarithm");
  const parts = factors.map(({ base, exponent }) => scaled(logarithmOfBase(field, base), exponent));
  const [first] = rest.powers;
  // The rest is positive wherever the logarithm is defined, and so is a lone factor with the rest's sign.
  if (rest.powers.length === 1) {
    parts.push(scaled(logarithmOfBase(field, scaled(baseOf(first), rest.coefficient)), first.exponent));
  } else if (first) {
    const sign = constant(first.exponent.sign);
    parts.push(field.times(sign, logarithmOfBase(field, field.raised(rest, sign.coefficient.numerator))));
  }
  return field.sum(parts);
}
