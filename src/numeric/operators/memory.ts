// A limit or series is met again when its claim is searched, and with each repair that is tried.

import type { Value } from "../../enclosure/arithmetic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { outcomeOf } from "../../enclosure/signals.ts";
import { Rational } from "../../expr/rational.ts";
import { childrenOf, someNode } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import { attachment } from "../../support/attachment.ts";
import { Budget } from "../../support/budget.ts";
import { GaveUp } from "../../support/errors.ts";
import { isEstimated } from "./kinds.ts";

interface Memory {
  readonly outcome: Value | GaveUp;
  readonly cost: number;
}

const MAX_POINTS = 32;
const memories = attachment<Expr, Map<string, Memory>>();

class Meter extends Budget {
  spent = 0;

  override spend(units = 1): void {
    this.spent += units;
    super.spend(units);
  }
}

/** A remembered value costs the work that it took, so that no verdict depends on what ran before. */
export function remembering(
  budget: Budget,
  node: Expr,
  bits: number,
  bindings: Bindings,
  compute: (budget: Budget) => Value,
): Value {
  const inputs = [...freeSymbols(node)].map((name) => bindings.get(name));
  const isPlain =
    inputs.every((input) => input instanceof Rational) &&
    !childrenOf(node).some((child) => someNode(child, isEstimated));
  if (!isPlain) return compute(budget);
  const known = memories.get(node) ?? new Map<string, Memory>();
  memories.set(node, known);
  const key = `${bits} ${inputs}`;
  let memory = known.get(key);
  if (memory) budget.spend(memory.cost);
  else {
    const meter = new Meter(Infinity, budget);
    memory = { outcome: outcomeOf(() => compute(meter)), cost: meter.spent };
    // This throws if it was the budget that ended the work.
    budget.spend(0);
    if (known.size < MAX_POINTS) known.set(key, memory);
  }
  if (memory.outcome instanceof GaveUp) throw memory.outcome;
  return memory.outcome;
}
