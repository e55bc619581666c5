import type { Document } from "../../document/model.ts";

const COMMENT_OR_CODE =
  /<!--[\s\S]*?(?:-->|(?![\s\S]))|^[ \t>]*(`{3,}|~{3,})[\s\S]*?(?:\n[ \t>]*\1[`~]*\n?|(?![\s\S]))|(`+)[^`][\s\S]*?\2|^(?: {4}|\t).*\n?/gm;

function fenced(code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `\n\n${fence}\n${code}\n${fence}\n\n`;
}

/** Code is in no block of a document. This finds it again in the gaps between blocks, as Markdown. */
export class CodeFinder {
  private cell = 0;
  private position = 0;

  constructor(private readonly cells: NonNullable<Document["cells"]>) {}

  /** The code from the end of the previous block up to this one, which is saved from `start` to `end`. */
  upTo(start: number, end: number): string {
    let code = "";
    for (; this.cell < this.cells.length && this.position < start; this.cell++) {
      const { kind, content } = this.cells[this.cell];
      if (content.span.start >= start) break;
      const gap = content.within({ file: content.file, start: this.position, end: start }).text;
      const pieces = kind === "code" ? [fenced(gap)] : (gap.match(COMMENT_OR_CODE) ?? []);
      if (gap !== "") code += pieces.filter((piece) => !piece.startsWith("<!--")).join("");
      if (content.span.end > start) break;
    }
    this.position = Math.max(this.position, end);
    return code;
  }
}
