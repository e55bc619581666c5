// What every report says about a claim, in plain sentences.
import type { Verdict } from "../judge/judgement.ts";
import { claimsIn, faultsIn, type Located } from "./findings.ts";
import type { ClaimReport, Place, Report } from "./model.ts";

export interface Remark {
  readonly label: string;
  readonly text: string;
}

const HEADLINES: Readonly<Record<Verdict, string>> = {
  proved: "this step is proved",
  confirmed: "this step agrees numerically",
  refuted: "this step is false",
  conditional: "this step holds only under a condition",
  undecided: "this step could be neither shown nor refuted",
  unchecked: "this step was not checked",
};

const MAX_LISTED_PLACES = 8;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

export function placeName(path: string, { line, column }: Partial<Place>): string {
  return line === undefined ? path : `${path}:${line}:${column}`;
}

/** The file is named unless it is that of `from`, or without one, the document. */
export function lineName({ path, line }: Place, from?: Located): string {
  const file = path ?? from?.document;
  return file === from?.path ? `line ${line}` : `${file}:${line}`;
}

export function headlineOf({ verdict, expectedWrong, baselined }: ClaimReport): string {
  const marked =
    verdict === "refuted" ? "this step is false, as marked" : "this step is marked wrong, but was not refuted";
  return `${expectedWrong ? marked : HEADLINES[verdict]}${baselined ? ", as the baseline records" : ""}`;
}

export function isRefutedAsMarked({ expectedWrong, verdict }: ClaimReport): boolean {
  return expectedWrong === true && verdict === "refuted";
}

function counterexampleOf({ counterexample, part, left, right }: ClaimReport): string | undefined {
  if (!counterexample) return undefined;
  const point = Object.entries(counterexample).map(([name, value]) => `${name} = ${value}`);
  const sides = part
    ? `${part} of the left side is ${left} and that of the right side is ${right}`
    : `the left side is ${left} and the right side is ${right}`;
  return point.length > 0 ? `at ${point.join(", ")} ${sides}` : sides;
}

function agreementOf({ points, digits }: ClaimReport): string | undefined {
  if (!points) return undefined;
  return `agrees at ${counted(points, "point")}${digits ? ` to ${counted(digits, "digit")}` : ""}`;
}

function citationsOf(located: Located): string {
  const distinct = [...new Set(located.claim.citedBy?.map((place) => lineName(place, located)))];
  const more = distinct.length - MAX_LISTED_PLACES;
  return distinct.slice(0, MAX_LISTED_PLACES).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** Everything known about a claim but its repairs. */
export function remarksOn(located: Located): Remark[] {
  const { claim } = located;
  const remarks: [string, string | undefined][] = [
    ["read as", claim.reading],
    ["counterexample", counterexampleOf(claim)],
    ["holds if", claim.holdsIf],
    ["reason", claim.reason],
    ["proof", claim.steps?.map(({ move }) => move.replaceAll("$", "")).join("; ")],
    ["valid where", claim.conditions?.join(", ")],
    ["numerically", agreementOf(claim)],
    ["cited by", citationsOf(located)],
    ...(claim.notes ?? []).map((note): [string, string] => ["note", note]),
    ["to check it, add", claim.hint],
  ];
  return remarks.flatMap(([label, text]) => (text ? [{ label, text: oneLine(text) }] : []));
}

/** The headline, the remarks and the repairs, a line each. */
export function messageOn(located: Located): string {
  const { claim } = located;
  return [
    `${headlineOf(claim)}: ${oneLine(claim.text)}`,
    ...remarksOn(located).map(({ label, text }) => `${label}: ${text}`),
    ...(claim.repairs ?? []).map(
      (repair) => `repair: ${repair.description} (${placeName(repair.path ?? located.document, repair)})`,
    ),
  ].join("\n");
}

/** How much was checked, and what came of it. */
export function summaryOf(report: Report): { coverage: string; outcome: string } {
  const { proved, confirmed, refuted, conditional, undecided, unchecked } = report.summary;
  const decided = proved + confirmed + refuted + conditional;
  const verdicts = Object.entries(report.summary).flatMap(([verdict, count]) =>
    count > 0 ? [`${count} ${verdict}`] : [],
  );
  const claims = claimsIn(report);
  const paths = new Set(
    [...report.files.filter((file) => file.claims.length > 0 || !file.warnings), ...claims].map(({ path }) => path),
  );
  const files = counted(paths.size, "file");
  const coverage =
    claims.length === 0
      ? `Found nothing to check in ${files}.`
      : `Checked ${decided} of ${counted(decided + undecided + unchecked, "step")} in ${files}: ${verdicts.join(", ")}.`;

  const count = (test: (claim: ClaimReport) => boolean | undefined): number =>
    claims.filter(({ claim }) => test(claim)).length;
  const findings = count((claim) => claim.finding);
  const errors = faultsIn(report).filter(({ level }) => level === "error").length;
  const baselined = count((claim) => claim.baselined);
  const marked = count(isRefutedAsMarked);
  const outcome = [
    findings > 0 ? counted(findings, "finding") : "No findings",
    baselined > 0 && `${baselined} more in the baseline`,
    marked > 0 && `${marked} refuted as marked`,
    errors > 0 && `${counted(errors, "error")} kept some text from being checked`,
  ];
  return { coverage, outcome: `${outcome.filter(Boolean).join("; ")}.` };
}
