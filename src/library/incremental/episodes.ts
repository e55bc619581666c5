import type { Block, Document } from "../../document/model.ts";
import { isSideFile } from "../../document/side-file.ts";
import { episodeLevelOf } from "../../infer/context/memory.ts";
import type { Place } from "../../report/model.ts";
import { append, countLeading } from "../../support/collections.ts";
import type { Position, SourceFile, Span } from "../../support/source.ts";

/** The blocks from one heading or example to the next: the least that can be checked apart from the rest. */
export interface Episode {
  readonly level: number;
  readonly blocks: readonly Block[];
  /** Equal for episodes that read alike. */
  readonly text: string;
}

interface Start extends Position {
  readonly episode: number;
}

function textOf(block: Block): string {
  if (block.kind === "heading") return `\0${block.level}${block.title}`;
  if ("environment" in block) return `\0${block.kind}${block.environment}`;
  if (block.kind === "formula") return `\0${block.display ? "$$" : "$"}${block.content.text}\0${block.labels}`;
  return `\0${block.kind} ${block.content.text}`;
}

function spanOf(block: Block): Span {
  if (block.kind === "directive") return block.place;
  return "span" in block ? block.span : block.content.span;
}

/** A document in episodes, and which one each place lies in. */
export class Episodes {
  readonly all: readonly Episode[];
  /** False where a file is included twice, so that a place does not tell its episode. */
  isInOrder = true;
  private readonly starts = new Map<string, Start[]>();

  constructor(readonly document: Document) {
    const groups: { level: number; blocks: Block[] }[] = [{ level: Number.NEGATIVE_INFINITY, blocks: [] }];
    let file: SourceFile | undefined;
    const reached = new Map<string, number>();
    for (const block of document.blocks) {
      const level = episodeLevelOf(block);
      if (level !== undefined) groups.push({ level, blocks: [] });
      groups[groups.length - 1].blocks.push(block);
      const span = spanOf(block);
      if (block.kind === "formula") {
        this.isInOrder &&= span.start > (reached.get(span.file.path) ?? -1);
        reached.set(span.file.path, span.start);
      }
      if (level === undefined && span.file === file) continue;
      file = span.file;
      append(this.starts, file.path, { ...file.positionAt(span.start), episode: groups.length - 1 });
    }
    this.all = groups.map((group) => ({ ...group, text: group.blocks.map(textOf).join("") }));
  }

  /** Equal for episodes that an edit of the file leaves as they were, but for their lines. */
  signatures(path: string): string[] {
    if (!isSideFile(path)) return this.all.map(({ text }) => text);
    // An edited anchor moves a directive, which reads as before.
    const anchorOf = (block: Block): number | undefined =>
      block.kind === "directive" && block.place.file.path !== path ? block.place.start : undefined;
    return this.all.map(({ text, blocks }) => `${text}${blocks.map(anchorOf)}`);
  }

  /** The first and the last episode with something on these lines. Without one, the first is past the end. */
  touchedBy(path: string, first: number, last: number): [number, number] {
    if (!isSideFile(path)) {
      const at = (line: number, column: number): number => Math.max(0, this.indexAt({ path, line, column }));
      return [at(first, 1), at(last, Infinity)];
    }
    const isTouched = (block: Block): boolean => {
      const span = block.kind === "directive" ? block.content.span : undefined;
      const line = span?.file.path === path ? span.file.positionAt(span.start).line : 0;
      return first <= line && line <= last;
    };
    const touched = this.all.flatMap(({ blocks }, index) => (blocks.some(isTouched) ? [index] : []));
    return [touched[0] ?? this.all.length, touched.at(-1) ?? -1];
  }

  /** The index of the episode that holds the place; -1 for a place in no block, as in a side file. */
  indexAt({ path = this.document.file.path, line = 0, column = 0 }: Partial<Place>): number {
    const starts = this.starts.get(path) ?? [];
    const isAfter = (start: Start): boolean => start.line > line || (start.line === line && start.column > column);
    return starts[countLeading(starts.length, (index) => !isAfter(starts[index])) - 1]?.episode ?? -1;
  }
}
