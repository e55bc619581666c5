import { spawn, spawnSync } from "node:child_process";
import { chmodSync, readFileSync, statSync } from "node:fs";
import { applyPatch } from "diff";
import { describe, expect, test } from "vitest";
import { BIN, ENVIRONMENT, FALSE_STEP, MENDED_STEP, project, started } from "./project.ts";

const notebookOf = (text) =>
  `{"cells":[ {"cell_type":"markdown","source":${JSON.stringify(text.split(/(?<=\n)/))}} ],"x":1.50}`;
const WRONG_LETTER = "<!-- stepcheck: claim -->\n$$ 2(\\alpha + \\beta) = 2\\beta + 2\\beta $$";

test.each([
  ["a.md", (text) => `\uFEFF𝑥 é\t\n${text}`.replaceAll("\n", "\r\n").trimEnd()],
  ["a.ipynb", notebookOf],
])("--fix keeps every other byte of %s, and its mode", (name, wrap) => {
  const { run, read, path } = project({ [name]: wrap(FALSE_STEP) });
  chmodSync(path(name), 0o640);
  expect(run([name, "--fix"]).status).toBe(0);
  expect(read(name)).toBe(wrap(MENDED_STEP));
  expect(statSync(path(name)).mode & 0o777).toBe(0o640);
});

test("a repair's backslashes are escaped in a notebook", () => {
  const { json } = project({ "a.ipynb": notebookOf(WRONG_LETTER) });
  expect(json("a.ipynb").files[0].claims[0].repairs.map(({ replacement }) => replacement.trim())).toContain(
    "\\\\alpha",
  );
});

test.each([
  ["x^2 + 1 &lt; x^2", "x^2 + 1 > x^2"],
  ["\\\\frac{d}{dx} \\\\cos x = \\\\sin x", "\\\\frac{d}{dx} \\\\cos x = -\\\\sin x"],
  ["(a+b)\\*(a+b) = a\\*a + 3\\*a\\*b + b\\*b", "(a+b)\\*(a+b) = a\\*a + 2\\*a\\*b + b\\*b"],
])("--fix keeps the Markdown escapes of %s whole", (slip, mended) => {
  const claimOf = (latex) => `<!-- stepcheck: claim -->\n$$ ${latex} $$`;
  const { run, read } = project({ "a.md": claimOf(slip) });
  expect([run(["a.md", "--fix"]).status, read("a.md")]).toEqual([0, claimOf(mended)]);
});

test("--diff prints a patch and changes nothing", () => {
  const { run, read } = project({ "a.md": FALSE_STEP });
  const { status, stdout } = run(["a.md", "--diff"]);
  expect([status, read("a.md"), applyPatch(FALSE_STEP, stdout)]).toEqual([1, FALSE_STEP, MENDED_STEP]);
});

test("a finding with equally good repairs is left alone", () => {
  const text = "<!-- stepcheck: claim -->\n$$ x^2 - y + 1 = x^2 + y + 1 $$";
  const { run, read } = project({ "a.md": text });
  expect(run(["a.md", "--fix"])).toMatchObject({ status: 1, stderr: expect.stringContaining("equally good") });
  expect(read("a.md")).toBe(text);
});

const from = (premise, latex) => `<!-- stepcheck: from ${premise} -->\n$$ ${latex} $$\n`;

test.each([
  ["share a side", "<!-- stepcheck: claim -->\n$$ (x+1)(x+3) = x^2 + 5x + 3 = (x+2)(x+3) + 7 $$", "5x", "4x"],
  ["cite each other", from("2y = 4x + 2", "y = 2x + 5 \\tag{1}") + from("(1)", "y^2 = 4x^2 + 21x + 25"), "+ 5", "+ 1"],
])("of two findings that %s, the second waits", (_, text, slip, mended) => {
  const { run, read } = project({ "a.md": text + FALSE_STEP });
  expect(run(["a.md", "--fix"]).stderr).toContain("another repair bears on it");
  expect(read("a.md")).toBe(text.replace(slip, mended) + MENDED_STEP);
});

test("a repair that mends two links is made once", () => {
  const text = "<!-- stepcheck: claim -->\n$$ (x+1)(x+3) = x^2 + 5x + 3 = (x+2)^2 - 1 $$";
  const { run, read } = project({ "a.md": text });
  expect(run(["a.md", "--fix"])).toMatchObject({ status: 0, stderr: expect.not.stringContaining("not fixed") });
  expect(read("a.md")).toBe(text.replace("5x", "4x"));
});

test("a file that is not UTF-8 is checked, but not rewritten", () => {
  const bytes = Buffer.from(`café\n${FALSE_STEP}`, "latin1");
  const { run, path } = project({ "a.md": bytes });
  expect(run(["a.md", "--fix"])).toMatchObject({ status: 2, stderr: expect.stringContaining("not valid UTF-8") });
  expect(readFileSync(path("a.md"))).toEqual(bytes);
});

// util-linux's script gives the command a terminal.
describe.runIf(spawnSync("script", ["--version"]).status === 0)("on a terminal", () => {
  async function asked() {
    const files = project({ "a.md": FALSE_STEP + FALSE_STEP });
    const command = `"${process.execPath}" "${BIN}" a.md --fix`;
    const running = started(spawn("script", ["-qec", command, "/dev/null"], { cwd: files.folder, env: ENVIRONMENT }));
    expect(await running.until("Apply it?")).toContain("+$$ (y+3)(y+4) = y^2 + 7y + 12 $$");
    return { ...files, ...running };
  }

  test("it asks for each repair", async () => {
    const { child, until, exit, read } = await asked();
    child.stdin.write("n\n");
    await until("Apply it?");
    child.stdin.write("y\n");
    expect([await exit, read("a.md")]).toEqual([1, FALSE_STEP + MENDED_STEP]);
  });

  test("Ctrl-C changes nothing", async () => {
    const { child, until, exit, read } = await asked();
    child.stdin.write("y\n");
    await until("Apply it?");
    child.stdin.write("\u0003");
    expect([await exit, read("a.md")]).toEqual([130, FALSE_STEP + FALSE_STEP]);
  });

  test("a file that has changed meanwhile is refused", async () => {
    const { child, until, exit, read, write } = await asked();
    write("a.md", "new text");
    child.stdin.write("a\n");
    await until("has changed since it was read");
    expect([await exit, read("a.md")]).toEqual([2, "new text"]);
  });
});
