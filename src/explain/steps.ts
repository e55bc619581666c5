import type { Claim } from "../claims/claim.ts";
import type { Step } from "../exact/proof.ts";
import { distinctTrees, sameTree } from "../expr/key.ts";
import type { Problem } from "../expr/problem.ts";
import { nodesOf } from "../expr/traverse.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { holds, type Judge, type Verdict } from "../judge/judgement.ts";
import { printLatex } from "../latex/print.ts";
import { attempt } from "../support/errors.ts";
import { printChanges, type TextRange } from "./steps/changes.ts";

/** One move of a proof, as a learner sees it. */
export interface ShownStep {
  readonly move: string;
  /** The claim after the move. Left out where it did not change, or is too long to read. */
  readonly latex?: string;
  /** The parts of `latex` that the move changed. */
  readonly changed?: readonly TextRange[];
  /** The move's guards, in LaTeX. */
  readonly conditions?: readonly string[];
  /** What the judge said of `latex`, taken as a claim of its own. */
  readonly verdict?: Verdict;
}

const MOST_READABLE_NODES = 300;

export function isReadable(expr: Expr): boolean {
  return nodesOf(expr).length <= MOST_READABLE_NODES;
}

function showStep(step: Step, before: Condition, statement: Condition, problem: Problem, judge: Judge): ShownStep[] {
  const guards = distinctTrees(step.conditions ?? []);
  const named = { move: step.move, conditions: guards.map((guard) => printLatex(guard)) };
  if (sameTree(before, statement) || !isReadable(statement)) return [named];
  const judgement = judge({ ...problem, goal: statement, assumptions: [...problem.assumptions, ...guards] });
  return holds(judgement) ? [{ ...named, ...printChanges(before, statement), verdict: judgement.verdict }] : [];
}

/** The moves that a claim's proof took. Each statement is judged afresh, and one that does not hold is not shown. */
export function explainSteps({ judgement, problem, reading }: Claim, judge: Judge): ShownStep[] {
  if (judgement.verdict !== "proved" || !problem) return [];
  const shown: ShownStep[] = [];
  let before = problem.goal;
  const usesDefinitions = reading && nodesOf(reading).length < nodesOf(before).length;
  if (usesDefinitions && isReadable(before)) {
    shown.push({ move: "write out the definitions", ...printChanges(reading, before), verdict: "proved" });
  }
  for (const step of judgement.proof.steps) {
    const statement = attempt(step.statement);
    if (!statement) continue;
    const entries = showStep(step, before, statement, problem, judge);
    if (entries[0]?.latex) before = statement;
    shown.push(...entries);
  }
  return shown;
}
