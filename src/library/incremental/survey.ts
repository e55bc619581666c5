// What it takes to verify some episodes of a document without the others.
import type { Document } from "../../document/model.ts";
import type { ClaimReport, FileReport } from "../../report/model.ts";
import { append } from "../../support/collections.ts";
import { Dependencies, definesMacros, type Ties, tiesOf } from "./dependencies.ts";
import { Episodes } from "./episodes.ts";

export type Verify = (document: Document) => Promise<FileReport>;

export interface Survey {
  readonly episodes: Episodes;
  readonly ties: readonly Ties[];
  readonly dependencies: Dependencies;
}

const surveys = new WeakMap<Document, Survey>();

/** For what outlives a version of the file: V8 keeps a whole text for as long as any slice of it. */
export function detached<T>(data: T): T {
  return structuredClone(data);
}

/** Episodes that `earlier` has already are not studied again. */
export function surveyOf(document: Document, earlier?: Survey): Survey {
  const known = surveys.get(document);
  if (known) return known;
  const episodes = new Episodes(document);
  const studied = new Map(earlier?.episodes.all.map(({ text }, index) => [text, earlier.ties[index]]));
  const ties = episodes.all.map(
    (episode) => studied.get(episode.text) ?? (earlier ? detached(tiesOf(episode)) : tiesOf(episode)),
  );
  const survey = { episodes, ties, dependencies: new Dependencies(episodes.all, ties) };
  surveys.set(document, survey);
  return survey;
}

/** The document with only these episodes and those that they depend on. Of the others, the structure and the macros stay. */
export function narrowed({ episodes, ties, dependencies }: Survey, wanted: Iterable<number>): Document {
  const kept = dependencies.withSupports([0, ...wanted]);
  const blocks = episodes.all.flatMap(({ blocks }, index) => {
    if (kept.has(index)) return blocks;
    return ties[index].macros.length > 0 ? [blocks[0], ...blocks.filter(definesMacros)] : blocks.slice(0, 1);
  });
  return { ...episodes.document, blocks };
}

export function claimsByEpisode({ claims }: FileReport, { episodes }: Survey): Map<number, ClaimReport[]> {
  const groups = new Map<number, ClaimReport[]>();
  for (const claim of claims) append(groups, episodes.indexAt(claim), claim);
  return groups;
}

export function isCitableSlip({ verdict, labels }: ClaimReport): boolean {
  return verdict === "refuted" && labels !== undefined;
}
