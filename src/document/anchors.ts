import { append, countLeading } from "../support/collections.ts";
import { type Span, savedText, spanOver } from "../support/source.ts";
import type { Block } from "./model.ts";

/** A place in a document: a block, and for prose an index into it. */
export interface Anchor {
  readonly block: number;
  readonly offset: number;
  readonly place: Span;
}

/** Finds a side file's anchors one after another. */
export class AnchorFinder {
  private readonly text: string;
  private readonly starts: number[] = [];
  private readonly labelled = new Map<string, number[]>();
  private position = 0;

  constructor(private readonly blocks: readonly Block[]) {
    let text = "";
    for (const [index, block] of blocks.entries()) {
      this.starts.push(text.length);
      text += wordsOf(block);
      if (block.kind === "formula") for (const label of block.labels) append(this.labelled, label, index);
      if (block.kind === "directive") this.noteDirective(block.content.text, index);
    }
    this.text = text;
  }

  /** A `name` directive that stands at `block` labels the next formula. */
  noteDirective(directive: string, block: number): void {
    const name = /^name\s+\(?([^()]+)\)?$/.exec(directive)?.[1];
    if (name === undefined) return;
    let index = block;
    while (index < this.blocks.length && this.blocks[index].kind !== "formula") index++;
    append(this.labelled, name, index);
  }

  /** Where numbers repeat, the next formula with this label; otherwise the first. */
  formula(label: string): Anchor | undefined {
    const candidates = this.labelled.get(label) ?? [];
    const index = candidates.find((candidate) => this.starts[candidate] >= this.position) ?? candidates[0];
    const block = this.blocks[index];
    if (block?.kind !== "formula") return undefined;
    this.position = this.starts[index];
    return { block: index, offset: 0, place: block.span };
  }

  /** The words may be broken over lines differently. */
  words(words: string): Anchor | undefined {
    const escaped = words.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    const pattern = new RegExp(escaped.replace(/\s+/g, "[\\s~>]+"), "g");
    pattern.lastIndex = this.position;
    const match = pattern.exec(this.text);
    if (!match) return undefined;
    this.position = match.index + 1;
    const block = this.blockAt(match.index);
    const place = spanOver(this.spanAt(match.index), this.spanAt(match.index + match[0].length - 1));
    return { block, offset: match.index - this.starts[block], place };
  }

  private blockAt(index: number): number {
    return countLeading(this.starts.length, (block) => this.starts[block] <= index) - 1;
  }

  private spanAt(index: number): Span {
    const blockIndex = this.blockAt(index);
    const block = this.blocks[blockIndex];
    const offset = index - this.starts[blockIndex];
    return "span" in block ? block.span : block.content.spanOf(offset, offset + 1);
  }
}

function wordsOf(block: Block): string {
  if (block.kind === "prose") return block.content.text;
  if (block.kind === "heading") return `${block.title}\n`;
  if (block.kind !== "formula") return "";
  return block.span.file.escapeText("\\") === "\\" ? savedText(block.span) : `$${block.content.text}$`;
}
