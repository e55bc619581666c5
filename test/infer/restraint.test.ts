import { describe, expect, it } from "vitest";
import { reportOf } from "../support/verdict.ts";

const { raw } = String;
const rows = (...lines) => `$$\\begin{aligned}\n${lines.join(" \\\\\n")}\n\\end{aligned}$$`;

async function errorsIn(text) {
  return (await reportOf(text)).claims.filter(({ verdict }) => verdict === "refuted").length;
}

/** Each row has a text that is right as its author means it, and one like it with a real slip. */
function pairs(table) {
  it.each(table)("%s", async (_, right, wrong) => {
    expect(await errorsIn(right)).toBe(0);
    expect(await errorsIn(wrong)).toBe(1);
  });
}

describe("equations that are conditions", () => {
  pairs([
    ["a linear system", rows("x + 2y &= 3", "2x - 4y &= 6"), rows("x + 2y &= 3", "2x &= 6 + 4y")],
    ["a differential equation", raw`$\frac{d}{dt}(e^t y) = t e^t y$`, raw`$\frac{d}{dt}(e^t a) = t e^t a$`],
    ["a balance", "In equilibrium $F = mg - kv = kv - mg$.", "Thus $F = mg - kv = kv - mg$."],
    ["two quantities set equal", "$u = x^2 + y = x y^3 = v$", "$u = x^2 + y = x y^3$"],
    ["a scaled equation", "$0 = 2x^2 - 6x + 4 = x^2 - 3x + 2$", "$0 = 2x^2 - 6x + 4 = 2(x^2 + 3x + 2)$"],
    ["one formula twice", raw`$m = \frac{y}{2x} = \frac{x}{2y}$`, raw`$m = \frac{y}{2x} = \frac{xy}{2x^3}$`],
    [
      "an expansion",
      raw`$U = \frac{k}{R + h} = \frac{k}{R} - \frac{kh}{R^2}$`,
      raw`$U = \frac{k}{R + h} = \frac{k}{R} + \frac{k}{h}$`,
    ],
    ["one side of a corner", "$y = |x - 10| + x = 2x - 10$", "$y = |x - 10| + x = 2x + 10$"],
    ["a root of a square", raw`$y = \sqrt{(x + 5)^2} + x = -5 - x + x$`, raw`$y = \sqrt{(x + 5)^2} + x = 5 - x + x$`],
    ["twin sides", "$5 - x = 5 + x$", "$5 - (-x^2) = 5 - x^2$"],
    [
      "a matrix equation",
      raw`$\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix} \begin{pmatrix} x \\ y \end{pmatrix} = \begin{pmatrix} y \\ x \end{pmatrix}$`,
      raw`$\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix} \begin{pmatrix} x \\ y \end{pmatrix} = \begin{pmatrix} x + 2y \\ 3x - 4y \end{pmatrix}$`,
    ],
    ["shares", "$w = p^2 q + p q^2 = pq$", "$w = p^2 q + p q^2 = pq(p + 2q)$"],
    ["a unit vector", "$g = x^2 + y^2 + z^2 + xyz = 1 + xyz$", "$g = x^2 + y^2 + z^2 + xyz = 2 + xyz$"],
    ["a symmetry", "As $g$ is even, $s = g(x) + g(-x) = 2g(x)$.", "So $s = g(x) + g(-x) = 2g(x)$."],
  ]);
});

describe("letters that are not fixed numbers", () => {
  pairs([
    ["a constant out of an exponent", "$y = e^{x + C} = C e^x$", "$y = e^{x + a} = a e^x$"],
    ["a constant that absorbs a factor", "$y = 2(x + c) = 2x + c$", "$y = 2(x + c) = 3x + c$"],
    ["a cross product", raw`$z = a \times b = -b \times a$`, raw`$z = a \cdot b = -b \cdot a$`],
    ["a transpose", "$M = (A + B)^t = A^t + B^t$", "$m = (a + b)^t = a^t + b^t$"],
    ["a function on both sides", raw`$z = \gamma(t - s) = \gamma(s - t)$`, "$z = t(t - s) = t(s - t)$"],
  ]);
});

