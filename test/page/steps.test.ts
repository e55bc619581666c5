import { expect, it } from "vitest";
import { printChanges } from "../../src/explain/steps/changes.ts";
import { explainSteps } from "../../src/explain/steps.ts";
import { judge } from "../../src/judge/judge.ts";
import { NO_MACROS } from "../../src/latex/macros.ts";
import { PLAIN_NOTATION } from "../../src/latex/notation.ts";
import { parseConditions } from "../../src/latex/parse.ts";
import { tokenize } from "../../src/latex/tokenize.ts";
import { Excerpt } from "../../src/support/excerpt.ts";
import { withLibraries } from "../../src/support/on-demand.ts";
import { claimsOf, verdictOf } from "../support/verdict.ts";

const read = (latex) => parseConditions(tokenize(Excerpt.detached(latex), NO_MACROS), PLAIN_NOTATION)[0];
const compact = (latex) => latex.replace(/\s|\\left|\\right/g, "");

it.each([
  ["a + b + c = d", "a + x + c = d", ["x"]],
  [String.raw`\frac{a + b}{c} = d`, String.raw`\frac{a + b}{y} = z`, ["y", "z"]],
  [String.raw`\frac{a}{c} = d`, String.raw`\frac{x}{y} = d`, [String.raw`\frac{x}{y}`]],
  ["a b c = d", "a c = d", ["ac"]],
])("highlights what changed from %s to %s", (before, after, parts) => {
  const { latex, changed } = printChanges(read(before), read(after));
  expect(changed.map((range) => compact(latex.slice(...range)))).toEqual(parts);
});

it("leaves out a move whose statement does not hold", async () => {
  const problem = { goal: read("2x = x + x"), assumptions: [], premises: [], types: new Map() };
  const steps = [
    { move: "a faulty move", statement: () => read("2x = x") },
    { move: "a sound move", statement: () => read("2x - x = x") },
  ];
  const claim = { problem, judgement: { verdict: "proved", proof: { steps, conditions: () => [] } } };
  expect(await withLibraries(() => explainSteps(claim, judge))).toMatchObject([
    { move: "a sound move", verdict: "proved" },
  ]);
});

it("shows statements that can be typed back in and proved", async () => {
  const context = { assume: ["x > 1"], let: [String.raw`f = \frac{1}{x - 1}`] };
  const [{ steps }] = await claimsOf(String.raw`f - \frac{1}{x + 1} = \frac{2}{x^2 - 1}`, context, { detail: true });
  const statements = steps.flatMap(({ latex }) => latex ?? []);
  expect(statements.length).toBeGreaterThan(1);
  for (const latex of statements) expect(await verdictOf(latex, context)).toBe("proved");
});

it("works a counterexample through both sides", async () => {
  const [{ worked, left, right }] = await claimsOf(String.raw`\sqrt{x^2} = x`, {}, { detail: true });
  expect(worked.left).not.toContain("x");
  expect(await verdictOf(String.raw`${worked.left} = ${left} \qquad ${worked.right} = ${right}`)).toBe("proved");
});
