import { InputError } from "../support/errors.ts";
import type { Excerpt } from "../support/excerpt.ts";
import type { Block, Cell } from "./model.ts";

/** What the readers of one document collect. */
export interface Contents {
  readonly blocks: Block[];
  readonly errors: InputError[];
  readonly warnings: InputError[];
  readonly cells: Cell[];
}

export function noContents(): Contents {
  return { blocks: [], errors: [], warnings: [], cells: [] };
}

/** Formulas, directives and the stretches of prose between them. */
const MAX_BLOCKS = 200_000;
const BLANK_LINE = /\n[ \t>]*\r?\n/g;

/** One forward pass over a text. Whatever is not taken as something else becomes prose. */
export class Scanner {
  readonly text: string;
  private proseStart = 0;
  private readonly found = new Map<string | RegExp, { from: number; index: number }>();
  private groupEnds: Map<number, number> | undefined;

  constructor(
    readonly source: Excerpt,
    readonly contents: Contents = noContents(),
  ) {
    this.text = source.text;
  }

  /** The end of what was last taken. */
  get position(): number {
    return this.proseStart;
  }

  /** Puts `blocks` in the place of the text from `start` to `end`, and returns `end`. */
  take(start: number, end: number, blocks: readonly Block[] = []): number {
    if (start > this.proseStart) {
      this.contents.blocks.push({ kind: "prose", content: this.source.slice(this.proseStart, start) });
    }
    for (const block of blocks) this.contents.blocks.push(block);
    if (this.contents.blocks.length > MAX_BLOCKS) {
      const message = `this document has more than the limit of ${MAX_BLOCKS} formulas and other pieces: split it`;
      throw new InputError(message, this.source.spanOf(start, start));
    }
    this.proseStart = Math.max(this.proseStart, end);
    return end;
  }

  finish(): void {
    this.take(this.text.length, this.text.length);
  }

  fail(message: string, start: number, end: number): void {
    this.contents.errors.push(new InputError(message, this.source.spanOf(start, end)));
  }

  /** The next place of `needle`, or Infinity. It is remembered, so that many unclosed openers cost one search. */
  next(needle: string | RegExp, from: number): number {
    const known = this.found.get(needle);
    if (known && known.from <= from && from <= known.index) return known.index;
    const place = typeof needle === "string" ? this.text.indexOf(needle, from) : this.matchAt(needle, from)?.index;
    const index = place === undefined || place < 0 ? Infinity : place;
    this.found.set(needle, { from, index });
    return index;
  }

  /** `pattern` is sticky, to match at `index`, or global, to match from there on. */
  matchAt(pattern: RegExp, index: number): RegExpExecArray | null {
    pattern.lastIndex = index;
    return pattern.exec(this.text);
  }

  paragraphEnd(from: number): number {
    return Math.min(this.next(BLANK_LINE, from), this.text.length);
  }

  lineEnd(from: number): number {
    return Math.min(this.next("\n", from), this.text.length);
  }

  /** The index after the brace that closes the one at `open`. */
  groupEnd(open: number): number | undefined {
    this.groupEnds ??= matchBraces(this.text);
    return this.groupEnds.get(open);
  }
}

function matchBraces(text: string): Map<number, number> {
  const ends = new Map<number, number>();
  const open: number[] = [];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === "\\") index++;
    else if (character === "{") open.push(index);
    else if (character === "}" && open.length > 0) ends.set(open.pop() as number, index + 1);
  }
  return ends;
}
