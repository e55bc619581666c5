import { describe, expect, it } from "vitest";
import { reportOf } from "../support/verdict.ts";

const { raw } = String;
const rows = (...lines) => `$$\\begin{aligned}\n${lines.join(" \\\\\n")}\n\\end{aligned}$$`;

async function claimsIn(text, path) {
  return (await reportOf(text, {}, path)).claims;
}

/** A letter a link: holds, refuted, conditional, undecided, or `-` for unchecked. */
async function verdictsIn(text, path) {
  const letters = { proved: "H", confirmed: "H", refuted: "R", conditional: "C", undecided: "U", unchecked: "-" };
  return (await claimsIn(text, path)).map(({ verdict }) => letters[verdict]).join("");
}

function cases(table) {
  it.each(table)("%s", async (_, text, verdicts) => {
    expect(await verdictsIn(text)).toBe(verdicts);
  });
}

describe("steps that hold", () => {
  cases([
    ["an identity in a sentence", raw`Recall $(a+b)^2 = a^2 + 2ab + b^2$.`, "H"],
    ["a chain after a definition", raw`$$y = x(x+3) - x = x^2 + 2x$$`, "-H"],
    ["a function from inline maths", raw`Let $h(t) = t^3$. Then $$h'(t) = 3t^2$$`, "-H"],
    ["values put in", raw`With $a = 2$ and $b = 5$, $$s = ab + a = 12$$`, "---H"],
    ["a definition given afterwards", raw`$$r = u^2 - 1 = x^2 + 2x$$ where $u = x + 1$.`, "-H-"],
    [
      "a substitution",
      raw`Put $u = x^2$, so $du = 2x\,dx$. $$\int 2x e^{x^2} dx = \int e^u du = e^u + C = e^{x^2} + C$$`,
      "-HHHH",
    ],
    ["rows being solved", rows("3x + 4 &= x + 10", "2x &= 6", "x &= 3"), "-HH"],
    ["listed roots", rows("x^2 - 5x + 6 &= 0", raw`x &= 2 \text{ or } x = 3`), "-HH"],
    ["a cancelled factor", rows("x^2 &= 3x", "x &= 3"), "-C"],
    ["a constraint nearby", raw`For $x < 0$ we have $$\sqrt{x^2} = -x$$`, "-H"],
    ["a sum over data", raw`$$\sum_{i=1}^n (x_i - c) = \sum_{i=1}^n x_i - nc$$`, "H"],
    ["the mean of the data", raw`$$\sum_i (x_i - \bar x)^2 = \sum_i x_i^2 - n \bar{x}^2$$`, "H"],
    [
      "matrices",
      raw`$$(y - X\beta)^\top (y - X\beta) = y^\top y - 2\beta^\top X^\top y + \beta^\top X^\top X \beta$$`,
      "H",
    ],
    [
      "a gradient",
      raw`$$\nabla_\mathbf{w} \|\mathbf{X}\mathbf{w} - \mathbf{y}\|^2 = 2\mathbf{X}^\top(\mathbf{X}\mathbf{w} - \mathbf{y})$$`,
      "H",
    ],
    ["implicit differentiation", raw`$$\frac{d}{dx}(xy) = y + xy'$$`, "H"],
    [
      "raised indices",
      raw`$$\frac{\partial}{\partial w} \sum_{i=1}^m (w x^{(i)})^2 = 2w \sum_{i=1}^m (x^{(i)})^2$$`,
      "H",
    ],
    ["a double factorial", raw`$7!! = 105$ and $6!! = 48$`, "HH"],
    ["a prime as a transpose", raw`For matrices, $(AB)' = B'A'$.`, "H"],
    ["tuples as vectors", raw`$$\langle 1, 2, 3 \rangle \cdot \langle 4, 5, 6 \rangle = 32$$`, "H"],
    ["expectations", raw`$$E[(X - a)^2] = E[X^2] - 2aE[X] + a^2$$`, "H"],
    ["the imaginary unit", raw`$$(1 + i)^2 = 2i$$`, "H"],
    ["a modulus that is no square", raw`$$|3 + 4i|^2 = (3 + 4i)^2$$`, "R"],
    ["the engineers' imaginary unit", raw`$$\frac{1}{1 + j\omega} = \frac{1 - j\omega}{1 + \omega^2}$$`, "H"],
    ["a transpose that the text gives", raw`Let $A^\top = -A$. $$q = x^\top A^\top x = -x^\top A x$$`, "--H"],
    ["limits, term by term", raw`$$\lim_{h \to 0} \frac{f(x) h + h^2}{h} = \lim_{h \to 0} (f(x) + h)$$`, "H"],
    ["a cited equation", raw`$$p = 2q \tag{1}$$ $$p = 7q$$ $$w = p^2 \overset{\eqref{1}}{=} 4q^2$$`, "---H"],
  ]);

  it("names the inequality that a step needs", async () => {
    const [, claim] = await claimsIn(raw`$$r = \sqrt{4x^2} = 2x$$`);
    expect(claim).toMatchObject({ verdict: "conditional", holdsIf: expect.stringMatching(/^x (>|\\ge) 0$/) });
  });
});

