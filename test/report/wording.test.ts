import { expect, test } from "vitest";
import { project } from "../cli/project.ts";

const claimOf = (latex) => `<!-- stepcheck: claim -->\n$$ ${latex} $$\n`;

test("the values of one part are not given as those of the sides", () => {
  const { run, read } = project({ "a.md": claimOf("(a + bi)^2 = a^2 - b^2 + 2abi") + claimOf("(x, y) = (x, 2y)") });
  const { stdout } = run(["explain", "a.md"]);
  expect(stdout).toMatch(/at +part +left +right +difference\n.* the (real|imaginary) part /);
  expect(stdout).toContain("Entry 2 of the left side is 1.");
  run(["a.md", "-o", "r.md", "-o", "r.html"]);
  expect(read("r.md")).toContain("| at | part | left | right | difference |");
  expect(read("r.html")).toMatch(/<th>part<th>left.*<td>the (real|imaginary) part<td>/);
});

test("a line of another file is given with that file's name", () => {
  const { run, read } = project({
    "a.ltx": "\\input{b}",
    "b.tex": "% stepcheck: claim\n\\[ (y+1)^2 = y^2 + 3y + 1 \\]",
  });
  run(["a.ltx", "-o", "r.md", "-o", "r.html"]);
  expect(read("r.md")).toMatch(/Refuted\*\*, b.tex\\:2.*On b.tex\\:2, change/s);
  expect(read("r.html")).toMatch(/Refuted<\/b> · b.tex:2.*On b.tex:2, change/s);
  expect(run(["explain", "a.ltx"]).stdout).toMatch(/^b.tex:2:4: refuted.* line 2: change 3 to 2/s);
});

test("a true step that is marked wrong is not called refuted once the baseline lists it", () => {
  const { run } = project({ "a.md": "<!-- stepcheck: wrong -->\n$$ 1 + 1 = 2 $$" });
  const shown = (format) => run(["a.md", "--baseline", "b.json", "--update-baseline", "-f", format]).stdout;
  expect(shown("markdown")).toContain("✓ **Proved**");
  expect(shown("html")).not.toMatch(/efuted, as expected|Marked as wrong, and refuted/);
  expect(shown("junit")).toContain("marked wrong, but was not refuted, as the baseline records");
});

test("a figure's link leads to its file, whatever the report is called", () => {
  const { run, read } = project({ "a.md": "<!-- stepcheck: figure plot x \\in [0, 1], y \\in [0, 1] -->" });
  run(["a.md", "-o", "r#1.md"]);
  expect(read("r#1.md")).toContain("(r%231-figures/figure-1.svg)");
});

test("on the page, a link leads to a document whose name has a space or an accent", () => {
  const { run } = project({ "a.md": "[next](<b é.md#top>)", "b é.md": "# B" });
  expect(run([".", "-f", "html"]).stdout).toContain('<a href="#d2">next</a>');
});

test("the values of antiderivatives are said to be those of their derivatives", () => {
  expect(project({ "a.md": claimOf("\\int 2x\\,dx = x^3") }).run(["a.md"]).stdout).toContain(
    "at x = 1 the derivative of the left side is 2 and that of the right side is 3",
  );
});
