// Trims a problem to what bears on it, and has that decided.
import type { Effort } from "../exact/effort.ts";
import type { Problem } from "../expr/problem.ts";
import type { Expr } from "../expr/tree.ts";
import { printLatex } from "../latex/print.ts";
import { withChosenValues } from "../numeric/evidence.ts";
import { TRIVIAL } from "./decide.ts";
import { holds, type Judge, type Judgement, undecided } from "./judgement.ts";
import { decideOnce } from "./memory.ts";
import { withPinnedValues } from "./pinning.ts";
import { allowingForOperands } from "./printed-operands.ts";
import { splitByRelevance } from "./relevance.ts";

function canBeMet(group: Pick<Problem, "assumptions" | "types">, { functions }: Problem): boolean {
  return holds(decideOnce({ ...group, goal: TRIVIAL, premises: [], functions }, "quick"));
}

function showingValues(judgement: Judgement, values: ReadonlyMap<string, Expr>): Judgement {
  if (judgement.verdict !== "refuted" || values.size === 0) return judgement;
  const pinned = Object.fromEntries([...values].map(([name, value]) => [name, printLatex(value)]));
  return { ...judgement, counterexample: withChosenValues(judgement.counterexample, pinned) };
}

/** The part of a problem that its verdict depends on. */
export function coreOf(problem: Problem): Problem {
  return splitByRelevance(withPinnedValues(problem).problem).core;
}

function judgeWith(effort: Effort, posed: Problem): Judgement {
  const { problem, values } = withPinnedValues(posed);
  const { core, rest } = splitByRelevance(problem);
  if (!rest.every((group) => canBeMet(group, problem)))
    return undecided("no point was found that meets the assumptions");
  const judgement = decideOnce(core, effort);
  const lenient = judgement.verdict === "refuted" && allowingForOperands(core);
  const allowance = lenient && decideOnce(lenient, effort);
  if (allowance && "agreement" in allowance && allowance.agreement) {
    const note = "off by one in the last place, which the rounding of the printed operands explains";
    return {
      verdict: "confirmed",
      agreement: { points: 1, digits: 0, samples: () => [judgement.counterexample] },
      note,
    };
  }
  return showingValues(judgement, values);
}

/** For what an author has declared: every method is tried. */
export const judge: Judge = (problem) => judgeWith("thorough", problem);

/** For inferred claims and trial repairs, which are many: as sound, but it may confirm what `judge` proves. */
export const judgeQuickly: Judge = (problem) => judgeWith("quick", problem);
