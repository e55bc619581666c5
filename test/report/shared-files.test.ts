import { expect, test } from "vitest";
import { findingsOf, project } from "../cli/project.ts";

const claimOf = (latex) => `% stepcheck: claim\n\\[ ${latex} \\]\n`;
const SHARED = claimOf("y + y = 2y") + claimOf("x + x = \\two x");

test("a step that is false in only one of the documents that include it is a finding", () => {
  const { json } = project({ "a.tex": "\\def\\two{2}\\input{s}", "b.tex": "\\def\\two{3}\\input{s}", "s.tex": SHARED });
  const report = json(".");
  expect(findingsOf(report)).toEqual(["s.tex:4"]);
  expect(report.summary).toMatchObject({ proved: 2, refuted: 1 });
});

test("the steps after a file that an earlier document includes too keep their own verdicts and repairs", () => {
  const start = "\\def\\two{2}\\input{s}\n";
  const { run, read } = project({
    "a.tex": start,
    "b.tex": start + claimOf("(z+1)^2 = z^2 + 3z + 1"),
    "s.tex": SHARED,
  });
  expect(run([".", "-o", "r.md", "-o", "r.html"]).status).toBe(1);
  expect(read("r.md").match(/^## .*|\*\*\w+\*\*/gm)).toEqual([
    "## a.tex",
    "**Proved**",
    "**Proved**",
    "## b.tex",
    "**Refuted**",
  ]);
  expect(read("r.html")).toMatch(/class="panel refuted" id="d2-claim-0".*Repair.*z\^2 \+ 2z \+ 1/);
});
