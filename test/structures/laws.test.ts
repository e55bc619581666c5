import fc from "fast-check";
import { det, inv } from "mathjs";
import { expect, test } from "vitest";
import { literalValue, multiply, number, power, symbol } from "../../src/expr/build.ts";
import { Rational } from "../../src/expr/rational.ts";
import { compile } from "../../src/numeric/evaluate/compile.ts";
import { EntryArithmetic, entrySymbol } from "../../src/structures/arrays/entries.ts";
import { lawOf } from "../../src/structures/random/distributions.ts";
import { Budget } from "../../src/support/budget.ts";

const evaluate = (expr) => compile(expr, []).at([]);

test("determinants and inverses agree with mathjs", () => {
  const square = (size) =>
    fc.array(fc.array(fc.integer({ min: -9, max: 9 }), { minLength: size, maxLength: size }), {
      minLength: size,
      maxLength: size,
    });
  const property = fc.property(fc.integer({ min: 2, max: 4 }).chain(square), (rows) => {
    const arithmetic = new EntryArithmetic(entrySymbol, new Budget(1e5));
    const matrix = rows.map((row) => row.map((entry) => number(entry)));
    const determinant = literalValue(arithmetic.determinant(matrix)).toNumber();
    expect(determinant).toBeCloseTo(det(rows), 6);
    if (determinant === 0) return;
    const expected = inv(rows).flat();
    for (const [index, entry] of arithmetic.inverse(matrix).flat().entries())
      expect(evaluate(entry)).toBeCloseTo(expected[index], 6);
  });
  fc.assert(property, { numRuns: 60, seed: 1 });
});

test.each([
  ["normal", "0.5", "2"],
  ["gamma", "2.5", "3"],
  ["exponential", "2"],
  ["chiSquared", "3"],
  ["uniform", "-1", "2"],
  ["beta", "1.5", "2"],
  ["binomial", "5", "0.3"],
  ["bernoulli", "0.3"],
  ["poisson", "1.5"],
])("the moments of the %s law are those of its density", (name, ...parameters) => {
  const law = lawOf({ name, parameters: parameters.map((text) => number(Rational.fromDecimal(text))) });
  for (const order of [1, 2, 3, 4]) {
    const body = multiply(power(symbol("x"), number(order)), law.density(symbol("x")));
    const range = law.discrete && law.support.to.kind === "constant" ? { ...law.support, to: number(60) } : law.support;
    const total = { kind: law.discrete ? "series" : "integral", operator: "sum", variable: "x", body, range };
    expect(evaluate(law.moment(order))).toBeCloseTo(evaluate(total), 8);
  }
});
