import { describe, expect, it } from "vitest";
import { prove } from "../../src/exact/prove.ts";
import { withLibraries } from "../../src/support/on-demand.ts";
import { failsSomewhere } from "./points.ts";
import { linesOf, problemOf } from "./problems.ts";

const proofOf = (problem) => withLibraries(() => prove(problem, "quick"));

describe.each([
  ["inequalities", "./true-inequalities.txt", "./false-inequalities.txt"],
  ["implications", "../solve/true-implications.txt", "../solve/false-implications.txt"],
])("%s", { timeout: 60_000 }, (_, truths, falsehoods) => {
  it.each(linesOf(new URL(truths, import.meta.url)))("proves %s, by steps that hold", async (line) => {
    const problem = problemOf(line);
    const proof = await proofOf(problem);
    expect(proof).toBeDefined();
    for (const step of proof.steps) {
      expect(failsSomewhere({ ...problem, goal: step.statement() }, problem.goal), step.move).toBeUndefined();
    }
  });

  it.each(linesOf(new URL(falsehoods, import.meta.url)))("does not prove %s", async (line) => {
    expect(await proofOf(problemOf(line))).toBeUndefined();
  });
});

it.each(linesOf(new URL("./hard-inequalities.txt", import.meta.url)))(
  "proves %s by a thorough search of its own",
  { timeout: 60_000 },
  async (line) => {
    const proof = await withLibraries(() => prove(problemOf(line), "thorough"));
    expect(proof.steps.map(({ move }) => move).join()).not.toContain("z3");
  },
);
