import { describe, expect, test } from "vitest";
import { verdictOf } from "../support/verdict.ts";

const r = String.raw;

describe("matrices of any size", () => {
  const assume = [
    r`A, B, S \in \mathbb{R}^{n \times n}`,
    r`X \in \mathbb{R}^{n \times p}`,
    r`x, y \in \mathbb{R}^n`,
    r`w \in \mathbb{R}^p`,
    r`S^\top = S`,
  ];
  test.each([
    [r`(AB)^\top = B^\top A^\top`, "proved"],
    [r`(AB)^\top = A^\top B^\top`, "refuted"],
    [r`(AB)^{-1} = B^{-1} A^{-1}`, "proved"],
    [r`(A + B)^2 = A^2 + 2AB + B^2`, "refuted"],
    [r`\operatorname{tr}(AB) = \operatorname{tr}(BA)`, "proved"],
    [r`\operatorname{tr}(AB) = \operatorname{tr}(A) \operatorname{tr}(B)`, "refuted"],
    [r`x^\top A x = \operatorname{tr}(A x x^\top)`, "proved"],
    [r`\det(cAB^{-1}) = c^n \det(A) / \det(B)`, "proved"],
    [r`\det(2A) = 2 \det(A)`, "refuted"],
    [r`(x - y)^\top S (x - y) = x^\top S x - 2 x^\top S y + y^\top S y`, "proved"],
    [r`(x - y)^\top A (x - y) = x^\top A x - 2 x^\top A y + y^\top A y`, "refuted"],
    [r`\|y - Xw\|^2 = y^\top y - 2 w^\top X^\top y + w^\top X^\top X w`, "proved"],
    [r`\nabla_w \|y - Xw\|^2 = 2 X^\top (Xw - y)`, "proved"],
    [r`\nabla_x (x^\top A x) = 2Ax`, "refuted"],
    [r`(I - X (X^\top X)^{-1} X^\top)^2 = I - X (X^\top X)^{-1} X^\top`, "proved"],
    [r`\operatorname{tr}(X (X^\top X)^{-1} X^\top) = p`, "proved"],
    [r`(A + B)^{-1} A = I - (A + B)^{-1} B`, "proved"],
    [r`x^\top y = \sum_{i=1}^n x_i y_i`, "confirmed"],
    [r`\det(I + x y^\top) = 1 + y^\top x`, "confirmed"],
    [r`\frac{d}{dt} (x^\top (A + tB)^{-1} y) = 0`, "refuted"],
    [r`A + x^\top x I = x^\top x I + A`, "proved"],
    [r`\operatorname{tr}(x^\top x I) = x^\top x`, "undecided"],
    [r`X w = w`, "undecided"],
    [r`(C D)^\top = C^\top D^\top`, "undecided"],
  ])("%s is %s", async (latex, verdict) => {
    expect(await verdictOf(latex, { assume })).toBe(verdict);
  });

  test("what holds only at small sizes is not proved", async () => {
    const latex = r`\det(A) = (\operatorname{tr}(A)^2 - \operatorname{tr}(A^2)) / 2`;
    expect(await verdictOf(latex, { assume })).toBe("refuted");
    expect(await verdictOf(latex, { assume: [r`A \in \mathbb{R}^{2 \times 2}`] })).toBe("proved");
  });

  test("a premise between matrices is used", async () => {
    expect(await verdictOf(r`\|Ax\| = \|x\|`, { assume, from: [r`A^\top A = I`] })).toBe("proved");
  });
});

describe("matrices of a given size", () => {
  const assume = [r`A, B, S \in \mathbb{R}^{2 \times 2}`, r`x \in \mathbb{R}^2`, r`S^\top = S`];
  test.each([
    [r`\det S = S_{11} S_{22} - S_{21}^2`, []],
    [r`\det A \ne 0`, ["B = A^{-1}"]],
    [r`\nabla_x x_1 = \begin{pmatrix} 1 \\ 0 \end{pmatrix}`, []],
  ])("%s from %j is proved", async (latex, from) => {
    expect(await verdictOf(latex, { assume, from })).toBe("proved");
  });
});

