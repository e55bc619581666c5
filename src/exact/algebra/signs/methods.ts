// Ways to find the signs of a sum. Each yields sets that all hold, and is stopped once the sign is settled.
import { Rational } from "../../../expr/rational.ts";
import { isolatedRoot } from "../form/roots.ts";
import {
  flipped,
  NEGATIVE,
  NOT_NEGATIVE,
  NOT_NULL,
  NULL,
  POSITIVE,
  productSigns,
  type SignSet,
  sumSigns,
} from "../form/sign-set.ts";
import { commonMeasure } from "../ring/integers.ts";
import { atomsOf, coefficientsOf, exponentsOf, minus, type Polynomial, timesTerm } from "../ring/polynomial.ts";
import { compareMonomials, constant, negated, ONE_TERM, over, scaled, soleAtom } from "../ring/term.ts";
import { BEHAVIOURS } from "./functions.ts";
import type { Probe } from "./probe.ts";
import { byShifts } from "./shifts.ts";

type Method = (probe: Probe, polynomial: Polynomial) => Generator<SignSet>;

const MAX_LOGARITHM_MULTIPLE = 24n;

/** `f(u) - f(v)` has the sign of `u - v` where `f` increases. */
function* byMonotonicity(probe: Probe, [first, second, third]: Polynomial): Generator<SignSet> {
  const [left, right] = [soleAtom(first), soleAtom(second)];
  if (third || !left || left.head !== right?.head || !BEHAVIOURS[left.head]?.increasesOn) return;
  if (first.coefficient.plus(second.coefficient).sign !== 0) return;
  yield probe.signs(probe.context.field.minus(left.args[0], right.args[0]));
}

function* byTakingLogarithms(probe: Probe, polynomial: Polynomial): Generator<SignSet> {
  const { context } = probe;
  const [first, second] = polynomial;
  if (polynomial.length !== 2 || !atomsOf(polynomial).some((atom) => atom.head === "exp")) return;
  if (probe.signs(first) !== POSITIVE || probe.signs(second) !== NEGATIVE) return;
  yield probe.signs(context.apply("log", context.field.over(first, negated(second))));
}

function* byExponentiating(probe: Probe, polynomial: Polynomial): Generator<SignSet> {
  const { field } = probe.context;
  const logarithms = polynomial.filter((term) => soleAtom(term)?.head === "log");
  if (logarithms.length === 0 || polynomial.some((term) => term.powers.length > 0 && !logarithms.includes(term)))
    return;
  const unit = commonMeasure(logarithms.map((term) => term.coefficient));
  if (logarithms.some((term) => term.coefficient.abs().over(unit).numerator > MAX_LOGARITHM_MULTIPLE)) return;
  const exponent = scaled(field.fromPolynomial(polynomial), Rational.ONE.over(unit));
  yield probe.signs(field.minus(probe.context.apply("exp", exponent), ONE_TERM));
}

/** A sum has the sign of its larger part, and powers of the parts can be compared without the root. */
function* byComparingPowers(probe: Probe, polynomial: Polynomial): Generator<SignSet> {
  const { field } = probe.context;
  const isolated = isolatedRoot(field, polynomial);
  if (!isolated) return;
  const { first, second, degree } = isolated;
  const [ofFirst, ofSecond] = [probe.signs(first), probe.signs(second)];
  yield sumSigns(ofFirst, ofSecond);
  const isEven = degree % 2n === 0n;
  if (isEven && (ofFirst & ofSecond & NOT_NULL) === NOT_NULL) return;
  const gap = probe.signs(field.minus(field.raised(first, degree), field.raised(negated(second), degree)));
  const whenLevel = gap & NULL ? NULL | (ofFirst & ofSecond) : 0;
  yield isEven ? (((gap & POSITIVE ? ofFirst : 0) | (gap & NEGATIVE ? ofSecond : 0)) & NOT_NULL) | whenLevel : gap;
}

/** Takes away the multiple of a fact that cancels one term. */
function* bySubtractingFacts(probe: Probe, polynomial: Polynomial): Generator<SignSet> {
  const { field } = probe.context;
  for (const fact of probe.inequalities) {
    const pivot = fact.polynomial.find((term) => term.powers.length > 0);
    const alike = pivot && polynomial.find((term) => compareMonomials(term.powers, pivot.powers) === 0);
    if (!alike) continue;
    const multiple = over(alike, pivot);
    const rest = minus(polynomial, timesTerm(fact.polynomial, multiple));
    const signs = fact.isStrict ? POSITIVE : NOT_NEGATIVE;
    if (rest.length >= polynomial.length) continue;
    yield sumSigns(multiple.coefficient.sign > 0 ? signs : flipped(signs), probe.signs(field.fromPolynomial(rest)));
  }
}

/** `4a (a x^2 + b x + c)` is a square plus `4ac - b^2`. */
function* byCompletingSquare(probe: Probe, polynomial: Polynomial): Generator<SignSet> {
  const { field } = probe.context;
  for (const atom of atomsOf(polynomial).filter(({ isConstant }) => !isConstant)) {
    const parts = coefficientsOf(polynomial, atom, commonMeasure(exponentsOf(polynomial, atom)));
    if (parts?.length !== 3) continue;
    const [c, b, a] = parts.map((part) => field.fromPolynomial(part));
    const leading = probe.signs(a);
    if ((leading & NOT_NULL) === NOT_NULL) continue;
    const excess = probe.signs(field.minus(field.product([constant(4), a, c]), field.raised(b, 2n)));
    if (excess & NEGATIVE) continue;
    // Where `a` is 0, so is `b`.
    const whereFlat = leading & NULL ? probe.signs(c) : 0;
    yield productSigns(leading & NOT_NULL, sumSigns(NOT_NEGATIVE, excess)) | whereFlat;
    return;
  }
}

export const METHODS: readonly Method[] = [
  byMonotonicity,
  bySubtractingFacts,
  byExponentiating,
  byTakingLogarithms,
  byComparingPowers,
  byShifts,
  byCompletingSquare,
];
