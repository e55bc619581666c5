import type { SourceFile } from "../support/source.ts";
import { guessFormat } from "./formats.ts";
import { type FileLoader, readWithInclusions } from "./latex/inclusions.ts";
import { bodyOf } from "./margins.ts";
import { readMarkdown } from "./markdown/read.ts";
import type { Document } from "./model.ts";
import { readNotebook } from "./notebook.ts";
import type { Contents } from "./scanner.ts";
import { withSideFile } from "./side-file.ts";

export interface ReadOptions {
  /** The side file. */
  readonly checks?: SourceFile;
  /** Without it, nothing is included. */
  readonly load?: FileLoader;
}

/** Splits a file into blocks. It throws an InputError only where nothing of the file can be read. */
export function readDocument(file: SourceFile, { checks, load = () => undefined }: ReadOptions = {}): Document {
  const format = guessFormat(file.path, file.text);
  const contents: Contents = { blocks: [], errors: [] };
  const dependencies = format === "latex" ? readWithInclusions(file, contents, load) : [];
  if (format === "markdown") readMarkdown(bodyOf(file), contents);
  if (format === "notebook") readNotebook(bodyOf(file), contents);
  const blocks = checks ? withSideFile(contents, checks) : contents.blocks;
  return {
    file,
    format,
    blocks,
    dependencies: checks ? [...dependencies, checks] : dependencies,
    errors: contents.errors,
  };
}
