import type { Excerpt } from "../support/excerpt.ts";
import type { SourceFile } from "../support/source.ts";
import { guessFormat } from "./formats.ts";
import { type FileLoader, InclusionReader } from "./latex/inclusions.ts";
import { bodyOf } from "./margins.ts";
import { readMarkdown } from "./markdown/read.ts";
import type { Document } from "./model.ts";
import { readNotebook } from "./notebook.ts";
import { noContents } from "./scanner.ts";
import { withSideFile } from "./side-file.ts";

export interface ReadOptions {
  /** The side file. */
  readonly checks?: SourceFile;
  /** Without it, nothing is included. */
  readonly load?: FileLoader;
  /** Definitions from elsewhere, which may give displays other delimiters. */
  readonly macros?: readonly Excerpt[];
  /** By default, what the file's name or its first lines suggest. */
  readonly format?: Document["format"];
}

/** Splits a file into blocks. It throws an InputError only where nothing of the file can be read. */
export function readDocument(file: SourceFile, options: ReadOptions = {}): Document {
  const { checks, load = () => undefined, macros = [], format = guessFormat(file.path, file.text) } = options;
  const contents = noContents();
  const dependencies = checks ? [checks] : [];
  if (format === "markdown") readMarkdown(bodyOf(file), contents);
  else if (format === "notebook") readNotebook(bodyOf(file), contents);
  else {
    const reader = new InclusionReader(file, load, macros);
    reader.read(file, contents);
    dependencies.push(...reader.files.values());
  }
  return { ...contents, file, format, dependencies, blocks: checks ? withSideFile(contents, checks) : contents.blocks };
}
