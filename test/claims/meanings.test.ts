import { describe, expect, test } from "vitest";
import { claimsOf, reportOf, weakestVerdict } from "../support/verdict.ts";

const r = String.raw;
const rows = (...lines) => `\\begin{aligned} ${lines.join(r` \\ `)} \\end{aligned}`;

async function verdictOf(latex, context) {
  const claims = await claimsOf(latex, context);
  const verdict = weakestVerdict(claims.filter(({ reason }) => !reason?.includes("hypothesis")));
  return verdict === "proved" || verdict === "confirmed" ? "holds" : verdict;
}

/** Each row has a true claim, a false one like it, and what both are declared under. */
function pairs(table) {
  test.each(table.map(([right, wrong, context]) => [right, wrong, context ?? {}]))(
    "%s, but not %s",
    async (right, wrong, context) => {
      expect(await verdictOf(right, context)).toBe("holds");
      expect(await verdictOf(wrong, context)).toBe("refuted");
    },
  );
}

describe("implications", () => {
  pairs([
    [r`2x + 3 = 7 \implies x = 2`, r`2x + 3 = 7 \implies x = 3`],
    [r`x^2 = 4 \Leftrightarrow x = \pm 2`, r`x^2 = 4 \Leftrightarrow x = 2`],
    [r`x^2 = 4 \impliedby x = 2`, r`x = 2 \impliedby x^2 = 4`],
    [r`x^2 - 3x + 2 = 0 \implies x = 1, 2`, r`x^2 - 3x + 2 = 0 \implies x = 1, x = 3`],
    [r`x^3 < x \iff x < -1 \text{ or } 0 < x < 1`, r`x^3 < x \iff x < -1 \text{ or } 0 < x < 2`],
    [rows(r`2x + 2 = 4 &\iff 2x = 2`, r`&\iff x = 1`), rows(r`2x + 2 = 4 &\iff 2x = 6`, r`&\iff x = 3`)],
    [rows(r`2x = 2 &\iff x = 1`, r`2x = 4 &\iff x = 2`), rows(r`2x = 2 &\iff x = 1`, r`2x = 4 &\iff x = 1`)],
    [
      r`\begin{cases} x + y = 3 \\ x - y = 1 \end{cases} \implies x = 2`,
      r`\begin{cases} x + y = 3 \\ x - y = 1 \end{cases} \implies x = 1`,
    ],
    [r`x > 2 \implies x^2 > 4 \implies x^3 > 8`, r`x > 2 \implies x^2 > 4 \implies x^3 > 9`],
    [r`2 + 2 = 4 \implies x = x`, r`2 + 2 = 5 \implies x = x`],
    [r`y = x^2 \implies y' = 2x`, r`y = x^2 \implies y' = x`],
  ]);

  test.each([
    [r`x > 1 \implies x^2 > x`, ["unchecked", "proved"]],
    [r`x > 0 \implies x^2 > x`, ["unchecked", "refuted"]],
    [r`x^2 = 1 \iff x = 1 or x = -1`, ["proved", "proved"]],
    [r`1 + 2 + \dots + n = n(n+1)/2`, ["proved"]],
  ])("check %s", async (latex, verdicts) => {
    const { claims } = await reportOf(`<!-- stepcheck: check ${latex} -->`);
    expect(claims.map(({ verdict }) => verdict)).toEqual(verdicts);
  });
});

describe("conditions", () => {
  const square = [r`A \in \mathbb{R}^{n \times n}`, r`x \in \mathbb{R}^n`];
  pairs([
    [r`|x| = x, \quad x \ge 0`, r`|x| = x, \quad x \le 0`],
    [r`\sqrt{a^2 b^2} = ab \text{ for } a, b > 0`, r`\sqrt{a^2 b^2} = ab \text{ for } b > 0`],
    [r`\sin(n\pi) = 0, \quad n = 0, 1, 2, \ldots`, r`\cos(n\pi) = 1, \quad n = 0, 1, 2, \ldots`],
    [r`\forall x > 0,\ x + 1/x \ge 2`, r`\forall x > 0,\ x + 1/x \ge 3`],
    ["(-1)^n = -1", "(-1)^n = 1", { assume: [r`n \text{ odd}`] }],
    ["(-1)^n n > 0", "n > 2", { assume: ["n is an even positive integer"] }],
    ["x^2 < x", "2x < 1", { assume: [r`x \in ]0,1[`] }],
    [r`x^2 \le x`, "x^2 < x", { assume: [r`x \in [0;1[`] }],
    [r`x^\top A x \ge 0`, r`x^\top A x \le 0`, { assume: [...square, r`A \succeq 0`] }],
    ["a_{11} > 0", "a_{12} > 0", { assume: [r`A \in \mathbb{R}^{2 \times 2}`, r`A \succ 0`] }],
    ["A_{12} = A_{21}", "A_{11} = A_{22}", { assume: [r`A \in \mathbb{R}^{2 \times 2}`, "A symmetric"] }],
    ["A A^T = A^2", "A^2 = A", { assume: [r`A \in \mathbb{R}^{2 \times 2}, A^T = A`] }],
    ["x^2 = 1", "x = 1", { from: ["x = 1 or x = -1"] }],
  ]);
});

