import { readFileSync, type Stats, statSync } from "node:fs";
import { isAbsolute, relative, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { formatOf } from "../document/formats.ts";
import { InputError } from "../support/errors.ts";

const MEGABYTE = 2 ** 20;
const MAX_TEXT_SIZE = 10 * MEGABYTE;
/** Most of a large notebook is pictures. */
const MAX_NOTEBOOK_SIZE = 64 * MEGABYTE;

/** As reports show it: from the working directory, with forward slashes. */
export function shownPath(path: string, from = "."): string {
  return relative(from, path).split(sep).join("/") || ".";
}

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== ".." && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** Runs a call to the file system, turning its failure into a message such as "cannot read a.md: permission denied". */
export function onDisk<T>(verb: string, path: string, call: () => T): T {
  try {
    return call();
  } catch (error) {
    const { errno } = error as NodeJS.ErrnoException;
    if (errno === undefined) throw error;
    throw new InputError(`cannot ${verb} ${shownPath(path)}: ${getSystemErrorMap().get(errno)?.[1] ?? "system error"}`);
  }
}

/** Undefined where the path leads nowhere, for whatever reason. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function readText(path: string): string {
  const stats = onDisk("read", path, () => statSync(path));
  if (stats.isCharacterDevice() || stats.isBlockDevice())
    throw new InputError(`${shownPath(path)} is a device, not a file`);
  refuseIfLarge(path, stats.size);
  return checkedText(
    path,
    onDisk("read", path, () => readFileSync(path, "utf8")),
  );
}

/** The text itself, unless it is too long or no text at all. */
export function checkedText(path: string, text: string): string {
  refuseIfLarge(path, text.length);
  // As git tells the two apart.
  if (text.slice(0, 8000).includes("\0")) {
    throw new InputError(`${shownPath(path)} is not UTF-8 text: it is a binary file, or was saved as UTF-16`);
  }
  return text;
}

export function refuseIfLarge(path: string, size: number): void {
  const limit = formatOf(path) === "notebook" ? MAX_NOTEBOOK_SIZE : MAX_TEXT_SIZE;
  if (size > limit) throw new InputError(`${shownPath(path)} is larger than the limit of ${limit / MEGABYTE} MB`);
}
