import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const { bin } = JSON.parse(readFileSync("package.json", "utf8"));
export const scratch = mkdtempSync(join(tmpdir(), "stepcheck-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const peakScript = join(scratch, "peak.cjs");
writeFileSync(peakScript, 'process.on("exit", () => console.error(process.resourceUsage().maxRSS));');

export const report = (work, figures) => console.log(`${work.padEnd(34)} ${figures}`);
export const shown = (seconds) => `${seconds.toFixed(2)} s`;

export function run(command, args, options = {}) {
  const start = performance.now();
  const result = spawnSync(command, args, { encoding: "utf8", maxBuffer: 2 ** 30, ...options });
  return { ...result, seconds: (performance.now() - start) / 1000 };
}

export function stepcheck(args, nodeOptions = []) {
  const result = run(process.execPath, [...nodeOptions, bin.stepcheck, "--format", "json", ...args]);
  if (result.status !== 0 && result.status !== 1) throw new Error(result.stderr);
  return result;
}

export function medianSeconds(work, runs = 5) {
  return Array.from({ length: runs }, () => work().seconds).sort((a, b) => a - b)[runs >> 1];
}
