import fc from "fast-check";
import { evaluate } from "mathjs/number";
import { expect, test } from "vitest";
import { compile, compileZeros } from "../../src/numeric/evaluate/compile.ts";
import { GaveUp } from "../../src/support/errors.ts";
import { expectValue, read, tex } from "./read.ts";

const SEEDED = { seed: 5, numRuns: 300 };

const BINARY = [
  (a, b) => ({ latex: `(${a.latex}) + (${b.latex})`, plain: `(${a.plain}) + (${b.plain})` }),
  (a, b) => ({ latex: `(${a.latex}) - (${b.latex})`, plain: `(${a.plain}) - (${b.plain})` }),
  (a, b) => ({ latex: tex`(${a.latex}) \cdot (${b.latex})`, plain: `(${a.plain}) * (${b.plain})` }),
  (a, b) => ({ latex: tex`\frac{${a.latex}}{${b.latex}}`, plain: `(${a.plain}) / (${b.plain})` }),
  (a, b) => ({ latex: tex`\min(${a.latex}, ${b.latex})`, plain: `min(${a.plain}, ${b.plain})` }),
  (a) => ({ latex: `(${a.latex})^{5}`, plain: `(${a.plain})^5` }),
  (a) => ({ latex: `(${a.latex})^{-2}`, plain: `(${a.plain})^(-2)` }),
  (a) => ({ latex: tex`\sqrt{${a.latex}}`, plain: `sqrt(${a.plain})` }),
  ...["exp", "log", "sin", "cos", "tanh"].map((name) => (a) => ({
    latex: `\\${name}(${a.latex})`,
    plain: `${name}(${a.plain})`,
  })),
];

const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom("x", "y", "2", "0.3").map((text) => ({ latex: text, plain: text })),
    {
      weight: 4,
      arbitrary: fc.tuple(fc.constantFrom(...BINARY), tie("formula"), tie("formula")).map(([join, a, b]) => join(a, b)),
    },
  ),
}));
const coordinate = fc.integer({ min: -4000, max: 4000 }).map((count) => count / 997);

test("agrees with mathjs, to within its own error estimate", () => {
  let compared = 0;
  const agrees = ({ latex, plain }, x, y) => {
    const { value, error } = compile(read(latex), ["x", "y"]).estimate([x, y]);
    if (!Number.isFinite(value)) return;
    compared++;
    expect(Math.abs(value - evaluate(plain, { x, y }))).toBeLessThanOrEqual(2 * error + 1e-300);
  };
  fc.assert(fc.property(formula, coordinate, coordinate, agrees), SEEDED);
  expect(compared).toBeGreaterThan(150);
});

test("a block gives what its points give one by one", () => {
  const xs = Float64Array.from({ length: 700 }, (_, index) => index / 100 - 3);
  const isSame = ({ latex }, y) => {
    const compiled = compile(read(latex), ["x", "y"]);
    expect(compiled.block([xs, y], xs.length)).toEqual(xs.map((x) => compiled.at([x, y])));
  };
  fc.assert(fc.property(formula, coordinate, isSame), { ...SEEDED, numRuns: 50 });
});

test.each([
  ["1/x", 0, Number.NaN],
  ["e^{-1/x^2}", 0, Number.NaN],
  ["x^{-1}", 0, Number.NaN],
  ["x^0", 0, 1],
  [tex`(\ln x)^0`, -1, Number.NaN],
  ["x^{1/3}", -8, -2],
  ["x^{2/3}", -1, 1],
  ["x^{1/2}", -4, Number.NaN],
  [tex`\begin{cases} \ln x & x > 0 \\ 7 & \text{otherwise} \end{cases}`, -1, 7],
  [tex`\begin{cases} 1 & x > 0 \end{cases}`, -1, Number.NaN],
  [tex`\sum_{k=1}^{x} k`, 0, 0],
  [tex`\sum_{k=1}^{x} k`, 2.5, Number.NaN],
  [tex`\sum_{k=1}^{x} k`, 1e18, Number.NaN],
  [tex`\sum_{j=1}^{x} \sum_{k=1}^{j} k`, 2000, 1335334000],
])("%s at %d is %d", (latex, x, expected) => {
  expect(compile(read(latex), ["x"]).at([x])).toBe(expected);
});

test("the error estimate shows cancellation", () => {
  const { value, error } = compile(read("(x + 10^{20}) - 10^{20}"), ["x"]).estimate([0.5]);
  expect(Math.abs(value - 0.5)).toBeLessThanOrEqual(error);
});

test("a part that does not depend on the index is computed once, however often it is written", () => {
  let calls = 0;
  const functions = new Map([["g", (x) => x + calls++]]);
  const compiled = compile(read(tex`\sum_{k=1}^{100} (k g(x) + g(x))`, ["g"]), ["x"], functions);
  expect([compiled.at([2]), compiled.at([2]), calls]).toEqual([10300, 10300, 1]);
});

test.each([tex`\lim_{x \to 0} x`, tex`\sum_{k=1}^\infty 2^{-k}`, "y"])("gives up on %s", (latex) => {
  expect(() => compile(read(latex), [])).toThrow(GaveUp);
});

test.each([
  ["x^3 - a x", [-2, 0, 2]],
  ["(x - a)^2", [4]],
  ["(x^2 - a^2)/(x - a)", [-4]],
  [tex`\sqrt{x} + a - 6`, [4]],
  [tex`\sqrt{x} + a`, []],
  [tex`\sqrt{3x + a} - 2 - \sqrt{x + 2}`, [7]],
  ["2^x - x^2 + a - 4", [-0.7666646959621231, 2, 4]],
])("the zeros of %s", (latex, expected) => {
  expect(compileZeros(read(latex), "x", ["a"])([4])).toEqual(expected.map((zero) => expect.closeTo(zero, 10)));
});

test("an ellipse has the same area wherever it lies, however small and however turned", () => {
  const shift = fc.integer({ min: -100_000, max: 100_000 });
  const hasItsArea = (u, v, digits, shear) => {
    const [x, y] = [`(x - (${u}))`, `(y - (${v}))`];
    const condition = `(${x} + (${shear}) ${y})^2 + 4 ${y}^2 < 10^{-${digits}}`;
    expectValue(tex`\operatorname{area}\{(x, y) : ${condition}\}`, Math.PI / 2 / 10 ** digits);
  };
  const property = fc.property(shift, shift, fc.nat(10), fc.integer({ min: -5, max: 5 }), hasItsArea);
  fc.assert(property, { ...SEEDED, numRuns: 25 });
});

test("a cubic cuts a disc into two parts that add up to it", () => {
  const small = fc.integer({ min: -9, max: 9 });
  const addsUp = (a, b, c) => {
    const part = (sign) =>
      tex`\operatorname{area}\{(x, y) : x^2 + y^2 < 4, y^3 + (${a}) x y ${sign} (${b}) x^3 + (${c})/7\}`;
    expectValue(`${part("<")} + ${part(">")}`, 4 * Math.PI);
  };
  fc.assert(fc.property(small, small, small, addsUp), { ...SEEDED, numRuns: 10 });
});