describe("formulas as people type them", () => {
  pairs([
    ["a word as a function", "$y = softmax(z + c) = softmax(z - c)$", "$y = mgh(1 - a) = mgh + mgha$"],
    ["a known function", "$y = log x^2 = 2 log x$", "$y = log x^2 = -2 log x$"],
    ["segments", raw`$y = (AB + BC)^2 = AB^2 + 2AB \cdot BC + BC^2$`, "$y = (AB + C)^2 = A^2B^2 - 2ABC + C^2$"],
    ["units", "$y = (3cm)^2 = 9cm^2$", "$y = (3xz)^2 = 9xz^2$"],
    ["a subscript without braces", "$y = (v_avg)^2 = v_avg^2$", "$y = (v_a g)^2 = v_a g^2$"],
    ["a replaced term", raw`$y = 2x + \cancelto{0}{x^2} = 2x$`, raw`$y = 2x + \cancel{x} - \cancel{x} = -2x$`],
    ["errors that combine", raw`$y = (10 \pm 3) + (10 \pm 4) = 20 \pm 5$`, raw`$y = 2(10 \pm 3) = 20 \pm 5$`],
    [
      "errors that are dropped",
      raw`$y = (1 \pm 0.1) + (2 \pm 0.1) + (3 \pm 0.1) = 6$`,
      raw`$y = (1 \pm 2) + 2 + 3 = 6$`,
    ],
    ["an uncertainty", "$y = 1.234(5) + 1 = 2.234(5)$", "$y = 1.5(4) + 1 = 2.5(4)$"],
    ["a decimal comma", raw`$1,5 \cdot 2 = 3$`, raw`$1{,}5 \cdot 2 = 4$`],
    ["an equation's number", "$$y = (x+1)^2 = x^2 + 2x + 1 (2)$$", "$$y = (x+1)^2 = x^2 - 2x + 1 (2)$$"],
    [
      "d as a coefficient",
      "$y = bx + cx^2 + dx^3 = x(b + cx + dx^2)$",
      "$y = ax + bx^2 + cx^3 + dx^4 = x(a + bx + cx^2 - dx^3)$",
    ],
  ]);
});

describe("numbers", () => {
  pairs([
    ["rounded operands", "$100.2 - 99.8 = 0.35$", "$100.2 - 99.8 = 0.65$"],
    ["a crude estimate", raw`$\int_0^1 x^2 dx \approx 0.22$`, raw`$\int_0^1 x^2 dx \approx 0.66$`],
    ["a rounded root", raw`$\sqrt{3 + 2} = 2$`, raw`$\sqrt{3 - 1} = 2$`],
    ["a round figure", raw`$52 \cdot 365 = 19000$`, raw`$52 \cdot 365 = 18000$`],
    ["dots for products", "$3! = 3.2.1$", raw`$3! = 3 \cdot 2 \cdot 2$`],
    ["a mixed number", "$2 1/4 = 9/4$", "$21/4 = 9/4$"],
    ["an operation in words", "The square root of $3^2 + 4^2 = 5$.", "A total of $3^2 + 4^2 = 5$."],
    ["a small angle in degrees", raw`$\arccos 0.99 = 8.1$`, raw`$\arccos 0.99 = 3.1$`],
    ["another quadrant", raw`$\arctan \frac{1}{-1} = \frac{3\pi}{4}$`, raw`$\arctan \frac{1}{-1} = \frac{\pi}{3}$`],
    ["a remainder", raw`$7 \% 2 = 1$`, raw`$7 \cdot 2 = 1$`],
  ]);
});

describe("formulas that the author does not vouch for", () => {
  const slip = raw`$\frac{d}{dx} \sin(2x) = \cos(2x)$`;
  pairs([
    ["a challenge", `Prove or disprove: ${slip}.`, `Prove that ${slip}.`],
    ["another's claim", `A classmate writes ${slip}.`, `One writes ${slip}.`],
    ["a warning", `We do not get ${slip}.`, `We get ${slip}.`],
    ["a contradiction", "So $2 \\cdot 3 = 7$, a contradiction.", "So $y = (x + 1)^2 = x^2 - 2x + 1$, a contradiction."],
    ["a test", "Check whether $2 + 5 = 8$.", "To see whether it fits, use $2 + 5 = 8$."],
    ["a question", `Is ${slip} for all $x$?`, `So ${slip}. What next?`],
    ["an error to find", `Here ${slip}. Spot the error.`, `Here ${slip}. Find the error bound.`],
  ]);
});

