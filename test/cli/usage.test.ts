import { symlinkSync, truncateSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { destinationsOf } from "../../src/cli/destinations.ts";
import { ENVIRONMENT, FALSE_STEP, findingsOf, project, TRUE_STEP } from "./project.ts";

test("the exit code is 0 without findings and 1 with them", () => {
  const { run } = project({ "good.md": TRUE_STEP, "bad.md": FALSE_STEP });
  expect(run(["good.md"])).toMatchObject({
    status: 0,
    stdout: "Checked 2 of 2 steps in 1 file: 2 proved.\nNo findings.\n",
  });
  expect(run(["good.md", "bad.md"]).status).toBe(1);
  expect(run(["-"], { input: FALSE_STEP })).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("<stdin>:2:4"),
  });
});

test.each([
  [[], /nothing to check/],
  [["--format", "xml", "a.md"], /Allowed choices/],
  [["--jobs", "0", "a.md"], /whole number/],
  [["-f", "json", "-f", "sarif", "a.md"], /same place/],
  [["a.md", "-o", "a.md"], /would overwrite a.md/],
  [["gone.md"], /cannot read gone.md: no such file/],
  [["a.md", "--macros", "gone.tex"], /cannot read gone.tex/],
  [["a.md", "--functions", "broken.mjs"], /cannot load broken.mjs/],
  [["a.md", "-o", "a.md/report.json"], /cannot write/],
  [["a.md", "--baseline", "gone.json"], /cannot read gone.json/],
  [["binary.md"], /not UTF-8 text/],
  [["huge.md"], /larger than the limit of 10 MB/],
  [["broken.mjs"], /cannot tell the format/],
  [["directive.md"], /directive.md:1:17/],
  [["self.tex"], /self includes itself/],
])("%j exits with 2 and says why", (args, message) => {
  const { run, path } = project({
    "a.md": TRUE_STEP,
    "binary.md": Buffer.from([137, 80, 0, 1]),
    "huge.md": "",
    "broken.mjs": "export {",
    "directive.md": "<!-- stepcheck: asume x > 0 -->",
    "self.tex": "\\input{self}",
  });
  truncateSync(path("huge.md"), 100 * 2 ** 20);
  const { status, stdout, stderr } = run(args);
  expect(status).toBe(2);
  expect(stdout + stderr).toMatch(message);
  expect(stdout + stderr).not.toMatch(/^\s+at /m);
});

test.each([
  ["", ["terminal -"]],
  ["-f json -o a", ["json a"]],
  ["-o a -f json -o b -f sarif", ["json a", "sarif b"]],
  ["-f terminal -f junit -o a -o b.html", ["terminal -", "junit a", "html b.html"]],
])("the reports of %s", (line, expected) => {
  const typed = [...line.matchAll(/-(.) (\S+)/g)].map(([, flag, value]) =>
    flag === "f" ? { format: value } : { output: value },
  );
  expect(destinationsOf(typed).map(({ format, output = "-" }) => `${format} ${output}`)).toEqual(expected);
});

test("a closed pipe is no fault", async () => {
  const { child, exit } = project({ "a.md": FALSE_STEP }).start("a.md");
  let errors = "";
  child.stderr.on("data", (chunk) => (errors += chunk));
  child.stdout.destroy();
  expect([await exit, errors]).toEqual([1, ""]);
});

test("colour follows FORCE_COLOR and NO_COLOR", () => {
  const { run } = project({ "a.md": FALSE_STEP });
  const isColoured = (variables) => run(["a.md"], { env: { ...ENVIRONMENT, ...variables } }).stdout.includes("\u001B[");
  expect([{}, { FORCE_COLOR: "1" }, { FORCE_COLOR: "1", NO_COLOR: "1" }].map(isColoured)).toEqual([false, true, false]);
});

test("threads give the same bytes as one, with a user's functions, and one bad file stops no other", () => {
  const files = Array.from({ length: 12 }, (_, index) => [
    `${index}.md`,
    `<!-- stepcheck: check \\operatorname{twice}(${index}) = 8 -->\n${TRUE_STEP}`,
  ]);
  const { run } = project({
    ...Object.fromEntries(files),
    "bad.ipynb": "{",
    "f.mjs": "export const twice = (x) => 2 * x;",
  });
  const [one, three] = ["1", "3"].map((jobs) => run([".", "--functions", "f.mjs", "-f", "json", "--jobs", jobs]));
  expect(three.stdout).toBe(one.stdout);
  expect(three.status).toBe(2);
  expect(JSON.parse(three.stdout).summary).toMatchObject({ confirmed: 1, proved: 24 });
});

