import { Rational } from "../../../expr/rational.ts";
import { commonMeasure } from "../ring/integers.ts";
import { atomsOf, type Polynomial } from "../ring/polynomial.ts";
import { type Atom, exponentOf, type Term } from "../ring/term.ts";
import type { Field } from "./field.ts";

const MAX_DEGREE = 12n;

/** A polynomial as `first + second`, where raising each to the degree removes one root or absolute value. */
interface IsolatedRoot {
  readonly first: Term;
  readonly second: Term;
  readonly degree: bigint;
}

function isolate(field: Field, polynomial: Polynomial, atom: Atom): IsolatedRoot | undefined {
  if (atom.head === "exp") return undefined;
  const period = atom.fold?.period ?? Rational.ONE;
  const shares = polynomial.map((term) => exponentOf(term.powers, atom).over(period));
  const degree = commonMeasure(shares).denominator;
  const pivot = shares.find((share) => share.denominator === degree);
  if (!pivot || degree === 1n || degree > MAX_DEGREE) return undefined;
  if (!shares.every((share) => share.isInteger || share.minus(pivot).isInteger)) return undefined;
  return {
    first: field.fromPolynomial(polynomial.filter((_, at) => shares[at].isInteger)),
    second: field.fromPolynomial(polynomial.filter((_, at) => !shares[at].isInteger)),
    degree,
  };
}

/** Puts the outermost root that it can on a side of its own. Roots of numbers come only in constants. */
export function isolatedRoot(field: Field, polynomial: Polynomial): IsolatedRoot | undefined {
  const atoms = atomsOf(polynomial).reverse();
  const varying = atoms.filter((atom) => !atom.isConstant);
  for (const atom of varying.length > 0 ? varying : atoms) {
    const isolated = isolate(field, polynomial, atom);
    if (isolated) return isolated;
  }
  return undefined;
}
