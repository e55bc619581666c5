// Edits one LaTeX file again and again, through the cache that --watch and the language server use.
import { readFileSync } from "node:fs";
import { check } from "../../dist/index.js";

const [path, ...macros] = process.argv.slice(2);
const original = readFileSync(path, "utf8");
const cache = new Map();
const pluses = [...original.matchAll(/=[^$\n]*?\+/g)].map((match) => match.index + match[0].length);

async function millisecondsFor(text) {
  const start = performance.now();
  await check({ path, text }, { macros, cache, jobs: 1 });
  return performance.now() - start;
}

function heapMegabytes() {
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return Math.round((heapUsed + external) / 2 ** 20);
}

const median = (times) => Math.round(times.toSorted((a, b) => a - b)[times.length >> 1]);
const withMacro = (value, text) => `\\def\\edited{${value}}\n${text}`;

const fresh = await millisecondsFor(original);
console.log(`${Math.round(original.length / 1000)} KB afresh: ${Math.round(fresh)} ms`);

const times = [];
const heaps = [];
for (let edit = 1; edit <= 1000; edit++) {
  // Ten edits at each place, as in typing, and each is new.
  const at = pluses[(Math.floor(edit / 10) * 37) % pluses.length];
  const text = `${original.slice(0, at)} ${edit} + ${original.slice(at)}`;
  if (edit % 10 === 0) await millisecondsFor(original);
  times.push(await millisecondsFor(text));
  if (edit % 200 === 0) heaps.push(heapMegabytes());
}
console.log(`one edit of a formula: median ${median(times)} ms; MB after each 200: ${heaps.join(", ")}`);

const used = `${original.slice(0, pluses.at(-1))} \\edited + ${original.slice(pluses.at(-1))}`;
const macroTimes = [];
for (let value = 0; value < 10; value++) macroTimes.push(await millisecondsFor(withMacro(value, used)));
console.log(`one edit of a macro at the top: median ${median(macroTimes)} ms`);
