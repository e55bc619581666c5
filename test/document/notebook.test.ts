import { expect, test } from "vitest";
import { savedText } from "../../src/support/source.ts";
import { blocksOf, formulasOf, read, sketchOf } from "./support.ts";

const cells = [
  { cell_type: "markdown", source: ["# Title\n", "$$ \\frac{a}{b}\n", "= α $$"] },
  { cell_type: "code", source: ["print('$no$')"], outputs: [{ text: "$no$" }] },
  { cell_type: "markdown", source: "$c = d$" },
  { cell_type: "code", source: ["%%latex\n", "$e$"] },
];

test.each([0, 1])("text cells are read, with places in the JSON as saved (indent %i)", (indent) => {
  const document = read({ "a.ipynb": JSON.stringify({ cells }, null, indent).replace("α", "\\u03b1") });
  expect(formulasOf(document)).toEqual(["\\frac{a}{b} = α", "c = d", "e"]);
  const [{ content }] = blocksOf(document, "formula");
  expect(savedText(content.spanOf(0, 5))).toBe("\\\\frac");
  expect(savedText(content.spanOf(content.text.indexOf("="), content.text.length))).toBe("= \\u03b1");
  expect(document.file.escapeText('\\"')).toBe('\\\\\\"');
});

test.each([
  ['{"cells": [}', /not valid JSON/],
  ['{"name": "other"}', /no list of "cells"/],
  ["[".repeat(100_000), /nested too deeply/],
])("a broken notebook is refused (%#)", (text, message) => {
  expect(() => read({ "a.ipynb": text })).toThrow(message);
});

test("format 3 has its cells in worksheets, and an empty file has none", () => {
  const worksheets = [{ cells: [{ cell_type: "heading", level: 2, source: ["Title"] }] }, { cells: [cells[2]] }];
  expect(sketchOf(read({ "a.ipynb": JSON.stringify({ worksheets }) }))).toEqual(["heading Title", "formula c = d"]);
  expect(read({ "a.ipynb": "" }).blocks).toEqual([]);
});