describe("errors", () => {
  cases([
    ["arithmetic", raw`$17 \cdot 6 = 112$`, "R"],
    ["a sign in a first link", raw`$$(x-1)^2 = x^2 + 2x + 1$$`, "R"],
    ["a product of complex numbers", raw`$$(a + ib)(c + ik) = (ac + bk) + i(ak + bc)$$`, "R"],
    ["a rounded pair", raw`$$\left(\frac13, \frac17\right) \approx (0.333, 0.25)$$`, "R"],
    ["a double sign", raw`$$r = 3 - (-y) = 3 - y$$`, "-R"],
    ["a later link", raw`$$y = (x+2)(x+3) = x^2 + 6x + 5$$`, "-R"],
    ["a display that goes on from the one before", raw`$$y = (x+1)^2$$ $$= x^2 + 3x + 1$$`, "-R"],
    ["a derivative", raw`$$\frac{d}{dx} \sin(x^2) = \cos(x^2)$$`, "R"],
    ["a derivative of a defined function", raw`Let $h(t) = e^{t^2}$. Then $$h'(t) = e^{t^2}$$`, "-R"],
    ["a row that loses the solution", rows("3x + 4 &= x + 10", "2x &= 14", "x &= 7"), "-RH"],
    ["a row after a word", raw`$$5x - 3 = 2x + 9$$ so $$x = 2$$`, "-R"],
    ["a wrong root", rows("x^2 - 5x + 6 &= 0", raw`x &= 2 \text{ or } x = -3`), "--R"],
    ["a row in several symbols", rows("ax + b &= cx + k", raw`x &= \frac{k + b}{a - c}`), "-R"],
    ["a sum over data", raw`$$\sum_{i=1}^n (x_i - c)^2 = \sum_{i=1}^n x_i^2 + 2c \sum_{i=1}^n x_i + nc^2$$`, "R"],
  ]);

  it("reports one typo once, on its own row, with a repair", async () => {
    const claims = await claimsIn(rows("p &= (x+1)(x+4)", "&= x^2 + 4x - x + 4", "&= x^2 + 5x + 4"));
    expect(claims.map(({ verdict }) => verdict)).toEqual(["unchecked", "refuted", "unchecked"]);
    expect(claims[1].repairs[0]).toMatchObject({ line: 3, replacement: "+" });
  });

  it("says which formula a step rests on", async () => {
    const claims = await claimsIn(raw`$$v = 2t \tag{4}$$ $$k = v^2 + v = 4t^2 + 2t$$`);
    expect(claims.at(-1).cites).toEqual(["4"]);
  });
});

