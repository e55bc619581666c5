import { check } from "../library/check.ts";
import { refuseIfLarge } from "../library/disk.ts";
import type { CheckedFile, Input } from "../library/options.ts";
import { exitCodeOf } from "../report/findings.ts";
import { FORMATS } from "../report/formats.ts";
import type { Report } from "../report/model.ts";
import { InputError } from "../support/errors.ts";
import { type Destination, writeReports } from "./destinations.ts";
import { type CheckFlags, settingsFileOf, settingsOf } from "./options.ts";
import { exclusionOf, refuseToOverwrite } from "./overwriting.ts";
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
  refuseToOverwrite(
    [...report.files.map(({ path }) => path), ...sources.keys(), settingsFileOf(flags), baseline],
    destinations,
  );
  if (baseline === undefined) return { report, sources };

  const { applyBaseline, updateBaseline } = await import("../library/baseline.ts");
  if (flags.updateBaseline) updateBaseline(report, baseline);
  return { report: applyBaseline(report, baseline), sources };
}

/** Writes the reports, and returns the exit code. */
export async function publish({ flags, destinations }: Request, { report, sources }: Outcome): Promise<number> {
  await writeReports(report, destinations, { sources, verbose: flags.verbose });
  return exitCodeOf(report);
}
