import { describe, expect, it } from "vitest";
import { keyOf } from "../../src/expr/key.ts";
import { nodesOf } from "../../src/expr/traverse.ts";
import { linkEntries } from "../../src/latex/entries.ts";
import { parseNames } from "../../src/latex/parse.ts";
import { savedText } from "../../src/support/source.ts";
import { chainsOf, conditionsOf, parse, shown, tokensOf } from "./read.ts";

/** Lines of `written  ⇒  meant`. */
function pairs(strings) {
  return strings.raw[0]
    .trim()
    .split("\n")
    .map((line) => line.split("⇒").map((part) => part.trim()));
}

const FUNCTIONS = { functions: new Set(["f", "g"]) };

describe("notation", () => {
  it.each(pairs`
    \frac12x ⇒ \frac{1}{2} \cdot x
    x^23 ⇒ x^{2} \cdot 3
    {a \over b} + {n \choose k} ⇒ \frac{a}{b} + \binom{n}{k}
    \root 3 \of {x} ⇒ \sqrt[3]{x}
    1/2n ⇒ \frac{1}{2n}
    1/2\,n ⇒ \frac{1}{2} n
    a/b \cdot c ⇒ \frac{a}{b} c
    \sin 2x \cos x ⇒ \sin(2x) \cos(x)
    \sin^2 x ⇒ (\sin(x))^2
    \sin^{-1} x ⇒ \arcsin(x)
    \cos \pi/4 ⇒ \cos(\frac{\pi}{4})
    \ln 2/\lambda ⇒ \frac{\ln(2)}{\lambda}
    \log(x)^2 ⇒ (\ln(x))^2
    \log_e x + \log_2 8 ⇒ \ln(x) + \log_{2}(8)
    \ln|x| y ⇒ \ln(\left|x\right|) \cdot y
    ||x| - |y|| ⇒ \left|\left|x\right| - \left|y\right|\right|
    ||x||_2^2 ⇒ \left\|x\right\|^2
    50,000 + 1\,000 + 2{,}500 ⇒ 50000 + 1000 + 2500
    0{,}5 ⇒ 0.5
    \langle 1, x \rangle ⇒ (1, x)
    \Phi'(2x) ⇒ \left.\frac{d}{dt}[\Phi(t)]\right|_{t=2x}
    \tanh'' x ⇒ \left.\frac{d^2}{dt^2}[\tanh t]\right|_{t=x}
    (f \circ g)(x) ⇒ f(g(x))
    {d \over dx}(x) + \sqrt{a \over b} ⇒ \frac{d}{dx}[x] + \sqrt{\frac{a}{b}}
    2{1 \over 3}^2 ⇒ 2 (\frac13)^2
    a log(x) ⇒ a \log(x)
    \sum x_i + \sum_1^n y_k ⇒ \sum_i x_i + \sum_{k=1}^n y_k
    2e3 + 2e-1 ⇒ 2 \cdot 10^3 + 2 \cdot e - 1
    e^\frac{x}{2} ⇒ e^{x/2}
    (\sin x)' ⇒ \frac{d}{dx}[\sin x]
    \deg p ⇒ \operatorname{deg}(p)
    10\frac23 ⇒ 10 + \frac{2}{3}
    5\% ⇒ \frac{5}{100}
    30^\circ ⇒ 30 \cdot \frac{\pi}{180}
    x^2_i ⇒ x_i^2
    \bar x_1 + \overline{x_1} ⇒ \bar{x}_1 + \bar{x}_1
    y_{\text{s}} + x_\mathbf{w} ⇒ y_s + x_{\mathbf{w}}
    P(x \mid C_1) ⇒ P( x | C_{1} )
    α² ≥ ⇒ \alpha^2 \ge
    a \textcolor{red}{- b} + \underbrace{c d}_{e} \cancel{k} ⇒ a - b + c d k
    \left. x^2 \right|_0^1 ⇒ [x^2]_{x=0}^1
    x^2 + x \Big|_0^1 ⇒ [x^2 + x]_{x=0}^1
    x^2 + 1 \Big|_0^1 ⇒ [x^2 + 1]_{x=0}^1
    3 + x^2 - 1 + x \Big|_0^1 ⇒ 3 + [x^2 - 1 + x]_{x=0}^1
    a x \Big|_{x=0}^1 + a x^2 \Big|_{x=0}^1 ⇒ [a x]_{x=0}^1 + [a x^2]_{x=0}^1
    2sinxcosx + log x^2 ⇒ 2\sin(x)\cos(x) + \log(x^2)
    sqrt(4x) - tanh(-x) + ln\frac{a}{b} ⇒ \sqrt{4x} - \tanh(-x) + \ln(\frac{a}{b})
    cost + ln^2 + x_{min}(1 + abs) ⇒ c o s t + l n^2 + x_{min}(1 + a b s)
    lim_{x->0} sin^2(x) ⇒ \lim_{x \to 0} \sin^2(x)
    log10(x) + \log2(y) + \log 2(z) ⇒ \log_{10}(x) + \log_2(y) + \log(2) z
    floor(x) sign(y) ⇒ \lfloor x \rfloor \operatorname{sgn}(y)
    2E3 ⇒ 2 \cdot 10^3
    \max(x+1,100) ⇒ \max(x + 1, 100)
    \sqrt{2}\ln(1,200 + x) ⇒ \sqrt{2}\ln(1200 + x)
    \int \frac{x\,dx}{1+x} ⇒ \int \frac{x}{1+x} \mathrm{d}x
    \int_0^1 dx\, x^2 ⇒ \int_0^1 x^2 dx
    \int_0^1 x + 1 \, dx + 2 ⇒ (\int_0^1 (x + 1) dx) + 2
    \iint x y \,dx\,dy ⇒ \int (\int x y dx) dy
    \lim_{a \to \infty} \frac1a + c + \frac{2}{a} + b ⇒ (\lim_{a \to \infty} (\frac1a + c + \frac{2}{a})) + b
    \sum_{1 \le k \le n} k + c ⇒ (\sum_{k=1}^n k) + c
    \prod_{i=1}^n a_i \prod_{i=1}^n b_i ⇒ (\prod_{i=1}^n a_i)(\prod_{i=1}^n b_i)
    dy/dx ⇒ \frac{d}{dx}[y]
    \frac{\partial^2 u}{\partial x \partial y} ⇒ \frac{d}{dx}[\frac{d}{dy}[u]]
    \frac{d}{d\sigma^2} \ln \sigma ⇒ \frac{\frac{d}{d\sigma}[\ln \sigma]}{2\sigma}
    f^{(2)}(x) + g^2(x) ⇒ f''(x) + (g(x))^2
    \dv[2]{y}{x} + \pdv{x} (x) ⇒ \frac{d^2 y}{dx^2} + \frac{d}{dx}[x]
    \abs{x} \qty(1 + x) + \int x \dd{x} ⇒ |x| (1 + x) + \int x dx
    \num{1.5e3} ⇒ 1.5 \times 10^{3}
    \mathrm{E}(X) + \operatorname{Var}[X] ⇒ \mathbb{E}[X] + \mathrm{Var}(X)
  `)("reads %s", (written, meant) => {
    const keyAt = (latex) => keyOf(chainsOf(latex, FUNCTIONS)[0].sides[0].expr);
    expect(keyAt(written)).toBe(keyAt(meant));
  });

  it("reads a repeating decimal exactly, and keeps the digits of any other", () => {
    expect(parse(String.raw`10.1\overline{6}`).value.toString()).toBe("61/6");
    expect(parse(String.raw`3.140\ldots`)).toMatchObject({ decimals: 3, truncated: true });
  });

  it("takes a letter before a bracket for a factor unless it is a function", () => {
    expect(parse("a(x+1)").kind).toBe("multiply");
    expect(parse("f(x+1)", FUNCTIONS).kind).toBe("apply");
    expect(parse(String.raw`\Gamma(x)`).kind).toBe("call");
    expect(parse(String.raw`\Gamma(x)`, { symbols: new Set(["\\Gamma"]) }).kind).toBe("multiply");
  });

  it("reads declared names as one symbol each", () => {
    const symbols = new Set(parseNames(tokensOf(String.raw`\pi, \delta x, P(x, y)`)));
    const { factors } = parse(String.raw`\pi \delta x \, P(x,y) \pi_1`, { symbols });
    expect(factors.map((factor) => `${factor.kind} ${factor.name}`)).toEqual([
      "symbol \\pi",
      "symbol \\delta x",
      "symbol P(x,y)",
      "symbol \\pi_1",
    ]);
  });

  it("gives the other reading of a loose notation on request", () => {
    const [{ ambiguities }] = chainsOf("1/2n")[0].sides;
    expect(shown(parse("1/2n", { otherwise: new Set(ambiguities) }))).toBe(String.raw`\frac{1}{2} n`);
  });

  it("extends a limit over a name whose definition holds its variable", () => {
    const dependsOn = (name, variable) => name === "A" && variable === "b";
    expect(parse(String.raw`\lim_{b \to 0} b + A`, { dependsOn }).kind).toBe("limit");
    expect(parse(String.raw`\lim_{b \to 0} b + A`).kind).toBe("add");
  });

  it("never lets a bound variable hide in a name", () => {
    expect(parse(String.raw`\sum_{i=1}^n x_i`).body.kind).toBe("indexed");
    expect(parse(String.raw`\sum_i P(x_i | C)`).body.args).toMatchObject([{ name: "i" }]);
    expect(() => parse(String.raw`\frac{d}{dx} P(x | C)`)).toThrow("depends on the variable");
  });

  it("refuses a derivative in one entry of a sequence, which would pass for zero", () => {
    const slope = parse(String.raw`\frac{\partial}{\partial w_1} \sum_{i=1}^3 w_i^2`);
    expect(() => linkEntries([slope])(slope)).toThrow("entry of a sequence");
  });

  it("makes a_n an entry of the sequence that a_{n+1} belongs to", () => {
    const sum = parse("a_{n+1} + a_n + a_1 + b_1");
    expect(linkEntries([sum])(sum).terms.map((term) => term.kind)).toEqual(["indexed", "indexed", "indexed", "symbol"]);
  });
});

