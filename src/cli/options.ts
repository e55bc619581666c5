import { type Command, InvalidArgumentError } from "commander";
import { loadSettings, settingsFileFor } from "../library/find-settings.ts";
import type { Settings } from "../library/settings.ts";

/** The options of every command that checks something. */
export interface CheckFlags {
  readonly checks?: string;
  readonly macros?: readonly string[];
  readonly functions?: string;
  readonly strict?: boolean;
  readonly config?: string | false;
}

const MAX_JOBS = 64;

/** For an option that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function addCheckOptions(command: Command): Command {
  return command
    .optionsGroup("Checking:")
    .option("--checks <file>", "a side file of directives, in place of DOCUMENT.checks")
    .option("--macros <file>", "more macro definitions; may be repeated", collect)
    .option("--functions <file>", "run a JavaScript module whose functions formulas may call")
    .option("--strict", "undecided and conditional steps are findings too")
    .option("--config <file>", "the settings file, in place of the nearest stepcheck.json")
    .option("--no-config", "use no settings file");
}

export function parseJobs(text: string): number {
  const jobs = Number(text);
  if (Number.isInteger(jobs) && jobs >= 1 && jobs <= MAX_JOBS) return jobs;
  throw new InvalidArgumentError(`Expected a whole number from 1 to ${MAX_JOBS}.`);
}

export function settingsFileOf({ config }: CheckFlags): string | undefined {
  return config === false ? undefined : (config ?? settingsFileFor("."));
}

/** The settings file's settings, with the command line's over them. */
export async function settingsOf(flags: CheckFlags): Promise<Settings> {
  const settings = await loadSettings(settingsFileOf(flags));
  const options = {
    ...settings.options,
    strict: flags.strict ?? settings.options.strict,
    macros: [...(settings.options.macros ?? []), ...(flags.macros ?? [])],
    checks: flags.checks,
    functionsModule: flags.functions,
  };
  return { ...settings, options };
}
