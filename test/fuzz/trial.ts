import { Scope } from "../../src/claims/scope.ts";
import { walkDirectives } from "../../src/claims/walk.ts";
import { sourceFileOf } from "../../src/document/formats.ts";
import { readDocument } from "../../src/document/read.ts";
import { proveAny } from "../../src/exact/structures/prove.ts";
import { judge } from "../../src/judge/judge.ts";
import { holds } from "../../src/judge/judgement.ts";
import { NO_MACROS } from "../../src/latex/macros.ts";
import { OWN_FAULT } from "../../src/support/contain.ts";
import { withLibraries } from "../../src/support/on-demand.ts";
import { sectionOf } from "../support/verdict.ts";

function faultIn({ judgement, problem }, isTrue) {
  if (judgement.verdict === "unchecked") return `unread: ${judgement.reason}`;
  if (judgement.disagreement || judgement.reason?.startsWith(OWN_FAULT)) return judgement.reason;
  if (isTrue) return judgement.verdict === "refuted" ? "a true claim was refuted" : undefined;
  if (holds(judgement)) return `a false claim was ${judgement.verdict}`;
  // A counterexample would hide a false proof, so the exact route is asked on its own too.
  return problem && proveAny(problem, "quick") ? "the exact route proved a false claim" : undefined;
}

/** The verdict on a generated claim, and what is wrong with it if anything. */
export function trial(claim) {
  const { blocks } = readDocument(sourceFileOf("claim.md", sectionOf(claim.latex, claim)));
  return withLibraries(() => {
    const [judged] = walkDirectives(blocks, Scope.initial(), NO_MACROS, judge).claims;
    return { verdict: judged.judgement.verdict, fault: faultIn(judged, claim.isTrue) };
  });
}
