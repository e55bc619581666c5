import { HALF, infiniteSign, number, power, symbol } from "../../../expr/build.ts";
import { differentiate } from "../../../expr/differentiate.ts";
import { domainOf } from "../../../expr/domain.ts";
import { distinctTrees } from "../../../expr/key.ts";
import type { Expr, Range } from "../../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../../expr/variables.ts";
import { attempt } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { innerFunctions } from "../antiderivatives/substitution.ts";
import { minus, negative, over, plus, tidy, times } from "../forms/arithmetic.ts";
import { inBasicTerms, varyingParts } from "../forms/basic-terms.ts";
import { isContinuousAt } from "../forms/guards.ts";
import { knownSign, showsEqual } from "../forms/parameters.ts";
import { linearIn, polynomialIn, vertexOf } from "../forms/polynomial.ts";
import { orderedPiece, overPieces } from "../ranges/piece.ts";
import { signOn } from "../ranges/signs.ts";
import { smoothOn } from "../ranges/smooth.ts";
import type { Definite } from "./definite.ts";

const MOST_MAPS = 24;

/** The linear maps that take one range onto the other, forwards and backwards. */
function betweenRanges(x: Expr, own: Range, other: Range, algebra: Algebra): Expr[] {
  return [other, { from: other.to, to: other.from }].flatMap(({ from, to }) => {
    const pairs = [
      [own.from, from],
      [own.to, to],
    ].filter((pair) => !pair.some(infiniteSign));
    if (pairs.length === 0) return [];
    const step = minus(x, pairs[0][0]);
    if (pairs.length === 1) return [plus(pairs[0][1], step), minus(pairs[0][1], step)];
    const length = minus(own.to, own.from);
    const slope = tidy(over(minus(to, from), length), algebra);
    return domainOf([slope]).every((condition) => algebra.shows(condition)) ? [plus(from, times(slope, step))] : [];
  });
}

/** The maps that make a linear or quadratic argument of one integrand into such an argument of the other. */
function betweenArguments(own: Definite, other: Definite, algebra: Algebra): Expr[] {
  const argumentsOf = ({ body, variable }: Definite): Expr[] =>
    varyingParts(body, variable).flatMap((part) => (part.kind === "apply" || part.kind === "call" ? part.args : []));
  return argumentsOf(other).flatMap((target) => {
    const polynomial = polynomialIn(target, other.variable, algebra) ?? [];
    if (polynomial.length < 2 || algebra.signsOf(polynomial[polynomial.length - 1]).zero) return [];
    if (polynomial.length === 2) return argumentsOf(own).map((each) => over(minus(each, polynomial[0]), polynomial[1]));
    return argumentsOf(own).flatMap((each) => {
      const quadratic = polynomialIn(each, own.variable, algebra);
      const ratio = quadratic?.length === 3 && polynomial.length === 3 && over(quadratic[2], polynomial[2]);
      if (!ratio || knownSign(ratio, algebra) !== 1) return [];
      const step = times(tidy(power(ratio, HALF), algebra), minus(symbol(own.variable), vertexOf(quadratic)));
      return [plus(vertexOf(polynomial), step), minus(vertexOf(polynomial), step)];
    });
  });
}

/** The values of `map` at the ends of the range, where integrals may be carried along it. */
function imageUnder(map: Expr, { variable, range }: Definite, other: Definite, algebra: Algebra): Expr[] | undefined {
  const ends = [range.from, range.to];
  const isEntire = (expr: Expr, name: string): boolean => isContinuousAt(expr, name, symbol(name), algebra);
  const slope = inBasicTerms(differentiate(map, variable), variable);
  // A map that may turn back or stand still can meet points where the other integrand has no value.
  const isOneToOne = linearIn(map, variable, algebra) !== undefined && !algebra.signsOf(slope).zero;
  const isHarmless = isOneToOne || isEntire(other.body, other.variable);
  if (isHarmless && !ends.some(infiniteSign) && isEntire(map, variable) && isEntire(slope, variable)) {
    return ends.map((end) => substituteOne(map, variable, end));
  }
  const whole = orderedPiece({ variable, range }, algebra);
  if (!whole) return undefined;
  const signs = overPieces(whole, (piece) => signOn(differentiate(smoothOn(map, piece), variable), piece));
  if (signs.length > 1 || signs[0] === 0 || whole.isEmpty) return undefined;
  return whole.from === range.from ? whole.limitsOf(map) : whole.limitsOf(map).reverse();
}

/** Integrands over the range of `own` whose integrals all equal `other`. Both bodies are in basic terms. */
export function* pulledBack(other: Definite, own: Definite, algebra: Algebra): Generator<Expr> {
  const { variable } = own;
  const inner = innerFunctions(own.body, variable, algebra);
  const maps = [
    ...(attempt(() => betweenRanges(symbol(variable), own.range, other.range, algebra)) ?? []),
    ...(attempt(() => betweenArguments(own, other, algebra)) ?? []),
    ...inner,
    ...inner.map(negative),
  ];
  for (const map of distinctTrees(maps).slice(0, MOST_MAPS)) {
    const isSound = domainOf([map]).every((condition) => dependsOn(condition, variable) || algebra.shows(condition));
    const image = isSound ? attempt(() => imageUnder(map, own, other, algebra)) : undefined;
    const endsAre = (...ends: Expr[]): boolean => !!image?.every((value, at) => showsEqual(value, ends[at], algebra));
    const { from, to } = other.range;
    const direction = endsAre(from, to) ? 1 : endsAre(to, from) ? -1 : 0;
    if (direction === 0) continue;
    yield times(number(direction), substituteOne(other.body, other.variable, map), differentiate(map, variable));
  }
}
