import { isCircular, isInfiniteSeries, isRounding } from "../../expr/kinds.ts";
import type { Expr } from "../../expr/tree.ts";

/** Functions whose long floats come from MPFR. */
const SPECIAL: ReadonlySet<string> = new Set([
  "erf",
  "erfc",
  "Phi",
  "Gamma",
  "Beta",
  "digamma",
  "trigamma",
  "factorial",
  "binomial",
]);

/** It repeats its shape without end. */
export function isWave(node: Expr): boolean {
  return isCircular(node) || isRounding(node);
}

/** The node's value can be estimated, but not enclosed. */
export function isEstimated(node: Expr): boolean {
  if (node.kind === "extremum") return node.over === "reals" || node.operator.startsWith("arg");
  return ["integral", "limit", "measure", "apply"].includes(node.kind) || isInfiniteSeries(node);
}

/** Too slow to compute at every step of a search. A length takes only a few zeros. */
export function isDear(node: Expr): boolean {
  return isEstimated(node) && !(node.kind === "measure" && node.operator === "length");
}

export function isSpecialFunction(node: Expr): boolean {
  return node.kind === "call" && SPECIAL.has(node.name);
}
