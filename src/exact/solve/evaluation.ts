import { domainOf } from "../../expr/domain.ts";
import type { Condition } from "../../expr/tree.ts";
import type { Algebra } from "../algebra/interface.ts";
import { evaluateOperators } from "../calculus/operators.ts";
import type { Effort } from "../effort.ts";
import type { Step } from "../proof.ts";

export interface Evaluated {
  readonly condition: Condition;
  readonly steps: readonly Step[];
  /** Without these the condition had no meaning, as where an integral diverges. */
  readonly required: readonly Condition[];
  /** Those, and what the result needs in order to be defined. */
  readonly assumed: readonly Condition[];
}

/** With its derivatives, integrals, limits, sums and measures worked out, as far as they can be. */
export function evaluated(
  condition: Condition,
  algebra: Algebra,
  equations: readonly Condition[],
  effort: Effort,
): Evaluated {
  const { expr, moves } = evaluateOperators(condition, algebra, effort, equations);
  const required = moves.flatMap(({ conditions }) => conditions ?? []);
  return {
    condition: expr as Condition,
    steps: moves.map((each) => ({
      move: each.move,
      statement: () => each.expr as Condition,
      conditions: each.conditions,
    })),
    required,
    assumed: expr === condition ? [] : [...required, ...domainOf([expr])],
  };
}
