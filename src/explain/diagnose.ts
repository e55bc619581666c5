// What there is to say of each refuted claim: how to mend it, what it lacks, and what rests on it.
import type { Claim } from "../claims/claim.ts";
import type { Condition } from "../expr/tree.ts";
import type { Judge } from "../judge/judgement.ts";
import { append } from "../support/collections.ts";
import { missingAssumption } from "./missing-assumption.ts";
import { type FoundRepair, repairsOf } from "./repairs.ts";

export interface Diagnosis {
  readonly repairs: readonly FoundRepair[];
  readonly holdsIf?: Condition;
  /** The later claims that cite it, or cite one that does. */
  readonly citedBy: readonly Claim[];
  /** It is broken by the same slip as the link before it, which is the finding. */
  readonly isEcho: boolean;
}

const MOST_HEIRS = 100;

function sharesSide(first: Claim | undefined, second: Claim | undefined): boolean {
  if (!first?.sign || !second?.sign || first.span.file !== second.span.file) return false;
  return first.span.start < second.span.start && second.span.start < first.span.end;
}

function heirsOf(claim: Claim, citers: ReadonlyMap<string, readonly Claim[]>): Claim[] {
  const heirs = new Set([claim]);
  for (const heir of heirs) {
    for (const citer of heir.labels.flatMap((label) => citers.get(label) ?? []))
      if (heirs.size <= MOST_HEIRS) heirs.add(citer);
  }
  return [...heirs].slice(1).sort((first, second) => first.span.start - second.span.start);
}

/** `claims` are in reading order. */
export function diagnose(claims: readonly Claim[], judge: Judge): Map<Claim, Diagnosis> {
  const citers = new Map<string, Claim[]>();
  for (const claim of claims) {
    for (const label of claim.cites) append(citers, label, claim);
  }
  const diagnoses = new Map<Claim, Diagnosis>();
  claims.forEach((claim, index) => {
    if (claim.judgement.verdict !== "refuted") return;
    const [before, after] = [claims[index - 1], claims[index + 1]];
    const neighbours = [...(sharesSide(before, claim) ? [before] : []), ...(sharesSide(claim, after) ? [after] : [])];
    const shared = diagnoses.get(before)?.repairs.filter(({ alsoMends }) => alsoMends.includes(claim)) ?? [];
    diagnoses.set(claim, {
      repairs: shared.length > 0 ? shared : repairsOf(claim, neighbours, judge),
      holdsIf: claim.problem && missingAssumption(claim.problem, judge),
      citedBy: heirsOf(claim, citers),
      isEcho: shared.length > 0 && before.expectation === claim.expectation,
    });
  });
  return diagnoses;
}
