import { expect, test } from "vitest";
import { savedText } from "../../src/support/source.ts";
import { blocksOf, formulasOf, read } from "./support.ts";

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
  ["", /not valid JSON/],
  ['{"worksheets": []}', /no list of "cells"/],
  ["[".repeat(100_000), /nested too deeply/],
])("a broken notebook is refused (%#)", (text, message) => {
  expect(() => read({ "a.ipynb": text })).toThrow(message);
});
