// After an edit, only the episodes that it can affect are verified. The report is the same as a fresh one.
import type { Document } from "../../document/model.ts";
import { withPlaces } from "../../report/assemble.ts";
import type { ClaimReport, FileReport } from "../../report/model.ts";
import type { Excerpt } from "../../support/excerpt.ts";
import { Alignment, changeBetween } from "./changes.ts";
import type { Episode } from "./episodes.ts";
import { changedByMacros } from "./macro-changes.ts";
import { claimsByEpisode, detached, isCitableSlip, narrowed, type Survey, surveyOf, type Verify } from "./survey.ts";

/** An edit that keeps the structure, of episodes without formulas or directives: a preamble, or words alone. */
function isInert(old: Survey, now: Survey, { added, removed }: Alignment): boolean {
  const isSilent = ({ blocks }: Episode): boolean =>
    blocks.every(({ kind }) => kind !== "formula" && kind !== "directive");
  const isAlike = (before: Episode, after: Episode): boolean =>
    before.level === after.level && isSilent(before) && isSilent(after);
  return (
    added.length === removed.length && added.every((index) => isAlike(old.episodes.all[index], now.episodes.all[index]))
  );
}

/** The report on `document`, given the `report` on its earlier version. `macros` come from outside both. */
export async function recheck(
  document: Document,
  earlier: Document,
  report: FileReport,
  verify: Verify,
  macros: readonly Excerpt[] = [],
): Promise<FileReport> {
  const change = changeBetween(earlier, document);
  if (!change) return verify(document);
  const old = surveyOf(earlier);
  const now = surveyOf(document, old);
  const alignment = new Alignment(old.episodes, now.episodes, change);
  const { added, removed } = isInert(old, now, alignment) ? { added: [], removed: [] } : alignment;
  const faulty = (report.errors ?? []).map((error) => old.episodes.indexAt(error));
  if (faulty.includes(-1) || !old.episodes.isInOrder || !now.episodes.isInOrder) return verify(document);

  const oldClaims = claimsByEpisode(report, old);
  const oldClaimsOf = (index: number): ClaimReport[] => oldClaims.get(alignment.oldIndexOf(index)) ?? [];
  const affected = now.dependencies.withHeirs([
    ...added,
    ...changedByMacros(old, now, alignment, macros),
    ...alignment.surviving(old.dependencies.withHeirs(removed)),
  ]);
  // A refuted claim lists those that cite it, so it is affected by its heirs.
  const supports = [
    ...now.dependencies.withSupports(affected),
    ...alignment.surviving(old.dependencies.withSupports(removed)),
  ];
  const cited = supports.filter((index) => !affected.has(index) && oldClaimsOf(index).some(isCitableSlip));
  const stale = now.dependencies.withHeirs([...affected, ...cited, ...alignment.surviving(faulty)]);

  const partial = detached(await verify(narrowed(now, stale)));
  const freshClaims = claimsByEpisode(partial, now);
  const claims = now.ties.flatMap((_, index) =>
    stale.has(index)
      ? (freshClaims.get(index) ?? [])
      : oldClaimsOf(index).map((claim) => withPlaces(claim, (place) => change.moved(place, report.path))),
  );
  return { ...partial, claims };
}