describe("differentials, increments and rates", () => {
  pairs([
    [r`du = 2x\,dx`, r`du = x\,dx`, { let: ["u = x^2"] }],
    [r`\mathrm{d}u = 2x\,\mathrm{d}x`, r`\mathrm{d}u = x\,\mathrm{d}x`, { from: ["u = x^2"] }],
    [
      r`dx^2 + dy^2 = dr^2 + r^2 d\theta^2`,
      r`dx^2 + dy^2 = dr^2 + r d\theta^2`,
      { let: [r`x = r\cos\theta`, r`y = r\sin\theta`] },
    ],
    [r`d(uv) = u\,dv + v\,du`, "d(n - 1) = dn"],
    ["dn = 3dm", "dn = 2dm", { let: ["n = 3", "m = 1"] }],
    [r`\int_0^1 (dx + c)\,dx = c + d/2`, r`\int_0^1 (dx + c)\,dx = c + 1`],
    [r`(x + \Delta x)^2 = x^2 + 2x\Delta x + \Delta x^2`, r`\frac{\Delta y}{\Delta x} = \frac{y}{x}`],
    [
      r`\lim_{\Delta t \to 0} \frac{(t + \Delta t)^2 - t^2}{\Delta t} = 2t`,
      r`\lim_{\Delta t \to 0} (t + \Delta t) = 0`,
    ],
    [r`\frac{d}{dt} x^2 = 2x\dot{x}`, r`\frac{d}{dt} x^2 = x\dot{x}`],
    [
      r`\frac{d}{dt} \frac{\partial L}{\partial \dot{x}} - \frac{\partial L}{\partial x} = m\ddot{x} + kx`,
      r`\frac{d}{dt} \frac{\partial L}{\partial \dot{x}} - \frac{\partial L}{\partial x} = m\ddot{x} - kx`,
      { let: [r`L = \frac12 m \dot{x}^2 - \frac12 k x^2`] },
    ],
    [r`\frac{d}{dx} 1/x = -1/x^2`, r`\frac{d}{dx} 1/x = 1/x^2`],
    ["(x^n)' = nx^{n-1}", "(x^n)' = nx^n"],
  ]);
});

describe("defined functions and sequences", () => {
  pairs([
    ["f[x + 1] = (x + 1)^2", "f[x + 1] = x^2 (x + 1)", { let: ["f(x) = x^2"] }],
    ["x[n] - x[n-1] = 2n - 1", "x[n] - x[n-1] = 2n", { let: ["x[n] = n^2"] }],
    ["(f + g)(2) = 6", "(fg)(2) = 6", { let: ["f(x) = x", "g(x) = x^2"] }],
    [r`\nabla f(1, 2) = (4, 1)`, r`\nabla f = (2x, x^2)`, { let: ["f(x, y) = x^2 y"] }],
    [
      r`\frac{\partial f}{\partial x}(1, 2) = 4`,
      r`\frac{\partial f}{\partial y}(1, 2) = 4`,
      { let: ["f(x, y) = x^2 y"] },
    ],
    [r`\sum_{j=1}^n f_j(x) = x \sum_{j=1}^n a_j`, "f_2(x) = a_1 x", { let: ["f_i(x) = a_i x"] }],
    [r`\sum_{\ell=1}^3 u_\ell = 6`, "u_3 = 2", { let: [r`u_\ell = \ell`] }],
    [r`\mu_2 = 2\bar{y}`, r`\mu_0 = 0`, { let: [r`\mu_n = n\bar{y}`] }],
    [r`x_{k+1} - x_k = -h x_k`, r`x_{k+1} - x_k = h x_k`, { let: ["x_{k+1} = x_k - h x_k"] }],
    [r`\sum_{k=1}^2 P(x|C_k) = P(x|C_1) + P(x|C_2)`, r`\sum_{k=1}^2 P(x|C_k) = P(x|C_1) - P(x|C_2)`],
    ["1_n^T 1_n = n", "1_n^T 1_n = n^2"],
    [
      r`\|A\|_F^2 = \operatorname{tr}(A A^\top)`,
      r`\|A\|_F^2 = \operatorname{tr}(A A)`,
      { assume: [r`A \in \mathbb{R}^{2 \times 2}`] },
    ],
  ]);
});

