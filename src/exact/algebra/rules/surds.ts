import type { Field } from "../form/field.ts";
import { canonical, expansionOf, isSquareRootOfPrime } from "../form/fractions.ts";
import { factorPolynomial } from "../ring/factor.ts";
import { exactRoot, withoutFactorsOf } from "../ring/integers.ts";
import { heightOf } from "../ring/packing.ts";
import { collectBy, minus, splitContent, timesTerm } from "../ring/polynomial.ts";
import { type Atom, constant, monic, negated, soleAtom, type Term, termOf, times } from "../ring/term.ts";

const DEGREES = [2, 3, 5, 7];
const MAX_HEIGHT = 1n << 512n;

function isSurd({ terms }: Atom): boolean {
  return terms?.length === 2 && terms[1].powers.length === 0 && terms[0].powers.every(isSquareRootOfPrime);
}

/** The numbers `t + sqrt(d)` whose power is a rational multiple of the surd. */
function rootsOf(field: Field, [irrational, rational]: readonly Term[], degree: number): Term[] {
  const radical = monic(irrational.powers);
  const unknown = field.symbol("#ratio");
  const { polynomial } = expansionOf(field, field.raised(field.plus(unknown, radical), BigInt(degree)));
  const parts = collectBy(polynomial, (atom) => atom.isConstant);
  const [plain, withRadical] = [0, 1].map(
    (side) => parts.find(({ monomial }) => Math.sign(monomial.powers.length) === side)?.coefficient ?? [],
  );
  const condition = minus(timesTerm(plain, constant(irrational.coefficient)), timesTerm(withRadical, rational));
  return factorPolynomial(splitContent(condition).primitive, field.budget)
    .filter((factor) => factor.length === 2 && soleAtom(factor[0]))
    .map(([slope, offset]) => field.minus(times(radical, constant(slope.coefficient)), offset));
}

function asPower(field: Field, surd: Atom, degrees: readonly number[]): Term | undefined {
  const terms = surd.terms ?? [];
  const [square, rationalSquare] = terms.map((term) => field.raised(term, 2n).coefficient);
  const radicand = field.raised(monic(terms[0].powers), 2n).coefficient.numerator;
  // Away from the primes of 2d, the norm of a power is a power.
  const norm = withoutFactorsOf(square.minus(rationalSquare).abs().numerator, 2n * radicand);
  const sizeOf = (term: Term): bigint => heightOf(soleAtom(term)?.terms ?? terms);
  const height = heightOf(terms);
  if (height > MAX_HEIGHT) return undefined;
  for (const degree of degrees.filter(
    (each) => 1n << BigInt(each - 2) < height && exactRoot(norm, each) !== undefined,
  )) {
    const [root] = rootsOf(field, terms, degree).sort((first, second) => Number(sizeOf(first) - sizeOf(second)));
    if (!root || sizeOf(root) >= height) continue;
    const power = field.raised(root, BigInt(degree));
    return withPowersOf(field, field.times(canonical(field, field.over(termOf(surd), power)), power), degrees);
  }
  return undefined;
}

function withPowersOf(field: Field, term: Term, degrees: readonly number[]): Term {
  return field.mapAtoms(term, (atom) => (isSurd(atom) ? asPower(field, atom, degrees) : undefined));
}

/** Shows the powers that a root of this order would undo. */
export function surdsForRoot(field: Field, term: Term, order: bigint): Term {
  return withPowersOf(
    field,
    term,
    DEGREES.filter((degree) => order % BigInt(degree) === 0n),
  );
}

export function surdsForLogarithm(field: Field, term: Term): Term {
  return withPowersOf(field, withPositiveSurds(field, withRationalParts(field, term)), DEGREES);
}

/** Writes `a sqrt(p) + b sqrt(q)` as `(a sqrt(p q) + b q) / sqrt(q)`. */
function withRationalParts(field: Field, term: Term): Term {
  return field.mapAtoms(term, (atom) => {
    const { terms = [] } = atom;
    if (terms.length !== 2 || !terms.every(({ powers }) => powers.length > 0 && powers.every(isSquareRootOfPrime)))
      return undefined;
    // The smaller radical leaves the smaller numbers, as a root of a power does.
    const [radical] = terms
      .map(({ powers }) => monic(powers))
      .sort((first, second) => field.raised(first, 2n).coefficient.compare(field.raised(second, 2n).coefficient));
    return field.over(field.sum(terms.map((part) => field.times(part, radical))), radical);
  });
}

/** Writes `b sqrt(d) - a` through `b sqrt(d) + a`. */
function withPositiveSurds(field: Field, term: Term): Term {
  return field.mapAtoms(term, (atom) => {
    if (!atom.terms || !isSurd(atom) || atom.terms[1].coefficient.sign > 0) return undefined;
    const conjugate = field.plus(atom.terms[0], negated(atom.terms[1]));
    return field.over(canonical(field, field.times(termOf(atom), conjugate)), conjugate);
  });
}
