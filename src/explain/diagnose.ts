// What there is to say of each refuted claim: how to mend it, what it lacks, and what rests on it.

import type { Claim } from "../claims/claim.ts";
import type { Passage } from "../claims/passage.ts";
import type { Condition } from "../expr/tree.ts";
import type { Judge } from "../judge/judgement.ts";
import { append } from "../support/collections.ts";
import { contained } from "../support/contain.ts";
import { Mending } from "./mending.ts";
import { missingAssumption } from "./missing-assumption.ts";
import { Locator } from "./outline/locator.ts";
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

/** For each labelled claim, those that cite it. A label used again means its latest formula, or before any, its first. */
function citersOf(claims: readonly Claim[], passages: readonly Passage[]): Map<Claim, Claim[][]> {
  const locator = new Locator(passages);
  const latest = new Map<string, { formula?: Passage; citers: Claim[] }>();
  const citersByClaim = new Map<Claim, Claim[][]>();
  for (const claim of claims) {
    for (const label of claim.cites) {
      if (!latest.has(label)) latest.set(label, { citers: [] });
      latest.get(label)?.citers.push(claim);
    }
    for (const label of claim.labels) {
      const formula = locator.passageAt(claim.sign ?? claim.span);
      const known = latest.get(label);
      const citers = known && (known.formula ?? formula) === formula ? known.citers : [];
      latest.set(label, { formula, citers });
      append(citersByClaim, claim, citers);
    }
  }
  return citersByClaim;
}

function heirsOf(claim: Claim, citers: ReadonlyMap<Claim, readonly Claim[][]>): Claim[] {
  const heirs = new Set([claim]);
  for (const heir of heirs) {
    for (const citer of citers.get(heir)?.flat() ?? []) if (heirs.size <= MOST_HEIRS) heirs.add(citer);
  }
  return [...heirs].slice(1).sort((first, second) => first.span.start - second.span.start);
}

/** `claims` are in reading order. */
export function diagnose(claims: readonly Claim[], passages: readonly Passage[], judge: Judge): Map<Claim, Diagnosis> {
  let citers: Map<Claim, Claim[][]> | undefined;
  const diagnoses = new Map<Claim, Diagnosis>();
  claims.forEach((claim, index) => {
    if (claim.judgement.verdict !== "refuted") return;
    citers ??= citersOf(claims, passages);
    const [before, after] = [claims[index - 1], claims[index + 1]];
    const neighbours = [...(sharesSide(before, claim) ? [before] : []), ...(sharesSide(claim, after) ? [after] : [])];
    const shared = diagnoses.get(before)?.repairs.filter(({ alsoMends }) => alsoMends.includes(claim)) ?? [];
    const mending = claim.problem && new Mending(claim.problem, claim.judgement, judge);
    diagnoses.set(claim, {
      repairs:
        shared.length > 0
          ? shared
          : contained(
              () => (mending ? repairsOf(claim, neighbours, mending) : []),
              () => [],
            ),
      holdsIf: contained(
        () => mending && missingAssumption(mending),
        () => undefined,
      ),
      citedBy: heirsOf(claim, citers),
      isEcho: shared.length > 0 && before.expectation === claim.expectation,
    });
  });
  return diagnoses;
}
