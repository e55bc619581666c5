import fc from "fast-check";
import { expect, test } from "vitest";
import { read } from "./support.ts";

const PIECES =
  String.raw`$ $$ \( \) \[ \] { } \text{ \begin{align} \end{align} \begin{itemize} \end{itemize} \item \section{ \def\a \newcommand{\b} \iffalse \fi % <!-- --> stepcheck: # > - = ::: {math} {note} :label: (1) x \\`.split(
    " ",
  );
const soup = fc
  .array(fc.constantFrom(...PIECES, "`", "```", " ", "    ", "\n", "\n", "\n\n", "\r\n"), { maxLength: 40 })
  .map((pieces) => pieces.join(""));

test.each([
  ["a.md", (text) => text],
  ["a.tex", (text) => text],
  ["a.ipynb", (text) => JSON.stringify({ cells: [{ cell_type: "markdown", source: text.split(/(?<=\n)/) }] })],
])("in %s, any text gives blocks that lie in the file, and formulas that are apart and in order", (path, wrap) => {
  const property = fc.property(soup, (text) => {
    const { blocks, file } = read({ [path]: wrap(text) });
    const spans = blocks.flatMap((block) => [block.span, block.content?.span].filter(Boolean));
    expect(spans.filter(({ start, end }) => !(0 <= start && start <= end && end <= file.text.length))).toEqual([]);
    const ends = blocks.flatMap((block) => (block.kind === "formula" ? [block.span.start, block.span.end] : []));
    expect(ends).toEqual(ends.toSorted((a, b) => a - b));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test.each([
  ["a.md", "\n", /limit of 200000 lines/],
  ["a.tex", "$a$ ", /limit of 200000 formulas/],
])("%s is refused past its limit", (path, piece, message) => {
  expect(() => read({ [path]: piece.repeat(200_001) })).toThrow(message);
});
