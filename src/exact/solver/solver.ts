import { opposite } from "../../expr/conditions.ts";
import { Rational } from "../../expr/rational.ts";
import { someNode } from "../../expr/traverse.ts";
import type { Condition } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import type { Step } from "../proof.ts";
import { Script } from "./script.ts";
import { answerTo, type SolverLimits } from "./z3.ts";

export interface Question {
  readonly goal: Condition;
  /** The solver is not started unless it can read these. */
  readonly equations: readonly Condition[];
  /** Those that it cannot read are left out. */
  readonly facts: readonly Condition[];
  readonly isInteger: (name: string) => boolean;
  /** Told where the goal fails, by a solver that could read the whole question. */
  readonly onFailure?: (near: Suspect) => void;
}

/** Values for some of a claim's symbols. Irrational ones are cut short. */
export type Suspect = ReadonlyMap<string, Rational>;

const LIMITS: SolverLimits = { work: 1_500_000, milliseconds: 8000 };
const IN_DECIMALS = "(set-option :pp.decimal true)(set-option :pp.decimal_precision 60)";

/** Arithmetic and identities of rational functions are decided before this, so they are not worth a start. */
function isWorthSolving({ goal, equations }: Question): boolean {
  if (freeSymbols(goal).size === 0) return false;
  return goal.operator !== "=" || equations.length > 0 || someNode(goal, (node) => node.kind === "call");
}

function solutionOf(script: Script, limits: SolverLimits): Suspect {
  const queries = [...script.symbols.values()].map((term) => `(get-value (${term}))`);
  const answer = answerTo(script.toString(), limits, [IN_DECIMALS, ...queries].join("\n")) ?? "";
  const found = new Map<string, Rational>();
  for (const [name, term] of script.symbols) {
    const [, minus, digits] = new RegExp(String.raw`\(${term}\s+(\(-\s+)?([\d.]+)`).exec(answer) ?? [];
    if (digits) found.set(name, Rational.fromDecimal(minus ? `-${digits}` : digits));
  }
  return found;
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
  const isWhole = facts.filter(isWritten).length === facts.length && !script.isLoose;
  const answer = answerTo(script.toString(), limits);
  if (answer === "sat" && isWhole) question.onFailure?.(solutionOf(script, limits));
  if (answer !== "unsat") return undefined;
  return [{ move: "rule out every counterexample with z3", statement: () => goal }];
}
