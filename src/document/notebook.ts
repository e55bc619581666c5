import { InputError } from "../support/errors.ts";
import { Excerpt } from "../support/excerpt.ts";
import { visitJson } from "./json.ts";
import { readMarkdown } from "./markdown/read.ts";
import type { Contents } from "./scanner.ts";

/** A string of the JSON, and where its contents lie between the quotes. */
interface SavedString {
  readonly value: string;
  readonly start: number;
  readonly end: number;
}

interface SavedCell {
  type?: unknown;
  readonly strings: SavedString[];
}

const MATH_MAGIC = /^\s*%%(?:latex|markdown)\b/;

/** Reads the text cells of a Jupyter notebook, at their places in its JSON. */
export function readNotebook(source: Excerpt, contents: Contents): void {
  for (const { type, strings } of cellsOf(source)) {
    if (strings.length === 0 || (type !== "markdown" && type !== "code")) continue;
    const text = decoded(source, strings);
    const magic = type === "code" ? MATH_MAGIC.exec(text.text) : null;
    if (type === "code" && !magic) {
      contents.cells.push({ kind: "code", content: text });
      continue;
    }
    readMarkdown(text.slice(magic?.[0].length ?? 0), contents);
    const { end } = text.span;
    contents.blocks.push({ kind: "prose", content: new Excerpt(source.file, "\n\n", [end, end, end]) });
  }
}

/** Outputs and metadata, which can be most of a notebook, are passed over without being kept. */
function cellsOf(source: Excerpt): SavedCell[] {
  let hasCells = false;
  const cells = new Map<unknown, SavedCell>();
  const enters = (path: readonly (string | number)[]): boolean =>
    path.length === 0 || (path[0] === "cells" && (path.length < 3 || (path.length === 3 && path[2] === "source")));
  visitJson(source, {
    onObjectBegin: (_offset, _length, _line, _column, pathOf) => enters(pathOf()),
    onArrayBegin: (_offset, _length, _line, _column, pathOf) => {
      hasCells ||= pathOf().join() === "cells";
      return enters(pathOf());
    },
    // The library resumes its calls after a skipped value only if these two are given.
    onObjectEnd: () => {},
    onArrayEnd: () => {},
    onLiteralValue: (value: unknown, offset, length, _line, _column, pathOf) => {
      const [, index, key] = pathOf();
      if (key !== "cell_type" && key !== "source") return;
      const cell = cells.get(index) ?? { strings: [] };
      cells.set(index, cell);
      if (key === "cell_type") cell.type = value;
      else if (typeof value === "string") cell.strings.push({ value, start: offset + 1, end: offset + length - 1 });
    },
  });
  if (!hasCells)
    throw new InputError('this is not a notebook of format 4: it has no list of "cells"', source.spanOf(0, 0));
  return [...cells.values()];
}

/** The strings joined. Every escape of JSON stands for one UTF-16 unit. */
function decoded(source: Excerpt, strings: readonly SavedString[]): Excerpt {
  const text = strings.map(({ value }) => value).join("");
  const offsets = new Int32Array(text.length + 1);
  let count = 0;
  for (const { start, end } of strings) {
    for (let index = start; index < end; index++) {
      offsets[count++] = source.offsetAt(index);
      if (source.text[index] === "\\") index += source.text[index + 1] === "u" ? 5 : 1;
    }
    offsets[count] = source.offsetAt(end);
  }
  return new Excerpt(source.file, text, offsets);
}
