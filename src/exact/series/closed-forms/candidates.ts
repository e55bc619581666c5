// Reads from a term's ratio which known series it may be a polynomial multiple of.

import {
  add,
  call,
  divide,
  HALF,
  multiply,
  negate,
  number,
  ONE,
  relation,
  subtract,
  TWO,
  ZERO,
} from "../../../expr/build.ts";
import { distinctTrees } from "../../../expr/key.ts";
import type { Expr } from "../../../expr/tree.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { coefficientsOf } from "../terms/polynomials.ts";
import { growthOf, paired, ratioOf } from "../terms/ratio.ts";
import { offset, type Run } from "../terms/run.ts";
import { signedRoot } from "../terms/signed-root.ts";
import { productOf, type Summand } from "../terms/summands.ts";
import {
  arcsine,
  binomialTheorem,
  errorFunction,
  exponential,
  type Family,
  geometric,
  negativeBinomial,
  squaredArcsine,
  vandermonde,
  wave,
} from "./families.ts";

/** The family's `j` is the index plus `shift`. */
export interface Candidate {
  readonly family: Family;
  readonly shift: Expr;
}

/** The ratio of the kernel, as `z (k + top[0]) ... / ((k + bottom[0]) ...)`. */
interface Shape {
  readonly z: Expr;
  readonly top: readonly Expr[];
  readonly bottom: readonly Expr[];
  /** The part of `1 / z` that comes from powers whose exponents fall. */
  readonly falling: Expr;
  readonly algebra: Algebra;
}

function isNatural(expr: Expr, algebra: Algebra): boolean {
  return algebra.isInteger(expr) && algebra.shows(relation(expr, ">=", ZERO));
}

/** Of two numbers that differ by a half, the one that is an integer. */
function wholeOfPair(pair: readonly Expr[], algebra: Algebra): Expr | undefined {
  const whole = pair.filter((part) => algebra.isInteger(part));
  return whole.length === 1 && pair.some((part) => algebra.isInteger(add(part, HALF))) ? whole[0] : undefined;
}

/** Each takes the shift, and proposes families. They are keyed by the counts of factors above and below. */
const PROPOSERS: Record<string, ((shape: Shape, shift: Expr) => Family[]) | undefined> = {
  "0/0": ({ z }) => [geometric(z)],
  "0/1": ({ z, algebra }) => {
    const root = signedRoot(z, algebra);
    return [exponential(z), ...(root?.isNegative ? [errorFunction(root.y)] : [])];
  },
  "0/2": ({ z, bottom, algebra }) => {
    const root = wholeOfPair(bottom, algebra) && signedRoot(multiply(number(4), z), algebra);
    return root ? [wave(root.y, root.isNegative, 0), wave(root.y, root.isNegative, 1)] : [];
  },
  "1/1": ({ z, top, bottom, falling, algebra }, shift) => {
    const alpha = algebra.simplify(subtract(top[0], shift));
    const count = algebra.simplify(negate(alpha));
    if (isNatural(count, algebra) && bottom.every((part) => algebra.isInteger(part))) {
      const a = algebra.simplify(negate(multiply(z, falling)));
      const [first, second] = [a, falling].map((part) =>
        a.kind === "negate" && falling.kind === "add" ? algebra.simplify(negate(part)) : part,
      );
      return [binomialTheorem(count, first, second, algebra)];
    }
    const root = wholeOfPair([...top, ...bottom], algebra) && signedRoot(z, algebra);
    const arcs =
      root && !root.isNegative ? [algebra.isInteger(bottom[0]) ? arcsine(root.y) : squaredArcsine(root.y)] : [];
    return [negativeBinomial(alpha, z), ...arcs];
  },
  "2/2": (shape, shift) => [...convolutions(shape, shift), ...halvedBinomials(shape, shift)],
};

function convolutions({ z, top, bottom, algebra }: Shape, shift: Expr): Family[] {
  const other = bottom.findIndex((part) => algebra.isZero(subtract(part, add(shift, ONE))));
  if (other < 0 || !algebra.isZero(subtract(z, ONE))) return [];
  return [top, top.toReversed()].flatMap((order) => {
    const [a, n] = order.map((part) => algebra.simplify(subtract(shift, part)));
    const b = algebra.simplify(offset(add(subtract(bottom[1 - other], shift), n), -1));
    return isNatural(n, algebra)
      ? [n, a].filter((last) => isNatural(last, algebra)).map((last) => vandermonde(a, b, n, last))
      : [];
  });
}

function halvedBinomials({ z, top, bottom, falling, algebra }: Shape, shift: Expr): Family[] {
  const above = wholeOfPair(bottom, algebra) && signedRoot(multiply(z, falling), algebra);
  const below = above && signedRoot(falling, algebra);
  if (!above || !below || above.isNegative || below.isNegative) return [];
  return ([0, 1] as const).flatMap((parity) => {
    const n = algebra.simplify(add(subtract(multiply(TWO, shift), add(...top)), HALF, number(parity)));
    return isNatural(n, algebra) ? [binomialTheorem(n, above.y, below.y, algebra, parity)] : [];
  });
}

/** The shifts that start a factorial of the denominator, or one that takes up a linear factor beside it, at 0. */
function shiftsFor(bottom: readonly Expr[], { rational, kernel }: Summand, run: Run): Expr[] {
  const algebra = run.inside;
  const poles = ratioOf(
    rational.filter(({ exponent }) => exponent < 0),
    [],
    run,
  ).top.map((factor) => run.at(factor, ZERO));
  const starts = [
    ...bottom.map((part) => offset(part, -1)),
    ...poles,
    ...[...bottom, ...poles].map((part) => subtract(part, HALF)),
  ];
  const shifts = bottom.length === 0 ? [] : starts.filter((start) => algebra.isInteger(start));
  // A base that may be 0 must keep its lowest power.
  const exponents = kernel.flatMap(({ base }) =>
    base.kind === "power" && run.varies(base.exponent) ? [coefficientsOf(base.exponent, run)] : [],
  );
  const lowest = exponents
    .map(([constant, slope]) => call("floor", divide(constant, slope)))
    .filter((start) => algebra.rationalValue(start));
  return distinctTrees([...shifts, ...lowest, ZERO].map((shift) => algebra.simplify(shift)));
}

export function* candidatesFor(summand: Summand, run: Run): Generator<Candidate> {
  const algebra = run.inside;
  const { rest } = paired(ratioOf([], summand.kernel, run), () => true, run);
  const [top, bottom] = [rest.top, rest.bottom].map((factors) =>
    factors.map((factor) => algebra.simplify(run.at(factor, ZERO))),
  );
  const propose = PROPOSERS[`${top.length}/${bottom.length}`];
  if (!propose) return;
  const growths = summand.kernel.flatMap(({ base, exponent }) => {
    const growth = growthOf(base, run);
    return growth
      ? algebra.factor(growth).factors.map((factor) => ({ ...factor, exponent: -exponent * factor.exponent }))
      : [];
  });
  const falling = productOf(growths.filter(({ exponent }) => exponent > 0));
  for (const shift of shiftsFor(bottom, summand, run)) {
    for (const family of propose({ z: rest.scale, top, bottom, falling, algebra: run.outside }, shift))
      yield { family, shift };
  }
}
