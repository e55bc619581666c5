import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { FALSE_STEP, project } from "./project.ts";

const FILES = {
  "a.md": FALSE_STEP,
  "a.md.checks": "check 1 = 1",
  "main.tex": "\\input{part}",
  "part.tex": "\\[ 1 + 1 = 2 \\]",
  "own.tex": "\\def\\two{2}",
  "quoting.md": "```\nChecked 1 of 1 step in 1 file: 1 proved.\nNo findings.\n```\n",
  "known.json": '{ "version": 1, "findings": [] }',
  "stepcheck.json": '{ "paths": ["a.md"] }',
};

test.each([
  ". -o a.md",
  ". -o quoting.md",
  "-o a.md",
  "a.md -o link.md",
  "a.md -o a.md.checks",
  "main.tex -o part.tex",
  "a.md --macros own.tex -o own.tex",
  "a.md -o stepcheck.json",
  "a.md --baseline known.json --update-baseline -o known.json",
  "a.md --fix -o a.md",
])("stepcheck %s is refused, and changes nothing", (line) => {
  const { run, read, path } = project(FILES);
  symlinkSync("a.md", path("link.md"));
  expect(run(line.split(" "))).toMatchObject({ status: 2, stderr: expect.stringContaining("would overwrite") });
  expect(Object.keys(FILES).map(read)).toEqual(Object.values(FILES));
});

test("an earlier report of any format, or an empty file, is replaced and not checked", () => {
  const formats = ["terminal", "json", "markdown", "html", "sarif", "junit", "github"];
  const { run } = project({ "a.md": FALSE_STEP, "json.txt": "" });
  const args = [".", ...formats.flatMap((format) => ["-f", format, "-o", `${format}.txt`])];
  for (const _ of [1, 2]) expect(run(args)).toMatchObject({ status: 1, stderr: expect.stringContaining("in 1 file") });
});
