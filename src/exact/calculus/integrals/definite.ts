import { infiniteSign, literalValue, ZERO } from "../../../expr/build.ts";
import { distinctTrees } from "../../../expr/key.ts";
import type { Expr, IntegralNode, Range } from "../../../expr/tree.ts";
import { attempt, GaveUp } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import type { Rewrite } from "../../rewrite.ts";
import { byFamily, hasSeries } from "../families/family.ts";
import { minus, negative, plus, tidy } from "../forms/arithmetic.ts";
import { inBasicTerms, varyingParts } from "../forms/basic-terms.ts";
import { operatorByCases } from "../forms/operator-cases.ts";
import { firstAnswer, isAtMost, NoValue, valueIfAny } from "../forms/parameters.ts";
import { asExpr, termsIn } from "../forms/product.ts";

import { overPieces, Piece } from "../ranges/piece.ts";
import { smoothOn } from "../ranges/smooth.ts";
import { antiderivativeOn, type Guesser, riseOver } from "./antiderivative.ts";
import { bySymmetry } from "./symmetry.ts";

export type Definite = IntegralNode & { readonly range: Range };

/** A value, and how it was found. */
interface Found {
  readonly value: Expr;
  readonly move: string;
  /** One that serves on the whole range. */
  readonly antiderivative?: Expr;
}

const AT_BOUNDS = "evaluate at the bounds";
const MOST_TERMS = 8;

class Integrator {
  constructor(private readonly guess: Guesser) {}

  over(integrand: Expr, whole: Piece): Found {
    return firstAnswer([
      () => this.byPieces(integrand, whole),
      () => this.bySymmetry(integrand, whole),
      () => this.termByTerm(integrand, whole),
    ]);
  }

  private bySymmetry(integrand: Expr, whole: Piece): Found | undefined {
    const value = bySymmetry(integrand, whole, (folded, piece) => this.byPieces(folded, piece).value);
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
      if (!found || !hasSeries(found.value)) return found;
      asSeries = found;
      return undefined;
    };
    const hasSymbolicPower = varyingParts(smooth, piece.variable).some(
      (part) => part.kind === "power" && !literalValue(part.exponent),
    );
    const methods = [byAntiderivative, byFormula];
    return firstAnswer([...(piece.isBounded && !hasSymbolicPower ? methods : methods.reverse()), () => asSeries]);
  }
}

function tidyTerms(sum: Expr, variable: string, algebra: Algebra): Expr {
  const terms = sum.kind === "power" ? [sum] : termsIn(sum, variable, algebra).map(asExpr);
  return plus(...terms.map((term) => tidy(term, algebra)));
}

/** The moves to the value of an integral. It gives up on one that diverges. Later guessers are asked only once. */
export function integrate(node: Definite, algebra: Algebra, guessers: readonly Guesser[]): Rewrite[] {
  const { variable } = node;
  const found: Found[] = [];
  const integralOf = ({ body, range: { from, to } }: Definite, known: Algebra): Expr => {
    const isForward = isAtMost(from, to, known);
    const whole = isForward ? new Piece(variable, from, to, known) : new Piece(variable, to, from, known);
    if (infiniteSign(from) !== 0 && infiniteSign(from) === infiniteSign(to)) throw new GaveUp("a range at infinity");
    if (whole.isBounded && known.isZero(minus(to, from))) return ZERO;
    const basic = inBasicTerms(body, variable);
    const [first, ...others] = guessers.map((guess) => new Integrator(guess));
    const result = firstAnswer([
      () => first.over(basic, whole),
      ...others.map((each) => () => each.byPieces(basic, whole)),
    ]);
    found.push(result);
    return tidy(isForward ? result.value : negative(result.value), known);
  };
  const outcome = operatorByCases(node, algebra, integralOf);
  const [antiderivative, ...others] = distinctTrees(found.map((each) => each.antiderivative ?? node));
  if (!antiderivative || antiderivative === node || others.length > 0 || outcome.conditions.length > 0) {
    return [{ ...outcome, move: found.length === 1 && found[0].move !== AT_BOUNDS ? found[0].move : "integrate" }];
  }
  const finding = {
    move: "find an antiderivative",
    // Tidying it is worth the work only if the move is shown.
    get expr(): Expr {
      const body = attempt(() => tidyTerms(antiderivative, variable, algebra.forgetting(variable))) ?? antiderivative;
      return { kind: "increment", body, variable, range: node.range };
    },
  };
  return [finding, { ...outcome, move: AT_BOUNDS }];
}
