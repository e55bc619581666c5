import MarkdownIt, { type Token } from "markdown-it";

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

let parser: InstanceType<typeof MarkdownIt> | undefined;

/** CommonMark's code, headings and list items, in order of their starts. */
export function regionsOf(text: string): Region[] {
  parser ??= new MarkdownIt({ html: true }).disable(["reference", "table"]);
  const tokens: Token[] = [];
  parser.block.parse(text.replaceAll("\r\n", "\n"), parser, {}, tokens);
  const lineStarts = [0];
  for (let index = text.indexOf("\n"); index >= 0; index = text.indexOf("\n", index + 1)) lineStarts.push(index + 1);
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
