import { expect, test } from "vitest";
import { claimsOf, reportOf } from "../support/verdict.ts";

const r = String.raw;

function applied(line, { column, endColumn, replacement }) {
  return line.slice(0, column - 1) + replacement + line.slice(endColumn - 1);
}

test.each([
  ["(x-1)^2 = x^2 + 2x + 1", "(x-1)^2 = x^2 - 2x + 1"],
  ["(x+1)(x-2) = x^2 - x + 2", "(x+1)(x-2) = x^2 - x - 2"],
  [r`\frac{d}{dx} \cos x = \sin x`, r`\frac{d}{dx} \cos x = -\sin x`],
  [r`\frac{d}{dx} \sin x = -\cos x`, r`\frac{d}{dx} \sin x = \cos x`],
  ["(x+3)^2 = x^2 + 3x + 9", "(x+3)^2 = x^2 + 6x + 9"],
  ["(a+b)^2 = a^2 + ab + b^2", "(a+b)^2 = a^2 + 2 ab + b^2"],
  ["(x+1)^3 = x^2 + 3x(x + 1) + 1", "(x+1)^3 = x^3 + 3x(x + 1) + 1"],
  ["(a-b)(a+b) = a^2 - b", "(a-b)(a+b) = a^2 - b^2"],
  ["(a+b)^2 = a^2 + 2ab + a^2", "(a+b)^2 = a^2 + 2ab + b^2"],
  [r`\sin 2x = 2 \sin x \sin x`, r`\sin 2x = 2 \sin x \cos x`],
  [r`\Phi(-1.25) = 0.105651`, r`\Phi(-1.25) = 0.105650`],
  [r`\int x e^x \, dx = (x + 1) e^x + C`, r`\int x e^x \, dx = (x - 1) e^x + C`],
  [r`\lim_{t \to 0} \frac{1 - \cos t}{t^2} = \frac{1}{3}`, r`\lim_{t \to 0} \frac{1 - \cos t}{t^2} = \frac{1}{2}`],
  [r`\int_0^1 \frac{dx}{1 + x^2} = \frac{1}{4}`, r`\int_0^1 \frac{dx}{1 + x^2} = \pi \cdot \frac{1}{4}`],
  ["x^2 > 0", r`x^2 \ge 0`],
])("%s is repaired to %s", async (wrong, right) => {
  const [{ repairs }] = await claimsOf(wrong);
  expect(applied(`$$ ${wrong} $$`, repairs[0])).toBe(`$$ ${right} $$`);
});

test("one slip that breaks two links is one finding", async () => {
  const claims = await claimsOf("(x+1)^2 - 1 = x^2 - 2x = x(x+2)");
  expect(claims.map(({ verdict, finding }) => [verdict, finding])).toEqual([
    ["refuted", true],
    ["refuted", false],
  ]);
  expect(claims[0].repairs[0]).toMatchObject({ column: 22, replacement: "+" });
});

test("a repair does not break the link beside it", async () => {
  const [, second] = await claimsOf("(x+1)^2 - 1 = x^2 + 2x = x(x-2)");
  expect(second.repairs).toEqual([expect.objectContaining({ column: 32, replacement: "+" })]);
});

test("a repair may lie in a cited premise, and later results are listed", async () => {
  const lines = [
    r`$$ u = p \, \delta x, \quad v = q \, \delta x \tag{1} $$`,
    "",
    r`<!-- stepcheck: symbol \delta x, \delta y -->`,
    "<!-- stepcheck: from (1) and u v = q p w -->",
    r`$$ p q w = p q \, \delta x \, \delta y \tag{2} $$`,
    "",
    r`<!-- stepcheck: check p q w^2 = p q w \, \delta x \, \delta y from (2) -->`,
  ];
  const refuted = (await reportOf(lines.join("\n"))).claims.find((claim) => claim.verdict === "refuted");
  expect(refuted.repairs).toContainEqual(expect.objectContaining({ line: 1, replacement: r`\delta y` }));
  expect(refuted.citedBy).toEqual([expect.objectContaining({ line: 7 })]);
});

