// npm run fuzz:readers -- [MINUTES] [FOLDER...]: damages the documents in derivations/ and in the given folders.
import fc from "fast-check";
import { mutantsOf, readMutant } from "./mutants.ts";

const [minutes = "20", ...folders] = process.argv.slice(2);
const SLOW_SECONDS = 3;
const mutants = mutantsOf(["derivations", ...folders]);
const end = Date.now() + Number(minutes) * 60_000;
const faults = new Set();
let count = 0;

for (let seed = 1; Date.now() < end; seed++) {
  for (const mutant of fc.sample(mutants, { numRuns: 500, seed })) {
    count++;
    const start = process.cpuUsage();
    const broken = await readMutant(mutant).catch((error) => error.stack.split("\n", 2).join());
    const fault = broken ?? (process.cpuUsage(start).user > SLOW_SECONDS * 1e6 ? `slow, seed ${seed}` : undefined);
    if (fault && !faults.has(fault)) console.log(fault, JSON.stringify(mutant));
    if (fault) faults.add(fault);
  }
}
console.log(`${count} documents, ${faults.size} kinds of fault`);
process.exitCode = faults.size > 0 ? 1 : 0;