describe("probabilities and moments", () => {
  const law = (text) => ({ assume: [r`X \sim ${text}`, "s > 0", "t > 0"] });
  pairs([
    [r`P(X \le \mu) = 1/2`, r`P(X \le \mu) = 1/3`, law(r`\mathcal{N}(\mu, \sigma^2)`)],
    [r`P(X > s + t \mid X > s) = e^{-t}`, "P(X > t) = 1 - e^{-t}", law(r`\mathrm{Exp}(1)`)],
    [r`\Pr(X \ne 0) = 1 - e^{-t}`, r`\Pr(X < 2) = t e^{-t}`, law(r`\mathrm{Poisson}(t)`)],
    [r`P(X \le 2) = 1/2`, "P(X < 2) = 1/2", law(r`\mathrm{Bin}(5, 1/2)`)],
    ["X^2 = X", "X = 1", law(r`\mathrm{Bern}(p)`)],
    ["E[aX + b] = aE[X] + b", "E[X^2] = E[X]^2"],
    [r`\int_0^2 \mathbb{1}[x < 1]\,dx = 1`, r`\int_0^2 \mathbb{1}[x < 1]\,dx = 2`],
  ]);
});

describe("means and the imaginary unit", () => {
  pairs([
    [r`\sum_{i=1}^n (x_i - \bar x) = 0`, r`\sum_{i=1}^n (x_i + \bar x) = 0`],
    ["(1+i)^2 = 2i", "(1+i)^2 = -2i"],
    [r`\binom{i}{2} = i(i-1)/2`, r`\binom{i}{2} = i(i+1)/2`],
  ]);

  test.each([
    ["(a+bi)(a-bi) = a^2-b^2", "change - to +"],
    [r`\sum_{i=1}^n (x_i - \bar x)^2 = \sum_{i=1}^n x_i^2 + n\bar x^2`, "change + to -"],
  ])("%s is repaired as it is meant", async (latex, description) => {
    expect((await claimsOf(latex))[0].repairs[0]).toMatchObject({ description });
  });
});

describe("complex and real", () => {
  const complex = { assume: [r`z \in \mathbb{C}`] };
  pairs([
    [r`z \bar z \in \mathbb{R}`, r`z^2 \in \mathbb{R}`, complex],
    [r`z^2 = \bar z^2`, r`z = \bar z`, { assume: [r`z \in \mathbb{C}`, r`z^2 \in \mathbb{R}`] }],
    [r`z \bar z \ne 0`, r`z^2 \ne -1`, { assume: [r`z \in \mathbb{C} \setminus \{0\}`] }],
    [r`z \bar z = |z|^2 \text{ if } z \in \mathbb{C}`, r`z^2 = |z|^2 \text{ if } z \in \mathbb{C}`],
    [r`1 + i \notin \mathbb{R}`, r`e^{it} \in \mathbb{R}`],
    ["|a+bi|^2 = a^2+b^2", "|a+bi|^2 = (a+bi)^2"],
    ["|i-1|^2 = (i-1)^2", "|1-i|^2 = (1-i)^2"],
    ["|n-2i|^2 = (n-2i)^2", "|e^{it}| = e^{it}"],
    [r`\operatorname{Im}(a+bi) = b`, r`\operatorname{Im}(a+bi) = 0`],
    [r`\Re(az) = a\Re(z)`, r`\Re(uv) = \Re(u)\Re(v)`],
    [r`\Re(z) = \frac{z + \bar z}{2}`, r`\Im(z) = \frac{z - \bar z}{2}`],
    [r`\overline{z_1 z_2} = \bar z_1 \bar z_2`, r`\overline{z_1 z_2} = \bar z_1 z_2`],
    [r`z z^* = |z|^2`, r`z z^* = z^2`],
    ["(1+i)^2 = 1 + 2i + i^2", "(1+i)^2 = 2i", { assume: [r`i \in \mathbb{R}`] }],
    [r`x \ge 0`, "x > 0", { assume: [r`\sqrt x \in \mathbb{R}`] }],
  ]);

  test.each([
    [r`\sqrt{-1} \in \mathbb{R}`, []],
    [r`x^2 \ne 2`, [r`x \in \mathbb{Q}`]],
    [r`Ax \in \mathbb{R}`, [r`A \in \mathbb{R}^{2 \times 2}, x \in \mathbb{R}^2`]],
  ])("%s is undecided under %j", async (latex, assume) => {
    expect(await verdictOf(latex, { assume })).toBe("undecided");
  });
});

