import { expect, test } from "vitest";
import { reportOf } from "../../src/report/assemble.ts";
import { terminalReport } from "../../src/report/terminal/report.ts";

/** The report on a false `a - b = c` that follows `before` on its line. */
function reportAfter(before, after = "", fields = {}, options = {}) {
  const at = (start, end) => ({ line: 1, column: before.length + start, endLine: 1, endColumn: before.length + end });
  const claim = {
    ...at(1, 10),
    text: "a - b = c",
    declared: true,
    verdict: "refuted",
    finding: true,
    counterexample: { a: "1", b: "2" },
    left: "-1",
    right: "3",
    repairs: [{ ...at(3, 4), replacement: "+", description: "change - to +", rank: 0 }],
    ...fields,
  };
  const sources = new Map([["a.md", `${before}a - b = c${after}`]]);
  return terminalReport(reportOf([{ path: "a.md", claims: [claim] }]), { sources, ...options });
}

test("a finding shows its line, the culprit, the counterexample and the repair", () => {
  expect(reportAfter("So $", "$.")).toBe(`error: this step is false
 --> a.md:1:5
  |
1 | So $a - b = c$.
  |     --^------
  = counterexample: at a = 1, b = 2 the left side is -1 and the right side is 3
help: change - to +
1 | So $a + b = c$.
  |       ~

Checked 1 of 1 step in 1 file: 1 refuted.
1 finding.
`);
});

test.each([
  ["a long line", "word ".repeat(400), 0],
  ["a tab", "\t", 0],
  ["wide characters", "数学", 2],
])("the caret stays under the culprit after %s", (_, before, extraWidth) => {
  const [source, underline] = reportAfter(before, " word".repeat(400)).split("\n").slice(3);
  expect(underline.indexOf("^")).toBe(source.indexOf("- b") + extraWidth);
  expect(source.length).toBeLessThanOrEqual(120);
});

test("control characters from a document stay inert", () => {
  const hostile = "\u001B[2J\u009B\u0007\u202E";
  expect(reportAfter(hostile, "", { notes: [hostile] }).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202E]/u);
});

test("an unchecked step is counted, and --verbose says why", () => {
  const fields = {
    verdict: "unchecked",
    finding: false,
    counterexample: undefined,
    reason: "a condition",
    hint: "claim",
  };
  expect(reportAfter("", "", fields)).toMatch(/^Checked 0 of 1 step in 1 file: 1 unchecked.\nNo findings. --verbose/);
  expect(reportAfter("", "", fields, { verbose: true })).toContain(
    "a.md:1:1: unchecked: a - b = c\n  reason: a condition\n  to check it, add: claim",
  );
});
