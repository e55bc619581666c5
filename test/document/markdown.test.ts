import { describe, expect, test } from "vitest";
import { savedText } from "../../src/support/source.ts";
import { blocksOf, formulasOf, messagesOf, read, sketchOf } from "./support.ts";

const markdown = (text) => read({ "a.md": text });
const FENCE = "```";

describe("formulas", () => {
  test.each([
    ["dollars", "So $a = b$ and $$c = d$$.", ["a = b", "c = d"]],
    ["spaced dollars", "So $ a = b $, for $ x $.", ["a = b", "x"]],
    ["adjacent formulas", "$a$$b$", ["a", "b"]],
    ["brackets", "So \\(a = b\\) and \\[c = d\\]", ["a = b", "c = d"]],
    ["doubled backslashes", "So \\\\(a = b\\\\).", ["a = b"]],
    ["doubled commands", "$$\\\\frac{a}{b} \\\\\\\\ c$$ $$a\\\\b$$", ["\\frac{a}{b} \\\\ c", "a\\\\b"]],
    ["escaped signs", "$a\\_1 \\* b$ $\\text{max\\_iter}$", ["a_1 * b", "\\text{max\\_iter}"]],
    ["entities", "$$a &amp;= b &lt; c$$", ["a &= b < c"]],
    ["GitHub's own", `So $\`a = b\`$.\n\n${FENCE}math\nc = d\n${FENCE}`, ["a = b", "c = d"]],
    ["a bare environment", "\\begin{align}\na &= b\n\\end{align}", ["\\begin{align} a &= b \\end{align}"]],
    [
      "MyST",
      `{math}\`a = b\`\n\n${FENCE}{math}\n:label: one\n\nc = d\n${FENCE}\n\n:::{math}\ne = f\n:::`,
      ["a = b", "c = d", "e = f"],
    ],
    ["a MyST note", `\`${FENCE}{note}\n$a = b$\n${FENCE}python\n$no$\n${FENCE}\n\`${FENCE}`, ["a = b"]],
    ["dollars inside text", "$a = b \\text{ if $c$}$ and $d$", ["a = b \\text{ if $c$}", "d"]],
    [
      "rows that look like Markdown",
      "We get\n$$\na\n=\nb\n+ c\n\n    - d\n> 0\n$$\nso $e$",
      ["a = b + c - d > 0", "e"],
    ],
    ["a block quote", "> $$\n> a\n> > b\n> $$", ["a > b"]],
    ["a quoted fence", `> ${FENCE}math\n> a = b\n> ${FENCE}`, ["a = b"]],
    ["a list", "1. First\n\n    $$a = b$$\n\n   - $c$", ["a = b", "c"]],
    ["an MkDocs note", "!!! note\n\n    $$a = b$$", ["a = b"]],
    ["a bookdown label", "$$a = b(\\#eq:one)$$", ["a = b"]],
    ["a table", "| $a$ | $b$ |\n|---|---|\n| $5 | $6 |", ["a", "b"]],
    ["prices", "It costs $5 and $10, or $20-$30. Pay $5 today, when $x = 1$.", ["x = 1"]],
    ["escapes", "Pay \\$a = b\\$, see \\[1\\].", []],
    ["code", `\`$a$\` and <code>$b$</code>\n\n    $c$\n\n${FENCE}{r}\nd$e$f\n${FENCE}\n~~~\n$g$\n~~~`, []],
    ["a comment", "<!-- $a$\n\n$$b$$ --> $c$", ["c"]],
    ["front matter", "---\ntitle: $a$\n---\n$b$", ["b"]],
    ["a stray opener", "$$ oops\n\n# Next\n\n$$a = b$$", ["a = b"]],
  ])("%s", (_, text, formulas) => {
    expect(formulasOf(markdown(text))).toEqual(formulas);
    expect(formulasOf(markdown(`\uFEFF${text.replaceAll("\n", "\r\n")}`))).toEqual(formulas);
    expect(formulasOf(markdown(text.replaceAll("\n", "\r")))).toEqual(formulas);
  });

  test("a quoted formula keeps its places", () => {
    const [{ content }] = blocksOf(markdown("> $$ a\n> = b $$"), "formula");
    const at = content.text.indexOf("=");
    expect(savedText(content.spanOf(at, at + 3))).toBe("= b");
  });
});

test.each([
  ["$$ a \\tag{8} \\label{eq:a} $$", [["8", "eq:a"]]],
  ["(8) $\\begin{equation*} a \\end{equation*}$", [["8"]]],
  ["$$a$$ (2.1)\n\n(3) $$b$$", [["2.1"], ["3"]]],
  ["$$a$$\n(3) $$b$$", [[], ["3"]]],
  ["$$ a \\qquad (4) $$", [["4"]]],
  ["$$ a \\ \\ (4) $$", [["4"]]],
  ["$$ a --- (4) $$", [["4"]]],
  ["$$ a \\hspace{1cm} (4) $$", [["4"]]],
  ["$$ n(n-1) \\cdots (1) $$", [[]]],
  ["$$\na\n$$ (line)", [["line"]]],
  ["$$\na\n$$ {#eq-line}", [["eq-line"]]],
  [`${FENCE}{math}\n:label: line\na\n${FENCE}`, [["line"]]],
  ["$$a (\\#eq:one)$$", [["eq:one"]]],
  ["$$a$$\n:eqlabel:`line`", [["line"]]],
  ["By (8) $a$ is small, and so by (9) $$b$$", [[], []]],
])("the labels of %j", (text, labels) => {
  expect(blocksOf(markdown(text), "formula").map((block) => block.labels)).toEqual(labels);
});

test("headings, directives, macros and blocks come in reading order", () => {
  const text = [
    "# One {#sec-one}",
    "<!-- stepcheck: assume a > 0 -->",
    "$\\newcommand{\\h}{\\frac12} \\h$",
    "",
    "Two",
    "---",
    "::: {.proof}",
    "<!-- stepcheck",
    "  let b = 1",
    "",
    "claim",
    "-->",
    "- $b$",
    "",
    ":::",
  ].join("\n");
  expect(sketchOf(markdown(text))).toEqual([
    "heading One",
    "directive assume a > 0",
    "macros \\newcommand{\\h}{\\frac12}",
    "formula \\h",
    "heading Two",
    "begin proof",
    "directive let b = 1",
    "directive claim",
    "begin item",
    "formula b",
    "end item",
    "end proof",
  ]);
});

test("a directive shown as code is no directive, and one left open is an error", () => {
  expect(sketchOf(markdown(`\`<!-- stepcheck: claim -->\`\n${FENCE}\n<!-- stepcheck: claim -->\n${FENCE}`))).toEqual(
    [],
  );
  expect(messagesOf(markdown("\n<!-- stepcheck: claim\n$a$\n<!-- other -->").errors)).toEqual([
    "a.md:2 this stepcheck comment is never closed: end it with -->",
  ]);
});