describe("expectations", () => {
  test.each([
    [r`\operatorname{Var}(aX + b) = a^2 \operatorname{Var}(X)`, [], "proved"],
    [r`\operatorname{Var}(aX + b) = a \operatorname{Var}(X)`, [], "refuted"],
    [
      r`\operatorname{Var}(X - Y) = \operatorname{Var}(X) + \operatorname{Var}(Y) - 2 \operatorname{Cov}(X, Y)`,
      [],
      "proved",
    ],
    [r`\mathbb{E}[XY] = \mathbb{E}[X] \mathbb{E}[Y]`, [], "refuted"],
    [r`\mathbb{E}[(X - c)^2] = \operatorname{Var}(X) + (\mathbb{E}[X] - c)^2`, [], "proved"],
    [r`\mathbb{E}[\sum_{i=1}^n a X_i] = a \sum_{i=1}^n \mathbb{E}[X_i]`, [r`n \in \mathbb{N}`], "proved"],
    [r`\mathbb{E}[X^4] = m^4 + 6 m^2 s^2 + 3 s^4`, [r`X \sim \mathcal{N}(m, s^2)`], "proved"],
    [r`\mathbb{E}[e^{tX}] = e^{mt + s^2 t^2 / 2}`, [r`X \sim \mathcal{N}(m, s^2)`, "s > 0"], "proved"],
    [r`\operatorname{Var}(X) = np`, [r`X \sim \operatorname{Bin}(n, p)`, r`n \in \mathbb{N}`], "refuted"],
    [r`\operatorname{Cov}(X, Y) = 0`, [r`X \sim \mathcal{N}(0, 1)`, r`Y \sim \mathcal{N}(0, 1)`], "undecided"],
    [
      r`\operatorname{Var}(\sum_{i=1}^n X_i) = \sum_{i=1}^n \sum_{j=1}^n \operatorname{Cov}(X_i, X_j)`,
      [r`n \in \mathbb{N}`],
      "proved",
    ],
    [r`\sum_{i=1}^n \mathbb{E}[X_i Y_i] = \sum_{i=1}^n \sum_{j=1}^n \mathbb{E}[X_i Y_j]`, [], "refuted"],
    [r`\operatorname{Var}(Y) = 4 \operatorname{Var}(X)`, ["Z = X + 1", "Y = 2Z"], "proved"],
    [r`P(X > K) < 1/2`, [r`X \sim \mathcal{N}(0, 1)`, "K > 0"], "proved"],
    [r`\mathbb{E}[X^2] \ge \mathbb{E}[X]`, [r`X \sim \operatorname{Bin}(n, p)`], "proved"],
    [r`\mathbb{E}[\sum_{k=N}^5 1] = 6 - \mathbb{E}[N]`, [r`N \sim \operatorname{Bin}(3, p)`], "proved"],
    [r`\operatorname{Var}(e^X) = \mathbb{E}[(e^X - \mathbb{E}[e^X])^2]`, [r`X \sim \mathcal{N}(0, 1)`], "proved"],
    [r`\operatorname{Var}(Y) = 4`, [r`X \sim \mathcal{N}(0, 1)`, "Y = 2X"], "proved"],
    [r`\operatorname{Var}(Y) = 2 \operatorname{Var}(X)`, ["Y = 2X"], "refuted"],
    [r`\mathbb{E}[(x - m)^2] = \operatorname{Var}(x)`, [r`\mathbb{E}[x] = m`], "proved"],
    [r`\mathbb{E}[\ln X] = \ln \mathbb{E}[X]`, ["X > 0"], "undecided"],
    [r`\mathbb{E}[x^2] = \mathbb{E}[x]^2`, ["x > 0"], "undecided"],
    [r`\operatorname{Var}(X) = 1`, [r`X \sim \mathcal{N}(m, 1)`, r`m \sim \mathcal{N}(0, 1)`], "undecided"],
  ])("%s under %j is %s", async (latex, assume, verdict) => {
    expect(await verdictOf(latex, { assume })).toBe(verdict);
  });
});

describe("complex numbers", () => {
  test.each([
    [r`e^{i\theta} = \cos\theta + i \sin\theta`, "proved"],
    [r`e^{-i\theta} = \cos\theta + i \sin\theta`, "refuted"],
    [r`\frac{1 + 2i}{3 - i} = \frac{1 + 7i}{10}`, "proved"],
    [r`|zw| = |z| |w|`, "proved"],
    [r`z \overline{z} = |z|^2`, "proved"],
    [r`z^2 = |z|^2`, "refuted"],
    [r`\sum_{k=1}^n u_k \overline{u_k} = \sum_{k=1}^n |u_k|^2`, "proved"],
    [r`\sum_{k=1}^n u_k \overline{u_k} = \sum_{k=1}^n u_k^2`, "refuted"],
    [r`(\cos t + i \sin t)^m = \cos(mt) + i \sin(mt)`, "proved"],
    [r`(\cos t + 2i \sin t)^m = \cos(mt) + i \sin(mt)`, "refuted"],
    [r`i^{4m + 1} = i`, "proved"],
    [r`\sum_{k=0}^3 i^k = 0`, "proved"],
    [r`\sin z = \frac{e^{iz} - e^{-iz}}{2i}`, "proved"],
  ])("%s is %s", async (latex, verdict) => {
    expect(await verdictOf(latex, { assume: [r`z, w, u_k \in \mathbb{C}`, r`m \in \mathbb{Z}`] })).toBe(verdict);
  });
});

test.each([
  [r`\frac{d}{dx}(y^2) = 2y \frac{dy}{dx}`, [], "proved"],
  [r`\frac{dy}{dx} = 0`, [], "refuted"],
  [r`\frac{dy}{dx} = -\frac{x}{y}`, ["x^2 + y^2 = 1"], "proved"],
  [r`\frac{dy}{dx} = \frac{x}{y}`, ["x^2 + y^2 = 1"], "refuted"],
  [r`\frac{d^2y}{dx^2} = k^2 y`, [r`\frac{dy}{dx} = ky`], "proved"],
  [r`\frac{dy}{dx} = 2|x|`, ["y = x|x|"], "proved"],
  [r`\left(\frac{dy}{dx}\right)^2 = 1`, ["y = |x|"], "proved"],
])("with y a function of x, %s from %j is %s", async (latex, from, verdict) => {
  expect(await verdictOf(latex, { from })).toBe(verdict);
});

test("an i of which nothing is said may be the imaginary unit", async () => {
  expect(await verdictOf(r`e^{i\pi} = -1`)).toBe("proved");
  expect(await verdictOf(r`e^{i\pi} = 1`)).toBe("refuted");
  expect(await verdictOf("i^2 = -1", { assume: [r`i \in \mathbb{Z}`] })).toBe("refuted");
});

test("a premise is differentiated at its kinks too", async () => {
  expect(await verdictOf(r`\frac{dy}{dx} > 0`, { from: ["y = x|x|"] })).not.toBe("proved");
});
