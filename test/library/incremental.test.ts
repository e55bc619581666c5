import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { sourceFileOf } from "../../src/document/formats.ts";
import { readDocument } from "../../src/document/read.ts";
import { check } from "../../src/index.ts";
import { checkPart } from "../../src/library/incremental/parts.ts";
import { recheck } from "../../src/library/incremental/recheck.ts";
import { verifyDocument } from "../../src/verify/verify.ts";
import { FALSE_STEP, MENDED_STEP, project } from "../cli/project.ts";

const LINES = String.raw`\section{A}
\section{B}
\subsection{C}
\begin{example}
\begin{example}
\end{example}
Let $f(x) = x + 1$.
Let $f(x) = 2x$.
\[ f(y) - 1 = y = y + 0 \]
\[ a = b + 1 \label{one} \]
\[ (a+3)(a+4) = a(a+4) + 3(a+4) = a^2 - 7a + 12 \label{two} \]
By \eqref{one}, \[ 2a = 2b + 2 \]
By \eqref{two}, \[ a^2 + 12 = 12 + a^2 \]
This is wrong:
for $x < 0$,
\[ |x| + x = \sqrt{x^2} + x = \two x \]
\def\two{2}
\def\two{\one + 2}
\renewcommand{\one}{1}
\let\alpha\two
\[ α + 1 = 3 = \one + 2 \]
% stepcheck: assume x > 0
% stepcheck: let b = 1
% stepcheck: claim
% stepcheck: name one
% stepcheck: from (one)
% stepcheck: check a = 2 from (one)
% stepcheck: check a^2 = 0 from (two)
\iffalse
\fi
`.split("\n");

const line = fc.constantFrom(...LINES);
const edit = fc.tuple(fc.nat(30), fc.nat(2), fc.array(line, { maxLength: 2 }));

test("after any edits, the report is the same as a fresh one", async () => {
  const property = fc.asyncProperty(
    fc.array(line, { minLength: 15, maxLength: 30 }),
    fc.array(edit, { minLength: 4 }),
    async (start, edits) => {
      const cache = new Map();
      let lines = start;
      for (const [at, removed, added] of [[0, 0, []], ...edits]) {
        lines = lines.toSpliced(at, removed, ...added);
        const input = { path: "a.tex", text: lines.join("\n") };
        expect(await check(input, { cache }), input.text).toEqual(await check(input));
      }
    },
  );
  await fc.assert(property, { seed: 1, endOnFailure: true, numRuns: Number(process.env.RUNS ?? 25) });
});

const SIDE_LINES = `at (1)
at (2)
at (3)
at "first"
at "second"
claim
claim
from (1)
let b = a + 1
  let b = a - 1
assume a > 0
check b = a + 1
check |a| = a
# a remark
`.split("\n");

test("after any edits of a side file, the report is the same as a fresh one", async () => {
  const path = join(mkdtempSync(join(tmpdir(), "stepcheck-")), "a.md");
  const formulas = ["b - 1 = a", "2b = 2a + 2", "\\sqrt{a^2} = a"];
  writeFileSync(path, formulas.map((text, n) => `# S\nfirst, second\n$$ ${text} \\tag{${n + 1}} $$\n`).join(""));
  const sideLine = fc.constantFrom(...SIDE_LINES);
  const sideEdit = fc.tuple(fc.nat(6), fc.nat(1), fc.array(sideLine, { maxLength: 2 }));
  const property = fc.asyncProperty(fc.array(sideEdit, { minLength: 4 }), async (edits) => {
    const cache = new Map();
    let lines = ["at (1)", "let b = a + 1", "at (2)", "let b = a - 1", "claim", "at (3)", "claim"];
    for (const [at, removed, added] of [[0, 0, []], ...edits]) {
      lines = lines.toSpliced(at, removed, ...added);
      writeFileSync(`${path}.checks`, lines.join("\n"));
      expect(await check(path, { cache }), lines.join("\n")).toEqual(await check(path));
    }
  });
  await fc.assert(property, { seed: 1, endOnFailure: true, numRuns: Number(process.env.RUNS ?? 25) });
});