describe("what the words or later rows say of the symbols", () => {
  const average = raw`\int_0^1 (ax^2 + bx)\,dx &= \frac{a + b}{2}`;
  const square = "$$ (x+2)(x-2) = x^2 + 4x + 4 $$";
  const idempotent = "$(1-p)^2 = 1 - 2p + p^2 = 1 - p$";
  pairs([
    ["a condition that is solved", rows(average, "a &= 0"), rows(average, "c &= 0")],
    ["a solution in the conclusion", `${square} Hence $x = -2$.`, `${square} Hence $y = 3$.`],
    ["a property", `As $p$ is idempotent, ${idempotent}.`, `For any $p$, ${idempotent}.`],
    [
      "a finite field",
      raw`Work in $\mathbb{Z}_5$. Then $3 \cdot 4 = 2$.`,
      raw`Work in $\mathbb{Z}_+$. Then $3 \cdot 4 = 2$.`,
    ],
    ["a group", "Let $G$ be a group. So $c = ab = (ab)^{-1}$.", "Take a group of people. So $c = ab = (ab)^{-1}$."],
    ["an operation", "Define $a * b = a + b + ab$. Then $2 * 3 = 11$.", "Define $c = a + b + ab$. Then $2 * 3 = 11$."],
  ]);
});

describe("counterparts of an earlier formula", () => {
  const half = raw`$y - 1 = -\sqrt{4 - x^2}$`;
  const fall = raw`$$m v' = -mg - kv^2$$`;
  const rise = raw`$$v' = -g + \frac{k}{m} v^2$$`;
  pairs([
    [
      "a branch",
      raw`Let $y = 1 + \sqrt{4 - x^2}$. The lower half is ${half}.`,
      raw`Let $y = 1 + \sqrt{4 - x^2}$. So ${half}.`,
    ],
    ["another motion", `${fall} On the way down, ${rise}`, `${fall} Dividing, ${rise}`],
    [
      "another curve",
      "Take $(x-1)^2 + y^2 = 1$. The circle $x^2 + 2x + y^2 = 0$ too.",
      "Take $(x-1)^2 + y^2 = 1$. Expanding, $x^2 + 2x + y^2 = 0$.",
    ],
    [
      "an earlier piece",
      "Here $f(x) = x^2 + x$, there $f(x) = x^2 - x$. So $f'(x) = 2x + 1$.",
      "Here $f(x) = x^3$, there $f(x) = x^2 - x$. So $f'(x) = 2x + 1$.",
    ],
    [
      "a letter used again",
      "Draw $y = (x+1)^2 + 3x^3$ and $y = x^2 + 2x + 1 - 3x^3$.",
      raw`As $\dot y = (x+1)^2 + 3x^3$, $\dot y = x^2 + 2x + 1 - 3x^3$.`,
    ],
  ]);
});

describe("two equations in the same symbols", () => {
  const first = "$$T + mg = ma$$";
  const second = "$$T = m(a + g)$$";
  pairs([
    ["a statement of its own", `${first} A sinking body has ${second}`, `${first} A little algebra gives ${second}`],
    ["a new supposition", `${first} If it sinks, then ${second}`, `If it sinks, ${first} Then ${second}`],
    ["a scene", `${first} At the bottom we get ${second}`, `${first} In the last step we get ${second}`],
    ["a likeness", `${first} Likewise we get ${second}`, `${first} We get ${second}`],
    ["a case named afterwards", `${first} so ${second} when it sinks.`, `${first} so ${second} as claimed.`],
    ["a list", `The two laws are ${first} ${second}`, `Adding the two laws, ${first} ${second}`],
    [
      "listed rows",
      `Sketch each of ${rows("x^2 + 4y^2 &= 4x", "x^2 - 4x &= 4y^2")}`,
      `Rearrange: ${rows("x^2 + 4y^2 &= 4x", "x^2 - 4x &= 4y^2")}`,
    ],
    ["a definition", "Demand is $q = a - bp$ and supply is $q - a = bp$.", "Demand is $q = a - bp$, so $q - a = bp$."],
  ]);
});