test.each([
  [r`\sqrt{x^2} = x`, [], r`x \ge 0`],
  ["|x - 3| = x - 3", [], r`x - 3 \ge 0`],
  [r`e^x \ge 1 + x + x^2/2`, [], r`x \ge 0`],
  ["b = c", ["ab = ac"], r`a \ne 0`],
  ["x = 3", ["x^2 = 9"], r`x \ge 0`],
  ["(x+1)^2 = x^2 + 1", [], undefined],
])("%s from %j holds if %s", async (latex, from, holdsIf) => {
  const [claim] = await claimsOf(latex, { from });
  expect([claim.verdict, claim.holdsIf]).toEqual(["refuted", holdsIf]);
});

test("a sign inside a limit that leaves its value unchanged gets a note", async () => {
  const [slipped] = await claimsOf(r`\lim_{x \to \infty} \frac{x + 3}{2x} = \lim_{x \to \infty} \frac{1 - 3/x}{2}`);
  expect(slipped).toMatchObject({ verdict: "proved", finding: false, slip: { column: 71 } });
  const [byRule] = await claimsOf(r`\lim_{x \to 0} \frac{\sin x}{x} = \lim_{x \to 0} \cos x`);
  expect(byRule.slip).toBeUndefined();
});

test("a search that misses the counterexample vouches for no repair and no assumption", async () => {
  const [{ verdict, repairs, holdsIf }] = await claimsOf("(xy - 1)^2 + x^2 > 10^{-10}");
  expect([verdict, holdsIf]).toEqual(["refuted", undefined]);
  expect(repairs.map(({ description }) => description)).not.toContain(r`change > to \ge`);
});

const DATA = { assume: [r`n \in \mathbb{N}`, r`n \ge 1`], let: [r`\bar{x} = \frac{1}{n} \sum_{i=1}^n x_i`] };

test.each([
  [r`\frac{d}{dx} \sin(x^3 + x) = \cos(x^3 + x)`, r`\frac{d}{dx} \sin(x^3 + x) = (3x^2 + 1) \cos(x^3 + x)`],
  [r`\frac{d}{dx} \cos(x^2) = -2x \sin(x)`, r`\frac{d}{dx} \cos(x^2) = -2x \sin(x^2)`],
  [r`\frac{d}{dx} (x^2 \ln x) = 2x \ln x`, r`\frac{d}{dx} (x^2 \ln x) = 2x \ln x + x`],
  [
    r`\frac{d}{dx} \operatorname{arsinh} x = \frac{1}{1 + x^2}`,
    r`\frac{d}{dx} \operatorname{arsinh} x = \frac{1}{\sqrt{1 + x^2}}`,
  ],
  [r`\ln(s e^x) = s + x`, r`\ln(s e^x) = \ln(s) + x`],
  [r`\mathbb{E}[X^4] = s^4`, r`\mathbb{E}[X^4] = 3 s^4`, { assume: [r`X \sim \mathcal{N}(0, s^2)`, "s > 0"] }],
  [
    r`\sum_{i=1}^n (x_i - \bar{x})^2 = \sum_{i=1}^n x_i^2 - n \bar{x}`,
    r`\sum_{i=1}^n (x_i - \bar{x})^2 = \sum_{i=1}^n x_i^2 - n \bar{x}^2`,
    DATA,
  ],
  [
    r`\frac{1}{n+1} \sum_{i=1}^{n+1} x_i = \bar{x} + \frac{x_{n+1} - \bar{x}}{n}`,
    r`\frac{1}{n+1} \sum_{i=1}^{n+1} x_i = \bar{x} + \frac{x_{n+1} - \bar{x}}{n + 1}`,
    DATA,
  ],
])("the rarer slip in %s is repaired to %s", async (wrong, right, context = {}) => {
  const [{ repairs }] = await claimsOf(wrong, context);
  expect(applied(`$$ ${wrong} $$`, repairs[0])).toBe(`$$ ${right} $$`);
});

test.each([
  ["x = 2", { from: ["x^2 = 4"] }],
  ["c + 1 = 2", {}],
])("%s gets no factor that merely undoes a part of it", async (wrong, context) => {
  const [{ verdict, repairs }] = await claimsOf(wrong, context);
  expect([verdict, repairs]).toEqual(["refuted", []]);
});
