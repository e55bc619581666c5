import { isSideFile } from "../document/side-file.ts";
import type { Item } from "../explain/outline/model.ts";
import {
  type ClaimReport,
  type ErrorReport,
  type FileReport,
  type Place,
  REPORT_VERSION,
  type Report,
} from "./model.ts";

/** The report on these documents. What two of them include, and judge alike, is reported for the first. */
export function reportOf(documents: readonly FileReport[]): Report {
  const reporters = new Map<string, FileReport>();
  const isFirst = ({ path, line, column, verdict, finding, text }: ClaimReport, file: FileReport): boolean => {
    // A side file's own claims are made anew for each document that it serves.
    if (path === undefined || isSideFile(path)) return true;
    const key = JSON.stringify([path, line, column, verdict, finding, text]);
    if (!reporters.has(key)) reporters.set(key, file);
    return reporters.get(key) === file;
  };
  const files = documents.map((file) => keeping(file, (claim) => isFirst(claim, file)));
  const summary = { proved: 0, confirmed: 0, refuted: 0, conditional: 0, undecided: 0, unchecked: 0 };
  for (const file of files) for (const { verdict } of file.claims) summary[verdict]++;
  return { version: REPORT_VERSION, summary, files };
}

/** The outline gives claims by their index, so it is renumbered. */
function keeping(file: FileReport, isKept: (claim: ClaimReport) => boolean): FileReport {
  const kept = file.claims.flatMap((claim, index) => (isKept(claim) ? [index] : []));
  if (kept.length === file.claims.length) return file;
  const { outline } = file;
  const indices = new Map(kept.map((old, index) => [old, index]));
  const renumbered = (old: number): number[] => (indices.has(old) ? [indices.get(old) as number] : []);
  const items = (outline?.items ?? []).map((item): Item => {
    if (item.kind === "directive") return { ...item, claims: item.claims.flatMap(renumbered) };
    if (item.kind !== "formula") return item;
    return {
      ...item,
      links: item.links.flatMap((link) => renumbered(link.claim).map((claim) => ({ ...link, claim }))),
    };
  });
  const repaired = Object.entries(outline?.repaired ?? {}).flatMap(([old, formula]) =>
    renumbered(Number(old)).map((index) => [index, formula]),
  );
  return {
    ...file,
    claims: kept.map((index) => file.claims[index]),
    outline: outline && { ...outline, items, repaired: Object.fromEntries(repaired) },
  };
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
