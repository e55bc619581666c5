import type { Value } from "../../enclosure/arithmetic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { log2Size, powerOfTwo } from "../../enclosure/measures.ts";
import { outcomeOf, UNDEFINED, UNSURE } from "../../enclosure/signals.ts";
import { symbol } from "../../expr/build.ts";
import { carryOut, differenceQuotient } from "../../expr/differentiate.ts";
import { isPiecewise } from "../../expr/kinds.ts";
import { rewriteUp, someNode } from "../../expr/traverse.ts";
import type { DerivativeNode, Expr } from "../../expr/tree.ts";
import { attachment } from "../../support/attachment.ts";
import { attempt, GaveUp } from "../../support/errors.ts";
import type { Host } from "./host.ts";
import { isEstimated } from "./kinds.ts";

/** The derivative one order lower, and its slope as a formula or else as a limit. */
interface LastStep {
  readonly lower: Expr;
  readonly slope: Expr;
  readonly isCheckable: boolean;
}

const lastSteps = attachment<DerivativeNode, LastStep>();

function lastStepOf(node: DerivativeNode): LastStep {
  let step = lastSteps.get(node);
  if (!step) {
    const { body, variable, order } = node;
    // Of a high order only the last step is checked, since each check doubles the work.
    const lower: Expr =
      order === 1 ? body : order === 2 ? { ...node, order: 1, at: undefined } : carryOut(body, variable, order - 1);
    const formula = attempt(() => carryOut(body, variable, order));
    const isCheckable = formula !== undefined && !someNode(body, isEstimated);
    step = { lower, slope: formula ?? differenceQuotient(lower, variable), isCheckable };
    lastSteps.set(node, step);
  }
  return step;
}

/**
 * The exact route differentiates by the same rules, so they are checked here by the mean value theorem:
 * the slope of a short chord must lie in the formula's range over that chord.
 */
function meetsChord(host: Host, { lower, slope }: LastStep, variable: string, x: Value, bindings: Bindings): boolean {
  const { arithmetic } = host;
  const size = arithmetic.sign(x) ? Math.round(log2Size(x)) : 0;
  const radius = powerOfTwo(arithmetic, Math.min(size, 0) - Math.min(arithmetic.floats.bits >> 1, 100));
  const [before, after] = [arithmetic.subtract(x, radius), arithmetic.add(x, radius)];
  const valueAt = (expr: Expr, place: Value): Value => host.value(expr, new Map(bindings).set(variable, place));
  const rise = arithmetic.subtract(valueAt(lower, after), valueAt(lower, before));
  const expected = arithmetic.multiply(valueAt(slope, arithmetic.hull(before, after)), arithmetic.add(radius, radius));
  return !arithmetic.sign(arithmetic.subtract(rise, expected));
}

/** The rules give no slope where pieces join, but `|x|^3` has one there. */
function slopeAtJoin(host: Host, { lower }: LastStep, variable: string, bindings: Bindings): Value {
  const slope = attempt(() => host.value(differenceQuotient(lower, variable), bindings));
  if (!slope) throw UNDEFINED;
  return slope;
}

export function derivativeOf(host: Host, node: DerivativeNode, bindings: Bindings): Value {
  const { variable, body, at, order } = node;
  const x = host.value(at ?? symbol(variable), bindings);
  const inner = at ? new Map(bindings).set(variable, x) : bindings;
  const value = host.value(body, inner);
  if (order === 0) return value;
  const step = lastStepOf(node);
  const slope = outcomeOf(() => host.value(step.slope, inner));
  if (slope === UNDEFINED && someNode(body, isPiecewise)) return slopeAtJoin(host, step, variable, inner);
  if (slope instanceof GaveUp) throw slope;
  const checker = host.inner(host.arithmetic.floats.bits);
  const isConsistent = !step.isCheckable || outcomeOf(() => meetsChord(checker, step, variable, x, inner));
  if (isConsistent === false) throw new GaveUp("a derivative disagrees with its difference quotient");
  // The function is not smooth around the point, or not defined on both sides of it.
  if (isConsistent instanceof GaveUp) throw UNSURE;
  return slope;
}

/** With every derivative that has a formula carried out. */
export function withoutDerivatives<T extends Expr>(expr: T): T {
  return rewriteUp(expr, (node) =>
    node.kind === "derivative"
      ? (attempt(() => carryOut(node.body, node.variable, node.order, node.at)) ?? node)
      : node,
  );
}
