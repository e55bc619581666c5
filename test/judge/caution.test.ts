import { expect, test } from "vitest";
import { verdictOf } from "../support/verdict.ts";

const r = String.raw;
const WHOLE = [r`n, m \in \mathbb{N}`, r`n \ge 1`, r`m \ge 1`];

test.each([
  [r`\int_0^\infty x \lambda e^{-\lambda x} \, dx = \lambda \int_0^{-\infty} x e^{-\lambda x} \, dx`, [], "undecided"],
  [r`\int_0^{1000} e^{-x} \, dx = 1`, [], "refuted"],
  ["(x^a)^b = x^{ab}", [], "refuted"],
  ["x^{100} < 1.01^x + 10^{400}", ["x > 0"], "refuted"],
  [r`\sin n < 0.99999999`, WHOLE, "undecided"],
  [r`n^2 \ne 61 m^2 + 1`, WHOLE, "undecided"],
  [r`\left\lceil \frac{2}{2^{1/n} - 1} \right\rceil = \left\lfloor \frac{2n}{\ln 2} \right\rfloor`, WHOLE, "undecided"],
])("%s, which ordinary points do not refute, never passes", async (latex, assume, verdict) => {
  expect(await verdictOf(latex, { assume })).toBe(verdict);
});