describe("conditions", () => {
  it.each(pairs`
    p \in (0, 1) \times (0, 2) ⇒ p \in \{(u, v) : u \in \{t : t > 0,\ t < 1\},\ v \in \{t : t > 0,\ t < 2\}\}
    a != 0, n! = 1 ⇒ a \ne 0; n! = 1
    a, b > 0 ⇒ a > 0; b > 0
    0 < x \le a ⇒ 0 < x; x \le a
    x < 0 \text{ or } x > 1 ⇒ x < 0 \text{ or } x > 1
    x \in [0, \infty) ⇒ x \in \{t : t \ge 0\}
    k = 1, \ldots, n ⇒ k \in \{t : t \in \mathbb{Z},\ t \ge 1,\ t \le n\}
    A \in \mathbb{R}^{3 \times 2} ⇒ A \in \mathbb{R}^{3 \times 2}
    X \sim \chi^2_k ⇒ X \sim \operatorname{chiSquared}(k)
    X \sim N(0, 1) ⇒ X \sim \mathcal{N}(0, 1)
    C = \{ (u, v) \mid 0 \le u \le a,\ v > u \} ⇒ C = \{(u, v) : 0 \le u \le a,\ v > u\}
  `)("reads %s", (written, meant) => {
    expect(conditionsOf(written).join("; ")).toBe(meant);
  });
});

