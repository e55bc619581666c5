import fc from "fast-check";
import { expect, test } from "vitest";
import { generatedClaim } from "./claims.ts";
import { mutantsOf, readMutant } from "./mutants.ts";
import { trial } from "./trial.ts";

test("an identity made by construction is never refuted, and one made false never holds", async () => {
  let decided = 0;
  const property = fc.asyncProperty(generatedClaim, async (claim) => {
    const { verdict, fault } = await trial(claim);
    expect(fault).toBeUndefined();
    if (verdict !== "undecided") decided++;
  });
  await fc.assert(property, { numRuns: 400, seed: 7 });
  expect(decided).toBeGreaterThan(390);
});

test("damaged formulas and directives are read without a breakdown, and every span is inside its file", async () => {
  const property = fc.asyncProperty(mutantsOf(["derivations"]), async (mutant) => {
    await expect(readMutant(mutant)).resolves.toBeUndefined();
  });
  await fc.assert(property, { numRuns: 500, seed: 7 });
});
