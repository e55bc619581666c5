import { infiniteSign } from "../../expr/build.ts";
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

const WAVES: ReadonlySet<string> = new Set(["sin", "cos", "tan", "cot", "sec", "csc", "floor", "ceiling"]);

const PIECEWISE: ReadonlySet<string> = new Set(["abs", "sign", "floor", "ceiling", "min", "max"]);

export function isPiecewise(node: Expr): boolean {
  return node.kind === "cases" || (node.kind === "call" && PIECEWISE.has(node.name));
}

/** It repeats its shape without end. */
export function isWave(node: Expr): boolean {
  return node.kind === "call" && WAVES.has(node.name);
}

export function isInfiniteSeries(node: Expr): boolean {
  return (
    node.kind === "series" &&
    node.range !== undefined &&
    !!(infiniteSign(node.range.from) || infiniteSign(node.range.to))
  );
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

/** The ends of a sum, product or search over integers. */
export function endsOfRun(node: Expr): Expr[] {
  const isRun = node.kind === "series" || (node.kind === "extremum" && node.over === "integers");
  return isRun && node.range ? [node.range.from, node.range.to] : [];
}
