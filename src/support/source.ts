import { countLeading } from "./collections.ts";

/** A line and a column, both from 1, in UTF-16 units of the file as saved. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** A file's text exactly as saved. */
export class SourceFile {
  private knownLineStarts: number[] | undefined;

  constructor(
    readonly path: string,
    readonly text: string,
    /** How text must be written to stand in this file: a notebook needs JSON escapes. */
    readonly escapeText: (text: string) => string = (text) => text,
  ) {}

  private get lineStarts(): readonly number[] {
    // Editors do not count a byte order mark as a column.
    this.knownLineStarts ??= [
      this.text.startsWith("\uFEFF") ? 1 : 0,
      ...Array.from(this.text.matchAll(/\r\n?|\n/g), (match) => match.index + match[0].length),
    ];
    return this.knownLineStarts;
  }

  offsetAt({ line, column }: Position): number {
    return this.lineStarts[line - 1] + column - 1;
  }

  /** Without the space at its end. */
  lineText(line: number): string {
    return this.text.slice(this.lineStarts[line - 1] ?? this.text.length, this.lineStarts[line]).trimEnd();
  }

  positionAt(offset: number): Position {
    const { lineStarts } = this;
    const line = Math.max(
      1,
      countLeading(lineStarts.length, (index) => lineStarts[index] <= offset),
    );
    return { line, column: Math.max(0, offset - lineStarts[line - 1]) + 1 };
  }
}

/** Offsets into `file.text`; the end is exclusive. */
export interface Span {
  readonly file: SourceFile;
  readonly start: number;
  readonly end: number;
}

/** A replacement, written as plain LaTeX whatever the file's own escapes. */
export interface Edit {
  readonly span: Span;
  readonly replacement: string;
}

export function spanOver(first: Span, last: Span): Span {
  if (first.file !== last.file) return first;
  return { file: first.file, start: Math.min(first.start, last.start), end: Math.max(first.end, last.end) };
}

export function contains(outer: Span, inner: Span): boolean {
  return outer.file === inner.file && outer.start <= inner.start && inner.end <= outer.end;
}

export function savedText(span: Span): string {
  return span.file.text.slice(span.start, span.end);
}
