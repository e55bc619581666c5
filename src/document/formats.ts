import { extname } from "node:path";
import { SourceFile } from "../support/source.ts";
import type { Document } from "./model.ts";

export type Format = Document["format"];

const FORMATS = new Map<string, Format>([
  [".md", "markdown"],
  [".markdown", "markdown"],
  [".qmd", "markdown"],
  [".rmd", "markdown"],
  [".txt", "markdown"],
  [".tex", "latex"],
  [".ltx", "latex"],
  [".rnw", "latex"],
  [".ipynb", "notebook"],
]);

export function formatOf(path: string): Format | undefined {
  return FORMATS.get(extname(path).toLowerCase());
}

/** Text with no telling name, as from standard input, is Markdown unless it opens like one of the others. */
export function guessFormat(path: string, text: string): Format {
  const named = formatOf(path);
  if (named) return named;
  if (/^\s*\{\s*"(?:cells|metadata|nbformat)"/.test(text)) return "notebook";
  return /^[ \t]*(?:\\documentclass|\\begin\{document\}|\\(?:sub)?section\*?\{|%+ *stepcheck *:)/m.test(text)
    ? "latex"
    : "markdown";
}

export function sourceFileOf(path: string, text: string): SourceFile {
  if (guessFormat(path, text) !== "notebook") return new SourceFile(path, text);
  return new SourceFile(path, text, (latex) => JSON.stringify(latex).slice(1, -1));
}
