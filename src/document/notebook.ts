import type { JSONPath } from "jsonc-parser";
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
  level?: unknown;
  readonly strings: SavedString[];
}

const MATH_MAGIC = /^\s*%%(?:latex|markdown)\b/;

/** Reads the text cells of a Jupyter notebook, at their places in its JSON. */
export function readNotebook(source: Excerpt, contents: Contents): void {
  for (const { type, level, strings } of cellsOf(source)) {
    if (strings.length === 0) continue;
    const text = decoded(source, strings);
    if (type === "heading")
      contents.blocks.push({ kind: "heading", level: Number(level) || 1, title: text.text, span: text.span });
    if (type !== "markdown" && type !== "code") continue;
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

/** Format 3 keeps its cells in worksheets. */
function withinWorksheet(path: JSONPath): JSONPath {
  return path[0] === "worksheets" ? path.slice(2) : path;
}

function leadsToSource(path: JSONPath): boolean {
  const [list, , key] = withinWorksheet(path);
  return list === undefined || (list === "cells" && (key === undefined || path.at(-1) === "source"));
}

/** Outputs and metadata, which can be most of a notebook, are passed over without being kept. */
function cellsOf(source: Excerpt): SavedCell[] {
  if (source.text.trim() === "") return [];
  let hasCells = false;
  const cells = new Map<string, SavedCell>();
  visitJson(source, {
    onObjectBegin: (_offset, _length, _line, _column, pathOf) => leadsToSource(pathOf()),
    onArrayBegin: (_offset, _length, _line, _column, pathOf) => {
      hasCells ||= withinWorksheet(pathOf()).join() === "cells";
      return leadsToSource(pathOf());
    },
    // The library resumes its calls after a skipped value only if these two are given.
    onObjectEnd: () => {},
    onArrayEnd: () => {},
    onLiteralValue: (value: unknown, offset, length, _line, _column, pathOf) => {
      const path = pathOf();
      const key = withinWorksheet(path)[2];
      if (key !== "cell_type" && key !== "level" && key !== "source") return;
      const name = path.slice(0, path.indexOf(key)).join();
      const cell = cells.get(name) ?? { strings: [] };
      cells.set(name, cell);
      if (key !== "source") cell[key === "level" ? "level" : "type"] = value;
      else if (typeof value === "string") cell.strings.push({ value, start: offset + 1, end: offset + length - 1 });
    },
  });
  if (!hasCells) throw new InputError('this is not a notebook: it has no list of "cells"', source.spanOf(0, 0));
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
