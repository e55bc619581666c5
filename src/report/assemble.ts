import { isSideFile } from "../document/side-file.ts";
import {
  type ClaimReport,
  type ErrorReport,
  type FileReport,
  type Place,
  REPORT_VERSION,
  type Report,
} from "./model.ts";

/** The report on these documents. What two of them include is reported for the first. */
export function reportOf(documents: readonly FileReport[]): Report {
  const reporters = new Map<string, FileReport>();
  const isFirst = (claim: ClaimReport, file: FileReport): boolean => {
    // A side file's own claims are made anew for each document that it serves.
    if (claim.path === undefined || isSideFile(claim.path)) return true;
    if (!reporters.has(claim.path)) reporters.set(claim.path, file);
    return reporters.get(claim.path) === file;
  };
  const files = documents.map((file) => ({ ...file, claims: file.claims.filter((claim) => isFirst(claim, file)) }));
  const summary = { proved: 0, confirmed: 0, refuted: 0, conditional: 0, undecided: 0, unchecked: 0 };
  for (const file of files) for (const { verdict } of file.claims) summary[verdict]++;
  return { version: REPORT_VERSION, summary, files };
}

interface Group {
  readonly path: string;
  readonly claims: ClaimReport[];
  errors?: ErrorReport[];
  warnings?: ErrorReport[];
}

/** Each claim under the file that it stands in, rather than the document that includes that file. */
export function byOwnFile(report: Report): Report {
  const groups = new Map<string, Group>();
  const groupOf = (path: string): Group => {
    const group = groups.get(path) ?? { path, claims: [] };
    groups.set(path, group);
    return group;
  };
  for (const file of report.files) {
    const own = groupOf(file.path);
    if (file.errors) own.errors = [...file.errors];
    if (file.warnings) own.warnings = [...file.warnings];
    for (const claim of file.claims) {
      groupOf(claim.path ?? file.path).claims.push(
        claim.path === undefined ? claim : rehomed(claim, file.path, claim.path),
      );
    }
  }
  return { ...report, files: [...groups.values()] };
}

function rehomed(claim: ClaimReport, from: string, to: string): ClaimReport {
  return withPlaces(claim, (place) => {
    const path = place.path ?? from;
    return { ...place, path: path === to ? undefined : path };
  });
}

/** The claim with each of its places changed. */
export function withPlaces(claim: ClaimReport, change: <T extends Place>(place: T) => T): ClaimReport {
  const { sign, slip, repairs, citedBy } = claim;
  return {
    ...change(claim),
    sign: sign && change(sign),
    slip: slip && change(slip),
    repairs: repairs?.map(change),
    citedBy: citedBy?.map(change),
  };
}
