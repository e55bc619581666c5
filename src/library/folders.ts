import { type Dirent, readdirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import ignore, { type Ignore } from "ignore";
import { formatOf } from "../document/formats.ts";
import { isInside, onDisk, readText, shownPath, statOf } from "./disk.ts";
import type { Exclusion } from "./options.ts";
import { folderWith, isInProject } from "./project.ts";

interface Rules {
  readonly folder: string;
  readonly patterns: Ignore;
}

export function isNeverSearched(name: string): boolean {
  return name.startsWith(".") || name === "node_modules";
}

/** The documents under `folder` that git does not ignore, in order of their names. */
export function documentsIn(folder: string, project: string, exclude: readonly Exclusion[]): string[] {
  const excluded = exclude.map((exclusion) => rulesOf(exclusion.folder, exclusion.patterns.join("\n")));
  const found: string[] = [];

  function search(current: string, outer: readonly Rules[]): void {
    const rules = [...outer, ...gitignoreIn(current)];
    const entries = onDisk("list", current, () => readdirSync(current, { withFileTypes: true }));
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = join(current, entry.name);
      if (isNeverSearched(entry.name) || !(entry.isDirectory() || isDocument(entry, path, project))) continue;
      if (isIgnored(path, entry.isDirectory(), [...rules, ...excluded])) continue;
      if (entry.isDirectory()) search(path, rules);
      else found.push(path);
    }
  }

  const start = resolve(folder);
  // A folder that is asked for by name is searched even if it is ignored itself.
  search(
    start,
    gitignoresAbove(start).filter((rules) => !isIgnored(start, true, [rules])),
  );
  return found;
}

function isDocument(entry: Dirent, path: string, project: string): boolean {
  if (!formatOf(path)) return false;
  return entry.isFile() || (entry.isSymbolicLink() && statOf(path)?.isFile() === true && isInProject(project, path));
}

function rulesOf(folder: string, patterns: string): Rules {
  return { folder, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns) };
}

function gitignoreIn(folder: string): Rules[] {
  const path = join(folder, ".gitignore");
  return statOf(path)?.isFile() ? [rulesOf(folder, readText(path))] : [];
}

function gitignoresAbove(start: string): Rules[] {
  const repository = folderWith([".git"], start) ?? start;
  const rules: Rules[] = [];
  for (let folder = start; folder !== repository; folder = dirname(folder))
    rules.unshift(...gitignoreIn(dirname(folder)));
  return rules;
}

/** The innermost file that speaks of the path decides. */
function isIgnored(path: string, isFolder: boolean, rules: readonly Rules[]): boolean {
  for (const { folder, patterns } of rules.toReversed()) {
    if (!isInside(folder, path)) continue;
    const { ignored, unignored } = patterns.test(shownPath(path, folder) + (isFolder ? "/" : ""));
    if (ignored || unignored) return ignored;
  }
  return false;
}
