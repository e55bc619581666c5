import { readFileSync } from "node:fs";
import { bestRepairs, findingsIn, type Located, touches } from "../report/findings.ts";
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

export interface Plan {
  readonly files: readonly FileFixes[];
  /** The findings that have several equally good repairs. */
  readonly ambiguous: readonly Located[];
  /** Those whose repair was checked against text that another repair changes, or the other way round. */
  readonly postponed: readonly Located[];
}

/** A finding with the repair that is clearly its best. */
interface Choice extends Located {
  readonly repair: Repair;
  /** The file that the repair lies in. */
  readonly target: string;
}

export function planFixes(report: Report, sources: ReadonlyMap<string, string>): Plan {
  const taken: Choice[] = [];
  const ambiguous: Located[] = [];
  const postponed: Located[] = [];
  for (const finding of findingsIn(report)) {
    const [repair, rival] = bestRepairs(finding.claim);
    if (rival) ambiguous.push(finding);
    if (!repair || rival) continue;
    const choice = { ...finding, repair, target: repair.path ?? finding.document };
    if (taken.some((other) => isSameEdit(choice, other))) continue;
    if (taken.some((other) => bearsOn(choice, other) || bearsOn(other, choice))) postponed.push(finding);
    else taken.push(choice);
  }
  const byPath = new Map<string, Repair[]>();
  for (const { target, repair } of taken) append(byPath, target, repair);
  const files = [...byPath].map(([path, repairs]) =>
    fileFixesOf(repairs, new SourceFile(path, sources.get(path) ?? "")),
  );
  return { files, ambiguous, postponed };
}

function isSameEdit(first: Choice, second: Choice): boolean {
  const keys = ["line", "column", "endLine", "endColumn", "replacement"] as const;
  return first.target === second.target && keys.every((key) => first.repair[key] === second.repair[key]);
}

/** Whether the repair may change what the other step says. One in a premise or a definition may change any step. */
function bearsOn({ claim, path, document, repair, target }: Choice, other: Choice): boolean {
  if (target === other.target && touches(repair, other.repair)) return true;
  if (target === other.path && touches(repair, other.claim)) return true;
  if (document !== other.document) return false;
  const isInOwnStep = target === path && touches(repair, claim);
  return !isInOwnStep || Boolean(other.claim.cites?.some((label) => claim.labels?.includes(label)));
}

function fileFixesOf(repairs: readonly Repair[], file: SourceFile): FileFixes {
  const fixes = repairs.map((repair) => ({
    start: file.offsetAt(repair),
    end: file.offsetAt({ line: repair.endLine, column: repair.endColumn }),
    repair,
  }));
  return { path: file.path, text: file.text, fixes: fixes.sort((a, b) => a.start - b.start) };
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
