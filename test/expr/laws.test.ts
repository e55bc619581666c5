import fc from "fast-check";
import { expect, test } from "vitest";
import { add, call, multiply, number, symbol } from "../../src/expr/build.ts";
import { differentiate } from "../../src/expr/differentiate.ts";
import { FUNCTIONS } from "../../src/expr/functions/table.ts";
import { Rational } from "../../src/expr/rational.ts";
import { freeSymbols, substituteOne } from "../../src/expr/variables.ts";
import { compile } from "../../src/numeric/evaluate/compile.ts";
import { attempt } from "../../src/support/errors.ts";

const [x, t] = [symbol("x"), symbol("t")];
const at = (expr, value) => compile(expr, ["x"]).at([value]);
const POINTS = [-2.3, -0.6, 0.4, 1.7];

const calls = [...FUNCTIONS.values()]
  .filter(({ value }) => value)
  .map((entry) => [entry.name, call(entry.name, x, ...(entry.arity === 1 ? [] : [number(3)])), entry]);

test.each(calls)("the table's entry for %s agrees with itself", (_, expr, { reduced, domain }) => {
  const defined = POINTS.filter((point) => Number.isFinite(at(expr, point)));
  const slope = attempt(() => differentiate(expr, "x"));
  expect(defined.length).toBeGreaterThan(0);
  for (const point of defined) {
    const quotient = (at(expr, point + 1e-6) - at(expr, point - 1e-6)) / 2e-6;
    if (slope) expect(at(slope, point)).toBeCloseTo(quotient, 5);
    if (reduced) expect(at(reduced(...expr.args), point)).toBeCloseTo(at(expr, point), 10);
    for (const condition of domain?.(...expr.args) ?? []) expect(at(condition, point)).toBe(1);
  }
});

test("a derivative has no value at a kink or a jump", () => {
  for (const expr of [call("abs", x), call("floor", x), call("sign", x), call("max", x, number(0))]) {
    expect(at(differentiate(expr, "x"), 0)).toBeNaN();
  }
});

test("substitution renames a bound variable rather than capture it", () => {
  const integral = { kind: "integral", variable: "t", body: add(x, t), range: { from: number(0), to: number(1) } };
  const result = substituteOne(integral, "x", multiply(number(2), t));
  expect([...freeSymbols(result)]).toEqual(["t"]);
  expect(compile(result, ["t"]).at([5])).toBeCloseTo(10.5, 12);
});

test("fractions form a field and hold doubles exactly", () => {
  const fraction = fc.tuple(fc.bigInt(), fc.bigInt({ min: 1n })).map(([top, bottom]) => Rational.of(top, bottom));
  const property = fc.property(
    fraction,
    fraction,
    fraction,
    fc.double({ min: -1e200, max: 1e200, noNaN: true }),
    (a, b, c, double) => {
      expect(a.times(b.plus(c)).equals(a.times(b).plus(a.times(c)))).toBe(true);
      expect(a.minus(Rational.of(a.floor())).floor()).toBe(0n);
      expect(Rational.fromDouble(double).toNumber() + 0).toBe(double + 0);
    },
  );
  fc.assert(property, { seed: 1 });
});
