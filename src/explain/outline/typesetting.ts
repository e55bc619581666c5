// An author's formula as KaTeX can read it: macros expanded, numbering taken out, and still traceable to the file.

import type { Macros } from "../../latex/macros.ts";
import { joinLatex } from "../../latex/spell.ts";
import { expandMacros } from "../../latex/tokenize.ts";
import type { Lexeme } from "../../latex/tokens/lexer.ts";
import { Stream, textOf } from "../../latex/tokens/stream.ts";
import { append } from "../../support/collections.ts";
import { InputError } from "../../support/errors.ts";
import type { Excerpt } from "../../support/excerpt.ts";
import { contains, type Span } from "../../support/source.ts";
import type { TextRange } from "../steps/changes.ts";

export interface Typesetting {
  readonly latex: string;
  /** Where the text saved at `span` ended up. */
  readonly rangeOf: (span: Span) => TextRange | undefined;
}

/** Displays, by the inner environment that looks the same. An empty name needs none. */
const INNER_ENVIRONMENTS: Readonly<Record<string, string>> = {
  equation: "",
  displaymath: "",
  math: "",
  subequations: "",
  align: "aligned",
  flalign: "aligned",
  split: "aligned",
  alignat: "alignedat",
  eqnarray: "darray",
  gather: "gathered",
  multline: "gathered",
};

interface Layout {
  readonly labelsRows: boolean;
  /** The environments that are open, innermost last. */
  readonly open: string[];
}

const ROWS_OF_RELATIONS = /^(?:aligned|alignedat|darray|gathered)$/;

/** Reads a command's arguments, and returns what stands in its place. */
type Replacement = (stream: Stream, layout: Layout) => string;

function plainText(stream: Stream): string {
  return textOf(stream.argument())
    .replace(/[\\{}$^~]|^\(|\)$/g, "")
    .replace(/[_&#%]/g, "\\$&");
}

function environment(command: "begin" | "end"): Replacement {
  return (stream, { open }) => {
    const name = textOf(stream.argument());
    const display = name.replace(/\*$/, "");
    const inner = Object.hasOwn(INNER_ENVIRONMENTS, display) ? INNER_ENVIRONMENTS[display] : name;
    if (command === "begin") open.push(inner);
    else open.pop();
    return inner && `\\${command}{${inner}}${command === "begin" && display === "eqnarray" ? "{rcl}" : ""}`;
  };
}

const dropArgument: Replacement = (stream) => {
  stream.argument();
  return "";
};

const REPLACEMENTS: ReadonlyMap<string, Replacement> = new Map<string, Replacement>([
  ["\\begin", environment("begin")],
  ["\\end", environment("end")],
  [
    "\\\\",
    // Each row gets headroom for the verdicts over its signs.
    (stream, { open }) => {
      const next = [stream.peek()?.text, stream.peek(1)?.text].find((text) => text !== " ") ?? "";
      const startsRow = ROWS_OF_RELATIONS.test(open.at(-1) ?? "") && !["[", "*", "\\end"].includes(next);
      return startsRow ? "\\\\\\mathopen{\\rule{0pt}{1.4em}}" : "\\\\";
    },
  ],
  ["\\label", dropArgument],
  [
    "\\tag",
    (stream, { labelsRows }) => {
      stream.accept("*");
      const number = plainText(stream);
      return labelsRows ? `\\qquad\\text{(${number})}` : "";
    },
  ],
  ["\\eqref", (stream) => `\\text{(${plainText(stream)})}`],
  ["\\ref", (stream) => `\\text{${plainText(stream)}}`],
  ["\\intertext", () => "\\\\&\\text"],
  ["\\mbox", () => "\\text"],
  ["\\nonumber", () => ""],
  ["\\notag", () => ""],
  // The page marks signs with this command, so an author's own use of it must not pass.
  ["\\htmlClass", dropArgument],
]);

/** A formula with several numbers shows each on its row. */
export function numbersItsRows(content: Excerpt): boolean {
  return content.text.split("\\tag").length > 2;
}

function expanded(content: Excerpt, macros: Macros): Lexeme[] {
  try {
    return expandMacros(content, macros);
  } catch (error) {
    if (error instanceof InputError) return [{ text: content.text, span: content.span }];
    throw error;
  }
}

export function typesettingOf(content: Excerpt, macros: Macros): Typesetting {
  const stream = new Stream(expanded(content, macros));
  const layout: Layout = { labelsRows: numbersItsRows(content), open: [] };
  const pieces: string[] = [];
  const placed = new Map<number, { readonly span: Span; readonly range: TextRange }[]>();
  let length = 0;
  for (let lexeme = stream.next(); lexeme; lexeme = stream.next()) {
    const previous = pieces.at(-1) ?? "";
    const text = REPLACEMENTS.get(lexeme.text)?.(stream, layout) ?? lexeme.text;
    if (text === "") continue;
    pieces.push(joinLatex(previous, text).slice(previous.length));
    length += pieces[pieces.length - 1].length;
    if (text === " ") continue;
    append(placed, lexeme.span.start, { span: lexeme.span, range: [length - text.length, length] });
  }
  return {
    latex: pieces.join(""),
    rangeOf: (span) => {
      const starts = Array.from({ length: Math.max(1, span.end - span.start) }, (_, index) => span.start + index);
      const ranges = starts
        .flatMap((start) => placed.get(start) ?? [])
        .filter((piece) => contains(span, piece.span) || piece.span.start === span.start)
        .map(({ range }) => range)
        .sort(([first], [second]) => first - second);
      return ranges.length > 0 ? [ranges[0][0], ranges[ranges.length - 1][1]] : undefined;
    },
  };
}
