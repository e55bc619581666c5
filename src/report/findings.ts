import type { ClaimReport, ErrorReport, Place, Repair, Report } from "./model.ts";

export interface Located {
  readonly claim: ClaimReport;
  /** The file that the claim stands in. */
  readonly path: string;
  /** The file that was checked, in which every place without a path of its own lies. */
  readonly document: string;
}

export interface Fault extends ErrorReport {
  readonly path: string;
  readonly level: "error" | "warning";
}

export function claimsIn({ files }: Report): Located[] {
  return files.flatMap(({ path, claims }) =>
    claims.map((claim) => ({ claim, path: claim.path ?? path, document: path })),
  );
}

export function findingsIn(report: Report): Located[] {
  return claimsIn(report).filter(({ claim }) => claim.finding);
}

export function faultsIn({ files }: Pick<Report, "files">): Fault[] {
  return files.flatMap(({ path, errors = [], warnings = [] }) => [
    ...errors.map((error): Fault => ({ ...error, path: error.path ?? path, level: "error" })),
    ...warnings.map((warning): Fault => ({ ...warning, path: warning.path ?? path, level: "warning" })),
  ]);
}

export function bestRepairs({ repairs = [] }: ClaimReport): Repair[] {
  return repairs.filter(({ rank }) => rank === repairs[0].rank);
}

/** Whether two places of one file overlap or meet. */
export function touches(first: Place, second: Place): boolean {
  const endsBefore = ({ endLine, endColumn }: Place, { line, column }: Place): boolean =>
    endLine < line || (endLine === line && endColumn < column);
  return !endsBefore(first, second) && !endsBefore(second, first);
}

/** What identifies a claim when its line moves or is broken differently. */
export function contentOf(text: string): string {
  return text.replace(/[\s&]+/g, "");
}

/** 2 where something could not be checked, 1 for findings, otherwise 0. */
export function exitCodeOf({ files }: Report): 0 | 1 | 2 {
  if (files.some(({ errors }) => errors?.length)) return 2;
  return files.some(({ claims }) => claims.some(({ finding }) => finding)) ? 1 : 0;
}
