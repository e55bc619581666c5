import { sourceFileOf } from "../../src/document/formats.ts";
import { readDocument } from "../../src/document/read.ts";

/** Reads the first of `files`; the others may be included, or be its side file. */
export function read(files) {
  const [path] = Object.keys(files);
  const load = (name) => (name in files ? sourceFileOf(name, files[name]) : undefined);
  return readDocument(load(path), { load, checks: load(`${path}.checks`) });
}

export const blocksOf = (document, kind) => document.blocks.filter((block) => block.kind === kind);
export const formulasOf = (document) =>
  blocksOf(document, "formula").map(({ content }) => content.text.replace(/\s+/g, " "));
export const messagesOf = (faults) =>
  faults.map(({ message, span }) => `${span.file.path}:${span.file.positionAt(span.start).line} ${message}`);

/** A short line for each block that is not prose. */
export function sketchOf({ blocks }) {
  return blocks
    .filter(({ kind }) => kind !== "prose")
    .map((block) => `${block.kind} ${block.title ?? block.environment ?? block.content.text.replace(/\s+/g, " ")}`);
}