test("the parts of a document add up to the whole", async () => {
  const sections = fc.array(fc.array(line, { maxLength: 6 }), { minLength: 3, maxLength: 8 });
  const property = fc.asyncProperty(sections, fc.integer({ min: 2, max: 5 }), async (lines, count) => {
    const text = lines.map((section) => `\\section{S}\n${section.join("\n")}\n`).join("");
    const document = readDocument(sourceFileOf("a.tex", text));
    const parts = [];
    for (let index = 0; index < count; index++) parts.push(await checkPart(document, { index, count }, verifyDocument));
    const whole = await verifyDocument(document);
    if (whole.errors)
      expect(
        parts.some(({ errors }) => errors),
        text,
      ).toBe(true);
    else if (!parts.some(({ errors }) => errors))
      expect(
        parts.flatMap(({ claims }) => claims),
        text,
      ).toEqual(whole.claims);
  });
  await fc.assert(property, { seed: 1, endOnFailure: true, numRuns: 4 * Number(process.env.RUNS ?? 25) });
});

async function formulasVerified(before, after) {
  const verified = [];
  await recheck(after, before, await verifyDocument(before), (part) => {
    verified.push(...part.blocks.filter(({ kind }) => kind === "formula").map(({ content }) => content.text));
    return verifyDocument(part);
  });
  return verified;
}

const sectionsWith = (last) =>
  Array.from({ length: 50 }, (_, n) => `# ${n}\n$$ x + ${n} = ${n === 20 ? last : n} + x $$ (${n})\n\n`).join("");

test("an edit costs only its own section and those that it rests on", async () => {
  const [before, after] = [20, 21].map((last) => readDocument(sourceFileOf("a.md", sectionsWith(last))));
  expect(await formulasVerified(before, after)).toEqual(["x + 20 = 21 + x"]);
});

test("an edit of a macro costs only the sections that use it", async () => {
  const textWith = (value) => `$\\def\\n{${value}}$\n\n${sectionsWith("\\n")}`;
  const [before, after] = [120, 121].map((value) => readDocument(sourceFileOf("a.md", textWith(value))));
  expect(await formulasVerified(before, after)).toEqual(["x + 20 = \\n + x"]);
});

test("an edit of a side file costs only the section that it speaks of", async () => {
  const file = sourceFileOf("a.md", sectionsWith(20));
  const [before, after] = ["x > 0", "x > 1"].map((condition) =>
    readDocument(file, { checks: sourceFileOf("a.md.checks", `at (7)\nclaim\nat (20)\nclaim if ${condition}\n`) }),
  );
  expect(await formulasVerified(before, after)).toEqual(["x + 20 = 20 + x"]);
});

test("a label that is used again is cited only until then", async () => {
  const section =
    "# A\n<!-- stepcheck: claim -->\n$$ x + 1 = x \\tag{1} $$\n<!-- stepcheck: check x = x from (1) -->\n";
  const [{ claims }] = (await check({ path: "a.md", text: section + section })).files;
  expect(claims.flatMap(({ citedBy }) => (citedBy ? [citedBy.map(({ line }) => line)] : []))).toEqual([[4], [8]]);
});

test("a figure may go on in a later section", async () => {
  const cache = new Map();
  const opening =
    "# A\n$1 + 1 = 2$\n<!-- stepcheck\nfigure plot x \\in [0, 1], y \\in [0, 1]\nfigure curve y = ax\n-->\n";
  for (const [part, errors] of [
    ["fix a = 1", 0],
    ["fix a = 2", 0],
    ["fix b = 2", 1],
  ]) {
    const input = { path: "a.md", text: `${opening}# B\nWords.\n# C\nWords.\n<!-- stepcheck: figure ${part} -->\n` };
    const report = await check(input, { cache });
    expect(report).toEqual(await check(input));
    expect(report.files[0].errors ?? []).toHaveLength(errors);
  }
});

test("a cached result is not used under other options", async () => {
  const cache = new Map();
  const input = { path: "a.tex", text: "% stepcheck: claim\n\\[ \\log 8 = 3 \\]" };
  expect((await check(input, { cache, logBase: 2 })).summary.proved).toBe(1);
  expect((await check(input, { cache })).summary.refuted).toBe(1);
});

test("a text stands in for its saved file, also in a folder that is named before it", async () => {
  const { folder, path } = project({ "a.md": FALSE_STEP });
  expect((await check([folder, { path: path("a.md"), text: MENDED_STEP }])).summary).toMatchObject({
    proved: 1,
    refuted: 0,
  });
});
