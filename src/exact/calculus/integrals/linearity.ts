import { number, symbol } from "../../../expr/build.ts";
import type { Expr } from "../../../expr/tree.ts";

import type { Algebra } from "../../algebra/interface.ts";
import { minus, plus, times } from "../forms/arithmetic.ts";
import { inBasicTerms } from "../forms/basic-terms.ts";
import { isContinuousAt } from "../forms/guards.ts";
import { showsAtMost } from "../forms/parameters.ts";
import { multipliedOut, type Product, productOf, termsIn } from "../forms/product.ts";
import { converges } from "../ranges/convergence.ts";
import { Piece } from "../ranges/piece.ts";
import type { Definite } from "./definite.ts";

/**
 * An integral that has no known value, as a combination of integrals that look alike whenever they are plainly
 * equal. A sum is split only where each term converges.
 */
export function byLinearity({ body, variable, range }: Definite, algebra: Algebra): Expr {
  const outside = algebra.forgetting(variable);
  const isBackward = !showsAtMost(range.from, range.to, outside) && showsAtMost(range.to, range.from, outside);
  const [from, to] = isBackward ? [range.to, range.from] : [range.from, range.to];
  const isOrdered = showsAtMost(from, to, outside);
  const piece = new Piece(variable, from, to, outside);
  const known = isOrdered ? piece.inside : outside;
  const isSafe = ({ factors }: Product): boolean =>
    isOrdered
      ? converges(multipliedOut(factors), piece)
      : piece.isBounded && isContinuousAt(multipliedOut(factors), variable, symbol(variable), outside);
  const basic = inBasicTerms(body, variable);
  const terms = termsIn(basic, variable, known);
  const parts = terms.length === 1 || terms.every(isSafe) ? terms : [productOf(basic, variable, known)];
  const integrals = parts.map(({ constant, factors }) => {
    if (factors.length === 0 && piece.isBounded) return times(constant, minus(to, from));
    return times(constant, { kind: "integral", body: multipliedOut(factors), variable, range: { from, to } });
  });
  return times(number(isBackward ? -1 : 1), plus(...integrals));
}