describe("spans", () => {
  const textsOf = (expr) => nodesOf(expr).map((node) => savedText(node.span));

  it("start a negation at its sign and include brackets", () => {
    expect(textsOf(parse(String.raw`a - \left(b + 2\right)`))).toEqual([
      String.raw`a - \left(b + 2\right)`,
      "a",
      String.raw`- \left(b + 2\right)`,
      String.raw`\left(b + 2\right)`,
      "b",
      "2",
    ]);
  });

  it("give a macro's body the span of the call, and its arguments their own", () => {
    const expr = parse(String.raw`\half{x} + 1`, {}, String.raw`\newcommand{\half}[1]{\frac{#1}{2}}`);
    expect(textsOf(expr)).toEqual([String.raw`\half{x} + 1`, String.raw`\half{x}`, "x", String.raw`\half{x}`, "1"]);
  });
});

describe("macros", () => {
  it.each(pairs`
    \newcommand{\p}[2][2]{#2^#1} ⇒ \p{x} + \p[3]{y} ⇒ x^2 + y^3
    \newcommand*\h{a}\renewcommand{\h}{b}\providecommand{\h}{c} ⇒ \h ⇒ b
    \def\pair(#1,#2){#1 - #2} ⇒ \pair(2a,b) ⇒ 2a - b
    \let\old\sin \def\sin{2\old} ⇒ \sin x ⇒ 2\sin(x)
    \DeclareMathOperator*{\sh}{sinh} ⇒ \sh x ⇒ \sinh(x)
    \DeclarePairedDelimiter\size{\lvert}{\rvert} ⇒ \size*{x} + \size[\big]{y} ⇒ |x| + |y|
    \newcommand{\dd}{\delta} ⇒ \dd ⇒ \delta
  `)("expands %s", (preamble, written, meant) => {
    expect(shown(parse(written, {}, preamble))).toBe(meant);
  });
});

describe("limits", () => {
  it.each([
    ["brackets", `${"(".repeat(100_000)}x${")".repeat(100_000)}`, /nested|tokens/],
    ["signs", `${"-".repeat(50_000)}x`, /nested/],
    ["functions", `${"\\sin ".repeat(20_000)}x`, /nested/],
    ["quotients", `x${"/x".repeat(20_000)}`, /nested/],
    ["limits in brackets", `${"\\lim_{x\\to0} x + (".repeat(40)}1${")".repeat(40)}`, /involved/],
    ["a macro that calls itself", String.raw`\def\a{\a}\a`, /without end/],
    ["a macro that doubles", String.raw`\def\a#1{\a{#1#1}}\a x`, /without end/],
    ["digits", "9".repeat(20_000), /digits/],
  ])("refuses too many %s", (_, latex, message) => {
    expect(() => parse(latex)).toThrow(message);
  });
});
