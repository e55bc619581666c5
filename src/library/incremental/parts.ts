// Reports on part of a document: for one thread among several, or for one line.
import type { Document } from "../../document/model.ts";
import type { FileReport } from "../../report/model.ts";
import type { Part } from "../tasks.ts";
import { range } from "./changes.ts";
import { claimsByEpisode, isCitableSlip, narrowed, type Survey, surveyOf, type Verify } from "./survey.ts";

/** Parts verify again what they rest on. Together they may read this many times the document. */
const MOST_OVERLAP = 1.3;

const divisions = new WeakMap<Survey, readonly number[][]>();

/** At most `count` runs of episodes, of about one length. */
function runsOf(sizes: readonly number[], count: number): number[][] {
  const total = sizes.reduce((sum, size) => sum + size, 1);
  const runs: number[][] = Array.from({ length: count }, () => []);
  let before = 0;
  for (const [index, size] of sizes.entries()) {
    runs[Math.floor((count * (before + size / 2)) / total)].push(index);
    before += size;
  }
  return runs.filter((run) => run.length > 0);
}

function divided({ episodes, dependencies }: Survey, count: number): number[][] {
  const sizes = episodes.all.map(({ text }) => text.length);
  const sizeOf = (indices: Iterable<number>): number => [...indices].reduce((sum, index) => sum + sizes[index], 0);
  for (let most = count; most > 1 && episodes.isInOrder; most >>= 1) {
    const runs = runsOf(sizes, most);
    const read = runs.reduce((sum, run) => sum + sizeOf(dependencies.withSupports([0, ...run])), 0);
    if (read <= MOST_OVERLAP * sizeOf(sizes.keys())) return runs;
  }
  return [[...sizes.keys()]];
}

/** Unless one has errors, the claims of all the parts, in order, are those of the whole. A part may be empty. */
export async function checkPart(document: Document, { index, count }: Part, verify: Verify): Promise<FileReport> {
  const survey = surveyOf(document);
  const runs = divisions.get(survey) ?? divided(survey, count);
  divisions.set(survey, runs);
  const run = runs[index];
  if (!run) return { path: document.file.path, claims: [] };
  if (runs.length === 1) return verify(document);
  let report = await verify(narrowed(survey, run));
  let claims = claimsByEpisode(report, survey);
  // A refuted claim lists those that cite it, which may stand in other parts.
  const heirs = survey.dependencies.withHeirs(run.filter((episode) => claims.get(episode)?.some(isCitableSlip)));
  if ([...heirs].some((heir) => heir < run[0] || heir > run[run.length - 1])) {
    report = await verify(narrowed(survey, [...run, ...heirs]));
    claims = claimsByEpisode(report, survey);
  }
  return { ...report, claims: run.flatMap((episode) => claims.get(episode) ?? []) };
}

/** A report that is complete only for the episode at `line`. */
export function checkAround(document: Document, line: number, verify: Verify): Promise<FileReport> {
  const survey = surveyOf(document);
  const [first, last] = [1, Infinity].map((column) => Math.max(0, survey.episodes.indexAt({ line, column })));
  return verify(narrowed(survey, range(first, last + 1)));
}
