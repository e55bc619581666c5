import { expect, test } from "vitest";
import { verdictOf } from "../support/verdict.ts";

const COUNT = 400_000;

test.each([
  [String.raw`\frac{1}{k + 400000}`, (k) => 1 / (k + 400_000)],
  ["e^{-(k / 200000)^2}", (k) => Math.exp(-((k / 200_000) ** 2))],
  // For these the integral is no guide.
  [String.raw`\frac{1}{k}`, (k) => 1 / k],
  [String.raw`\frac{2 + \cos(2 \pi k)}{k + 400000}`, (k) => 3 / (k + 400_000)],
  [String.raw`\frac{\lfloor k / 7 \rfloor}{k}`, (k) => Math.floor(k / 7) / k],
  [String.raw`\frac{1}{1 + (k - 1000)^2}`, (k) => 1 / (1 + (k - 1000) ** 2)],
])("a long sum of %s has the value of its terms", async (term, valueAt) => {
  let sum = 0;
  for (let k = 1; k <= COUNT; k++) sum += valueAt(k);
  const verdicts = [];
  for (const value of [sum, sum * (1 + 1e-7)])
    verdicts.push(await verdictOf(String.raw`\sum_{k=1}^{${COUNT}} ${term} = ${value.toPrecision(8)}`));
  expect(verdicts).toEqual(["confirmed", "refuted"]);
});
