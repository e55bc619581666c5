// A wrong sign inside a limit or sum can leave its value as it is.
import type { Claim } from "../claims/claim.ts";
import { ZERO } from "../expr/build.ts";
import { keyOf } from "../expr/key.ts";
import type { Problem } from "../expr/problem.ts";
import { nodesOf, rewriteUp } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { coreOf } from "../judge/judge.ts";
import { holds, type Judge } from "../judge/judgement.ts";
import { probesOf } from "../numeric/probes.ts";
import { featuresOf } from "../structures/features.ts";
import { attempt } from "../support/errors.ts";
import { type Candidate, RANK } from "./repairs/edits.ts";
import { areClose } from "./repairs/knobs.ts";
import { solvedRepairs } from "./repairs/solved.ts";

/** The limits and sums in a side, each without its body. */
function operatorsIn(side: Expr): string {
  const keys = nodesOf(side).flatMap((node) =>
    node.kind === "limit" || node.kind === "series" ? [keyOf({ ...node, body: ZERO })] : [],
  );
  return [...new Set(keys)].join();
}

/** The same equation, term by term or before the limit is taken. */
function insideOf(problem: Problem): Problem {
  const types = new Map(problem.types);
  const goal = rewriteUp(problem.goal, (node) => {
    if (node.kind === "series") types.set(node.variable, { kind: "integer" });
    return node.kind === "limit" || node.kind === "series" ? node.body : node;
  });
  return coreOf({ ...problem, goal, types });
}

/** The change of sign that would make the two sides of a true claim agree on the inside too. */
export function hiddenSlip({ problem, judgement, reread }: Claim, judge: Judge): Candidate | undefined {
  if (!problem || !reread || !holds(judgement) || problem.goal.kind !== "relation" || problem.goal.operator !== "=")
    return undefined;
  const operators = operatorsIn(problem.goal.left);
  if (operators === "" || operators !== operatorsIn(problem.goal.right)) return undefined;
  const inside = insideOf(problem);
  const { goal } = inside;
  if (goal.kind !== "relation" || featuresOf(inside).size > 0) return undefined;
  const probes = attempt(() => probesOf(inside, 3))?.filter(({ left, right }) => Number.isFinite(left - right)) ?? [];
  if (probes.every(({ left, right }) => areClose(left, right))) return undefined;
  const targets = probes.map(({ point, left }) => ({ point, value: left }));
  return attempt(() => solvedRepairs(goal.right, targets, inside))?.signs.find(({ spellings, rank }) => {
    const mended = rank === RANK.sign ? reread(spellings[0]) : undefined;
    return mended && holds(judge(insideOf(mended)));
  });
}