describe("constraints that are given only in words", () => {
  const variance = raw`$\mathrm{Var}(X) = E[X^2] + E[X]^2$`;
  const noise = "$E[(S - N)^2] = E[S^2] + 2E[SN] + E[N^2]$";
  const label = "$r = y^2 - 2yp + p^2 = y - 2yp + p^2$";
  const cosines = raw`$c^2 = a^2 + b^2 - 2ab \cos C = 2ab(1 - \cos C)$`;
  const cube = "$s = r^3 = r(r + 1) = r^2 + r$";
  const form = raw`$q = x^\top A^\top x = -x^\top A x$`;
  pairs([
    ["a mean of zero", `With zero mean, ${variance}.`, `With any mean, ${variance}.`],
    [
      "a square does not vanish",
      `For centred $X$, ${variance}.`,
      raw`For centred $X$, $\mathrm{Var}(X) = -E[X^2] - E[X]^2$.`,
    ],
    ["a cross moment", `They are uncorrelated. Now ${noise}.`, `They are given. Now ${noise}.`],
    ["an indicator", `Let $y$ be the label. Now ${label}.`, `Expanding, ${label}.`],
    ["equal sides", `In an isosceles triangle, ${cosines}.`, `Factoring, ${cosines}.`],
    ["a reason", `Since $r$ is a root, ${cube}.`, `Now ${cube}.`],
    ["a skew matrix", `Take a skew-symmetric matrix. Now ${form}.`, `Take a matrix. Now ${form}.`],
    ["whole periods", raw`$y = \sin(wt + 2\pi t) = \sin(wt)$`, raw`$y = \sin(wt + \pi t) = \sin(wt)$`],
    ["a rule of exchange", "$k = ab = -ba$", "$k = ab = -ab$"],
    [
      "an earlier commutator",
      "Recall $ab - ba = 1$. So $N = (a + b)(a - b) = a^2 - b^2 - 1$.",
      "Recall $ac - ca = 1$. So $N = (a + b)(a - b) = a^2 - b^2 - 1$.",
    ],
    [
      "two roots in the other order",
      raw`$x = \frac{2 \pm 4}{-2} = -1 \pm 2$`,
      raw`$x = \frac{2 \pm 4}{-2} = -1 \pm 3$`,
    ],
    ["a sum over all counts", raw`$\sum_k \frac{t^k}{k!} = e^t$`, raw`$\sum_{k=0}^\infty \frac{t^k}{k!} = e^{-t}$`],
    ["whole turns", raw`$\theta = \frac{7\pi}{3} = \frac{\pi}{3}$`, raw`$\theta = \frac{4\pi}{3} = \frac{\pi}{3}$`],
    ["a tolerance", raw`$R = 100 \pm 5\% = 100 \pm 5$`, raw`$R = 100 \pm 2 \cdot 2 = 100 \pm 5$`],
    [
      "independent errors",
      raw`$(x \pm \delta) - (y \pm \delta) = x - y \pm 2\delta$`,
      raw`$(x \pm a) - (y \pm a) = x - y \pm 2a$`,
    ],
    ["a rate named i", "$100(1+i)^2 + 50(1+i) + 20 = 196$", "$(2 + 3i)(4 - i) = 11 + 12i$"],
    ["a count named j", "$2j + 1 + 3(j - 2) = 4j + 7$", "As complex numbers, $2j + 1 + 3(j - 2) = 4j + 7$"],
    ["a capital I", "$M = (I + A)^2 = I + 2A + A^2$", "$Y = b(Y - T) + I = bY + bT + I$"],
    ["j as the imaginary unit", "$P = (R + jX)(R - jX) = R^2 + X^2$", "$P = (R + jX)(R - jX) = R^2 + 2X^2$"],
  ]);
});

describe("derivatives that mean something else", () => {
  pairs([
    ["no brackets", raw`$\frac{d}{dx} x^2 + 3x = 2x + 3$`, raw`$\frac{d}{dx} x^2 + 3x = 2x + 4$`],
    [
      "a radius",
      raw`$\frac{\partial}{\partial x}(xr) = r + \frac{x^2}{r}$`,
      raw`$\frac{\partial}{\partial x}(xr) = r - \frac{x^2}{r}$`,
    ],
    [
      "a subscript",
      raw`$\frac{\partial}{\partial x}(xyz) = yz + xy z_x$`,
      raw`$\frac{\partial}{\partial x}(xyz) = yz + xy$`,
    ],
    [
      "both sides",
      raw`$\frac{\partial}{\partial x}(xz^2) = \frac{\partial}{\partial x}(x^2 + z)$`,
      raw`$\frac{\partial}{\partial x}(xz^2) = x^2 + z$`,
    ],
    ["a row", rows("x^2 - 4x + 3 &= 0", "2x - 4 &= 0", "x &= 2"), rows("x^2 - 4x + 3 &= 0", "2x - 8 &= 0", "x &= 4")],
    [
      "past a corner",
      "Let $f(x) = |x^2 - 16|$. Far out, $f'(x) = 2x$.",
      "Let $f(x) = |x^2 - 16|$. Far out, $f'(x) = 3x$.",
    ],
    ["a wish", raw`Let $f(x) = \cos x$. We want $f'(x) = \sin x$.`, raw`Let $f(x) = \cos x$, with $f'(x) = \sin x$.`],
    [
      "degrees",
      raw`In degrees, $\lim_{x \to 0} \frac{\sin x}{x} = \frac{\pi}{180}$.`,
      raw`So $\lim_{x \to 0} \frac{\sin x}{x} = \frac{\pi}{180}$.`,
    ],
  ]);
});

