import { basename, resolve } from "node:path";
import { formatOf } from "../document/formats.ts";
import { isInside, statOf } from "../library/disk.ts";
import type { CheckedFile } from "../library/options.ts";
import { SETTINGS_FILE } from "../library/project.ts";
import { InputError } from "../support/errors.ts";
import { Changes } from "./changes.ts";
import { settingsFileOf, settingsOf } from "./options.ts";
import { say, sayFault } from "./output.ts";
import { checkRequest, publish, type Request } from "./run.ts";

const CLEAR_SCREEN = "\u001B[2J\u001B[H";

/** Checks again whenever something that was read changes. It ends only with the process. */
export async function runWatch(request: Request): Promise<never> {
  const { paths, flags, destinations } = request;
  if (paths.includes("-")) throw new InputError("--watch cannot watch standard input");
  const settings = await settingsOf(flags);
  const roots = (paths.length > 0 ? paths : settings.paths).map((path) => resolve(path));
  if (roots.length === 0) throw new InputError("nothing to watch: name a file or a folder");
  const folders = roots.filter((path) => statOf(path)?.isDirectory());
  const settingsFile = settingsFileOf(flags) ?? SETTINGS_FILE;
  const { checks, macros = [], functionsModule } = settings.options;
  const named = [...roots, ...macros, checks, functionsModule, settingsFile, flags.baseline ?? settings.baseline];
  const files = new Set(named.flatMap((path) => (path === undefined ? [] : [resolve(path)])));
  const outputs = new Set(destinations.map(({ output }) => output && resolve(output)));
  const cache = new Map<string, CheckedFile>();

  const isSearched = (path: string): boolean => folders.some((folder) => isInside(folder, path));
  const isRelevant = (path: string): boolean =>
    !outputs.has(path) &&
    (files.has(path) || (isSearched(path) && (formatOf(path) !== undefined || basename(path) === ".gitignore")));
  const changes = new Changes(folders, isRelevant);

  await changes.watchBeside(files);
  for (;;) {
    try {
      const outcome = await checkRequest(request, cache);
      for (const { sources } of cache.values()) for (const path of sources.keys()) files.add(resolve(path));
      await changes.watchBeside(files);
      if (process.stdout.isTTY && process.stderr.isTTY) await say(CLEAR_SCREEN);
      await publish(request, outcome);
    } catch (error) {
      await sayFault(error);
    }
    await say("Watching for changes; Ctrl-C stops.\n");
    await changes.next();
  }
}
