// Other ways to write a polynomial in sines and cosines.
import { Rational } from "../../../expr/rational.ts";
import { type Context, replaceVariables } from "../form/context.ts";
import { expansionOf, hasVariable, piecesOf, properPieces } from "../form/fractions.ts";
import { atomsOf, type Polynomial, sumAll } from "../ring/polynomial.ts";
import {
  type Atom,
  exponentOf,
  monic,
  negated,
  ONE_TERM,
  over,
  rationalOf,
  scaled,
  soleAtom,
  type Term,
  termOf,
} from "../ring/term.ts";
import { rotationBy } from "./trigonometric.ts";

const TWO = Rational.of(2);
const MAX_LINEARISED_POWER = 200n;

export function isWave(atom: Atom): boolean {
  return atom.head === "sin" || atom.head === "cos";
}

function isPiMultiple(term: Term): boolean {
  return soleAtom(term)?.head === "pi";
}

function partnerOf(context: Context, wave: Atom): Term {
  const rotation = rotationBy(context, wave.args[0]);
  return wave.head === "sin" ? rotation.cos : rotation.sin;
}

function withSquaresReplaced(context: Context, polynomial: Polynomial, wave: Atom): Term {
  const { field } = context;
  const square = field.minus(ONE_TERM, field.raised(partnerOf(context, wave), 2n));
  return field.sum(
    polynomial.map((term) => {
      const count = exponentOf(term.powers, wave).over(TWO).floor();
      return field.times(over(term, termOf(wave, Rational.of(2n * count))), field.raised(square, count));
    }),
  );
}

function shortenedSum(context: Context, terms: Polynomial): Term | undefined {
  for (const wave of atomsOf(terms).filter(isWave)) {
    if (terms.every((term) => exponentOf(term.powers, wave).compare(TWO) < 0)) continue;
    const candidate = withSquaresReplaced(context, terms, wave);
    if (expansionOf(context.field, candidate).polynomial.length < terms.length) return shortened(context, candidate);
  }
  return undefined;
}

/** Uses `sin^2 + cos^2 = 1` wherever it leaves fewer terms. */
export function shortened(context: Context, term: Term): Term {
  if (!hasVariable(term, isWave)) return term;
  return context.field.mapAtoms(term, (atom) => atom.terms && shortenedSum(context, atom.terms));
}

/** Shows the squares in `1 ± cos` and `1 ± sin`. */
export function withHalfAngles(context: Context, term: Term): Term {
  const { field } = context;
  return field.mapAtoms(term, ({ terms }) => {
    const wave = terms?.length === 2 ? soleAtom(terms[0]) : undefined;
    const sign = terms && wave && isWave(wave) ? rationalOf(terms[1])?.over(terms[0].coefficient) : undefined;
    if (!wave || !sign?.abs().equals(Rational.ONE)) return undefined;
    const angle = wave.head === "cos" ? wave.args[0] : field.minus(wave.args[0], scaled(field.pi, Rational.HALF));
    const half = rotationBy(context, scaled(angle, Rational.HALF));
    return scaled(field.raised(sign.sign > 0 ? half.cos : half.sin, 2n), sign.times(TWO));
  });
}

/** The product of two waves as a sum of waves. */
function productAsSum(context: Context, first: Atom, second: Atom): Polynomial {
  const { field } = context;
  if (first.head === "cos" && second.head === "sin") return productAsSum(context, second, first);
  const total = rotationBy(context, field.plus(first.args[0], second.args[0]));
  const gap = rotationBy(context, field.minus(first.args[0], second.args[0]));
  const ofLike = (): Term => (first.head === "cos" ? field.plus(gap.cos, total.cos) : field.minus(gap.cos, total.cos));
  return piecesOf(field, scaled(first.head === second.head ? ofLike() : field.plus(total.sin, gap.sin), Rational.HALF));
}

/** Multiplies waves out until each term has at most one of those chosen. */
function linearisedIn(context: Context, term: Term, isChosen: (atom: Atom) => boolean): Term {
  const { field } = context;
  const products = new Map<string, Polynomial>();
  const timesWave = (part: Term, wave: Atom): Polynomial => {
    const other = part.powers.find(({ atom }) => isChosen(atom))?.atom;
    if (!other) return [field.times(part, termOf(wave))];
    const key = `${other.id} ${wave.id}`;
    const known = products.get(key) ?? productAsSum(context, other, wave);
    products.set(key, known);
    field.budget.spend(4 * known.length);
    const rest = over(part, termOf(other));
    return sumAll(known.map((piece) => [field.times(piece, rest)]));
  };
  const linearisedPiece = (piece: Term): Term => {
    const waves = piece.powers.filter(
      ({ atom, exponent }) =>
        isChosen(atom) && exponent.isInteger && exponent.sign > 0 && exponent.numerator <= MAX_LINEARISED_POWER,
    );
    let parts: Polynomial = [ONE_TERM];
    for (const { atom, exponent } of waves) {
      for (let left = exponent.numerator; left > 0n; left--) parts = sumAll(parts.map((part) => timesWave(part, atom)));
    }
    return field.times(over(piece, monic(waves)), field.sum(parts));
  };
  return field.sum(piecesOf(field, term).map(linearisedPiece));
}

function withoutPhase(context: Context, wave: Atom): Term | undefined {
  const { field } = context;
  const phase = properPieces(field, wave.args[0]).find(isPiMultiple);
  if (!phase) return undefined;
  const shift = rotationBy(context, phase);
  const { cos, sin } = rotationBy(context, field.minus(wave.args[0], phase));
  const [along, across] = wave.head === "sin" ? [sin, cos] : [cos, negated(sin)];
  return field.plus(field.times(along, shift.cos), field.times(across, shift.sin));
}

/** The numerator as a sum of single sines and cosines: a form in which equal trigonometric polynomials look alike. */
export function linearised(context: Context, term: Term): Term {
  const isFixed = (atom: Atom): boolean => isWave(atom) && isPiMultiple(atom.args[0]);
  const isFree = (atom: Atom): boolean => isWave(atom) && !isFixed(atom);
  const unshifted = replaceVariables(context, term, (atom) => (isFree(atom) ? withoutPhase(context, atom) : undefined));
  const result = linearisedIn(context, unshifted, isFree);
  return hasVariable(result, isFixed) ? linearisedIn(context, result, isFixed) : result;
}
