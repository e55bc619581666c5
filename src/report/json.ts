import { byOwnFile } from "./assemble.ts";
import type { Report } from "./model.ts";

export function jsonReport(report: Report): string {
  return `${JSON.stringify(byOwnFile(report), null, 2)}\n`;
}
