import { expect, test } from "vitest";
import { FALSE_STEP, findingsOf, MENDED_STEP, project, TRUE_STEP } from "./project.ts";

const OLD_SLIP = "<!-- stepcheck: claim -->\n$$ (a+b)^2 = a^2 + b^2 $$\n";
const BASELINE = ["--baseline", "known.json"];

test("a reviewer's day: an old slip is excused, a new one is found once in every format, and fixed", () => {
  const { run, read, write } = project({ "paper.md": OLD_SLIP + TRUE_STEP });
  expect(run(["paper.md"]).status).toBe(1);
  expect(run(["paper.md", ...BASELINE, "--update-baseline"]).status).toBe(0);

  const moved = `# Introduction\n\n${TRUE_STEP}\n${OLD_SLIP.replace(" = ", "\n  = ")}\n`;
  write("paper.md", moved);
  expect(run(["paper.md", ...BASELINE]).status).toBe(0);

  write("paper.md", moved + FALSE_STEP);
  const outputs = ["r.json", "r.sarif", "r.xml", "r.txt", "r.md", "r.html"].flatMap((name) => ["-o", name]);
  const { status, stdout } = run(["paper.md", ...BASELINE, ...outputs, "-f", "github"]);
  expect(status).toBe(1);
  expect(stdout.match(/^::.*?,line=\d+/gm)).toEqual(["::error file=paper.md,line=10"]);
  expect(findingsOf(JSON.parse(read("r.json")))).toEqual(["paper.md:10"]);
  expect(JSON.parse(read("r.sarif")).runs[0].results).toMatchObject([
    { ruleId: "refuted", locations: [{ physicalLocation: { region: { startLine: 10 } } }] },
  ]);
  expect(read("r.xml").match(/line="\d+">\s*<failure/g)).toEqual([expect.stringContaining('"10"')]);
  expect(read("r.txt").match(/^error.*\n.*/gm)).toEqual(["error: this step is false\n  --> paper.md:10:4"]);
  expect(read("r.md")).toMatch(/\b1 finding\b/);
  expect(read("r.html")).toMatch(/\b1 finding\b/);

  expect(run(["paper.md", ...BASELINE, "--fix"]).status).toBe(0);
  expect(read("paper.md")).toBe(moved + MENDED_STEP);
  expect(run(["paper.md", ...BASELINE]).stdout).toContain("No findings; 1 more in the baseline.");
});

test("an entry excuses one finding, goes stale with it, and outlives a run that does not check its file", () => {
  const { run, json, read, write } = project({ "a.md": OLD_SLIP, "b.md": FALSE_STEP });
  run(["a.md", "b.md", ...BASELINE, "--update-baseline"]);
  write("a.md", OLD_SLIP + OLD_SLIP);
  expect(findingsOf(json("a.md", ...BASELINE))).toEqual(["a.md:4"]);

  write("a.md", TRUE_STEP);
  const { status, stdout } = run(["a.md", ...BASELINE]);
  expect([status, stdout.match(/stale entry: \S+/g)]).toEqual([0, ["stale entry: a.md"]]);
  run(["a.md", ...BASELINE, "--update-baseline"]);
  expect(JSON.parse(read("known.json"))).toMatchObject({ version: 1, findings: [{ path: "b.md" }] });

  write("known.json", '{ "version": 2, "findings": [] }');
  expect(run(["a.md", ...BASELINE])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("version: expected 1"),
  });
});

test("the entries of a file with an error are kept, but not written twice", () => {
  const { run, read, write } = project({ "a.md": OLD_SLIP + FALSE_STEP });
  run(["a.md", ...BASELINE, "--update-baseline"]);
  const known = read("known.json");
  write("a.md", `<!-- stepcheck: asume x > 0 -->\n${OLD_SLIP}`);
  expect(run(["a.md", ...BASELINE, "--update-baseline"]).status).toBe(2);
  expect(read("known.json")).toBe(known);
});
