// Equations that follow from others by polynomial arithmetic alone, with each kernel as a variable.
import { multiply } from "../../expr/build.ts";
import { distinctTrees, keyOf } from "../../expr/key.ts";
import { Rational } from "../../expr/rational.ts";
import type { Expr } from "../../expr/tree.ts";
import type { Budget } from "../../support/budget.ts";
import { attempt } from "../../support/errors.ts";
import { Field } from "../algebra/form/field.ts";
import { minus, type Polynomial, product, sumAll, termQuotient, timesTerm } from "../algebra/ring/polynomial.ts";
import { commonPowers, constant, monic, over, raised, type Term, times } from "../algebra/ring/term.ts";
import { differenceOf } from "../order/inequality.ts";
import type { Search } from "../order/search.ts";
import { asRadical, kernelsOf, termsIn } from "../order/terms.ts";

const WORK = 30_000;
const MOST_BASIS = 24;

/** Cancels leading terms for as long as it can. With a Gröbner basis, what is left is zero just for its ideal. */
function reduced(polynomial: Polynomial, basis: readonly Polynomial[], budget: Budget): Polynomial {
  let rest = polynomial;
  for (let at = 0; at < basis.length && rest.length > 0; ) {
    const quotient = termQuotient(rest[0], basis[at][0]);
    budget.spend(quotient ? rest.length + basis[at].length : 1);
    if (quotient) rest = minus(rest, timesTerm(basis[at], quotient));
    at = quotient ? 0 : at + 1;
  }
  return rest;
}

/** Buchberger's algorithm, stopped as soon as one of the targets reduces to zero. */
function generatesAny(generators: readonly Polynomial[], targets: readonly Polynomial[], budget: Budget): boolean {
  const basis: Polynomial[] = [];
  const waiting = [...generators];
  while (waiting.length > 0 && basis.length < MOST_BASIS) {
    waiting.sort((first, second) => second.length - first.length);
    const next = reduced(waiting.pop() as Polynomial, basis, budget);
    if (next.length === 0) continue;
    for (const member of basis) {
      const shared = monic(commonPowers([member[0], next[0]]));
      if (shared.powers.length === 0) continue;
      waiting.push(minus(timesTerm(next, over(member[0], shared)), timesTerm(member, over(next[0], shared))));
    }
    basis.push(timesTerm(next, constant(Rational.ONE.over(next[0].coefficient))));
    if (targets.some((target) => reduced(target, basis, budget).length === 0)) return true;
  }
  return false;
}

/** Whether `goal` is zero wherever the `zeros` are: it, its square or a multiple that is as good is in their ideal. */
export function followsFrom(goal: Expr, zeros: readonly Expr[], search: Search): boolean {
  const { algebra } = search;
  const budget = algebra.budget.share(WORK);
  const field = new Field(budget);
  const variableOf = (kernel: Expr, exponent: number): Term => raised(field.symbol(keyOf(kernel)), BigInt(exponent));
  const polynomialOf = (expr: Expr): Polynomial =>
    sumAll(
      termsIn(expr, algebra).map(({ coefficient, powers }) => [
        powers.reduce((term, { kernel, exponent }) => times(term, variableOf(kernel, exponent)), constant(coefficient)),
      ]),
    );
  const numeratorOf = (expr: Expr): Polynomial => polynomialOf(algebra.fractionOf(expr).numerator);
  const work = (): boolean => {
    const kernels = distinctTrees(
      [goal, ...zeros].flatMap((expr) => algebra.termsOf(algebra.fractionOf(expr).numerator).flatMap(kernelsOf)),
    );
    const target = numeratorOf(goal);
    const ties = kernels.flatMap((kernel) => {
      const radical = asRadical(kernel);
      if (!radical) return [];
      const { numerator, denominator } = algebra.fractionOf(radical.radicand);
      const cleared = timesTerm(polynomialOf(denominator), variableOf(kernel, Number(radical.degree)));
      return [minus(cleared, polynomialOf(numerator))];
    });
    const excluded = algebra.facts.flatMap((fact) => (fact.operator === "!=" ? differenceOf(fact) : []));
    const units = [...kernels.filter((kernel) => !algebra.signsOf(kernel).zero), ...excluded].slice(0, 6);
    const multiple = product(target, numeratorOf(multiply(...units)), budget);
    const targets = [target, multiple, product(multiple, multiple, budget)];
    return generatesAny([...zeros.map(numeratorOf), ...ties], targets, budget);
  };
  return attempt(work) ?? false;
}