test.each([
  ["(1+i)^2 = -2i", "the imaginary part", "2", "-2"],
  ["(1 + 1, 2^2) = (2, 8)", "entry 2", "4", "8"],
  [r`\begin{pmatrix}1&2\\3&4\end{pmatrix}^2 = \begin{pmatrix}7&10\\14&22\end{pmatrix}`, "entry (2, 1)", "15", "14"],
  ["2^2 = 8", undefined, "4", "8"],
])("the values that refute %s say which part they are", async (latex, part, left, right) => {
  expect((await claimsOf(latex))[0]).toMatchObject({ verdict: "refuted", part, left, right });
});

test.each([
  r`\frac13 = 33.4\%`,
  r`\frac13 = 33.3/100`,
  r`10^{16} + 1 = 1 \cdot 10^{16}`,
  r`\begin{pmatrix} 1 \\ 2 \end{pmatrix} + \begin{pmatrix} 1 \\ 3 \end{pmatrix} = \begin{pmatrix} 2 \\ 6 \end{pmatrix}`,
  "A_1^2 - A_2^2 = (A_1 - A_2)^2",
])("no other convention excuses %s", async (latex) => {
  expect(await verdictOf(latex)).toBe("refuted");
});

test.each([
  ["x > 0", { assume: [r`\frac{d}{dx}|x|^3 \ge 0`] }],
  [r`\frac{dy}{dx} = -1`, { from: [r`y = \max(x, |x|)`] }],
  [r`\frac{dy}{dx} = -2`, { from: ["y = |x - |x||"] }],
  [r`\sum_{k=1}^2 \operatorname{Im} z_k = 0`, { assume: [r`z_1, z_2 \in \mathbb{C}`] }],
])("%s does not hold, though it fails only where a rule is silent", async (latex, context) => {
  expect(await verdictOf(latex, context)).toMatch(/refuted|undecided/);
});

describe("dots", () => {
  pairs([
    [r`1 + 3 + 5 + \cdots + (2n-1) = n^2`, r`1 + 2 + \dots + n = \frac{n(n-1)}{2}`],
    [r`1 + 2 + \dots + 100 = 5050`, r`1 + 2 + \dots + 100 = 5000`],
    [r`(1 - x)(1 + x + \dots + x^{n-1}) = 1 - x^n`, r`(1 - x)(1 + x + \dots + x^n) = 1 - x^n`],
    [r`x_1 + \dots + x_n = \sum_{i=1}^n x_i`, r`x_2 + \dots + x_n = \sum_{i=1}^n x_i`],
    [r`1 \cdot 2 \cdots n = n!`, r`2 \cdot 4 \cdots (2n) = 2 \cdot n!`],
    [r`1 + \frac12 + \frac14 + \cdots = 2`, r`1 + \frac13 + \frac19 + \cdots = 2`],
  ]);
});

