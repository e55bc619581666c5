import type { Node } from "jsonc-parser";
import { InputError } from "../support/errors.ts";
import { Excerpt } from "../support/excerpt.ts";
import type { SourceFile } from "../support/source.ts";
import { parseJson } from "./json.ts";
import { readMarkdown } from "./markdown/read.ts";
import type { Contents } from "./scanner.ts";

const MATH_MAGIC = /^\s*%%(?:latex|markdown)\b/;

/** Reads the text cells of a Jupyter notebook, at their places in its JSON. */
export function readNotebook(source: Excerpt, contents: Contents): void {
  for (const cell of cellsOf(source)) {
    const type = property(cell, "cell_type")?.value;
    const strings = stringsOf(property(cell, "source"));
    if (strings.length === 0 || (type !== "markdown" && type !== "code")) continue;
    const text = decoded(source.file, strings, source.span.start);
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

function cellsOf(source: Excerpt): Node[] {
  const cells = property(parseJson(source), "cells");
  if (cells?.type !== "array") {
    throw new InputError('this is not a notebook of format 4: it has no list of "cells"', source.spanOf(0, 0));
  }
  return cells.children ?? [];
}

function property(object: Node | undefined, name: string): Node | undefined {
  if (object?.type !== "object") return undefined;
  return object.children?.findLast((entry) => entry.children?.[0].value === name)?.children?.[1];
}

function stringsOf(source: Node | undefined): Node[] {
  const parts = source?.type === "array" ? (source.children ?? []) : [source];
  return parts.filter((part): part is Node => part?.type === "string");
}

/** The strings joined. Every escape of JSON stands for one UTF-16 unit. */
function decoded(file: SourceFile, strings: readonly Node[], base: number): Excerpt {
  const text = strings.map((string) => string.value).join("");
  const offsets = new Int32Array(text.length + 1);
  let count = 0;
  for (const string of strings) {
    const end = base + string.offset + string.length - 1;
    for (let offset = base + string.offset + 1; offset < end; offset++) {
      offsets[count++] = offset;
      if (file.text[offset] === "\\") offset += file.text[offset + 1] === "u" ? 5 : 1;
    }
    offsets[count] = end;
  }
  return new Excerpt(file, text, offsets);
}
