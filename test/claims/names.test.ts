import { expect, test } from "vitest";
import { claimsOf, reportOf, verdictOf } from "../support/verdict.ts";

const r = String.raw;
const whole = [r`n \in \mathbb{N}`];
const normals = [r`X \sim \mathcal{N}(a, s^2)`, r`Y \sim \mathcal{N}(b, t^2)`];

test.each([
  ["e^2 = 4", ["e = 2"], "proved"],
  [r`\Gamma(1+x) = 2 + 2x`, [r`\Gamma = 2`], "proved"],
  [r`n \Delta x = b - a`, [r`\Delta x = (b-a)/n`], "proved"],
  ["P(A) P(B) = 0.06", ["P(A) = 0.2", "P(B) = 0.3"], "proved"],
  ["f(0) + f(1) = 3", ["f(0) = 1", "f(1) = 2"], "proved"],
  [r`\sigma^4 = v^2`, [r`\sigma^2 = v`], "proved"],
  [r`\sigma = 2`, [r`\sigma^2 = 4`], "refuted"],
  [r`\ell(3, 4) = 12`, [r`\ell(\mu; \sigma^2) = \mu \sigma^2`], "proved"],
  [r`\int_0^1 p(x \mid a) \, dx = a/2`, [r`p(x \mid a) = ax`], "proved"],
  ["y' = -2xy", ["y = e^{-x^2}"], "proved"],
  ["y' = 2xy", ["y = e^{-x^2}"], "refuted"],
  ["y'(0) = 2", ["y = e^{2x}"], "proved"],
  [r`\ddot{x} = -\omega^2 x`, [r`x = A \cos(\omega t)`], "proved"],
  ["f_{xy}(x, y) = 6xy^2", ["f(x, y) = x^2 y^3"], "proved"],
  ["f^{-1}(8) = 2", ["f(x) = x^3"], "undecided"],
  ["f_3(2) = 8", ["f_n(x) = x^n"], "proved"],
  [r`\frac{dy}{dx} = -\cot t`, [r`x = \cos t`, r`y = \sin t`], "proved"],
  [r`\sum_{j=1}^3 r_j = \sum_{j=1}^3 (y_j - b x_j)`, ["r_i = y_i - b x_i"], "proved"],
  [r`\sum_{t=0}^3 x_t = 15`, ["x_t = 2^t"], "proved"],
  ["a_{n+1} - a_n = d", ["a_n = a_1 + (n-1)d"], "proved"],
  [r`\int 2x \cos(x^2) \, dx = \int \cos u \, du = \sin u + C`, ["u = x^2"], "proved"],
  [r`\int x \cos(x^2) \, dx = \int \cos u \, du`, ["u = x^2"], "refuted"],
  ["v_y = 2y", ["v_x = 2x"], "refuted"],
  ["x_f = 0", ["x_i = 0"], "refuted"],
  [r`2 v = \langle 2, 4, 6 \rangle`, [r`v = \langle 1, 2, 3 \rangle`], "proved"],
])("%s after let %s is %s", async (latex, definitions, verdict) => {
  expect(await verdictOf(latex, { let: definitions })).toBe(verdict);
});

test.each([
  ["x'y = y'x", [r`x, y \in \mathbb{R}^3`], "proved"],
  [r`\operatorname{tr} A = a_{11} + a_{22}`, [r`A \in \mathbb{R}^{2 \times 2}`], "proved"],
  [r`\mathbb{E}[\sum_{i=1}^n X_i] = n\mu`, [r`X_i \sim \mathcal{N}(\mu, 1)`, ...whole], "proved"],
  [r`\mathbb{E}[X_1 + X_2] = 2\mu`, [r`X_i \sim \mathcal{N}(\mu, 1)`], "proved"],
  [r`\mathbb{E}[\sum_{i=1}^n X_i] = n m_i`, [r`X_i \sim \mathcal{N}(m_i, 1)`, ...whole], "undecided"],
  [r`\mathrm{Var}(X - Y) = s^2 - t^2`, normals, "refuted"],
  [r`\mathrm{Var}(X - Y) = s^2 + t^2`, normals, "undecided"],
])("%s assuming %s is %s", async (latex, assume, verdict) => {
  expect(await verdictOf(latex, { assume })).toBe(verdict);
});

test.each([
  [r`g'(x) = g(x)(1 + g(x))`, { let: ["g(x) = 1/(1 + e^{-x})"] }, "-"],
  [r`(AB)^\top = A^\top B^\top`, { assume: [r`A, B \in \mathbb{R}^{2 \times 2}`] }, /BA|B A|B\^\\top A\^\\top/],
  ["a^2 - 2ab + b^2 = (a - b)", {}, "^2"],
])("%s is repaired as typed", async (latex, context, replacement) => {
  const [claim] = await claimsOf(latex, context);
  expect(claim.repairs[0].replacement).toMatch(replacement);
});

test("a solve whose inverses undo each other is undecided", async () => {
  const { claims } = await reportOf(r`<!-- stepcheck: solve x = \cos x for x as d -->`);
  expect(claims.map(({ verdict }) => verdict)).toEqual(["undecided"]);
});
