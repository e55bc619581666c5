import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { reportOf as assembled } from "../../src/report/assemble.ts";
import { htmlReport } from "../../src/report/html/page.ts";
import { markdownReport } from "../../src/report/markdown.ts";
import { reportOf } from "../support/verdict.ts";
import { LESSON, MARKUP } from "./samples.ts";

async function report(text, path = "notes.md") {
  return assembled([structuredClone(await reportOf(text, { detail: true, outline: true }, path))]);
}

const articleOf = (page) => page.slice(page.indexOf("<article"), page.indexOf("</article>"));
const article = async (text, path) => articleOf(htmlReport(await report(text, path)));

describe("the page", () => {
  it("is the same on each run", async () => {
    expect(htmlReport(await report(LESSON))).toBe(htmlReport(await report(LESSON)));
  });

  it("opens with the finding and with what rests on what", async () => {
    const page = htmlReport(await report(LESSON));
    const overview = page.slice(page.indexOf("<main>"), page.indexOf("<article")).replace(/<[^>]*>/g, "");
    expect(overview).toContain("1 finding");
    expect(overview).toContain("notes.md:17");
    expect(overview).toContain("(2) rests on (1)");
  });

  it("has a panel for every claim, and a target for every link", async () => {
    for (const text of [LESSON, MARKUP]) {
      const checked = await report(text);
      const page = htmlReport(checked);
      expect(articleOf(page).match(/<section class="panel/g)).toHaveLength(checked.files[0].claims.length);
      for (const [, id] of page.matchAll(/(?:href="#|aria-controls=")(d\d[^"]*)"/g))
        expect(page).toContain(`id="${id}"`);
    }
  });

  it("inlines a rare font only where a formula needs it", async () => {
    const hasFraktur = async (text) => /@font-face\{[^}]*KaTeX_Fraktur/.test(htmlReport(await report(text)));
    expect(await hasFraktur("$x$")).toBe(false);
    expect(await hasFraktur(String.raw`$\mathfrak{g}$`)).toBe(true);
  });

  it("keeps Markdown's code, lists and tables, and drops its comments", async () => {
    const text = "Use `$a$` here. <!-- secret -->\n\n```py\nprint('$b$')\n```\n\n- one $x$\n\n| h |\n|---|\n| $y$ |\n";
    const page = await article(text);
    expect(page).toContain("<code>$a$</code>");
    expect(page).toContain("<pre><code>print('$b$')");
    expect(page).toMatch(/<li>one <span class="math">x</);
    expect(page).toMatch(/<td><span class="math">y</);
    expect(page).not.toContain("secret");
  });

  it("sets a LaTeX document with its author's macros", async () => {
    const text = String.raw`\documentclass{article}
\newcommand{\sq}[1]{{#1}^2}
\begin{document}
\section{On $\sq{x}$}
An \emph{easy} case~\eqref{eq:a}. % a remark
% stepcheck: claim
\begin{align} \sq{(x+1)} &= x^2 + 2x + 1 \label{eq:a} \end{align}
\end{document}`;
    const page = await article(text, "paper.tex");
    expect(page).toContain('<h2>On <span class="math">{x}^2</span></h2>');
    expect(page).toContain("An <em>easy</em> case\u00a0(eq:a).");
    expect(page).not.toMatch(/a remark|\\label|documentclass/);
    const [, start, end, latex] = /data-marks="(\d+),(\d+),sign[^>]*>([^<]*)/.exec(page);
    expect(latex).toContain("{(x+1)}^2");
    expect(latex.replaceAll("&amp;", "&").slice(start, end)).toBe("=");
  });

  it("sets a notebook's cells in order", async () => {
    const cells = [
      { cell_type: "markdown", source: ["First\n", "$$ \\frac{1}{2} $$"] },
      { cell_type: "code", source: ['print("<b>")'] },
      { cell_type: "markdown", source: ["Last"] },
    ];
    const page = await article(JSON.stringify({ cells, nbformat: 4 }), "lesson.ipynb");
    expect(page).toMatch(/First.*\\frac\{1\}\{2\}.*<code>print\(&quot;&lt;b&gt;&quot;\).*Last/s);
  });
});

describe("the Markdown report", () => {
  it("gives verdicts, both results and their difference, and links each figure's file", async () => {
    const { text, files } = markdownReport(await report(LESSON), "figures");
    expect(text).toMatch(/\*\*Proved\*\*.*\*\*Refuted\*\*.*Repair/s);
    expect(text).toContain("| left | right | difference |");
    expect(text).toContain("disc, area 3.142");
    expect(files).toMatchObject([{ name: "figures/figure-1.svg", content: expect.stringContaining('class="region') }]);
    expect(text).toContain("(figures/figure-1.svg)");
  });

  it("keeps a document's markup as text", async () => {
    const { text, files } = markdownReport(await report(MARKUP), "figures");
    const rendered = new MarkdownIt({ html: true, linkify: true }).render(text);
    expect(rendered).toContain("&lt;script&gt;");
    expect(rendered.replace(/<img src="figures[^>]*>/, "")).not.toMatch(/<(?:script|img|a|iframe|style)\b/);
    expect(files[0].content).not.toContain("window.hit");
  });
});
