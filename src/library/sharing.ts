// How work is shared between threads.
import type { CheckedFile, DocumentOptions } from "./options.ts";
import type { Part, Task } from "./tasks.ts";

/** Each thread starts cold, so `n` threads pay from `n^2` times this much text. */
const BYTES_PER_SQUARED_THREAD = 15_000;
/** Each takes about 100 MB. */
const MOST_THREADS = 8;
/** With this many pieces each, threads finish at about the same time. */
const PIECES_PER_THREAD = 10;
const SMALLEST_PART = 4000;

export interface Piece {
  readonly task: Task;
  readonly part?: Part;
}

function sizeOf(tasks: readonly Task[]): number {
  return tasks.reduce((sum, task) => sum + task.size, 0);
}

export async function usefulThreads(tasks: readonly Task[]): Promise<number> {
  const wanted = Math.floor(Math.sqrt(sizeOf(tasks) / BYTES_PER_SQUARED_THREAD));
  return wanted < 2 ? 1 : Math.min(wanted, MOST_THREADS, (await import("node:os")).availableParallelism());
}

/** The largest documents first, and in parts. An outline needs the whole. */
export function piecesOf(tasks: readonly Task[], threads: number, { outline }: DocumentOptions): Piece[] {
  const pieceSize = Math.max(SMALLEST_PART, sizeOf(tasks) / threads / PIECES_PER_THREAD);
  return tasks
    .toSorted((a, b) => b.size - a.size)
    .flatMap((task): Piece[] => {
      const count = outline || task.line !== undefined ? 1 : Math.floor(task.size / pieceSize);
      return count < 2 ? [{ task }] : Array.from({ length: count }, (_, index) => ({ task, part: { index, count } }));
    });
}

function haveSameSources(first: CheckedFile, second: CheckedFile): boolean {
  return [...first.sources].every(([path, text]) => second.sources.get(path) === text);
}

/** Undefined where the whole must be checked after all: errors need their order, and a file may have been saved meanwhile. */
export function joined(parts: readonly CheckedFile[]): CheckedFile | undefined {
  const [first] = parts;
  if (parts.length === 1) return first;
  if (parts.some((part) => part.report.errors || !haveSameSources(first, part))) return undefined;
  return { ...first, report: { ...first.report, claims: parts.flatMap(({ report }) => report.claims) } };
}
