// From a report to the protocol's types. Both count UTF-16 units; the protocol starts at 0.
import {
  type CodeAction,
  CodeActionKind,
  type Diagnostic,
  DiagnosticSeverity,
  type Hover,
  type Range,
} from "vscode-languageserver";
import { bestRepairs, type Fault, type Located } from "../report/findings.ts";
import type { ClaimReport, Place } from "../report/model.ts";
import { headlineOf, oneLine, remarksOn } from "../report/wording.ts";

/** The client's name for a file. */
type UriOf = (path: string) => string;

function rangeOf({ line = 1, column = 1, endLine = line, endColumn = column }: Partial<Place>): Range {
  return { start: { line: line - 1, character: column - 1 }, end: { line: endLine - 1, character: endColumn - 1 } };
}

export function placeOf({ start, end }: Range): Place {
  return { line: start.line + 1, column: start.character + 1, endLine: end.line + 1, endColumn: end.character + 1 };
}

export function deservesDiagnostic({ finding, verdict, baselined, slip }: ClaimReport): boolean {
  return finding || slip !== undefined || (verdict === "conditional" && !baselined);
}

export function diagnosticOf(located: Located, uriOf: UriOf): Diagnostic {
  const { claim, document } = located;
  const remarks = remarksOn(located).filter(({ label }) => label !== "read as");
  return {
    range: rangeOf(claim),
    severity: claim.finding ? DiagnosticSeverity.Error : DiagnosticSeverity[claim.slip ? "Information" : "Warning"],
    source: "stepcheck",
    code: claim.verdict,
    message: [headlineOf(claim), ...remarks.map(({ label, text }) => `${label}: ${text}`)].join("\n"),
    relatedInformation: claim.repairs?.map((repair) => ({
      location: { uri: uriOf(repair.path ?? document), range: rangeOf(repair) },
      message: repair.description,
    })),
  };
}

export function diagnosticOfFault(fault: Fault): Diagnostic {
  const severity = fault.level === "error" ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning;
  return { range: rangeOf(fault), severity, source: "stepcheck", message: fault.message };
}

export function quickFixesFor(located: Located, uriOf: UriOf, isAsChecked: (path: string) => boolean): CodeAction[] {
  const best = bestRepairs(located.claim);
  const repairs = (located.claim.repairs ?? []).filter(({ path }) => path === undefined || isAsChecked(path));
  return repairs.map((repair) => ({
    title: repair.description,
    kind: CodeActionKind.QuickFix,
    diagnostics: [diagnosticOf(located, uriOf)],
    isPreferred: best.length === 1 && best[0] === repair,
    edit: {
      changes: { [uriOf(repair.path ?? located.document)]: [{ range: rangeOf(repair), newText: repair.replacement }] },
    },
  }));
}

/** All that comes from the document stands in one code block, where no markup is live. */
export function hoverOn(located: Located): Hover {
  const { claim } = located;
  const remarks = remarksOn(located).filter(({ label }) => label !== "proof");
  const steps = (claim.steps ?? []).flatMap(({ move, latex }, index) => [
    `${index + 1}. ${oneLine(move)}`,
    ...(latex ? [`   ${oneLine(latex)}`] : []),
  ]);
  const lines = [...remarks.map(({ label, text }) => `${label}: ${text}`), ...steps];
  const value = [
    `**${claim.verdict}**: ${headlineOf(claim)}`,
    "```text",
    ...lines.map((line) => line.replaceAll("`", "'")),
    "```",
  ];
  return { range: rangeOf(claim), contents: { kind: "markdown", value: value.join("\n") } };
}
