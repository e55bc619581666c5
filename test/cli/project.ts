import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BIN = join(ROOT, "dist/stepcheck.cjs");
export const ENVIRONMENT = { ...process.env, NO_COLOR: undefined, FORCE_COLOR: undefined };

export const TRUE_STEP = "$$ (x+1)^2 = (x+1)(x+1) = x^2 + 2x + 1 $$\n";
export const FALSE_STEP = "<!-- stepcheck: claim -->\n$$ (y+3)(y+4) = y^2 - 7y + 12 $$\n";
export const MENDED_STEP = FALSE_STEP.replace("- 7y", "+ 7y");

/** A temporary folder with these files, and the built command line to run in it. */
export function project(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "stepcheck-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  const run = (args, options = {}) =>
    spawnSync(process.execPath, [BIN, ...args], { cwd: folder, encoding: "utf8", env: ENVIRONMENT, ...options });
  return {
    folder,
    path,
    write,
    run,
    read: (name) => readFileSync(path(name), "utf8"),
    json: (...args) => JSON.parse(run([...args, "--format", "json"]).stdout),
    start: (...args) => started(spawn(process.execPath, [BIN, ...args], { cwd: folder, env: ENVIRONMENT })),
  };
}

/** A running process. `until` resolves with what it has printed since the last call, once that holds the text. */
export function started(child) {
  onTestFinished(() => void child.kill());
  let output = "";
  let notify = () => {};
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (chunk) => {
      output += chunk;
      notify();
    });
  }
  const exit = new Promise((resolve) => child.on("close", resolve));
  const until = async (text) => {
    while (!output.includes(text)) await new Promise((resolve) => (notify = resolve));
    const seen = output;
    output = "";
    return seen;
  };
  return { child, until, exit };
}

export const findingsOf = (report) =>
  report.files.flatMap(({ path, claims }) =>
    claims.filter(({ finding }) => finding).map(({ line }) => `${path}:${line}`),
  );
