// npm run fuzz -- [COUNT] [SEED]: the long run of generated claims. It lists every fault rather than stop at one.
import fc from "fast-check";
import { generatedClaim } from "./claims.ts";
import { trial } from "./trial.ts";

const [count = 100_000, seed = 1] = process.argv.slice(2).map(Number);
const SLOW_SECONDS = 5;
const tally = {};
let faults = 0;
let slowest = 0;

const property = fc.asyncProperty(generatedClaim, async (claim) => {
  const start = process.cpuUsage();
  const { verdict, fault } = await trial(claim);
  const seconds = process.cpuUsage(start).user / 1e6;
  slowest = Math.max(slowest, seconds);
  tally[claim.area] ??= {};
  const column = `${claim.isTrue} ${verdict}`;
  tally[claim.area][column] = (tally[claim.area][column] ?? 0) + 1;
  const problem = fault ?? (seconds > SLOW_SECONDS ? `took ${seconds.toFixed(1)} s` : undefined);
  if (problem) faults++;
  if (problem || (process.env.SHOW ?? "").split(",").includes(column))
    console.log(problem ?? column, JSON.stringify(claim));
});
await fc.assert(property, { numRuns: count, seed });
console.table(tally);
console.log(`${count} claims, seed ${seed}: ${faults} faults; the slowest took ${slowest.toFixed(2)} s`);
process.exitCode = faults > 0 ? 1 : 0;
