import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod/mini";
import { byOwnFile } from "../report/assemble.ts";
import { contentOf, findingsIn } from "../report/findings.ts";
import type { ClaimReport, FileReport, Report } from "../report/model.ts";
import { append } from "../support/collections.ts";
import { shownPath } from "./disk.ts";
import { readJsonFile } from "./json-file.ts";
import { writeAtomically } from "./write.ts";

const VERSION = 1;
const TEXT = z.string("expected a string");
const ENTRY = z.object(
  { path: TEXT, verdict: TEXT, text: TEXT },
  "expected an entry with a path, a verdict and a text",
);
const BASELINE = z.object({
  version: z.literal(VERSION, `expected ${VERSION}; this file is not a baseline, or a newer stepcheck wrote it`),
  findings: z.array(ENTRY, "expected a list"),
});

/** A known finding. It has no line, so it survives moved text. */
type Entry = z.output<typeof ENTRY>;

function keyOf({ path, verdict, text }: Entry): string {
  return JSON.stringify([path, verdict, contentOf(text)]);
}

/** With paths as reports show them; in the file they start from its own folder. */
function readEntries(baseline: string): Entry[] {
  const { findings } = readJsonFile(baseline, BASELINE);
  return findings.map((entry) => ({ ...entry, path: shownPath(join(dirname(baseline), entry.path)) }));
}

/** Whether a run says anything about an entry: its file was checked, or is gone. */
function coverageOf(report: Report): (entry: Entry) => boolean {
  const files = byOwnFile(report).files;
  const checked = new Map(files.map((file) => [file.path, !file.errors]));
  return ({ path }) => checked.get(path) ?? !existsSync(path);
}

/** The report's files with the findings that the baseline lists excused, and the entries that excused none. */
function matched(report: Report, baseline: string): { files: FileReport[]; unused: Entry[] } {
  const unused = new Map<string, Entry[]>();
  for (const entry of readEntries(baseline)) append(unused, keyOf(entry), entry);
  const excused = (claim: ClaimReport, file: FileReport): ClaimReport =>
    claim.finding && unused.get(keyOf({ ...claim, path: claim.path ?? file.path }))?.pop()
      ? { ...claim, finding: false, baselined: true }
      : claim;
  const files = report.files.map(
    (file): FileReport => ({ ...file, claims: file.claims.map((claim) => excused(claim, file)) }),
  );
  return { files, unused: [...unused.values()].flat() };
}

/** The report with the findings that the baseline lists excused, and a warning for each entry that is stale. */
export function applyBaseline(report: Report, baseline: string): Report {
  const { files, unused } = matched(report, baseline);
  const stale = unused.filter(coverageOf(report));
  const warnings = stale.map(({ path, text }) => ({
    message: `stale entry: ${path} no longer has the finding ${text}; --update-baseline removes it`,
  }));
  if (warnings.length > 0) files.push({ path: shownPath(baseline), claims: [], warnings });
  return { ...report, files };
}

/** Writes the report's findings. Entries for files that this run did not check in full are kept. */
export function updateBaseline(report: Report, baseline: string): void {
  const isCovered = coverageOf(report);
  const kept = existsSync(baseline) ? matched(report, baseline).unused.filter((entry) => !isCovered(entry)) : [];
  const current = findingsIn(report).map(({ path, claim }) => ({ ...claim, path }));
  const findings = [...kept, ...current]
    .map(({ path, verdict, text }) => ({
      path: shownPath(path, dirname(baseline)),
      verdict,
      text: text.replace(/\s+/g, " "),
    }))
    .sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  writeAtomically(baseline, `${JSON.stringify({ version: VERSION, findings }, null, 2)}\n`);
}
