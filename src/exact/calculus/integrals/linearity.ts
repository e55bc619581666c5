import { number } from "../../../expr/build.ts";
import type { Expr } from "../../../expr/tree.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { minus, plus, times } from "../forms/arithmetic.ts";
import { inBasicTerms } from "../forms/basic-terms.ts";
import { multipliedOut, type Product, productOf, termsIn } from "../forms/product.ts";
import { isConvergent } from "../ranges/convergence.ts";
import { orderedPiece } from "../ranges/piece.ts";
import type { Definite } from "./definite.ts";

/**
 * An integral that has no known value, as a combination of integrals that look alike whenever they are plainly
 * equal. A sum is split only where each term converges.
 */
export function byLinearity({ body, variable, range }: Definite, algebra: Algebra): Expr {
  const outside = algebra.forgetting(variable);
  const piece = orderedPiece({ variable, range }, outside);
  const { from, to } = piece ?? range;
  const known = piece?.inside ?? outside;
  const isSafe = ({ factors }: Product): boolean =>
    isConvergent({ body: multipliedOut(factors), variable, range }, outside);
  const basic = inBasicTerms(body, variable);
  const terms = termsIn(basic, variable, known);
  const parts = terms.length === 1 || terms.every(isSafe) ? terms : [productOf(basic, variable, known)];
  const integrals = parts.map(({ constant, factors }) => {
    if (factors.length === 0 && piece?.isBounded !== false) return times(constant, minus(to, from));
    return times(constant, { kind: "integral", body: multipliedOut(factors), variable, range: { from, to } });
  });
  return times(number(from === range.from ? 1 : -1), plus(...integrals));
}
