import { readFileSync } from "node:fs";
import { bestRepairs, findingsIn, type Located } from "../report/findings.ts";
import type { Repair, Report } from "../report/model.ts";
import { append } from "../support/collections.ts";
import { InputError } from "../support/errors.ts";
import { SourceFile } from "../support/source.ts";
import { onDisk } from "./disk.ts";
import { writeAtomically } from "./write.ts";

/** A repair as offsets into its file's text. */
export interface Fix {
  readonly start: number;
  readonly end: number;
  readonly repair: Repair;
}

export interface FileFixes {
  readonly path: string;
  /** As it was when it was checked. */
  readonly text: string;
  /** In order, and apart from each other. */
  readonly fixes: readonly Fix[];
}

/** The repairs that are clearly the best for their finding, and the findings that have several equally good ones. */
export function planFixes(
  report: Report,
  sources: ReadonlyMap<string, string>,
): { files: FileFixes[]; ambiguous: Located[] } {
  const byPath = new Map<string, Repair[]>();
  const ambiguous: Located[] = [];
  for (const finding of findingsIn(report)) {
    const best = bestRepairs(finding.claim);
    if (best.length > 1) ambiguous.push(finding);
    if (best.length === 1) append(byPath, best[0].path ?? finding.document, best[0]);
  }
  const files = [...byPath].map(([path, repairs]) => {
    const text = sources.get(path) ?? "";
    return { path, text, fixes: separated(repairs, new SourceFile(path, text)) };
  });
  return { files, ambiguous };
}

/** Two findings may share a repair. Of two that touch, the second waits for the next run. */
function separated(repairs: readonly Repair[], file: SourceFile): Fix[] {
  const fixes: Fix[] = [];
  const all = repairs
    .map((repair) => ({
      start: file.offsetAt(repair),
      end: file.offsetAt({ line: repair.endLine, column: repair.endColumn }),
      repair,
    }))
    .sort((a, b) => a.start - b.start);
  for (const fix of all) if (fix.start > (fixes.at(-1)?.end ?? -1)) fixes.push(fix);
  return fixes;
}

export function fixedText({ text, fixes }: FileFixes): string {
  const pieces = fixes.map(
    ({ start, repair }, index) => text.slice(fixes[index - 1]?.end ?? 0, start) + repair.replacement,
  );
  return pieces.join("") + text.slice(fixes.at(-1)?.end ?? 0);
}

/** Writes the fixes, unless that would change any other byte of the file as it is now. */
export function applyFixes(file: FileFixes): void {
  const { path, text } = file;
  const saved = onDisk("read", path, () => readFileSync(path));
  if (saved.toString() !== text) throw new InputError(`${path} has changed since it was read, so it is left as it is`);
  if (!saved.equals(Buffer.from(text))) throw new InputError(`${path} is not valid UTF-8, so it is left as it is`);
  writeAtomically(path, fixedText(file));
}
