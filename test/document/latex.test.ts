import { describe, expect, test } from "vitest";
import { blocksOf, formulasOf, messagesOf, read, sketchOf } from "./support.ts";

const latex = String.raw;

test.each([
  ["delimiters", latex`$a$ \(b\) \[c\] $$d$$ \\[2pt] \$ \begin{math}e\end{math}`, ["a", "b", "c", "d", "e"]],
  ["comments", "$a$ % $b$\n5\\% $c % $\n+ d$ \\\\% $e$", ["a", "c + d"]],
  ["a line that is all comment", "$a\n% note\n= b$", ["a = b"]],
  [
    "verbatim",
    latex`\verb|$a$| \url{x/%20$} $b$ \begin{verbatim}$c$\end{verbatim}\begin{comment}$d$\end{comment}`,
    ["b"],
  ],
  ["a false branch", latex`\iffalse $a \iff b$ \ifx x \fi \else $c$ \fi $d$`, ["c", "d"]],
  [
    "text inside",
    latex`$a \text{ if $b$}$ \begin{align}c \intertext{so $d$} e\end{align}`,
    [latex`a \text{ if $b$}`, latex`\begin{align}c \intertext{so $d$} e\end{align}`],
  ],
  ["a code chunk", "<<fit>>=\nd$x <- d$y\n@\n$a$", ["a"]],
  ["a stray dollar", "a $ b\n\n$c$", ["c"]],
  ["the preamble and what follows the end", latex`\title{$a$}\begin{document}$b$\end{document}$c$`, ["b"]],
  ["the body of a macro", latex`\newcommand{\x}[1][2]{$#1$}\def\y#1{\[#1\]}\newenvironment{z}{$}{$} $a$`, ["a"]],
  [
    "shorthands",
    latex`\def\be{\begin{equation}}\newcommand{\ee}{\end{equation}}\newcommand\eq[1]{\[#1\]} \be a \ee \eq{b}`,
    ["a", "b"],
  ],
])("%s", (_, text, formulas) => {
  expect(formulasOf(read({ "a.tex": text }))).toEqual(formulas);
  expect(formulasOf(read({ "a.tex": text.replaceAll("\n", "\r\n") }))).toEqual(formulas);
});

test("sections, environments, items and directives come in reading order", () => {
  const text = latex`\section*{One {\em two}}
\let\ds\displaystyle
\begin{proof} % stepcheck: assume a > 0
\begin{enumerate}\item \[ a
  % stepcheck: claim
\] \item \end{enumerate}\end{proof}`;
  expect(sketchOf(read({ "a.tex": text }))).toEqual([
    latex`heading One {\em two}`,
    latex`macros \let\ds\displaystyle`,
    "begin proof",
    "directive assume a > 0",
    "begin enumerate",
    "begin item",
    "directive claim",
    "formula a",
    "end item",
    "begin item",
    "end item",
    "end enumerate",
    "end proof",
  ]);
});

test("a number typed beside a formula labels it", () => {
  const document = read({
    "a.tex": latex`\[ a \] (1)

(2) \[ b \label{c} \]`,
  });
  expect(blocksOf(document, "formula").map(({ labels }) => labels)).toEqual([["1"], ["2", "c"]]);
});

describe("other files", () => {
  test("are read in place, with their side files; of a package, only the macros", () => {
    const document = read({
      "book/main.tex": latex`\usepackage[x]{amsmath, own} $a$ \input{parts/one} \include{two.tex} $d$`,
      "book/own.sty": latex`\def\h{1} $no$`,
      "book/parts/one.tex": "$b$",
      "book/two.tex": latex`$$c \tag{1}$$`,
      "book/two.tex.checks": "at (1)\nclaim",
    });
    expect(sketchOf(document)).toEqual([
      latex`macros \def\h{1}`,
      "formula a",
      "formula b",
      "directive claim",
      latex`formula c \tag{1}`,
      "formula d",
    ]);
    expect([...document.errors, ...document.warnings]).toEqual([]);
  });

  test("a missing one is a warning, and a ring is an error", () => {
    const document = read({ "a.tex": "\\input{gone}\n\\input b", "b.tex": "$x$\n\n\\input{a}" });
    expect(messagesOf(document.warnings)).toEqual(["a.tex:1 gone was not found, so it is not checked"]);
    expect(messagesOf(document.errors)).toEqual(["b.tex:3 a includes itself"]);
    expect(formulasOf(document)).toEqual(["x"]);
  });

  test("each is read once, however often it is included", () => {
    const files = Array.from({ length: 30 }, (_, level) => [
      `f${level}.tex`,
      `$x$${`\\input{f${level + 1}}`.repeat(2)}`,
    ]);
    expect(formulasOf(read(Object.fromEntries(files)))).toHaveLength(30);
  });
});
