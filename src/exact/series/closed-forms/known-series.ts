// A term that is shown to be a polynomial times the term of a known series is summed through that series' moments.

import { add, call, divide, multiply, number, ONE, relation, subtract, ZERO } from "../../../expr/build.ts";
import { nodesOf } from "../../../expr/traverse.ts";
import type { Condition, Expr } from "../../../expr/tree.ts";
import { attempt } from "../../../support/errors.ts";
import { isDefined } from "../../algebra/definedness.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { type Polynomial, valueAt } from "../../calculus/forms/polynomial.ts";
import { withGammas, withSingleSteps } from "../terms/gammas.ts";
import { coefficientsOf, onFallingPowers } from "../terms/polynomials.ts";
import { type BoundedRun, isBounded, isNonZero, offset, type Setting, smallInteger, type Value } from "../terms/run.ts";
import { type Summand, varyingPart } from "../terms/summands.ts";
import { type Candidate, candidatesFor } from "./candidates.ts";

const MAX_CORRECTED_TERMS = 40;

function polynomialFactor(term: Expr, standard: Expr, run: BoundedRun): Polynomial | undefined {
  // Zeros of the standard term are ignored here; the check that follows does not ignore them.
  const bases = nodesOf(standard).flatMap((node) =>
    node.kind === "power" && !run.varies(node.base) ? [node.base] : [],
  );
  const generic = run.inside.assuming(bases.map((base) => relation(base, "!=", ZERO)));
  const quotient = generic.simplify(withSingleSteps(withGammas(divide(term, standard)), run));
  const coefficients = run.inside.coefficientsIn(quotient, run.index) && coefficientsOf(quotient, run);
  if (!coefficients || !isDefined(standard, run.inside) || !coefficients.every((part) => isDefined(part, run.outside)))
    return undefined;
  return run.inside.isZero(subtract(term, multiply(valueAt(coefficients, run.index), standard)))
    ? coefficients
    : undefined;
}

/** The terms of the whole series that the run leaves out, or undefined where they are not a fixed few. */
function missingTerms(term: Expr, { family, shift }: Candidate, run: BoundedRun): Expr[] | undefined {
  const { outside, range } = run;
  const between = (start: Expr, end: Expr): Expr[] | undefined => {
    if (outside.shows(relation(end, "<", start))) return [];
    const count = smallInteger(offset(subtract(end, start), 1), outside, MAX_CORRECTED_TERMS);
    return count === undefined ? undefined : run.termsFrom(term, start, count);
  };
  const before = between(subtract(number(family.first), shift), offset(range.from, -1));
  const after = run.isInfinite ? [] : family.last && between(offset(range.to, 1), subtract(family.last, shift));
  return before && after && [...before, ...after];
}

/** The conditions that convergence adds, or undefined where it is neither shown nor implied. */
function convergenceOf(
  { family }: Candidate,
  factor: Polynomial,
  algebra: Algebra,
  { mustConverge }: Setting,
): Condition[] | undefined {
  if (!family.radius) return [];
  const size = call("abs", family.radius);
  const isInside = relation(size, "<", ONE);
  if (algebra.shows(isInside)) return [];
  if (family.atRadius === "converges" && factor.length === 1 && algebra.shows(relation(size, "<=", ONE))) return [];
  const isNeverZero = factor.some((part) => isNonZero(part, algebra));
  if (!mustConverge || family.atRadius !== "diverges" || !isNeverZero || algebra.shows(relation(size, ">=", ONE)))
    return undefined;
  return [isInside];
}

function byCandidate(term: Expr, candidate: Candidate, run: BoundedRun, setting: Setting): Value | undefined {
  const { family, shift } = candidate;
  const { outside, range } = run;
  if (!run.isInfinite && !family.last) return undefined;
  const early = smallInteger(subtract(number(family.first), add(range.from, shift)), outside, MAX_CORRECTED_TERMS) ?? 0;
  if (early > 0 && run.isInfinite) {
    const later = run.narrowed({ ...range, from: outside.simplify(offset(range.from, early)) });
    const tail = isBounded(later) ? byCandidate(term, candidate, later, setting) : undefined;
    return tail && { ...tail, expr: add(...run.termsFrom(term, range.from, early), tail.expr) };
  }
  if (!family.last && !outside.shows(relation(add(range.from, shift), ">=", number(family.first)))) return undefined;
  for (const standard of family.terms(add(run.index, shift))) {
    const factor = attempt(() => polynomialFactor(term, standard, run));
    const conditions = factor && convergenceOf(candidate, factor, outside, setting);
    const missing = factor && missingTerms(multiply(valueAt(factor, run.index), standard), candidate, run);
    if (!factor || !conditions || !missing) continue;
    const algebra = outside.assuming(conditions);
    const weights = onFallingPowers(factor, (n) => subtract(family.indexAt?.(n) ?? n, shift), algebra);
    const expr = subtract(
      add(...weights.map((weight, order) => multiply(weight, family.moment(order)))),
      add(...missing),
    );
    if (isDefined(expr, algebra)) return { expr, move: family.move, conditions };
  }
  return undefined;
}

export function byKnownSeries(summand: Summand, run: BoundedRun, setting: Setting): Value | undefined {
  const term = varyingPart(summand);
  for (const candidate of candidatesFor(summand, run)) {
    const value = byCandidate(term, candidate, run, setting);
    if (value) return value;
  }
  return undefined;
}
