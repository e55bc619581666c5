// The only code that turns proofs and evidence into verdicts.
import type { Effort } from "../exact/effort.ts";
import { withOperatorsEvaluated } from "../exact/evaluated.ts";
import type { Proof } from "../exact/proof.ts";
import { failsNear, lacksValue } from "../exact/prove.ts";
import { proveAny } from "../exact/structures/prove.ts";
import { ONE, relation } from "../expr/build.ts";
import { relationsIn } from "../expr/conditions.ts";
import { hasOperator } from "../expr/kinds.ts";
import { atPoint, type Problem } from "../expr/problem.ts";
import type { Effort as Depth, Evidence } from "../numeric/evidence.ts";
import { examineAny } from "../numeric/structures/examine.ts";
import { featuresOf } from "../structures/features.ts";
import type { Judgement } from "./judgement.ts";

export const TRIVIAL = relation(ONE, "=", ONE);
const BY_ENCLOSURE = "enclose both sides in intervals";

export interface Decision {
  readonly judgement: Judgement;
  /** It was reached before the effort came into it. */
  readonly isPlain?: boolean;
}

/** A quick effort starts no outside solver and searches less, so it leaves more claims confirmed or undecided. */
export function decide(problem: Problem, effort: Effort): Decision {
  const glance = examineAny(problem, "glance");
  const isRefuted = glance.kind === "counterexample" && glance.counterexample.certified;
  const proof = isRefuted ? undefined : proveAny(problem, "quick");
  if (isSettled(glance) || (proof && isWitnessed(glance)))
    return { judgement: ruling(problem, proof, glance), isPlain: true };
  return { judgement: afterSearch(problem, proof, effort) };
}

function afterSearch(problem: Problem, proof: Proof | undefined, effort: Effort): Judgement {
  // An inequality may fail in a sliver that only the full search finds.
  const depth =
    effort === "quick" && relationsIn(problem.goal).every(({ operator }) => operator === "=") ? "review" : "search";
  const search = examineAny(problem, depth);
  if (proof || isSettled(search) || !isWitnessed(search)) return ruling(problem, proof, search);
  // A divergence may begin beyond the reach of any numeric method.
  const divergence = search.kind === "agreement" && lacksValue.get(problem);
  if (divergence) return { verdict: "undecided", reason: divergence };
  // A limit or an integral may miss its claimed value by less than any numeric method resolves.
  const closed = withOperatorsEvaluated(problem);
  const closer = closed && examineAny(closed, depth);
  if (closer?.kind === "counterexample" && closer.counterexample.certified) return ruling(problem, undefined, closer);
  if (effort === "quick") return ruling(problem, undefined, search);
  const late = proveAny(problem, effort);
  return ruling(problem, late, atSuspectPoint(problem) ?? gapByProof(closed ?? problem, closer ?? search) ?? search);
}

/** z3 is not trusted to refute, but a claim that it finds false is not confirmed either. */
function atSuspectPoint(problem: Problem): Evidence | undefined {
  const near = failsNear.get(problem);
  if (!near) return undefined;
  const evidence = examineAny(atPoint(problem, near), "search");
  if (evidence.kind === "counterexample") return evidence;
  return {
    kind: "inconclusive",
    reason: "z3 finds it false at a point where that could not be certified",
    witnessed: true,
  };
}

function isSettled({ kind }: Evidence): boolean {
  return kind === "counterexample" || kind === "enclosure";
}

/** Sides that no precision tells apart may be proved to differ wherever they have values. */
function gapByProof(problem: Problem, evidence: Evidence): Evidence | undefined {
  const { goal } = problem;
  if (evidence.kind !== "inconclusive" || !evidence.tie || featuresOf(problem).size > 0) return undefined;
  if (goal.kind !== "relation" || goal.operator !== "=" || goal.tolerance || hasOperator(goal)) return undefined;
  const side = (["<", ">"] as const).find((operator) => proveAny({ ...problem, goal: { ...goal, operator } }, "quick"));
  if (!side) return undefined;
  const tie = evidence.tie();
  const hair = "an amount too small to show";
  const left = `${tie.left} ${side === "<" ? "-" : "+"} ${hair}`;
  return { kind: "counterexample", counterexample: { ...tie, left, difference: hair, certified: true } };
}

/** Without a point that meets the assumptions, a proof may rest on their contradiction. */
function isWitnessed(evidence: Evidence): boolean {
  return evidence.kind !== "inconclusive" || evidence.witnessed;
}

/** Where no side was evaluated, the proof's own conditions may contradict each other, as when two integrals never both converge. */
function hasMeaning(problem: Problem, proof: Proof): boolean {
  const conditions = proof.conditions();
  const assumptions = [...problem.assumptions, ...conditions];
  const meetsThem = (depth: Depth): boolean =>
    isWitnessed(examineAny({ ...problem, assumptions, goal: TRIVIAL }, depth));
  return conditions.length === 0 || meetsThem("glance") || meetsThem("review");
}

function ruling(problem: Problem, proof: Proof | undefined, evidence: Evidence): Judgement {
  switch (evidence.kind) {
    case "counterexample":
      if (!proof) return { verdict: "refuted", counterexample: evidence.counterexample };
      return { verdict: "undecided", reason: "the exact and numeric routes disagree", disagreement: true };
    case "enclosure": {
      const enclosure: Proof = { steps: [{ move: BY_ENCLOSURE, statement: () => problem.goal }], conditions: () => [] };
      return { verdict: "proved", proof: proof ?? enclosure, agreement: evidence.agreement };
    }
    case "agreement":
      if (proof) return { verdict: "proved", proof, agreement: evidence.agreement };
      return { verdict: "confirmed", agreement: evidence.agreement };
    case "inconclusive":
      if (proof && evidence.witnessed && hasMeaning(problem, proof)) return { verdict: "proved", proof };
      return { verdict: "undecided", reason: evidence.reason };
  }
}
