import { byOwnFile } from "./assemble.ts";
import { type Fault, faultsIn, type Located } from "./findings.ts";
import type { FileReport, Report } from "./model.ts";
import { headlineOf, messageOn, oneLine, placeName } from "./wording.ts";

interface TestCase {
  readonly name: string;
  readonly line?: number;
  readonly result?: { readonly tag: "failure" | "error" | "skipped"; readonly message: string; readonly text?: string };
}

const FORBIDDEN_IN_XML = /[^\t\n\r\x20-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

function escaped(text: string): string {
  return text.replace(FORBIDDEN_IN_XML, "").replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function attributes(values: Readonly<Record<string, string | number | undefined>>): string {
  return Object.entries(values)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escaped(String(value))}"`))
    .join("");
}

function caseOfClaim(located: Located): TestCase {
  const { claim } = located;
  const place = { name: `${claim.line}:${claim.column} ${oneLine(claim.text)}`, line: claim.line };
  if (claim.finding)
    return { ...place, result: { tag: "failure", message: headlineOf(claim), text: messageOn(located) } };
  const passed =
    !claim.baselined && (claim.expectedWrong || claim.verdict === "proved" || claim.verdict === "confirmed");
  return passed ? place : { ...place, result: { tag: "skipped", message: claim.reason ?? headlineOf(claim) } };
}

function caseOfFault(fault: Fault): TestCase {
  const result = { tag: fault.level === "error" ? "error" : "skipped", message: fault.message } as const;
  return { name: `${placeName(fault.path, fault)} ${fault.message}`, line: fault.line, result };
}

function casesOf(file: FileReport): TestCase[] {
  const { path, claims } = file;
  return [
    ...faultsIn({ files: [file] }).map(caseOfFault),
    ...claims.map((claim) => caseOfClaim({ claim, path, document: path })),
  ];
}

function totals(cases: readonly TestCase[]): Record<string, number> {
  const count = (tag: string): number => cases.filter(({ result }) => result?.tag === tag).length;
  return { tests: cases.length, failures: count("failure"), errors: count("error") };
}

function caseElement({ name, line, result }: TestCase, path: string): string {
  const opening = `    <testcase${attributes({ classname: path, name, file: path, line })}`;
  if (!result) return `${opening}/>`;
  const { tag, message, text = "" } = result;
  return `${opening}>\n      <${tag}${attributes({ message })}>${escaped(text)}</${tag}>\n    </testcase>`;
}

/** A suite for each file and a test case for each claim. */
export function junitReport(report: Report): string {
  const suites = byOwnFile(report).files.map((file) => ({ path: file.path, cases: casesOf(file) }));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: "stepcheck", ...totals(suites.flatMap(({ cases }) => cases)) })}>`,
    ...suites.flatMap(({ path, cases }) => {
      const skipped = cases.filter(({ result }) => result?.tag === "skipped").length;
      return [
        `  <testsuite${attributes({ name: path, ...totals(cases), skipped })}>`,
        ...cases.map((testCase) => caseElement(testCase, path)),
        "  </testsuite>",
      ];
    }),
    "</testsuites>\n",
  ].join("\n");
}
