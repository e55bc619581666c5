// A report may replace an earlier report, but nothing that the run reads.
import { readFileSync, realpathSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { formatOf } from "../document/formats.ts";
import { onDisk, statOf } from "../library/disk.ts";
import type { Exclusion } from "../library/options.ts";
import { isReport } from "../report/formats.ts";
import { InputError } from "../support/errors.ts";
import type { Destination } from "./destinations.ts";

/** An earlier report in a folder being checked is left out. A document in its place is not, and so is protected. */
export function exclusionOf({ output }: Destination): Exclusion[] {
  if (output === undefined || !formatOf(output) || !statOf(output)?.isFile()) return [];
  const text = onDisk("read", output, () => readFileSync(output, "utf8"));
  if (text !== "" && !isReport(text)) return [];
  return [{ folder: dirname(output), patterns: [`/${basename(output).replace(/[\\*?[\] ]/g, "\\$&")}`] }];
}

function realPathOf(path: string): string {
  return statOf(path)?.isFile() ? onDisk("read", path, () => realpathSync.native(path)) : resolve(path);
}

export function refuseToOverwrite(inputs: Iterable<string | undefined>, destinations: readonly Destination[]): void {
  const outputs = new Map(destinations.flatMap(({ output }) => (output ? [[realPathOf(output), output]] : [])));
  if (outputs.size === 0) return;
  for (const input of inputs) {
    const clash = input && outputs.get(realPathOf(input));
    if (clash) throw new InputError(`the report would overwrite ${clash}, which this run reads`);
  }
}
