// A limit, series or integral is met again in the next link of its chain, in a search, and with each repair that is tried.
import type { Value } from "../../enclosure/arithmetic.ts";
import type { Bindings } from "../../enclosure/evaluator.ts";
import { outcomeOf } from "../../enclosure/signals.ts";
import { keyOf } from "../../expr/key.ts";
import { Rational } from "../../expr/rational.ts";
import { childrenOf, someNode } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import type { Budget } from "../../support/budget.ts";
import { GaveUp } from "../../support/errors.ts";
import { recentResults } from "../../support/recent.ts";
import type { Host } from "./host.ts";
import { isEstimated } from "./kinds.ts";

const sequences = recentResults<Value | GaveUp>();

/** For a limit or an infinite series. */
export function remembering(
  { budget, accuracy }: Host,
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
  const key = `${node.kind === "limit" ? accuracy : ""} ${bits} ${inputs} ${keyOf(node)}`;
  let memory = sequences.get(key);
  if (memory && !budget.pays(memory.cost)) {
    // Fresh work would have stopped at the limit, and left the rest to the budgets above this one.
    budget.pays(-memory.cost);
    memory = undefined;
  }
  if (!memory) {
    const meter = budget.share(Infinity);
    memory = { outcome: outcomeOf(() => compute(meter)), cost: meter.spent };
    // This throws if it was the budget that ended the work.
    budget.spend(0);
    sequences.set(key, memory);
  }
  if (memory.outcome instanceof GaveUp) throw memory.outcome;
  return memory.outcome;
}
