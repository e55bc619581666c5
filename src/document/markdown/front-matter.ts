import type { Excerpt } from "../../support/excerpt.ts";
import { takeDefinition } from "../macro-definitions.ts";
import { type Contents, Scanner } from "../scanner.ts";

const OPENING = /^(?:---[ \t]*\r?\n(?=[ \t]*(?:#.*\r?\n)*[\w"'-]+:)|\+\+\+[ \t]*\r?\n(?=\w+ *=))/;
const CLOSING = /\n(?:---|\.\.\.|\+\+\+)[ \t]*(?:\r?\n|$)/;

/** The text after its YAML or TOML header, of which only macro definitions are kept. */
export function afterFrontMatter(source: Excerpt, contents: Contents): Excerpt {
  const closing = OPENING.test(source.text) ? CLOSING.exec(source.text) : null;
  if (!closing) return source;
  const header = new Scanner(source.slice(0, closing.index));
  for (const { index } of header.text.matchAll(/\\/g)) {
    if (index >= header.position) takeDefinition(header, index);
  }
  for (const block of header.contents.blocks) if (block.kind === "macros") contents.blocks.push(block);
  return source.slice(closing.index + closing[0].length);
}
