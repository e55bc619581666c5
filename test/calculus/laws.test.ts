import fc from "fast-check";
import { expect, test } from "vitest";
import { differentiate } from "../../src/expr/differentiate.ts";
import { hasOperator } from "../../src/expr/kinds.ts";
import { printLatex } from "../../src/latex/print.ts";
import { compile } from "../../src/numeric/evaluate/compile.ts";
import { evaluate, expression } from "./support.ts";

const RUNS = { seed: 7, numRuns: 60 };

const whole = fc.integer({ min: 1, max: 4 });
const line = fc.tuple(whole, fc.integer({ min: -3, max: 3 })).map(([slope, offset]) => `(${slope}x+(${offset}))`);
const applied = (...forms) =>
  fc.tuple(fc.constantFrom(...forms), line).map(([form, inner]) => form.replace("#", inner));
const smooth = applied("#", "#^2", "#^3", "e^{#}", "\\sin#", "\\cos#", "\\frac{1}{1+#^2}");
const kinked = applied("\\left|#\\right|", "\\max(#,x)", "\\sqrt{#^2}", "\\left|\\sin#\\right|");
const range = fc.tuple(fc.integer({ min: -2, max: 2 }), fc.integer({ min: -2, max: 2 }));

const numerically = (expr, x = 0) => compile(expr, ["x"]).at([x]);

function expectClose(exact, approximate) {
  expect(Math.abs(exact - approximate)).toBeLessThan(1e-7 * (1 + Math.abs(approximate)));
}

test("an integral's value agrees with quadrature", () => {
  const polynomial = applied("#", "#^2");
  fc.assert(
    fc.property(polynomial, fc.oneof(smooth, kinked), range, (first, second, [from, to]) => {
      const integral = `\\int_{${from}}^{${to}}${first}\\cdot ${second}\\,dx`;
      const { expr } = evaluate(integral);
      expect(hasOperator(expr)).toBe(false);
      expectClose(numerically(expr), numerically(expression(integral)));
    }),
    RUNS,
  );
});

test("an integral across a pole never gets a value", () => {
  fc.assert(
    fc.property(whole, whole, fc.integer({ min: -3, max: 3 }), (order, reach, pole) => {
      const integral = `\\int_{${pole - reach}}^{${pole + reach}}\\frac{x^2+1}{(x-(${pole}))^{${order}}}\\,dx`;
      expect(() => evaluate(integral)).toThrow("no finite value");
    }),
    RUNS,
  );
});

test("a difference quotient tends to the derivative", () => {
  fc.assert(
    fc.property(smooth, smooth, fc.integer({ min: -2, max: 2 }), (first, second, point) => {
      const body = `${first}\\cdot ${second}`;
      const height = body.replaceAll(/x(?=\+)/g, `\\cdot(${point})`);
      const { expr } = evaluate(`\\lim_{x\\to${point}}\\frac{${body}-${height}}{x-(${point})}`);
      expectClose(numerically(expr), numerically(differentiate(expression(body), "x"), point));
    }),
    RUNS,
  );
});

test("each move holds the whole expression after it", () => {
  const { moves } = evaluate(String.raw`1+\int_0^1 2x\,dx+\lim_{t\to0}\frac{\sin t}{t}`);
  expect(moves.map(({ move }) => move)).toEqual(["find an antiderivative", "evaluate at the bounds", "take the limit"]);
  expect(printLatex(moves[0].expr)).toBe(String.raw`1 + \left[x^2\right]_{x=0}^1 + \lim_{t \to 0} \frac{\sin(t)}{t}`);
  expect(printLatex(moves[2].expr)).toBe("1 + 1 + 1");
});

test("a value that needs convergence says so", () => {
  const { moves } = evaluate(String.raw`\int_0^\infty e^{-st}\,dt`);
  expect(moves.flatMap(({ conditions }) => conditions).map(printLatex)).toEqual(["s > 0"]);
});

test.each([
  [String.raw`\int_0^1\sqrt a\sqrt a\,dx`, String.raw`a \ge 0`],
  [String.raw`\lim_{x\to0}\frac{\sin(ax)}{\tan(ax)+ax}`, String.raw`a \ne 0`],
  [String.raw`\left.\frac{d}{dx}\ln x\right|_{x=a}`, "a > 0"],
])("the value of %s keeps the domain that it hides", (latex, condition) => {
  const { moves } = evaluate(latex);
  expect(moves.flatMap(({ conditions }) => conditions).map(printLatex)).toContain(condition);
});

test.each([
  String.raw`\int_0^1x^{60}e^x\sin x\,dx`,
  String.raw`\int_0^{1000000}|\sin x|\,dx`,
  `${String.raw`\frac{d}{dx}`.repeat(30)}\\tan(e^x)`,
])("work runs out on %s, which stays as an operator", (latex) => {
  expect(hasOperator(evaluate(latex).expr)).toBe(true);
});
