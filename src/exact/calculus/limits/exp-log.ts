// Exponentials and logarithms over a scale: what grows is moved into powers of its quantities.
import { call, ONE, power, symbol } from "../../../expr/build.ts";
import type { Expr } from "../../../expr/tree.ts";
import { GaveUp } from "../../../support/errors.ts";
import { isLiteralZero, minus, negative, over, plus, tidy, times } from "../forms/arithmetic.ts";
import { NoValue } from "../forms/parameters.ts";
import type { Dominant, Powers, Quantity, Scale } from "./scale.ts";

function monomial(powers: Powers): Expr {
  return times(...[...powers].map(([{ name }, exponent]) => power(symbol(name), exponent)));
}

/** The first unbounded term, with its whole coefficient: the next terms of that coefficient are unbounded too. */
function leadingPart(expr: Expr, scale: Scale): { readonly coefficient: Expr; readonly growth: Expr } {
  const quantity = scale.fastestIn(expr);
  const term = quantity && scale.firstTerm(expr, quantity);
  if (!quantity || !term) throw new GaveUp("an exponent is not unbounded");
  if (isLiteralZero(term.exponent)) return leadingPart(term.coefficient, scale);
  return { coefficient: term.coefficient, growth: power(symbol(quantity.name), term.exponent) };
}

/** The quantity whose rate grows like `argument`, added to the scale if there is none yet. */
function quantityFor(argument: Expr, dominant: Dominant, scale: Scale): Quantity {
  const order = ({ rate }: Quantity): number => (rate ? scale.compare(dominant.powers, rate.powers) : 1);
  const alike = scale.quantities.find((quantity) => order(quantity) === 0);
  if (alike) return alike;
  const { coefficient, growth } = leadingPart(argument, scale);
  if (scale.oscillates(coefficient)) throw new GaveUp("an exponent oscillates");
  const varies = scale.fastestIn(coefficient) !== undefined;
  if (varies) scale.demandNonZero(coefficient);
  const expr = times(varies ? over(coefficient, dominant.coefficient) : ONE, growth);
  const position = scale.quantities.findLastIndex((quantity) => order(quantity) > 0) + 1;
  return scale.insert(position, { expr, powers: dominant.powers });
}

export function exponential(argument: Expr, scale: Scale): Expr {
  scale.algebra.budget.spend(10);
  if (scale.finiteLimit(argument)) return call("exp", argument);
  const dominant = scale.dominantOf(argument);
  if (scale.oscillates(dominant.coefficient)) throw new GaveUp("an exponent oscillates");
  const quantity = quantityFor(argument, dominant, scale);
  const rest = minus(argument, times(dominant.coefficient, scale.rateOf(quantity)));
  const growing = power(symbol(quantity.name), tidy(negative(dominant.coefficient), scale.algebra));
  return scale.algebra.isZero(rest) ? growing : times(growing, exponential(rest, scale));
}

export function logarithm(argument: Expr, scale: Scale): Expr {
  if (scale.signOf(argument) <= 0) throw new NoValue("the logarithm of what is not positive");
  const powers = new Map([...scale.dominantOf(argument).powers].filter(([, exponent]) => !isLiteralZero(exponent)));
  const growing = [...powers].map(([quantity, exponent]) => times(negative(exponent), scale.rateOf(quantity)));
  const rest = over(argument, monomial(powers));
  const constant = powers.size > 0 ? scale.dominantOf(rest).coefficient : undefined;
  return plus(...growing, call("log", constant && scale.algebra.isZero(minus(rest, constant)) ? constant : rest));
}
