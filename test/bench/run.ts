// npm run bench: the built product as whole processes, beside the peers that are installed.
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sectionOf } from "../support/verdict.ts";
import { GROWTH } from "./growth.ts";
import { PEERS } from "./peers.ts";
import { medianSeconds, peakScript, report, run, scratch, shown, stepcheck } from "./timing.ts";

/** A function that checks these files, written once to a folder of their own. */
function checking(files, options = [], nodeOptions = []) {
  const folder = mkdtempSync(join(scratch, "input-"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return () => stepcheck([...options, folder], nodeOptions);
}

const page = medianSeconds(checking(GROWTH.formulas(1)), 15);
const bare = medianSeconds(() => run(process.execPath, ["-e", ""]), 15);
report("a one-formula page", `${shown(page)}, ${(page / bare).toFixed(1)}x a bare node`);

const cases = readFileSync("test/cases/claims.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const documentOf = (items) => ({
  "claims.md": items.map((item) => sectionOf(item.claim, { ...item, from: item.given })).join("\n"),
});
report(`all ${cases.length} labelled claims`, shown(medianSeconds(checking(documentOf(cases)))));

const equations = cases.filter(({ sympy }) => sympy.rel === "=" && sympy.given.length === 0);
for (const peer of PEERS) {
  if (!peer.isInstalled()) {
    report(peer.name, "not installed");
    continue;
  }
  const same = peer.decided(equations);
  const [theirs, ours] = [medianSeconds(() => peer.run(same), 3), medianSeconds(checking(documentOf(same)))];
  report(
    `${same.length} equations that ${peer.name} decides`,
    `${shown(ours)} against ${shown(theirs)}, ${(theirs / ours).toFixed(1)}x as fast`,
  );
}

for (const [name, make] of Object.entries(GROWTH)) {
  const [small, large] = [300, 3000].map((count) =>
    checking(make(count), ["--jobs", "1"], ["--require", peakScript])(),
  );
  const held = JSON.parse(large.stdout).summary.proved;
  const memory = Number(large.stderr) / Number(small.stderr);
  report(
    `ten times the ${name}`,
    `${(large.seconds / small.seconds).toFixed(1)}x the time, ${memory.toFixed(1)}x the memory (${held} proved in ${shown(large.seconds)})`,
  );
}
