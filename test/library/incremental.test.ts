import fc from "fast-check";
import { expect, test } from "vitest";
import { sourceFileOf } from "../../src/document/formats.ts";
import { readDocument } from "../../src/document/read.ts";
import { check } from "../../src/index.ts";
import { recheck } from "../../src/library/incremental/recheck.ts";
import { verifyDocument } from "../../src/verify/verify.ts";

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

test("an edit costs only its own section and those that it rests on", async () => {
  const textWith = (slip) =>
    Array.from({ length: 50 }, (_, n) => `# ${n}\n$$ x + ${n} = ${n === 20 ? slip : n} + x $$\n`).join("");
  const [before, after] = [20, 21].map((slip) => readDocument(sourceFileOf("a.md", textWith(slip))));
  const verified = [];
  await recheck(after, before, await verifyDocument(before), (part) => {
    verified.push(...part.blocks.filter(({ kind }) => kind === "formula").map(({ content }) => content.text));
    return verifyDocument(part);
  });
  expect(verified).toEqual(["x + 20 = 21 + x"]);
});

test("a label that is used again is cited only until then", async () => {
  const section =
    "# A\n<!-- stepcheck: claim -->\n$$ x + 1 = x \\tag{1} $$\n<!-- stepcheck: check x = x from (1) -->\n";
  const [{ claims }] = (await check({ path: "a.md", text: section + section })).files;
  expect(claims.flatMap(({ citedBy }) => (citedBy ? [citedBy.map(({ line }) => line)] : []))).toEqual([[4], [8]]);
});
