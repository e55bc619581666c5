// Other things that a derivative may have been meant as.

import { add, call, square, symbol } from "../../expr/build.ts";
import { mapChildren, nodesOf, rewriteUp } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { dependsOn, unknownsOf } from "../../expr/variables.ts";
import { seemsToHold } from "../probe/seems.ts";
import type { Failure, Step } from "../step.ts";

const RADII: readonly string[] = ["r", "R", "\\rho"];
const COORDINATE = /^[xyz]$/;

/** `\frac{d}{dx} x^2 + 3x = 2x + 3` leaves out the brackets. */
export function mayCoverLaterTerms(step: Step, { setting }: Failure): boolean {
  const widened = rewriteUp(step.reading, (node): Expr => {
    const [first, ...others] = node.kind === "add" ? node.terms : [];
    const isOpen = first?.kind === "derivative" && first.body.kind !== "symbol" && first.body.kind !== "add";
    return isOpen ? { ...first, body: add(first.body, ...others) } : node;
  });
  return widened !== step.reading && seemsToHold(widened, setting, step);
}

/** In `\frac{\partial}{\partial x} \frac{x}{r}`, the `r` may be the distance from the origin. */
export function mayDifferentiateRadius(step: Step, { setting }: Failure): boolean {
  const derivative = nodesOf(step.reading).find((node) => node.kind === "derivative" && COORDINATE.test(node.variable));
  const radius = derivative && RADII.find((name) => dependsOn(derivative, name));
  if (derivative?.kind !== "derivative" || !radius) return false;
  const distance = call("sqrt", add(square(symbol(derivative.variable)), square(symbol(radius))));
  const link = rewriteUp(step.reading, (node) => (node.kind === "symbol" && node.name === radius ? distance : node));
  return seemsToHold(link, setting, step);
}

/** `2x - 4 = 0` below `x^2 - 4x + 3 = 0` looks for a turning point or a double root. */
export function mayDifferentiateRow(step: Step, { setting }: Failure): boolean {
  const { premise } = setting;
  const [variable, ...others] = premise ? unknownsOf(premise.relation) : [];
  if (!premise || variable === undefined || others.length > 0) return false;
  const relation = mapChildren(premise.relation, (body) => ({ kind: "derivative", body, variable, order: 1 }));
  return seemsToHold(step.reading, { ...setting, premise: { ...premise, relation } }, step);
}