describe("traps", () => {
  it.each([
    ["a condition that looks like an identity", raw`$$x^2 + 2x - 7 = 4x - 4$$`],
    ["a system", rows("x + 2y &= 3", "x - 2y &= 3")],
    ["a choice of root", rows("x^2 &= 9", "x &= 3")],
    ["a derivative set to zero", raw`$$\frac{d}{dx}(x^2 - 4x) = 2x - 4 = 0$$`],
    ["a differential equation", raw`$$\frac{dy}{dx} = ky$$`],
    ["a normalisation", raw`$$\sum_i p_i = 1 \qquad \int_0^2 cx \, dx = 1$$`],
    ["a contradiction on purpose", raw`This gives $0 = 1$, and also $2 + 3 = 4$, a contradiction.`],
    ["a warning", raw`A common mistake is to write $$\frac{d}{dx} x^x = x \cdot x^{x-1}$$`],
    ["an exercise in finding the flaw", raw`Is this work correct? We compute $$\int x^2 dx = 2x + C$$`],
    ["a redefinition", raw`First $y = x + 1$. Now take $y = x - 1$.`],
    ["a value from another section", "# One\nLet $x = 2$.\n# Two\n$$z = x^2 + x + 1 = 3$$"],
    ["an idempotent matrix", raw`The matrix $P$ is idempotent, so $$M = (I - P)^\top (I - P) = I - P$$`],
    ["logarithms to another base", raw`$$H = \log 8 + \log 2 = 4$$`],
    ["i as an index", raw`$$\sum_{i=1}^3 i^2 = 14$$`],
    ["pi as a probability", raw`$$v = \pi - \pi^2 = \pi(1 - \pi) = 0.21$$`],
    ["e as a variable", raw`The eccentricity is $e = 0.5$, so $1 - e^2 = 0.75$.`],
    ["a power after a logarithm", raw`$$y = \log(x)^2 = 2\log x$$`],
    ["a loose slash", raw`$$t = 1/2n = \frac{n}{2}$$ $$\cos \pi/4 = \frac{\sqrt2}{2}$$`],
    [
      "ways of writing numbers",
      raw`$10\frac23 = 10.\overline{6}$, $2 \cdot 25,000 = 50,000$, $0{,}5 = \frac12$, $5\% = 0.05$`,
    ],
    ["truncation", raw`$\pi = 3.14159\ldots$ and $\frac23 = 0.666$`],
    ["units", raw`$$2 \text{ h} = 120 \text{ min}$$ $$\frac14 = 25 \text{ percent}$$`],
    ["degrees", raw`$$\sin 30 = \frac12$$`],
    ["modular arithmetic", raw`$$3 \cdot 5 = 1 \pmod 7$$ $$4 + 5 \equiv 2$$ Working modulo 5, $3 + 4 = 2$.`],
    ["an exclamation", raw`So $2 + 2 = 4!$`],
    ["an absorbed constant", raw`$$\int (x+1) dx = \frac{(x+1)^2}{2} + C = \frac{x^2}{2} + x + C$$`],
    ["a term known by its order", raw`$$y = x + O(x^2) + O(x^2) = x + O(x^2)$$`],
    [
      "a limit that needs a bound on its parameter",
      raw`$$I = \lim_{R \to \infty} \frac{R^{1-p} - 1}{1 - p} = \frac{1}{p - 1}$$`,
    ],
    ["numbered cases", rows(raw`(1) \quad w &= k`, raw`(2) \quad w &= k \sqrt2`)],
    ["a converted unit", raw`$$t = 2 \cdot 45 = 1.5 \text{ hours}$$`],
    ["rounding to a whole number", raw`$\frac{1000}{7} = 143$ and $3 \times 10^8 = 299792458$`],
    ["the start of a series", raw`$$g = \frac{1}{\sqrt{1 - v^2}} = 1 + \frac{v^2}{2}$$`],
    ["two curves set equal", raw`$$y = x^2 = 2x + 3$$`],
    ["other numerals", raw`$101 + 11 = 1000$ and $(1 2)(2 3) = (1 2 3)$`],
    ["rounded operands", raw`$\frac{0.12}{0.034} = 3.57$ and $\frac13 = 33\%$`],
    ["an approximation in words", raw`For small angles, $$F = -mg \sin\theta + k = -mg\theta + k$$`],
    ["a list of equations", rows("2x + 3 &= 7", "3x - 1 &= 8", "x^2 - 4 &= 21")],
    ["bytes", raw`It takes $1024^2 \times 4 = 4$ MB.`],
    ["a mean without brackets", raw`$$v = EX^2 - 2\mu EX + \mu^2 = EX^2 - \mu^2$$`],
    ["an identity matrix", raw`$$(I - P)^2 = I - 2P + P^2 = I - P$$`],
    ["a question", raw`Does the point fit: $2 \cdot 1 + 3 \cdot 2 = 4$? No.`],
    [
      "a row operation",
      raw`$$\begin{pmatrix} 2 & 4 \\ 1 & 3 \end{pmatrix} = \begin{pmatrix} 1 & 2 \\ 1 & 3 \end{pmatrix}$$`,
    ],
    [
      "an odd function",
      raw`As $g$ is odd, $$\int_{-3}^3 g(x) dx = \frac12 \cdot 0 \qquad \int_0^x g(t) dt = -\int_{-x}^0 g(t) dt$$`,
    ],
    ["a ratio", raw`$\frac{15}{5} \cdot 2 = 18:3$`],
    ["a bare derivative of a function", raw`With $y(t)$ unknown, $$y'' + y(t) = 2y' + y(t)$$`],
    [
      "a potential named Phi",
      raw`Let $\Phi(x) = x^2$ and $\psi(x) = \sin x$. Then $$\Phi'(x) = 2x \qquad \frac{d}{dx} \Phi(x) = 2x \qquad \frac{d}{dx} \psi(x) = \cos x$$`,
    ],
    ["an assignment", raw`Update $x = x + 1$ and $w = w - 2 \eta w$.`],
  ])("stays quiet on %s", async (_, text) => {
    expect(await verdictsIn(text)).toMatch(/^[HC-]+$/);
  });

  cases([
    ["a value is not put in on both sides", raw`At $x = 0$ all is well. $$\cos x + \sin x = \cos x - \sin x$$`, "--"],
    ["a function is not a factor", raw`Here $f(0) = 0$, $g(-x) = -g(x)$ and $Q(0) e^t = 2Q(0)$.`, "---"],
    ["a constraint does not prove itself", raw`Take $|y| < 1$. Since $|y| < 1$, all is well.`, "--"],
    ["an index is not imaginary", raw`Start at $i = 0$.`, "-"],
    ["matrices do not commute", raw`For these matrices, $AB = BA$.`, "-"],
    [
      "colours and braces are not grouping",
      rows(raw`s &= \underbrace{a + b}_{p} \textcolor{red}{- b} +`, raw`& + c`, raw`&= a + c && \text{cancel } b`),
      "-H",
    ],
  ]);

  it("ends a definition at the next example, but not at the solution", async () => {
    const text = raw`\begin{exercise} Let $g(x) = x^2$. \end{exercise} \begin{solution} $g'(x) = 2x$ \end{solution} \begin{exercise} $g'(x) = 5x$ \end{exercise}`;
    expect(await verdictsIn(text, "notes.tex")).toBe("-H-");
  });

  it("says why a link is unchecked, and which directive would check it", async () => {
    const [claim] = await claimsIn(raw`$$x^2 + y = 3x$$`);
    expect(claim).toMatchObject({
      reason: expect.stringContaining("condition"),
      hint: expect.stringContaining("claim"),
    });
  });
});
