import { spawnSync } from "node:child_process";

export function run(command, args, options = {}) {
  const start = performance.now();
  const result = spawnSync(command, args, { encoding: "utf8", maxBuffer: 2 ** 30, ...options });
  return { ...result, seconds: (performance.now() - start) / 1000 };
}

export function medianSeconds(work, runs = 5) {
  return Array.from({ length: runs }, () => work().seconds).sort((a, b) => a - b)[runs >> 1];
}
