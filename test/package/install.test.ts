import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { project, ROOT } from "../cli/project.ts";

/** Each claim is proved only with that package's help. */
const CLAIMS = {
  "gmp-wasm": String.raw`\Gamma(1/3) = 2.678938534707747633655692940975`,
  "z3-solver": String.raw`xy + x < 1.3 if x^2 + y^2 \le 1`,
  nerdamer: String.raw`\int_1^e (\ln x)^8 \, dx = 14833e - 40320`,
};
const documentOf = (...claims) => claims.map((claim) => `<!-- stepcheck: check ${claim} -->\n`).join("");
const DOCUMENT = documentOf(...Object.values(CLAIMS));

const LIBRARY_USER = `import { check, type Report, render } from "stepcheck";
const report: Report = await check({ path: "a.md", text: "$$ 1 + 1 = 2 $$" });
export const text: string = (await render(report, "sarif")).text;
// @ts-expect-error: no such format
await render(report, "pdf");
`;

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

/** A repository that holds the working tree as it is now, and nothing built. */
function freshRepository() {
  const { folder } = project();
  const names = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const name of names) if (name && existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(folder, name));
  run(folder, "git", "init");
  run(folder, "git", "add", ".");
  run(folder, "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "Copy");
  return folder;
}

function tarballOf(folder) {
  run(folder, "npm", "pack");
  return join(
    folder,
    readdirSync(folder).find((name) => name.endsWith(".tgz")),
  );
}

test.each([
  ["a tarball", tarballOf],
  ["a git URL", (folder) => `git+${pathToFileURL(folder)}`],
])("installed from %s, it checks a document that needs every library", { timeout: 600_000 }, (_, sourceOf) => {
  const { folder, read } = project({
    "package.json": '{ "type": "module" }',
    "a.md": DOCUMENT,
    "b.md": DOCUMENT,
    "use.ts": LIBRARY_USER,
  });
  run(folder, "npm", "install", "--no-audit", "--no-fund", sourceOf(freshRepository()));

  run(folder, "npx", "--no-install", "stepcheck", "a.md", "b.md", "--jobs", "2", "-o", "r.json", "-o", "r.html");
  expect(JSON.parse(read("r.json")).summary).toMatchObject({ proved: 6 });
  expect(read("r.html")).toMatch(/^<!doctype html>.*katex/is);

  const script = `import("stepcheck").then(({ check }) => check("a.md")).then(({ summary }) => console.log(summary.proved))`;
  expect(run(folder, process.execPath, "-e", script)).toContain("3");

  const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  run(folder, process.execPath, join(ROOT, "node_modules/typescript/bin/tsc"), ...options, "use.ts");
  expect(read("node_modules/stepcheck/dist/LICENSES.txt")).toMatch(/markdown-it/);

  for (const [name, claim] of Object.entries(CLAIMS)) {
    rmSync(join(folder, "node_modules", name), { recursive: true });
    const options = { cwd: folder, encoding: "utf8", input: documentOf(claim) };
    const { stdout } = spawnSync("node_modules/.bin/stepcheck", ["-", "--format", "json"], options);
    expect(JSON.parse(stdout).summary.proved, `without ${name}`).toBe(0);
  }
});
