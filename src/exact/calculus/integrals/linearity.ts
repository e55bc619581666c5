import { number, symbol, ZERO } from "../../../expr/build.ts";
import type { Expr } from "../../../expr/tree.ts";
import { substituteOne } from "../../../expr/variables.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { minus, negative, plus, times } from "../forms/arithmetic.ts";
import { inBasicTerms } from "../forms/basic-terms.ts";
import { showsEqual } from "../forms/parameters.ts";
import { multipliedOut, type Product, productOf, termsIn } from "../forms/product.ts";
import { isConvergent } from "../ranges/convergence.ts";
import { orderedPiece } from "../ranges/piece.ts";
import type { Definite } from "./definite.ts";

/**
 * An integral that has no known value, as a combination of integrals that look alike whenever they are plainly
 * equal. A sum is split only where each term converges, and an even term keeps half of a centred range.
 */
export function byLinearity({ body, variable, range }: Definite, algebra: Algebra): Expr {
  const outside = algebra.forgetting(variable);
  const piece = orderedPiece({ variable, range }, outside);
  const { from, to } = piece ?? range;
  const known = piece?.inside ?? outside;
  const isSafe = ({ factors }: Product): boolean =>
    isConvergent({ body: multipliedOut(factors), variable, range }, outside);
  const isCentred = showsEqual(from, negative(to), outside);
  const basic = inBasicTerms(body, variable);
  const terms = termsIn(basic, variable, known);
  const parts = terms.length === 1 || terms.every(isSafe) ? terms : [productOf(basic, variable, known)];
  const integrals = parts.map(({ constant, factors }) => {
    if (factors.length === 0 && piece?.isBounded !== false) return times(constant, minus(to, from));
    const part = multipliedOut(factors);
    const isEven = isCentred && known.isZero(minus(part, substituteOne(part, variable, negative(symbol(variable)))));
    const own = { from: isEven ? ZERO : from, to };
    return times(number(isEven ? 2 : 1), constant, { kind: "integral", body: part, variable, range: own });
  });
  return times(number(from === range.from ? 1 : -1), plus(...integrals));
}
