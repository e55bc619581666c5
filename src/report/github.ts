import { faultsIn, findingsIn } from "./findings.ts";
import type { Place, Report } from "./model.ts";
import { inert } from "./terminal/style.ts";
import { messageOn, summaryOf } from "./wording.ts";

function escapedMessage(text: string): string {
  return text.replaceAll("%", "%25").replaceAll("\r", "%0D").replaceAll("\n", "%0A");
}

function escapedProperty(text: string): string {
  return escapedMessage(text).replaceAll(":", "%3A").replaceAll(",", "%2C");
}

function command(level: string, path: string, place: Partial<Place>, title: string, message: string): string {
  const { line, endLine, column, endColumn } = place;
  // GitHub takes columns only within one line.
  const columns = line === endLine ? { col: column, endColumn } : {};
  const properties = Object.entries({ file: path, line, endLine, ...columns, title })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${escapedProperty(String(value))}`);
  return inert(`::${level} ${properties.join(",")}::${escapedMessage(message)}`);
}

/** Workflow commands, which GitHub Actions shows as annotations. */
export function githubReport(report: Report): string {
  const { coverage, outcome } = summaryOf(report);
  return [
    ...faultsIn(report).map((fault) => command(fault.level, fault.path, fault, "stepcheck", fault.message)),
    ...findingsIn(report).map((finding) =>
      command("error", finding.path, finding.claim, `stepcheck: ${finding.claim.verdict}`, messageOn(finding)),
    ),
    `${coverage} ${outcome}\n`,
  ].join("\n");
}
