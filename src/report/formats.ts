import { githubReport } from "./github.ts";
import { jsonReport } from "./json.ts";
import { junitReport } from "./junit.ts";
import type { Report } from "./model.ts";
import { type TerminalOptions, terminalReport } from "./terminal/report.ts";

export interface RenderOptions extends TerminalOptions {
  /** Where a Markdown report's figures are to lie, from the report's own folder. Without it they are left out. */
  readonly figureFolder?: string;
}

export interface Rendered {
  readonly text: string;
  /** To be written beside the report. */
  readonly files?: readonly { readonly name: string; readonly content: string }[];
}

interface Format {
  /** Of the files that are given this format when none is named. */
  readonly extension?: string;
  /** It needs a report made with the options `detail` and `outline`. */
  readonly showsDocument?: boolean;
  readonly render: (report: Report, options: RenderOptions) => Promise<Rendered>;
}

export type FormatName = "terminal" | "json" | "markdown" | "html" | "sarif" | "junit" | "github";

export const FORMATS: Readonly<Record<FormatName, Format>> = {
  terminal: { extension: ".txt", render: async (report, options) => ({ text: terminalReport(report, options) }) },
  json: { extension: ".json", render: async (report) => ({ text: jsonReport(report) }) },
  markdown: {
    extension: ".md",
    showsDocument: true,
    render: async (report, { figureFolder }) => (await import("./markdown.ts")).markdownReport(report, figureFolder),
  },
  html: {
    extension: ".html",
    showsDocument: true,
    render: async (report) => ({ text: (await import("./html/page.ts")).htmlReport(report) }),
  },
  sarif: {
    extension: ".sarif",
    render: async (report) => ({ text: (await import("./sarif.ts")).sarifReport(report) }),
  },
  junit: { extension: ".xml", render: async (report) => ({ text: junitReport(report) }) },
  github: { render: async (report) => ({ text: githubReport(report) }) },
};

const OPENING = /^(?:# stepcheck report\r?\n|<!doctype html>|<\?xml |\{\s+"(?:version|\$schema)":)/;
const SUMMARY_AT_END =
  /(?:Checked \d+ of \d+ steps?|Found nothing to check) in \d+ files?\b.*\s+(?:No|\d+) finding.*\r?\n$/;

/** Whether the text is one that `render` gave, in any format. */
export function isReport(text: string): boolean {
  return OPENING.test(text) || SUMMARY_AT_END.test(text);
}

export function render(report: Report, format: FormatName, options: RenderOptions = {}): Promise<Rendered> {
  return FORMATS[format].render(report, options);
}
