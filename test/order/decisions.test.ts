import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { positiveCombination } from "../../src/exact/order/simplex.ts";
import { signPatterns } from "../../src/exact/order/sturm.ts";
import { Rational } from "../../src/expr/rational.ts";
import { Budget } from "../../src/support/budget.ts";
import { GaveUp } from "../../src/support/errors.ts";

const RUNS = { seed: 3, numRuns: 60 };
const small = fc.integer({ min: -4, max: 4 });
const distinct = (patterns) => [...new Set(patterns.map(String))].sort();

describe("sign patterns", () => {
  /** The product of `3x - root`. */
  const withRoots = ([root, ...others]) => {
    const rest = root === undefined ? undefined : withRoots(others);
    return rest ? [...rest, 0].map((value, at) => 3 * (rest[at - 1] ?? 0) - root * value) : [1];
  };

  it.each([
    ["reals", 6],
    ["integers", 1],
  ])("over the %s are just those that occur", (over, fineness) => {
    const points = Array.from({ length: 4 * fineness + 1 }, (_, at) => 3 * (at - 2 * fineness));
    const signAt = (roots, point) => roots.reduce((sign, root) => sign * Math.sign(point - root * fineness), 1) + 0;
    const property = fc.property(
      fc.array(fc.array(small, { maxLength: 3 }), { minLength: 1, maxLength: 3 }),
      (lists) => {
        const polynomials = lists.map((roots) => withRoots(roots).map((value) => Rational.of(value)));
        const seen = points.map((point) => lists.map((roots) => signAt(roots, point)));
        expect(distinct(signPatterns(polynomials, over, new Budget(1e7)))).toEqual(distinct(seen));
      },
    );
    fc.assert(property, RUNS);
  });
});

describe("a positive combination", () => {
  const triple = fc.tuple(small, small, small);
  const vectorOf = (values) => new Map(values.flatMap((value, at) => (value ? [[`${at}`, Rational.of(value)]] : [])));
  const combination = (vectors, target) =>
    positiveCombination(vectors.map(vectorOf), vectorOf(target), new Budget(1e6));
  const TARGET = [1, 0, 2];

  it("is found where one was built in", () => {
    const property = fc.property(fc.array(triple, { minLength: 2, maxLength: 6 }), (vectors) => {
      const last = TARGET.map((value, at) => value - 2 * vectors[0][at] - 3 * vectors[1][at]);
      return combination([...vectors, last], TARGET) !== undefined;
    });
    fc.assert(property, RUNS);
  });

  it("is not found where a plane separates the target from the vectors", () => {
    const property = fc.property(triple, fc.array(triple, { maxLength: 12 }), (normal, vectors) => {
      const height = (vector) => vector.reduce((sum, value, at) => sum + value * normal[at], 0);
      fc.pre(height(TARGET) > 0);
      return (
        combination(
          vectors.filter((vector) => height(vector) <= 0),
          TARGET,
        ) === undefined
      );
    });
    fc.assert(property, RUNS);
  });
});

it("root isolation gives up on numbers too long for its budget", () => {
  const polynomial = [Rational.of(-(10n ** 400n)), ...Array(99).fill(Rational.ZERO), Rational.ONE];
  expect(() => signPatterns([polynomial], "reals", new Budget(1e6))).toThrow(GaveUp);
});
