import type { Place } from "./model.ts";

/** A file's text by the lines and columns of a report. */
export class Lines {
  private readonly starts: number[];

  constructor(private readonly text: string) {
    const ends = Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length);
    this.starts = [text.startsWith("\uFEFF") ? 1 : 0, ...ends];
  }

  at(line: number): string {
    return this.text.slice(this.starts[line - 1] ?? this.text.length, this.starts[line]).trimEnd();
  }

  offsetsOf({ line, column, endLine, endColumn }: Place): { start: number; end: number } {
    return { start: this.starts[line - 1] + column - 1, end: this.starts[endLine - 1] + endColumn - 1 };
  }
}
