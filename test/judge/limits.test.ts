import { expect, test } from "vitest";
import { verdictOf } from "../support/verdict.ts";

const r = String.raw;
const range = (count) => Array.from({ length: count }, (_, index) => index);
const sumOf = (indices) => indices.map((index) => `x_{${index}}`).join(" + ");

test.each([
  ["9^{9^{9^9}} = 2", "refuted"],
  ["(10^{12})! = 5", "refuted"],
  [r`\sum_{k=1}^{10^{18}} k = 5`, "refuted"],
  ["(a+b+c+d+f+g)^{400} = (a+b+c+d+f+g)^{399} (a+b+c+d+f+g)", "proved"],
  [r`\frac{d^{12}}{dx^{12}} \frac{\tan(x^x)}{\sqrt{1 + \sin x}} = 1`, "undecided"],
  [`${"(".repeat(100_000)}x${")".repeat(100_000)} = x`, "unchecked"],
  [`${sumOf(range(800))} = ${sumOf(range(799))}`, "refuted"],
])("case %# is far too large to work through, and ends with a verdict", async (latex, verdict) => {
  expect(await verdictOf(latex)).toBe(verdict);
});

test("only the assumptions that bear on a claim reach its counterexample, but all must be possible", async () => {
  const assume = range(200).map((index) => `x_{${index}} > ${index}`);
  expect(await verdictOf("x_{150} > 100", { assume })).toBe("proved");
  expect(await verdictOf("x_{150} > 100", { assume: [...assume, "x_7 < 0"] })).toBe("undecided");
  expect(await verdictOf(r`\|u\| > 0`, { assume: [r`u \in \mathbb{R}^2`, "u_1 > 0"] })).toBe("proved");
});
