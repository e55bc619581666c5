// Trims a problem to what matters, has it decided once, and remembers the answer.
import { LRUCache } from "lru-cache";
import { ONE, relation } from "../expr/build.ts";
import { keyOf } from "../expr/key.ts";
import type { Problem, SymbolType } from "../expr/problem.ts";
import { someNode } from "../expr/traverse.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { printLatex } from "../latex/print.ts";
import { GaveUp } from "../support/errors.ts";
import { isStillLoading } from "../support/on-demand.ts";
import { decide } from "./decide.ts";
import { holds, type Judgement, OWN_FAULT, undecided } from "./judgement.ts";
import { withPinnedValues } from "./pinning.ts";
import { allowingForOperands } from "./printed-operands.ts";
import { splitByRelevance } from "./relevance.ts";

const remembered = new LRUCache<string, Judgement>({ maxSize: 8_000_000, sizeCalculation: (_, key) => key.length });

function keyOfType(type: SymbolType): string {
  if (type.kind === "array") return `array ${type.shape.map(keyOf)}`;
  return type.kind === "random" && type.distribution ? keyOf(type.distribution) : type.kind;
}

function keyOfProblem({ goal, premises, assumptions, types, functions }: Problem): string {
  const typeKeys = [...types].map(([name, type]) => `${name} ${keyOfType(type)}`);
  return [keyOf(goal), premises.map(keyOf), assumptions.map(keyOf), typeKeys, [...(functions?.keys() ?? [])]].join(
    "\n",
  );
}

function decideSafely(problem: Problem): Judgement {
  try {
    return decide(problem);
  } catch (error) {
    if (isStillLoading(error) || !(error instanceof Error)) throw error;
    return undecided(error instanceof GaveUp ? error.message : `${OWN_FAULT}: ${error.message}`);
  }
}

function decideOnce(problem: Problem): Judgement {
  // Another module may give the same names other values.
  const { functions, goal } = problem;
  if (functions?.size && someNode(goal, (node) => node.kind === "apply" && functions.has(node.name)))
    return decideSafely(problem);
  const key = keyOfProblem(problem);
  const judgement = remembered.get(key) ?? decideSafely(problem);
  remembered.set(key, judgement);
  return judgement;
}

function canBeMet(assumptions: readonly Condition[], { types, functions }: Problem): boolean {
  return (
    assumptions.length === 0 ||
    holds(decideOnce({ goal: relation(ONE, "=", ONE), assumptions, premises: [], types, functions }))
  );
}

function showingValues(judgement: Judgement, values: ReadonlyMap<string, Expr>): Judgement {
  if (judgement.verdict !== "refuted" || values.size === 0) return judgement;
  const pinned = Object.fromEntries([...values].map(([name, value]) => [name, printLatex(value)]));
  const { counterexample } = judgement;
  return { ...judgement, counterexample: { ...counterexample, point: { ...pinned, ...counterexample.point } } };
}

/** The part of a problem that its verdict depends on. */
export function coreOf(problem: Problem): Problem {
  return splitByRelevance(withPinnedValues(problem).problem).core;
}

export function judge(posed: Problem): Judgement {
  const { problem, values } = withPinnedValues(posed);
  const { core, rest } = splitByRelevance(problem);
  if (!canBeMet(rest, problem)) return undecided("no point was found that meets the assumptions");
  const judgement = decideOnce(core);
  const lenient = judgement.verdict === "refuted" && allowingForOperands(core);
  const allowance = lenient && decideOnce(lenient);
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
