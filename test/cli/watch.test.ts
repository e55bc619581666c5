import { expect, test } from "vitest";
import { FALSE_STEP, project } from "./project.ts";

test("--watch follows included files, side files, macros and new documents", async () => {
  const { start, write } = project({
    "book/main.tex": "\\input{part}",
    "book/part.tex": "\\[ \\two + 1 = 3 \\tag{1} \\]",
    "own.tex": "\\def\\two{2}",
  });
  const { until } = start("book", "--watch", "--macros", "own.tex");
  await until("No findings");
  write("book/part.tex", "\\[ \\two + 2 = 3 \\tag{1} \\]");
  await until("book/part.tex:1");
  write("own.tex", "\\def\\two{1}");
  await until("No findings");
  write("book/main.tex.checks", "check 1 = 2");
  await until("book/main.tex.checks:1");
  write("book/new/a.md", FALSE_STEP);
  expect(await until("2 findings")).toContain("book/new/a.md:2");
});

test("--watch follows a settings file that is made while it runs", async () => {
  const { start, write } = project({ "book/a.md": "<!-- stepcheck: claim -->\n$$ \\log 8 = 3 $$" });
  const { until } = start("book", "--watch");
  await until("1 finding");
  write("stepcheck.json", '{ "logBase": 2 }');
  expect(await until("No findings")).toContain("1 proved");
});

test("--watch follows a file that is included from a hidden folder", async () => {
  const { start, write } = project({ "main.tex": "\\input{.made/part}", ".made/part.tex": "\\[ 1 + 1 = 2 \\]" });
  const { until } = start(".", "--watch");
  await until("No findings");
  write(".made/part.tex", "\\[ 1 + 1 = 3 \\]");
  expect(await until("1 finding")).toContain(".made/part.tex:1");
});
