import type { Document } from "../../document/model.ts";
import type { Place } from "../../report/model.ts";
import { progression } from "../../support/collections.ts";
import type { SourceFile } from "../../support/source.ts";
import type { Episodes } from "./episodes.ts";

export function range(start: number, end: number): number[] {
  return progression(start, end - start);
}

/** How many items two sequences share at their start, and at their end. The two may overlap. */
function sharedEnds<T>(before: ArrayLike<T>, after: ArrayLike<T>): { head: number; tail: number } {
  const most = Math.min(before.length, after.length);
  let head = 0;
  while (head < most && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < most && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { head, tail };
}

/** The lines in which two versions of a file differ. */
class ChangedLines {
  readonly path: string;
  readonly first: number;
  /** In the old version. */
  readonly last: number;
  private readonly gained: number;

  constructor(before: SourceFile, after: SourceFile) {
    const { head, tail } = sharedEnds(before.text, after.text);
    this.path = before.path;
    this.first = before.positionAt(head).line;
    const kept = Math.min(tail, before.text.length - head, after.text.length - head);
    this.last = before.positionAt(before.text.length - kept).line;
    this.gained = after.positionAt(after.text.length).line - before.positionAt(before.text.length).line;
  }

  /** Where a place outside these lines has gone. A place without a path is in `home`. */
  moved<T extends Place>(place: T, home: string): T {
    if (this.gained === 0 || (place.path ?? home) !== this.path || place.line <= this.last) return place;
    return { ...place, line: place.line + this.gained, endLine: place.endLine + this.gained };
  }
}

/** Undefined unless exactly one file differs. */
export function changeBetween(before: Document, after: Document): ChangedLines | undefined {
  const [old, now] = [before, after].map(({ file, dependencies }) => [file, ...dependencies]);
  if (old.length !== now.length || old.some((file, index) => file.path !== now[index].path)) return undefined;
  const changed = range(0, old.length).filter((index) => old[index].text !== now[index].text);
  if (changed.length !== 1) return undefined;
  return new ChangedLines(old[changed[0]], now[changed[0]]);
}

/** Which episodes an edit has replaced. Those before and after them read as they did, and lie outside its lines. */
export class Alignment {
  readonly removed: readonly number[];
  readonly added: readonly number[];
  /** The first episode after those, in each version. */
  readonly resumesAt: { readonly old: number; readonly now: number };
  private readonly head: number;
  private readonly gained: number;

  constructor(before: Episodes, after: Episodes, { path, first, last }: ChangedLines) {
    const [old, now] = [before, after].map((episodes) => episodes.signatures(path));
    const shared = sharedEnds(old, now);
    const [earliest, latest] = before.touchedBy(path, first, last);
    this.head = Math.min(shared.head, earliest);
    const tail = Math.min(shared.tail, old.length - 1 - latest, Math.min(old.length, now.length) - this.head);
    this.resumesAt = { old: old.length - tail, now: now.length - tail };
    this.removed = range(this.head, old.length - tail);
    this.added = range(this.head, now.length - tail);
    this.gained = now.length - old.length;
  }

  /** The new indices of those old episodes that were not removed. */
  surviving(indices: Iterable<number>): number[] {
    return [...indices]
      .filter((index) => index < this.head || index >= this.head + this.removed.length)
      .map((index) => (index < this.head ? index : index + this.gained));
  }

  /** For an episode that was not added. */
  oldIndexOf(index: number): number {
    return index < this.head ? index : index - this.gained;
  }
}
