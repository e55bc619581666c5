import { INFINITY, literalValue, negate, symbol, ZERO } from "../../../expr/build.ts";
import { Rational } from "../../../expr/rational.ts";
import type { Expr } from "../../../expr/tree.ts";
import type { Algebra } from "../../algebra/interface.ts";
import { byFamily } from "../families/family.ts";
import { plus } from "../forms/arithmetic.ts";
import { varyingParts } from "../forms/basic-terms.ts";
import { isSmoothAt } from "../forms/guards.ts";
import { firstAnswer, NoValue, valueIfAny } from "../forms/parameters.ts";
import { asExpr, LARGEST_EXPANDED_POWER, termsIn } from "../forms/product.ts";
import { ifUncut, overPieces, Piece } from "../ranges/piece.ts";
import { smoothOn } from "../ranges/smooth.ts";
import { antiderivativeOn, type Guesser, riseOver } from "./antiderivative.ts";
import { bySymmetry } from "./symmetry.ts";

/** A value, and how it was found. */
export interface Found {
  readonly value: Expr;
  readonly move: string;
  /** One that serves on the whole range. */
  readonly antiderivative?: Expr;
}

export const AT_BOUNDS = "evaluate at the bounds";
const MOST_TERMS = 8;

/** Other powers are better left as they are than multiplied out. */
function isModest(exponent: Expr): boolean {
  return literalValue(exponent)?.compare(Rational.of(LARGEST_EXPANDED_POWER)) === -1;
}

/** The methods for an integral over an ordered range, with one source of guesses. */
export class Integrator {
  constructor(private readonly guess: Guesser) {}

  over(integrand: Expr, whole: Piece): Found {
    return firstAnswer([
      () => this.byPieces(integrand, whole),
      () => this.bySymmetry(integrand, whole),
      () => this.termByTerm(integrand, whole),
    ]);
  }

  /** An antiderivative on the whole line, for which the order of the bounds does not matter. */
  everywhere(integrand: Expr, variable: string, algebra: Algebra): Expr | undefined {
    if (!isSmoothAt(integrand, variable, symbol(variable), algebra)) return undefined;
    const line = new Piece(variable, negate(INFINITY), INFINITY, algebra);
    return ifUncut(() => antiderivativeOn(line, integrand, this.guess));
  }

  private bySymmetry(integrand: Expr, whole: Piece): Found | undefined {
    const value = bySymmetry(integrand, whole, (folded, piece) => {
      // Half of a symmetric range may have a symmetry of its own.
      const again = (): Found | undefined =>
        folded === integrand && piece.isBounded ? this.bySymmetry(folded, piece) : undefined;
      return firstAnswer([() => this.byPieces(folded, piece), again]).value;
    });
    return value && { value, move: "use the integrand's symmetry" };
  }

  /** For sums whose terms need different methods. A divergent term shows nothing about the sum. */
  private termByTerm(integrand: Expr, whole: Piece): Found | undefined {
    const terms = termsIn(integrand, whole.variable, whole.inside).map(asExpr);
    if (terms.length < 2 || terms.length > MOST_TERMS) return undefined;
    const ofTerm = (term: Expr): Found =>
      firstAnswer([() => this.byPieces(term, whole), () => this.bySymmetry(term, whole)]);
    return valueIfAny(() => ({
      value: plus(...terms.map((term) => ofTerm(term).value)),
      move: "integrate term by term",
    }));
  }

  byPieces(integrand: Expr, whole: Piece): Found {
    const results = overPieces(whole, (piece) => this.onPiece(integrand, piece));
    if (results.length === 1) return results[0];
    return { value: plus(...results.map(({ value }) => value)), move: "split the range and integrate each part" };
  }

  private onPiece(integrand: Expr, piece: Piece): Found {
    const smooth = valueIfAny(() => smoothOn(integrand, piece));
    if (!smooth && piece.isEmpty) return { value: ZERO, move: AT_BOUNDS };
    if (!smooth) throw new NoValue("the integrand is undefined on part of the range");
    const byAntiderivative = (): Found | undefined => {
      const antiderivative = antiderivativeOn(piece, smooth, this.guess);
      return antiderivative && { value: riseOver(piece, antiderivative), move: AT_BOUNDS, antiderivative };
    };
    let asSeries: Found | undefined;
    const byFormula = (): Found | undefined => {
      const known = byFamily(smooth, piece);
      const found = known && { value: known.value, move: `use the ${known.name}` };
      if (!known?.isSeries) return found;
      asSeries = found;
      return undefined;
    };
    const hasHardPower = varyingParts(smooth, piece.variable).some(
      (part) => part.kind === "power" && !isModest(part.exponent),
    );
    const methods = [byAntiderivative, byFormula];
    return firstAnswer([...(piece.isBounded && !hasHardPower ? methods : methods.reverse()), () => asSeries]);
  }
}
