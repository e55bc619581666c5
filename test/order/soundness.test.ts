import fc from "fast-check";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { Samples } from "../../src/exact/order/samples.ts";
import { prove } from "../../src/exact/prove.ts";
import { withLibraries } from "../../src/support/on-demand.ts";
import { falseProblems, openProblems } from "./arbitrary.ts";
import { failsSomewhere } from "./points.ts";

const RUNS = { seed: 7, numRuns: 60 };
const proofOf = (problem) => withLibraries(() => prove(problem, "quick"));

describe("generated claims", { timeout: 120_000 }, () => {
  // Samples would stop most false goals before a faulty method could show itself.
  beforeAll(() => {
    vi.spyOn(Samples.prototype, "refute").mockReturnValue(false);
    vi.spyOn(Samples.prototype, "areWitnessed", "get").mockReturnValue(false);
  });

  it("are never proved where they fail at a point of their context", async () => {
    const isUnproved = async (problem) => (await proofOf(problem)) === undefined;
    await fc.assert(fc.asyncProperty(falseProblems, isUnproved), RUNS);
  });

  it("hold at every point tried where they are proved, and so does each step", async () => {
    let proved = 0;
    const holds = async (problem) => {
      const proof = await proofOf(problem);
      if (!proof) return true;
      proved++;
      const statements = [problem.goal, ...proof.steps.map((step) => step.statement())];
      return statements.every((goal) => !failsSomewhere({ ...problem, goal }, problem.goal, 121));
    };
    await fc.assert(fc.asyncProperty(openProblems, holds), RUNS);
    expect(proved).toBeGreaterThan(10);
  });
});
