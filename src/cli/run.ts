import { basename, dirname } from "node:path";
import { check } from "../library/check.ts";
import { refuseIfLarge, shownPath } from "../library/disk.ts";
import type { CheckedFile, Exclusion, Input } from "../library/options.ts";
import { exitCodeOf } from "../report/findings.ts";
import { FORMATS } from "../report/formats.ts";
import type { Report } from "../report/model.ts";
import { InputError } from "../support/errors.ts";
import { type Destination, writeReports } from "./destinations.ts";
import { type CheckFlags, settingsOf } from "./options.ts";
import { Progress } from "./progress.ts";

export interface RunFlags extends CheckFlags {
  readonly verbose?: boolean;
  readonly jobs?: number;
  readonly baseline?: string;
  readonly updateBaseline?: boolean;
  readonly fix?: boolean;
  readonly diff?: boolean;
  readonly watch?: boolean;
}

/** What the command line asks for. */
export interface Request {
  readonly paths: readonly string[];
  readonly flags: RunFlags;
  readonly destinations: readonly Destination[];
}

export interface Outcome {
  readonly report: Report;
  /** The text of each file that was read. */
  readonly sources: ReadonlyMap<string, string>;
}

const STANDARD_INPUT = "<stdin>";

async function readStandardInput(): Promise<Input> {
  let text = "";
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    text += chunk;
    refuseIfLarge(STANDARD_INPUT, text.length);
  }
  return { path: STANDARD_INPUT, text };
}

/** A report that lies in a folder being checked is not itself checked by the next run. */
function exclusionOf({ output }: Destination): Exclusion[] {
  if (output === undefined) return [];
  return [{ folder: dirname(output), patterns: [`/${basename(output).replace(/[\\*?[\]]/g, "\\$&")}`] }];
}

/** Checks what is asked for, against the baseline if there is one. */
export async function checkRequest(
  { paths, flags, destinations }: Request,
  cache?: Map<string, CheckedFile>,
): Promise<Outcome> {
  const settings = await settingsOf(flags);
  const named = new Set(paths.length > 0 ? paths : settings.paths);
  if (named.size === 0)
    throw new InputError("nothing to check: name a file or a folder, as in `stepcheck .` (see --help)");
  const baseline = flags.baseline ?? settings.baseline;
  if (flags.updateBaseline && baseline === undefined) throw new InputError("--update-baseline needs --baseline FILE");

  const inputs = await Promise.all([...named].map((path) => (path === "-" ? readStandardInput() : path)));
  const outline = destinations.some(({ format }) => FORMATS[format].showsDocument);
  const sources = new Map<string, string>();
  const progress = new Progress();
  const report = await check(inputs, {
    ...settings.options,
    exclude: [...(settings.options.exclude ?? []), ...destinations.flatMap(exclusionOf)],
    outline,
    detail: outline || flags.verbose,
    jobs: flags.jobs,
    cache,
    onChecked: (file, done, total) => {
      for (const [path, text] of file.sources) if (text !== undefined) sources.set(path, text);
      progress.update(done, total, file.report.path);
    },
  }).finally(() => progress.clear());
  if (baseline === undefined) return { report, sources };

  const { applyBaseline, updateBaseline } = await import("../library/baseline.ts");
  if (flags.updateBaseline) updateBaseline(report, baseline);
  return { report: applyBaseline(report, baseline), sources };
}

/** Writes the reports, and returns the exit code. */
export async function publish({ paths, flags, destinations }: Request, { report, sources }: Outcome): Promise<number> {
  const named = new Set(paths.map((path) => shownPath(path)));
  const clash = destinations.find(({ output }) => output !== undefined && named.has(shownPath(output)));
  if (clash) throw new InputError(`the report would overwrite ${clash.output}, which is being checked`);
  await writeReports(report, destinations, { sources, verbose: flags.verbose });
  return exitCodeOf(report);
}