test.each([
  [r`\gcd(12, 18) = 6`, "undecided", /gcd/],
  [r`\sin x = x + O(x^3)`, "undecided", /O before a bracket/],
  [r`P(X > 1) = 1 - P(X \le 1)`, "undecided", /P\(X>1\)/],
  [r`\log(1-p)^n = n\log(1-p)`, "undecided", /power of a call/],
  [r`(-1)^n = 1 \text{ for } n \text{ even}`, "undecided", /words/],
  [r`\sin x = 0 \implies x = k\pi`, "undecided", /what k is/],
  [r`y = x^2 \implies \int_0^1 y\,dx = 1/3`, "undecided", /vary with x/],
  [r`\mathbf{A}\mathbf{B} = \mathbf{B}\mathbf{A}`, "undecided", /size/],
  [r`v_{max} = v_{\max}`, "undecided", /one symbol/],
  ["0,5 + 0,5 = 1", "unchecked", /decimal comma/],
  ["1/2 = 0,5", "undecided", /numerals/],
  [r`\frac13 = 33.3\%`, "undecided", /rounding/],
  [r`2^{60} = 1.15 \times 10^{18}`, "undecided", /rounding/],
  [r`C_n^k = \frac{n!}{k!(n-k)!}`, "undecided", /choices/],
  [r`\{x\} = x - \lfloor x \rfloor`, "undecided", /fractional/],
  [r`36\,\mathrm{km/h} = 10\,\mathrm{m/s}`, "undecided", /units/],
  [r`\cot^{-1}(-1) = -\pi/4`, "undecided", /odd/],
  [r`\ln\left|x\right|_1^2 = \ln 2`, "unchecked", /bar/],
  [r`2 \cdot 3 = 6 \; (2)`, "undecided", /number in brackets/],
  [r`x^{\underline{2}} = x(x-1)`, "unchecked", /falling/],
  [r`\begin{pmatrix} 5 \\ 2 \end{pmatrix} = \begin{pmatrix} 5 \\ 3 \end{pmatrix}`, "undecided", /column of two/],
  [r`i^i = e^{-\pi/2}`, "undecided", /complex/],
  [r`\implies x = 1`, "unchecked", /arrow/],
  [r`\frac12 + \frac14 + \dots + \frac1{64} = \frac{63}{64}`, "unchecked", /ellipsis/],
  [r`\frac{1 + x^3}{1 - x} = 1 + x + x^2 + \dots`, "unchecked", /ellipsis/],
])("%s is %s, with the cause", async (latex, verdict, reason) => {
  expect((await claimsOf(latex)).at(-1)).toMatchObject({ verdict, reason: expect.stringMatching(reason) });
});

describe("notation that can be meant in two ways", () => {
  test.each([
    ["(AB)^T = A^T B^T", [], "undecided"],
    ["(A + B)^T = A^T + B^T", [], "undecided"],
    ["x^T y = y^T x", [], "undecided"],
    ["(AB)^T = A^T B^T", ["T > 0"], "holds"],
    ["(ab)^T = a^T b^T", [], "holds"],
    ["(a + b)^T = a^T + b^T", [], "refuted"],
    ["P(1 + R)^T = P + P R^T", [], "refuted"],
    ["R^T R = R^{T+1}", [], "holds"],
    ["ab < 1", ["0 < a, b < 1"], "undecided"],
    ["abc < 1", ["0 < a, b, c < 1"], "undecided"],
    ["a + b < 1", ["0 < a, b < 1"], "refuted"],
    ["ab < 1", ["0 < a", "b < 1"], "refuted"],
    [r`17 \equiv 2 \ (\text{mod } 5)`, [], "undecided"],
    [r`17 \% 5 = 2`, [], "undecided"],
    ["D(x^2) = 2x", [], "undecided"],
    ["i^{2n} = (-1)^n", [], "undecided"],
    ["(2i)! = 2 i!", [], "refuted"],
    ["P(1 + 2i)^n = P + 2Pin", [], "refuted"],
    [r`(\cos t + i \sin t)^n = \cos nt + i \sin nt`, [], "undecided"],
    [r`x^2 > 0 \text{ unless } x = 0`, [], "undecided"],
    [r`\sqrt{x^2} = x \quad \text{on } (0, \infty)`, [], "undecided"],
    [r`\sqrt{x^2} = x \quad \text{si } x > 0`, [], "undecided"],
    [r`\sin x = x + \text{h.o.t.}`, [], "undecided"],
    [r`\ln(2x) = \ln x + \text{const}`, [], "undecided"],
    [r`X \overset{d}{=} -X`, [r`X \sim N(0, 1)`], "undecided"],
    [r`|x| \overset{x > 0}{=} x`, [], "undecided"],
    [r`\int_0^1 2x e^{x^2} dx \overset{u = x^2}{=} -\int_0^1 e^u du`, [], "refuted"],
    [r`(x + 1)^2 \overset{(3)}{=} x^2 + 1`, [], "refuted"],
    [r`(-1)^n = \begin{cases} 1 & n = 2k \\ -1 & n = 2k + 1 \end{cases}`, [r`n \in \mathbb{Z}`], "undecided"],
    [r`n - m = \begin{cases} 0 & n = m \\ 1 & n \ne m \end{cases}`, [], "refuted"],
    ["x_1 + x_2 > 0", ["x_i > 0"], "holds"],
    ["x_1 - x_2 > 0", ["x_i > 0"], "refuted"],
    ["x_1 < y_1", ["x_i < y_i"], "holds"],
    ["x_1 < y_2", ["x_i < y_i"], "refuted"],
    ["A_1 A_2 = A_2 A_1", [r`A_i \in \mathbb{R}^{n \times n}`], "refuted"],
    [r`z_1^2 \ne -1`, [r`z_k \in \mathbb{C}`], "refuted"],
    ["A^* B = B A^*", [r`A, B \in \mathbb{R}^{2 \times 2}`], "undecided"],
    [r`\mathbb{E}[X] = \theta`, [r`X \sim \mathrm{Exp}(\theta)`], "undecided"],
    [r`\mathbb{E}[X] = \lambda`, [r`X \sim \mathrm{Exp}(\lambda)`], "refuted"],
    [r`\mathrm{Var}(X) = \sigma^2`, [r`X \sim N(\mu, \sigma)`], "undecided"],
    [r`\mathbb{E}[X] = X`, [], "undecided"],
    [r`\mathbb{E}[c] = c`, [], "holds"],
    ["P(A|B) = P(B|A) P(A)/P(B)", [], "undecided"],
    ["P(A|B) = P(B|A)", [], "refuted"],
    ["p(x|a,b) = p(x|b,a)", [], "undecided"],
    ["x_{ij} = x_{i,j}", [], "undecided"],
    [r`\lim_{n \to \infty} a_n = a_n`, [], "undecided"],
    [r`\frac{d}{dt} x_t = 0`, [], "undecided"],
    [r`\int_0^1 x_t \, dt = x_t`, [], "undecided"],
    ["ab < 1", ["1 > a, b > 0"], "undecided"],
    [r`(a - b)(b - c)(a - c) \ne 0`, [r`a \ne b \ne c`], "undecided"],
    [r`x(x - 1)y \ne 0`, [r`x \ne 0, 1, y > 0`], "holds"],
    [r`\frac{2 \pm 4}{-2} = -1 \pm 2`, [], "undecided"],
    [r`\int e^{-x^2} dx = \sqrt\pi`, [], "undecided"],
    [r`\int x e^{-x^2} dx = \int -x e^{-x^2} dx`, [], "refuted"],
    [r`\sum_k \frac{t^k}{k!} = e^t`, [], "undecided"],
  ])("%s under %j", async (latex, assume, verdict) => {
    expect(await verdictOf(latex, { assume })).toBe(verdict);
  });
});