describe("more words that withhold a claim", () => {
  const slip = raw`$\frac{d}{dx} 2^x = x 2^{x-1}$`;
  const parity = raw`$y = x + \cos(n\pi) = x - 1$`;
  pairs([
    ["what would follow", `Had we used the power rule, ${slip}.`, `By the power rule, ${slip}.`],
    ["a choice", `Which of the following hold? First, ${slip}.`, `Not so bad, right? First, ${slip}.`],
    ["a test of something else", `See whether the following is so. $${slip}$`, `See whether it grows. $${slip}$`],
    ["a parity", `For odd $n$, ${parity}.`, `For each $n$, ${parity}.`],
    [
      "a path",
      raw`Along the $x$-axis, $\lim_{x \to 0} \frac{x^2 - y^2}{x^2 + y^2} = 1$.`,
      raw`So $\lim_{x \to 0} \frac{x^2 - y^2}{x^2 + y^2} = 1$.`,
    ],
    ["a quotient group", raw`So $1/3 + 2/3 = 0$ in $\mathbb{Q}/\mathbb{Z}$.`, raw`So $1/3 + 2/3 = 0$ in $\mathbb{Q}$.`],
    [
      "a rough method",
      raw`A Taylor polynomial gives $\ln 2 \approx 0.833$.`,
      raw`A calculator gives $\ln 2 \approx 0.833$.`,
    ],
    ["a neighbour's digits", raw`We estimate $\sqrt{3} \approx 1.50$.`, raw`We estimate $\sqrt{3} \approx 1.414$.`],
    [
      "terms in a constant",
      raw`$l = (x - m)^2 + \text{const} = m^2 - 2xm + \text{const}$`,
      raw`$l = (x - m)^2 + \text{const} = m^2 + 2xm + \text{const}$`,
    ],
    [
      "a triple product",
      raw`$a \times (b \times c) = (c \cdot a) b - (b \cdot a) c$`,
      raw`$a \times (b + c) = ab - ac$`,
    ],
  ]);
});

describe("signs that are easy to miss", () => {
  const change = "Put $p = 2x + y$ and $q = x - y$. Then";
  const swing = raw`$$-m l a + m g \sin t = 0$$ leading to`;
  pairs([
    [
      "a divergent integral",
      raw`$\int_0^1 \frac{dx}{1 + x^2} = [\arctan x]_0^1$`,
      raw`$\int_0^1 \frac{dx}{1 - x^2} = [\arctan x]_0^1$`,
    ],
    [
      "a symmetry",
      raw`$\int_0^\pi \frac{dx}{1 + \cos x} = \int_0^\pi \frac{dx}{1 - \cos x}$`,
      raw`$\int_0^2 \frac{2\,dx}{1 + x} = 2 \int_0^2 \frac{dx}{1 - x}$`,
    ],
    [
      "a divergent series",
      raw`$\sum_{n=2}^\infty \frac{1}{n-1} = \sum_{n=2}^\infty \frac{1}{n+1} = \infty$`,
      raw`$\sum_{n=1}^\infty \frac{(-2 - 1)^n}{n} = \sum_{n=1}^\infty \frac{(-1)^n}{n}$`,
    ],
    ["two definitions", raw`${change} $y = \frac{p - 2q}{3}$.`, raw`${change} $y = \frac{p + 2q}{3}$.`],
    ["a common factor", raw`${swing} $$m l a = m g \sin t$$`, raw`${swing} $$m l a = -m g \sin t$$`],
    ["a differential", raw`Let $u = 9 - x^2$, $du = -2x\,dx$.`, raw`Let $u = 9 - x^2$, $du = 2x\,dx$.`],
    [
      "a term that may vanish",
      raw`$s = \binom{n}{k} + (n - k) q = \binom{n}{k} + nq - kq$`,
      raw`$s = \binom{n}{k} + (n - k) q = \binom{n}{k} - (n - k) q$`,
    ],
  ]);

  it("are found in the answer to a question, though not in the question", async () => {
    const slip = raw`$(x + 1)^2 = x^2 - 2x + 1$`;
    const text = raw`\begin{question} Is this right? ${slip} \end{question}
\begin{solution} We have ${slip}. \end{solution}`;
    const { claims } = await reportOf(text, {}, "notes.tex");
    expect(claims.map(({ verdict }) => verdict)).toEqual(["unchecked", "refuted"]);
  });
});
