import { opposite } from "../../expr/conditions.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Condition } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import type { Step } from "../proof.ts";
import { Script } from "./script.ts";
import { isUnsatisfiable, type SolverLimits } from "./z3.ts";

export interface Question {
  readonly goal: Condition;
  /** The solver is not started unless it can read these. */
  readonly equations: readonly Condition[];
  /** Those that it cannot read are left out. */
  readonly facts: readonly Condition[];
  readonly isInteger: (name: string) => boolean;
}

const LIMITS: SolverLimits = { work: 1_500_000, milliseconds: 8000 };

/** Arithmetic and identities of rational functions are decided before this, so they are not worth a start. */
function isWorthSolving({ goal, equations }: Question): boolean {
  if (freeSymbols(goal).size === 0) return false;
  return goal.operator !== "=" || equations.length > 0 || someNode(goal, (node) => node.kind === "call");
}

/** Has z3 show that no point meets the facts and equations and fails the goal. */
export function showBySolver(question: Question, limits: SolverLimits = LIMITS): Step[] | undefined {
  if (!isWorthSolving(question)) return undefined;
  const { goal, equations, facts, isInteger } = question;
  const script = new Script(isInteger);
  const isWritten = (condition: Condition): boolean =>
    attempt(() => {
      script.assert(condition);
      return true;
    }) ?? false;
  if (![opposite(goal), ...equations].every(isWritten)) return undefined;
  for (const fact of facts) isWritten(fact);
  if (!isUnsatisfiable(script.toString(), limits)) return undefined;
  return [{ move: "rule out every counterexample with z3", statement: () => goal }];
}