describe("double signs", () => {
  pairs([
    [r`(a \pm b)^3 = a^3 \pm 3a^2b + 3ab^2 \pm b^3`, r`(a \pm b)^3 = a^3 \pm 3a^2b + 3ab^2 + b^3`],
    [r`\cos(\pm x) = \cos x`, r`\sin(\pm x) = \sin x`],
    [r`\lim_{x \to \pm\infty} \arctan x = \pm\pi/2`, r`\lim_{x \to \pm\infty} \arctan x = \pi/2`],
    [r`\sqrt{x^2} = \pm x`, r`\sqrt{x^2} = \pm 2x`],
    [r`(x \pm 1)^2 = 0`, r`(x \pm 2)^2 = 0`, { from: ["x^2 = 1"] }],
  ]);

  test.each([r`\pm`, "±"])("a wrong %s is repaired", async (sign) => {
    const [{ repairs }] = await claimsOf(r`\cos(a \pm b) = \cos a \cos b ${sign} \sin a \sin b`);
    expect(repairs[0]).toMatchObject({ description: r`change \pm to \mp` });
  });
});

test.each([
  [r`\frac{d}{dp}(pq) = 1 - 2p`, { assume: ["p + q = 1"] }, "undecided"],
  [r`\frac{d}{dx}(pq x) = 1`, { assume: ["p + q = 1"] }, "refuted"],
  [r`\frac{dy}{dx} = 3`, { assume: ["y = 3x"] }, "undecided"],
  [r`\frac{d}{dx}(y^2) = 18x`, { from: ["y = 3x"] }, "undecided"],
  [r`\frac{d}{dx}(x^3/3 + ax) = 0`, { from: ["x^2 = a"] }, "refuted"],
  [r`\frac{dy}{dx} = x/y`, { from: ["x^2 + y^2 = 1"] }, "refuted"],
  ["f(2) = 4", { assume: ["f(x) = x^2"] }, "undecided"],
  [r`x = \pi/2 + k\pi`, { from: [r`\cos x = 0`] }, "undecided"],
  ["y = C e^x", { from: [r`\frac{dy}{dx} = y`] }, "undecided"],
  ["y = k x", { from: ["y/x = m"] }, "refuted"],
])("%s may say more than %j does", async (latex, context, verdict) => {
  expect(await verdictOf(latex, context)).toBe(verdict);
});
