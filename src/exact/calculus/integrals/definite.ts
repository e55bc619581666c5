import { infiniteSign, ZERO } from "../../../expr/build.ts";
import { distinctTrees } from "../../../expr/key.ts";
import type { Expr, IntegralNode, Range } from "../../../expr/tree.ts";
import { substituteOne } from "../../../expr/variables.ts";
import { attempt, GaveUp } from "../../../support/errors.ts";
import type { Algebra } from "../../algebra/interface.ts";
import type { Rewrite } from "../../rewrite.ts";
import { minus, negative, plus, tidy } from "../forms/arithmetic.ts";
import { inBasicTerms } from "../forms/basic-terms.ts";
import { operatorByCases } from "../forms/operator-cases.ts";
import { firstAnswer, isAtMost, shownOrder } from "../forms/parameters.ts";
import { asExpr, termsIn } from "../forms/product.ts";
import { Piece } from "../ranges/piece.ts";
import type { Guesser } from "./antiderivative.ts";
import { AT_BOUNDS, type Found, Integrator } from "./integrator.ts";

export type Definite = IntegralNode & { readonly range: Range };

function findValue(
  { body, variable, range: { from, to } }: Definite,
  algebra: Algebra,
  guessers: readonly Guesser[],
): Found {
  const integrand = inBasicTerms(body, variable);
  const [first, ...others] = guessers.map((guess) => new Integrator(guess));
  const order = shownOrder(from, to, algebra);
  if (order.isAtMost && order.isAtLeast) {
    if (infiniteSign(from)) throw new GaveUp("a range at infinity");
    return { value: ZERO, move: "see that the range is empty" };
  }
  const antiderivative = order.isAtMost || order.isAtLeast ? undefined : first.everywhere(integrand, variable, algebra);
  if (antiderivative) {
    const valueAt = (end: Expr): Expr => substituteOne(antiderivative, variable, end);
    return { value: minus(valueAt(to), valueAt(from)), move: AT_BOUNDS, antiderivative };
  }
  const isForward = isAtMost(from, to, algebra);
  const whole = isForward ? new Piece(variable, from, to, algebra) : new Piece(variable, to, from, algebra);
  const found = firstAnswer([
    () => first.over(integrand, whole),
    ...others.map((each) => () => each.byPieces(integrand, whole)),
  ]);
  return isForward ? found : { ...found, value: negative(found.value) };
}

function tidyTerms(sum: Expr, variable: string, algebra: Algebra): Expr {
  const terms = sum.kind === "power" ? [sum] : termsIn(sum, variable, algebra).map(asExpr);
  return plus(...terms.map((term) => tidy(term, algebra)));
}

/** The moves to the value of an integral. It gives up on one that diverges. Later guessers are asked only once. */
export function integrate(node: Definite, algebra: Algebra, guessers: readonly Guesser[]): Rewrite[] {
  const { variable } = node;
  const found: Found[] = [];
  const integralOf = (special: Definite, known: Algebra): Expr => {
    const result = findValue(special, known, guessers);
    found.push(result);
    return tidy(result.value, known);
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
