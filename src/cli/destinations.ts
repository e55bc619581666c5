import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, extname, join, parse } from "node:path";
import { onDisk, shownPath } from "../library/disk.ts";
import { faultsIn } from "../report/findings.ts";
import { FORMATS, type FormatName, render } from "../report/formats.ts";
import type { Report } from "../report/model.ts";
import { type TerminalOptions, terminalFaults } from "../report/terminal/report.ts";
import { summaryOf } from "../report/wording.ts";
import { InputError } from "../support/errors.ts";
import { print, say, wantsColour } from "./output.ts";

export interface Destination {
  readonly format: FormatName;
  /** Undefined for standard output. */
  readonly output?: string;
}

/** An output belongs to the format just before it, unless every output is typed before its format. */
function paired(typed: readonly Partial<Destination>[]): Partial<Destination>[] {
  const isReversed =
    typed.length % 2 === 0 && typed.every(({ format }, index) => Boolean(format) === (index % 2 === 1));
  if (isReversed && typed.length > 0) return paired(typed.toReversed()).reverse();
  return typed.flatMap((option, index) => {
    if (option.format) return [{ ...option, output: typed[index + 1]?.output }];
    return typed[index - 1]?.format ? [] : [option];
  });
}

/** `typed` holds each `--format` and `--output`, in order. */
export function destinationsOf(typed: readonly Partial<Destination>[]): Destination[] {
  const destinations = paired(typed).map(({ format, output }) => ({
    format: format ?? formatFor(output ?? ""),
    output: output === "-" ? undefined : output,
  }));
  if (new Set(destinations.map(({ output }) => output && shownPath(output))).size < destinations.length) {
    throw new InputError("two reports would go to the same place: follow each --format with its own --output");
  }
  return destinations.length > 0 ? destinations : [{ format: "terminal" }];
}

function formatFor(output: string): FormatName {
  const names = Object.keys(FORMATS) as FormatName[];
  return names.find((name) => FORMATS[name].extension === extname(output).toLowerCase()) ?? "terminal";
}

function writeFile(path: string, text: string): void {
  onDisk("write", path, () => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  });
}

export async function writeReports(
  report: Report,
  destinations: readonly Destination[],
  options: TerminalOptions,
): Promise<void> {
  for (const { format, output } of destinations) {
    if (output === undefined) {
      const colour = format === "terminal" && wantsColour(process.stdout);
      await print((await render(report, format, { ...options, colour })).text);
      continue;
    }
    const { text, files = [] } = await render(report, format, {
      ...options,
      figureFolder: `${parse(output).name}-figures`,
    });
    writeFile(output, text);
    for (const { name, content } of files) writeFile(join(dirname(output), name), content);
  }

  const shown = destinations.find(({ output }) => output === undefined)?.format;
  const faults = shown === "terminal" ? [] : faultsIn(report);
  if (faults.length > 0) await say(terminalFaults(faults, { ...options, colour: wantsColour(process.stderr) }));
  if (shown === undefined) {
    const { coverage, outcome } = summaryOf(report);
    await say(`${coverage}\n${outcome} Wrote ${destinations.map(({ output }) => output).join(", ")}.\n`);
  }
}
