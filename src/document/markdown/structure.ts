import MarkdownIt, { type Token } from "markdown-it";
import { InputError } from "../../support/errors.ts";
import type { Excerpt } from "../../support/excerpt.ts";

/** A part of a Markdown text that its block structure marks out, by indices into the text. */
export type Region = { readonly start: number; readonly end: number } & (
  | { readonly kind: "code" }
  | { readonly kind: "fence"; readonly info: string; readonly bodyStart: number; readonly bodyEnd: number }
  | { readonly kind: "heading"; readonly level: number; readonly title: string }
  | { readonly kind: "item" }
);

/** A lone `=` or `-` inside a display is no underline of a heading. */
const OPENS_DISPLAY = /\$\$|\\\[|\\begin\b|\\[a-z]+\{|[=^]/;

/** In MkDocs, what is indented under such a line is text. */
const ADMONITION = /^(?:!!!|\?\?\?\+?) \w/;

const MAX_LINES = 200_000;
const MAX_TOKENS = 1_000_000;

let parser: InstanceType<typeof MarkdownIt> | undefined;

function createParser(): InstanceType<typeof MarkdownIt> {
  const created = new MarkdownIt({ html: true }).disable(["reference", "table"]);
  created.block.ruler.before("code", "limit", ({ tokens }) => {
    if (tokens.length > MAX_TOKENS)
      throw new InputError("this Markdown has too many paragraphs and list items: split it");
    return false;
  });
  return created;
}

/** CommonMark's code, headings and list items, in order of their starts. */
export function regionsOf(source: Excerpt): Region[] {
  const { text } = source;
  const lineStarts = [0];
  for (let index = text.indexOf("\n"); index >= 0; index = text.indexOf("\n", index + 1)) lineStarts.push(index + 1);
  if (lineStarts.length > MAX_LINES) {
    throw new InputError(`this Markdown has more than the limit of ${MAX_LINES} lines: split it`, source.spanOf(0, 0));
  }
  parser ??= createParser();
  const tokens: Token[] = [];
  parser.block.parse(text.replaceAll("\r\n", "\n"), parser, {}, tokens);
  const startOf = (line: number): number => lineStarts[line] ?? text.length;
  return tokens.flatMap((token, index) => regionOf(token, tokens[index + 1], tokens[index - 2], startOf) ?? []);
}

function regionOf(
  token: Token,
  next: Token,
  earlier: Token | undefined,
  startOf: (line: number) => number,
): Region | undefined {
  if (!token.map) return undefined;
  const [firstLine, endLine] = token.map;
  const start = startOf(firstLine);
  const end = startOf(endLine);
  switch (token.type) {
    case "code_block":
      return ADMONITION.test(earlier?.content ?? "") ? undefined : { kind: "code", start, end };
    case "list_item_open":
      return { kind: "item", start, end };
    case "fence": {
      const bodyEnd = startOf(firstLine + token.content.replace(/[^\n]$/, "\n").split("\n").length);
      return { kind: "fence", start, end, info: token.info.trim(), bodyStart: startOf(firstLine + 1), bodyEnd };
    }
    case "heading_open": {
      const underlined = !token.markup.startsWith("#");
      if (underlined && (next.content.includes("\n") || OPENS_DISPLAY.test(next.content))) return undefined;
      const title = next.content.replace(/\s?\{[#.-][^{}]*\}$/, "");
      return { kind: "heading", start, end, level: Number(token.tag.slice(1)), title };
    }
    default:
      return undefined;
  }
}
