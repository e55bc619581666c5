import { existsSync, realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { sourceFileOf } from "../document/formats.ts";
import { InputError } from "../support/errors.ts";
import type { SourceFile } from "../support/source.ts";
import { isInside, onDisk, readText, shownPath, statOf } from "./disk.ts";

export const SETTINGS_FILE = "stepcheck.json";

/** The nearest folder, from `start` upwards, that holds one of `names`. */
export function folderWith(names: readonly string[], start: string): string | undefined {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    if (names.some((name) => existsSync(join(folder, name)))) return folder;
    if (dirname(folder) === folder) return undefined;
  }
}

/** The folder that includes may not leave: the repository or the settings file's, else the folder being checked. */
export function projectOf(path: string, isFolder: boolean): string {
  const folder = resolve(isFolder ? path : dirname(path));
  const marked = folderWith([".git", SETTINGS_FILE], folder);
  if (marked !== undefined) return marked;
  const here = process.cwd();
  return !isFolder && dirname(here) !== here && isInside(here, folder) ? here : folder;
}

export function isInProject(project: string, path: string): boolean {
  return onDisk("read", path, () => isInside(realpathSync.native(project), realpathSync.native(path)));
}

/** Reads files for one document, and remembers what it saw. */
export class SourceLog {
  readonly sources: Map<string, string | undefined>;

  constructor(known: Iterable<[string, string | undefined]> = []) {
    this.sources = new Map(known);
  }

  /** A file that the user named. */
  named(path: string, text?: string): SourceFile {
    const shown = shownPath(path);
    this.sources.set(shown, undefined);
    const file = sourceFileOf(shown, text ?? readText(path));
    this.sources.set(shown, file.text);
    return file;
  }

  /** A file that a document asks for, if it exists. */
  requested(path: string, project: string): SourceFile | undefined {
    if (!statOf(path)?.isFile()) {
      this.sources.set(shownPath(path), undefined);
      return undefined;
    }
    if (!isInProject(project, path))
      throw new InputError(`${shownPath(path)} leads outside the project, so it is not read`);
    return this.named(path);
  }
}