test.each([
  ["a book of chapters", "\\input{one}\n\\input{two}\n"],
  ["a chapter that is included twice", "\\input{one}\n\\input{two}\n\\input{one}\n"],
  ["a bad directive", "\\input{one}\n% stepcheck: clam\n\\input{two}\n"],
])("threads share %s, and give the same bytes as one", (_, main) => {
  const section = (n) =>
    `\\section{S}\n${"Words. ".repeat(60)}\n\\[ (x+${n})^2 = x^2 + ${2 * n}x + ${n * n} = x(x+2) + 1 \\]\n`;
  const chapter = (first) => Array.from({ length: 20 }, (_, n) => section(first + n)).join("");
  const { run } = project({ "main.tex": main, "one.tex": chapter(1), "two.tex": chapter(21) });
  const [one, three] = ["1", "3"].map((jobs) => run(["main.tex", "-f", "json", "--jobs", jobs]));
  expect([three.stdout, three.status]).toEqual([one.stdout, one.status]);
  expect(JSON.parse(three.stdout).summary.proved).toBeGreaterThan(40);
});

describe("folders", () => {
  test("honour .gitignore at every level, and leave out hidden folders", () => {
    const names = [
      "a.md",
      "build/b.md",
      "sub/c.md",
      "sub/draft.md",
      "sub/keep.txt",
      "d.txt",
      ".hidden/e.md",
      "node_modules/f.md",
      "g.py",
    ];
    const { json } = project({
      ...Object.fromEntries(names.map((name) => [name, TRUE_STEP])),
      ".git/HEAD": "",
      ".gitignore": "build/\n*.txt\n/sub/draft.md\n",
      "sub/.gitignore": "!keep.txt\n",
    });
    const pathsIn = (folder) => json(folder).files.map(({ path }) => path);
    expect(pathsIn(".")).toEqual(["a.md", "sub/c.md", "sub/keep.txt"]);
    expect(pathsIn("sub")).toEqual(["sub/c.md", "sub/keep.txt"]);
    expect(pathsIn("build")).toEqual(["build/b.md"]);
  });

  test("a report written into one is not checked by the next run", () => {
    const { run, read } = project({ "a.md": FALSE_STEP });
    const [first, second] = [1, 2].map(() => run([".", "-o", "[1].md"]) && read("[1].md"));
    expect(second).toBe(first);
  });

  test("an included file is reported once, under its own name, with the macros of the file that includes it", () => {
    const { json } = project({
      "book/a.tex": "% stepcheck: claim\n\\[ \\twice{x} = 3x \\]",
      "book/main.tex": "\\usepackage{own}\\input{a}",
      "book/other.tex": "\\usepackage{own}\\input{a}",
      "book/own.sty": "\\newcommand{\\twice}[1]{2#1}",
    });
    const report = json("book");
    expect(findingsOf(report)).toEqual(["book/a.tex:2"]);
    expect(report.summary).toMatchObject({ refuted: 1, unchecked: 0 });
  });

  test("nothing outside the project is read, whatever leads there", () => {
    const { run, path, write } = project({ "secret.tex": "$hidden = 1$" });
    write("book/main.tex", `\\input{../secret}\n\\input{link}\n\\input{${path("secret.tex")}}`);
    symlinkSync("../secret.tex", path("book/link.tex"));
    const { status, stdout } = run(["book", "--verbose"]);
    expect(status).toBe(2);
    expect(stdout.match(/leads outside the project/g)).toHaveLength(3);
    expect(stdout).not.toContain("hidden");
  });
});

describe("the settings file", () => {
  test("may name a path that only starts with two dots", () => {
    expect(project({ "stepcheck.json": '{ "paths": ["..a.md"] }', "..a.md": FALSE_STEP }).run([]).status).toBe(1);
  });

  test("gives paths, macros and conventions, from any folder below it", () => {
    const { run, path } = project({
      "stepcheck.json": JSON.stringify({
        paths: ["text"],
        exclude: ["old.md"],
        macros: ["own.tex"],
        logBase: 2,
        symbols: ["\\pi"],
      }),
      "own.tex": "\\def\\eight{8}",
      "text/a.md": "<!-- stepcheck\ncheck \\log \\eight = 3\ncheck \\sin \\pi = 0\n-->",
      "text/old.md": FALSE_STEP,
    });
    const { files } = JSON.parse(run(["-f", "json"], { cwd: path("text") }).stdout);
    expect(files).toMatchObject([{ path: "a.md", claims: [{ verdict: "proved" }, { verdict: "refuted" }] }]);
  });

  test.each([
    ['{\n"logBase": "ten" }', /logBase: expected a number above 1.*stepcheck.json:2:12/s],
    ['{ "functions": "evil.mjs" }', /unknown key "functions"; the keys are paths/],
    ['{ "macros": ["../x.tex"] }', /macros.0: expected a path inside/],
    ["[]", /expected an object/],
    ["{ paths", /not valid JSON/],
  ])("%j is refused at its place", (text, message) => {
    const { status, stderr } = project({ "stepcheck.json": text, "a.md": "" }).run(["a.md"]);
    expect(stderr).toMatch(message);
    expect(status).toBe(2);
  });
});
