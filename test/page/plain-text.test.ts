import fc from "fast-check";
import { evaluate } from "mathjs/number";
import { expect, it } from "vitest";
import { NO_MACROS } from "../../src/latex/macros.ts";
import { PLAIN_NOTATION } from "../../src/latex/notation.ts";
import { parseExpression } from "../../src/latex/parse.ts";
import { latexOfPlainText } from "../../src/latex/plain-text.ts";
import { tokenize } from "../../src/latex/tokenize.ts";
import { compile } from "../../src/numeric/evaluate/compile.ts";
import { InputError } from "../../src/support/errors.ts";
import { Excerpt } from "../../src/support/excerpt.ts";
import { verdictOf } from "../support/verdict.ts";

const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom("x", "y", "2", "10", "0.5", "pi", "2x", "1e-1"),
    fc.tuple(tie("formula"), fc.constantFrom("+", "-", "*", "/"), tie("formula")).map((parts) => parts.join(" ")),
    fc.tuple(fc.constantFrom("", "-", "sin", "cos", "abs", "atan"), tie("formula")).map(([f, x]) => `${f}(${x})`),
    tie("formula").map((base) => `${base}^2`),
  ),
}));

it("gives every formula the value that mathjs gives it", () => {
  const law = fc.property(formula, (text) => {
    const expected = evaluate(text, { x: 0.7, y: -1.3 });
    fc.pre(Math.abs(expected) < 1e6);
    const expr = parseExpression(tokenize(Excerpt.detached(latexOfPlainText(text)), NO_MACROS), PLAIN_NOTATION);
    const value = compile(expr, ["x", "y"]).at([0.7, -1.3]);
    // mathjs divides by zero and goes on.
    fc.pre(!Number.isNaN(value) || !text.includes("/"));
    expect(value).toBeCloseTo(expected, 6);
  });
  fc.assert(law, { seed: 3, numRuns: 300 });
});

it.each([
  ["x(x+1)^2 == x^3 + 2x^2 + x", "proved"],
  ["x**10 = x^5 * x^5", "proved"],
  ["100000000000000000001 == 100000000000000000000", "refuted"],
  ["sqrt(2) == 1.41420", "refuted"],
  ["sqrt(2) == 1.4142", "proved"],
  ["log(8, 2) == 3", "proved"],
  ["diff(sin(theta)^2, theta) == 2 sin(theta) cos(theta)", "proved"],
  ["integrate(x1^2, x1, 0, 3) == sum(k, k, 2, 4)", "proved"],
  ["limit(1/x, x, Infinity) == 0", "proved"],
])("reads %s", async (text, verdict) => {
  expect(await verdictOf(latexOfPlainText(text))).toBe(verdict);
});

it("reads a list of assumptions", async () => {
  const assume = [latexOfPlainText("n in N, 0 < x < 1")];
  expect(await verdictOf(latexOfPlainText("x + n > 0"), { assume })).toBe("proved");
});

it.each(["x +", '"a" == 1', "x.y == 1", "import(x) == 1", "5% == 1", "x] + [y", `${"(".repeat(4000)}x`])(
  "rejects bad input %#",
  (text) => {
    expect(() => latexOfPlainText(text)).toThrow(InputError);
  },
);
