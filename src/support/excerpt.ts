import { countLeading } from "./collections.ts";
import { type Edit, SourceFile, type Span } from "./source.ts";

/** Text taken from a file, perhaps with escapes or margins removed, that knows where each character was saved. */
export class Excerpt {
  constructor(
    readonly file: SourceFile,
    readonly text: string,
    /** The saved offset of the first character, or of every character and of the end. */
    private readonly offsets: number | ArrayLike<number>,
  ) {}

  static of(file: SourceFile, start = 0, end = file.text.length): Excerpt {
    return new Excerpt(file, file.text.slice(start, end), start);
  }

  /** For text that comes from no file, such as a formula on the command line. */
  static detached(text: string, path = "<formula>"): Excerpt {
    return Excerpt.of(new SourceFile(path, text));
  }

  get span(): Span {
    return this.spanOf(0, this.text.length);
  }

  offsetAt(index: number): number {
    return typeof this.offsets === "number" ? this.offsets + index : this.offsets[index];
  }

  spanOf(start: number, end: number): Span {
    return { file: this.file, start: this.offsetAt(start), end: this.offsetAt(end) };
  }

  slice(start: number, end = this.text.length): Excerpt {
    const offsets = typeof this.offsets === "number" ? this.offsets + start : this.offsetsBetween(start, end + 1);
    return new Excerpt(this.file, this.text.slice(start, end), offsets);
  }

  trim(): Excerpt {
    const start = this.text.length - this.text.trimStart().length;
    return this.slice(start, Math.max(start, this.text.trimEnd().length));
  }

  /** The part saved at `span`. */
  within(span: Span): Excerpt {
    return this.slice(this.indexAt(span.start), this.indexAt(span.end));
  }

  /** This text with the edit made, if it falls inside. Untouched characters keep their places. */
  withEdit({ span, replacement }: Edit): Excerpt {
    const own = this.span;
    if (span.file !== this.file || span.start < own.start || span.end > own.end) return this;
    const start = this.indexAt(span.start);
    const end = this.indexAt(span.end);
    return new Excerpt(this.file, this.text.slice(0, start) + replacement + this.text.slice(end), [
      ...this.offsetsBetween(0, start),
      ...Array.from({ length: replacement.length }, () => span.start),
      ...this.offsetsBetween(end, this.text.length + 1),
    ]);
  }

  private offsetsBetween(start: number, end: number): Int32Array {
    const offsets = new Int32Array(end - start);
    for (let index = start; index < end; index++) offsets[index - start] = this.offsetAt(index);
    return offsets;
  }

  private indexAt(offset: number): number {
    return countLeading(this.text.length, (index) => this.offsetAt(index) < offset);
  }
}
