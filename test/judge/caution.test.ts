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

test.each([
  [r`\int_{40}^{41} e^{-x^3 - \sin x} \, dx > 0`, []],
  [r`e^{1000} \int_0^1 e^{-1000 - \sin x} \, dx > 0.5`, []],
  [r`\int_0^1 \left( e^{-a + \sin x} \right)^{1/a} \, dx > 0.3`, ["a > 1"]],
  [r`\int_0^\infty (1 + e^x)^{-0.001} \, dx > 990`, []],
  [r`\prod_{k=1}^{1000000} \frac{2 + \sin k}{4} > 0`, []],
])("%s is no false alarm, though doubles underflow or overflow in it", async (latex, assume) => {
  expect(await verdictOf(latex, { assume })).not.toBe("refuted");
});

test.each([
  [r`\int_0^\infty \left( e^{-x^2} \right)^{1/1000} dx = \frac{\sqrt{1000\pi}}{2}`, [], "proved"],
  [r`\sum_{k=0}^{1000000} \sin(\pi k) e^{-k} = 0`, [], "proved"],
  [r`\sum_{k=1}^{10000} \frac{1}{k 2^k} = \ln 2`, [], "undecided"],
  [r`\sum_{k=1}^{n} \frac{k^2 - 1}{k - 1} = \frac{n(n+3)}{2}`, WHOLE, "undecided"],
  [r`\lim_{x \to \infty} \frac{\ln x}{(\ln \ln x)^{20}} = \infty`, [], "proved"],
  [r`\lim_{x \to \infty} \frac{\ln x}{(\ln \ln x)^{20}} = 0`, [], "refuted"],
  [r`\lim_{x \to \infty} \tanh(\ln \ln \ln x - 10) = 1`, [], "proved"],
  [r`\int_1^\infty \left( \frac{1}{x^2} + \frac{10^{-20}}{x} \right) dx < 2`, [], "undecided"],
  [r`\sum_{k=0}^{10000} 2^{-k} = 2`, [], "refuted"],
  [r`\sin^2 x + \cos^2 x = 1 + 10^{-2000}`, [], "refuted"],
  [r`\tanh x = 1`, ["x > 10^4"], "refuted"],
])("%s, where no number that can be computed tells the truth, gets its verdict", async (latex, assume, verdict) => {
  expect(await verdictOf(latex, { assume })).toBe(verdict);
});

test.each([
  ["(xy - 1)^2 + x^2 > 10^{-10}", [], "refuted"],
  [r`\sin x - \sin(1.00001 x) < 1.9`, [], "undecided"],
  ["x = 0", ["e^x = 1 + 1.000001 x"], "refuted"],
  ["x = 0", ["e^x = 1 + x + 10^{-9} x"], "refuted"],
  ["x < 2", ["e^{x / 10^{20}} = x"], "refuted"],
  ["x < 100", [r`x^{0.01} = \ln x`], "refuted"],
])("%s from %j, which fails only far out or in a sliver, never passes", async (latex, from, verdict) => {
  expect(await verdictOf(latex, { from })).toBe(verdict);
});

test("a change of sign where a square overflows is not taken for a solution", async () => {
  const from = [r`\sqrt{1 + y^2} (3 + |-y|) z + \log(1 + x^2) = \frac{y}{x^2 + 1} - 7`];
  const latex = r`z = \frac{\frac{y}{x^2 + 1} - 7 - \log(1 + x^2)}{\sqrt{1 + y^2} (3 + |-y|)}`;
  expect(await verdictOf(latex, { from })).toBe("proved");
});

test.each([
  [r`\sum_{k=1}^n k = \frac{n(n+1)}{2}`, [], "proved"],
  [r`\sum_{k=1}^n k = \frac{n(n-1)}{2}`, [], "refuted"],
  [r`\sum_{k=1}^i k = \frac{i(i+1)}{2}`, [], "proved"],
  [r`\sum_{k=0}^n r^k = \frac{1 - r^{n+1}}{1 - r}`, [], "proved"],
  [r`\sum_{k=m}^n 1 = n - m + 1`, [], "proved"],
  [r`\sum_{k=m}^n 1 = n - m + 1`, WHOLE, "refuted"],
  [r`\prod_{k=2}^n (1 - 1/k) = 1/n`, [], "proved"],
  [r`\sum_{k=1}^{\lfloor n/2 \rfloor} 2 \ge n - 1`, [], "proved"],
  [r`\sum_{k=1}^{\lfloor x \rfloor} 1 = x`, ["x > 0"], "refuted"],
  [r`\sum_{k=1}^{2s} 1 = 2 \lfloor s \rfloor`, ["s > 1"], "refuted"],
])("the undeclared bounds of %s are read as an author means them, given %j", async (latex, assume, verdict) => {
  expect(await verdictOf(latex, { assume })).toBe(verdict);
});

test.each([
  [r`(1_n^T x)^2 \le 4 x^T x`, [r`x \in \mathbb{R}^n`], "refuted"],
  [r`x^T x \operatorname{tr}(I_n) \le 5 x^T x`, [r`x \in \mathbb{R}^n`], "refuted"],
  [r`\sum_{i=1}^n \min(i, 5) x_i = \sum_{i=1}^n i x_i`, [], "refuted"],
  [r`\lim_{x \to \infty} x \sin^2 x = \infty`, [], "undecided"],
  [r`\lim_{x \to \infty} \frac{1}{1 + x^2 \sin^2 x} = 0`, [], "undecided"],
  [r`\lim_{x \to \infty} \operatorname{sgn}(\sin x + 0.99) = 1`, [], "undecided"],
  [r`\lim_{x \to \infty} x (2 + \sin x) = \infty`, [], "proved"],
  [r`\int_0^\infty \frac{e^{-x}}{x - 100} dx < 0`, [], "undecided"],
])("%s is judged by large sizes and rare places too", async (latex, assume, verdict) => {
  expect(await verdictOf(latex, { assume })).toBe(verdict);
});
