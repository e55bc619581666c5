// npm run bench:books -- FOLDER [MACROS.tex]: real texts as whole processes, beside KaTeX, and under edits.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import katex from "katex";
import { formatOf, sourceFileOf } from "../../src/document/formats.ts";
import { readDocument } from "../../src/document/read.ts";
import { typesettingOf } from "../../src/explain/outline/typesetting.ts";
import { defineMacros, NO_MACROS } from "../../src/latex/macros.ts";
import { Excerpt } from "../../src/support/excerpt.ts";
import { peakScript, report, run, shown, stepcheck } from "./timing.ts";

const [folder, macrosFile] = process.argv.slice(2);
const paths = readdirSync(folder, { recursive: true })
  .map((name) => join(folder, name))
  .filter((path) => formatOf(path) && path !== macrosFile);

/** Only KaTeX's own work is timed: the formulas are found, and their macros expanded, beforehand. */
function typeset() {
  const shared = defineMacros(Excerpt.detached(macrosFile ? readFileSync(macrosFile, "utf8") : ""), NO_MACROS);
  const formulas = paths.flatMap((path) => {
    let macros = shared;
    return readDocument(sourceFileOf(path, readFileSync(path, "utf8"))).blocks.flatMap((block) => {
      if (block.kind === "macros" || block.kind === "formula") macros = defineMacros(block.content, macros);
      return block.kind === "formula" ? [[typesettingOf(block.content, macros).latex, block.display]] : [];
    });
  });
  const start = performance.now();
  for (const [latex, displayMode] of formulas)
    katex.renderToString(latex, { displayMode, strict: false, throwOnError: false });
  return { count: formulas.length, seconds: (performance.now() - start) / 1000 };
}

const options = macrosFile ? ["--macros", macrosFile] : [];
const [one, two] = ["1", "2"].map((jobs) =>
  stepcheck([...options, "--jobs", jobs, ...paths], ["--require", peakScript]),
);
const megabytes = ({ stderr }) => `${Math.round(Number(stderr) / 1024)} MB`;
const peer = typeset();
report(`KaTeX on ${peer.count} formulas`, shown(peer.seconds));
report("one thread", `${shown(one.seconds)}, ${megabytes(one)}, ${(one.seconds / peer.seconds).toFixed(1)}x KaTeX`);
report("two threads", `${shown(two.seconds)}, ${megabytes(two)}, ${(one.seconds / two.seconds).toFixed(2)}x as fast`);

const [largest] = paths.filter((path) => path.endsWith(".tex")).sort((a, b) => statSync(b).size - statSync(a).size);
const edits = ["--expose-gc", "test/bench/edits.mjs", largest, ...(macrosFile ? [macrosFile] : [])];
if (largest) run(process.execPath, edits, { stdio: "inherit" });
