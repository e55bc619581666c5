import { Rational } from "../../../expr/rational.ts";
import type { Budget } from "../../../support/budget.ts";
import { commonDivisor } from "./gcd.ts";
import { commonMeasure, exactRoot } from "./integers.ts";
import { heightOf, type Packing, packed, unpacked } from "./packing.ts";
import {
  atomsOf,
  coefficientsOf,
  exactQuotient,
  exponentsOf,
  fromCoefficients,
  minus,
  type Polynomial,
  plus,
  product,
  splitContent,
  timesTerm,
} from "./polynomial.ts";
import { type Atom, compareMonomials, constant, over, scaled, type Term } from "./term.ts";
import { candidateDivisors } from "./zassenhaus.ts";

const MAX_FACTORED_TERMS = 300;
const MAX_SEARCHED_DEGREE = 16;
const MAX_PACKED_HEIGHT = 1n << 2048n;

/** A polynomial seen as one in `atom^unit`. */
interface View {
  readonly atom: Atom;
  readonly unit: Rational;
  readonly coefficients: readonly Polynomial[];
}

/** Finds a divisor, which may be trivial. The views come in order of rising degree. */
type Splitter = (polynomial: Polynomial, views: readonly View[], budget: Budget) => Polynomial | undefined;

/** A short coefficient settles the content at once. */
function shortestIn({ coefficients }: View): number {
  return Math.min(...coefficients.map((part) => part.length || MAX_FACTORED_TERMS));
}

function viewsOf(polynomial: Polynomial): View[] {
  return atomsOf(polynomial)
    .flatMap((atom) => {
      const unit = Rational.of(1, commonMeasure(exponentsOf(polynomial, atom)).denominator);
      const coefficients = coefficientsOf(polynomial, atom, unit);
      return coefficients ? [{ atom, unit, coefficients }] : [];
    })
    .sort(
      (first, second) =>
        first.coefficients.length - second.coefficients.length || shortestIn(first) - shortestIn(second),
    );
}

function termSquareRoot({ coefficient, powers }: Term): Term | undefined {
  const root = exactRoot(coefficient.numerator, 2);
  if (root === undefined || powers.some(({ exponent }) => exponent.numerator % 2n !== 0n)) return undefined;
  const halved = powers.map(({ atom, exponent }) => ({ atom, exponent: exponent.times(Rational.HALF) }));
  return { coefficient: Rational.of(root), powers: halved };
}

function squareRoot(polynomial: Polynomial, budget: Budget): Polynomial | undefined {
  if (polynomial.length === 0) return polynomial;
  const leading = termSquareRoot(polynomial[0]);
  const trailing = termSquareRoot(polynomial[polynomial.length - 1]);
  if (!leading || !trailing) return undefined;
  let root: Polynomial = [leading];
  for (let rest = polynomial.slice(1) as Polynomial; rest.length > 0; ) {
    const next = over(scaled(rest[0], Rational.HALF), leading);
    const isPossible = next.coefficient.isInteger && next.powers.every(({ exponent }) => exponent.sign > 0);
    if (!isPossible || compareMonomials(next.powers, trailing.powers) > 0) return undefined;
    rest = minus(rest, product([next], plus(timesTerm(root, constant(2)), [next]), budget));
    root = plus(root, [next]);
  }
  return root;
}

const byContent: Splitter = (_, [{ coefficients }], budget) => {
  const parts = coefficients.filter((part) => part.length > 0).sort((first, second) => first.length - second.length);
  return parts.reduce((common, part) => (common.length > 1 ? commonDivisor(common, part, budget) : common));
};

/** For a quadratic in an atom or in a power of one. */
const byDiscriminant: Splitter = (polynomial, views, budget) => {
  for (const { atom, unit, coefficients } of views) {
    const half = (coefficients.length - 1) / 2;
    if (!Number.isInteger(half) || coefficients.some((part, degree) => part.length > 0 && degree % half !== 0))
      continue;
    const [c, b, a] = [coefficients[0], coefficients[half], coefficients[2 * half]];
    const root = squareRoot(minus(product(b, b, budget), timesTerm(product(a, c, budget), constant(4))), budget);
    if (!root) continue;
    const multiple = fromCoefficients([plus(b, root), timesTerm(a, constant(2))], atom, unit.times(Rational.of(half)));
    return commonDivisor(polynomial, multiple, budget);
  }
  return undefined;
};

const byRepeatedFactor: Splitter = (polynomial, [{ atom, unit, coefficients }], budget) => {
  const slopes = coefficients.slice(1).map((part, degree) => timesTerm(part, constant(degree + 1)));
  return commonDivisor(polynomial, fromCoefficients(slopes, atom, unit), budget);
};

/** Packs all other variables into the coefficients, and unpacks the divisors of what is left. */
const byOneVariable: Splitter = (polynomial, [{ atom, unit, coefficients }, ...others], budget) => {
  if (coefficients.length > MAX_SEARCHED_DEGREE + 1 || others.length + 1 < atomsOf(polynomial).length) return undefined;
  const packings: Packing[] = [];
  let image: Polynomial | undefined = polynomial;
  for (const other of others) {
    packings.push({ ...other, point: 64n * heightOf(image) + 3n });
    image = packed(image, packings[packings.length - 1], budget);
    if (!image || heightOf(image) > MAX_PACKED_HEIGHT) return undefined;
  }
  const integers = coefficientsOf(image, atom, unit)?.map((part) => part[0]?.coefficient.numerator ?? 0n) ?? [];
  for (const candidate of candidateDivisors(integers, budget)) {
    const parts = candidate.map((value) => (value === 0n ? [] : [constant(value)]));
    const multiple = packings.reduceRight(unpacked, fromCoefficients(parts, atom, unit));
    const divisor = commonDivisor(polynomial, multiple, budget);
    if (divisor.length > 1) return divisor;
  }
  return undefined;
};

/** Each with the degree up to which it and those before it find a divisor wherever there is one. */
const SPLITTERS: readonly { split: Splitter; completeUpTo: number }[] = [
  { split: byContent, completeUpTo: 1 },
  { split: byDiscriminant, completeUpTo: 2 },
  { split: byRepeatedFactor, completeUpTo: 2 },
  { split: byOneVariable, completeUpTo: 2 },
];

/** Primitive factors of a primitive polynomial, each as often as it divides. Large ones may be left reducible. */
export function factorPolynomial(polynomial: Polynomial, budget: Budget): Polynomial[] {
  if (polynomial.length > MAX_FACTORED_TERMS) return [polynomial];
  budget.spend(polynomial.length);
  const views = viewsOf(polynomial);
  if (views.length === 0) return [polynomial];
  for (const { split, completeUpTo } of SPLITTERS) {
    const found = split(polynomial, views, budget);
    const divisor = found && found.length > 1 ? splitContent(found).primitive : undefined;
    const quotient = divisor && exactQuotient(polynomial, divisor, budget);
    if (divisor && quotient && quotient.length > 1) {
      return [...factorPolynomial(divisor, budget), ...factorPolynomial(quotient, budget)];
    }
    if (views[0].coefficients.length - 1 <= completeUpTo) break;
  }
  return [polynomial];
}
