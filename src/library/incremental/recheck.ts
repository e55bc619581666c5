// After an edit, only the episodes that it can affect are verified. The report is the same as a fresh one.
import type { Document } from "../../document/model.ts";
import { withPlaces } from "../../report/assemble.ts";
import type { ClaimReport, FileReport } from "../../report/model.ts";
import { append } from "../../support/collections.ts";
import { Alignment, changeBetween, range } from "./changes.ts";
import { Dependencies, definesMacros, type Ties, tiesOf } from "./dependencies.ts";
import { Episodes } from "./episodes.ts";

type Verify = (document: Document) => Promise<FileReport>;

interface Survey {
  readonly episodes: Episodes;
  readonly ties: readonly Ties[];
  readonly dependencies: Dependencies;
}

const surveys = new WeakMap<Document, Survey>();

/** For what outlives a version of the file: V8 keeps a whole text for as long as any slice of it. */
function detached<T>(data: T): T {
  return structuredClone(data);
}

/** Episodes that `earlier` has already are not studied again. */
function surveyOf(document: Document, earlier?: Survey): Survey {
  const known = surveys.get(document);
  if (known) return known;
  const episodes = new Episodes(document);
  const studied = new Map(earlier?.episodes.all.map(({ text }, index) => [text, earlier.ties[index]]));
  const ties = episodes.all.map((episode) => studied.get(episode.text) ?? detached(tiesOf(episode)));
  const survey = { episodes, ties, dependencies: new Dependencies(episodes.all, ties) };
  surveys.set(document, survey);
  return survey;
}

/** The document with only these episodes and those that they depend on. Of the others, the structure and the macros stay. */
function narrowed({ episodes, ties, dependencies }: Survey, wanted: Iterable<number>): Document {
  const kept = dependencies.withSupports([0, ...wanted]);
  const blocks = episodes.all.flatMap(({ blocks }, index) => {
    if (kept.has(index)) return blocks;
    return ties[index].macros.length > 0 ? [blocks[0], ...blocks.filter(definesMacros)] : blocks.slice(0, 1);
  });
  return { ...episodes.document, blocks };
}

function claimsByEpisode({ claims }: FileReport, { episodes }: Survey): Map<number, ClaimReport[]> {
  const groups = new Map<number, ClaimReport[]>();
  for (const claim of claims) append(groups, episodes.indexAt(claim), claim);
  return groups;
}

function macrosIn({ ties }: Survey, indices: readonly number[]): string {
  return indices.flatMap((index) => ties[index].macros).join("\0");
}

function isCitableSlip({ verdict, labels }: ClaimReport): boolean {
  return verdict === "refuted" && labels !== undefined;
}

/** The report on `document`, given the `report` on its earlier version. */
export async function recheck(
  document: Document,
  earlier: Document,
  report: FileReport,
  verify: Verify,
): Promise<FileReport> {
  const change = changeBetween(earlier, document);
  if (!change) return verify(document);
  const old = surveyOf(earlier);
  const now = surveyOf(document, old);
  const alignment = new Alignment(old.episodes, now.episodes, change);
  const { added, removed } = alignment;
  const faulty = (report.errors ?? []).map((error) => old.episodes.indexAt(error));
  if (faulty.includes(-1) || macrosIn(old, removed) !== macrosIn(now, added)) return verify(document);

  const oldClaims = claimsByEpisode(report, old);
  const oldClaimsOf = (index: number): ClaimReport[] => oldClaims.get(alignment.oldIndexOf(index)) ?? [];
  const affected = now.dependencies.withHeirs([...added, ...alignment.surviving(old.dependencies.withHeirs(removed))]);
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

/** A report that is complete only for the episode at `line`. */
export function checkAround(document: Document, line: number, verify: Verify): Promise<FileReport> {
  const survey = surveyOf(document);
  const [first, last] = [1, Infinity].map((column) => Math.max(0, survey.episodes.indexAt({ line, column })));
  return verify(narrowed(survey, range(first, last + 1)));
}
