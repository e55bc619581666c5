import type { Context } from "../form/context.ts";
import type { Term } from "../ring/term.ts";
import { binomial } from "./binomials.ts";
import { exponential, logarithm } from "./exponential.ts";
import { gammaLike } from "./gamma.ts";
import { inverseAngle, oddFunction } from "./inverse-trigonometric.ts";
import { extreme, floor, sign } from "./piecewise.ts";
import { absoluteValue, root } from "./powers.ts";
import { withRecurrences } from "./recurrences.ts";
import { rotationBy, squareRoot } from "./trigonometric.ts";
import { shortened } from "./trigonometric-forms.ts";

type Rule = (context: Context, ...args: Term[]) => Term;

/** The normal form of each basic function. The others are reduced to these first. */
export const FUNCTION_RULES: Record<string, Rule | undefined> = {
  sqrt: squareRoot,
  root,
  abs: absoluteValue,
  exp: exponential,
  log: logarithm,
  sin: (context, angle) => rotationBy(context, angle).sin,
  cos: (context, angle) => rotationBy(context, angle).cos,
  arcsin: (context, value) => inverseAngle(context, "arcsin", value),
  arctan: (context, value) => inverseAngle(context, "arctan", value),
  erf: (context, value) => oddFunction(context, "erf", value),
  Gamma: (context, value) => gammaLike(context, "Gamma", value),
  digamma: (context, value) => gammaLike(context, "digamma", value),
  trigamma: (context, value) => gammaLike(context, "trigamma", value),
  binomial,
  sign,
  floor,
  min: (context, ...args) => extreme(context, "min", args),
  max: (context, ...args) => extreme(context, "max", args),
};

/** With the relations between its variables used wherever they shorten it. */
export function tidied(context: Context, term: Term): Term {
  return shortened(context, withRecurrences(context, term));
}
