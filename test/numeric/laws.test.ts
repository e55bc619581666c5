import fc from "fast-check";
import { expect, it } from "vitest";
import { add, call, divide, multiply, number, ONE, power, relation, square, subtract } from "../../src/expr/build.ts";
import { Rational } from "../../src/expr/rational.ts";
import { simplestBetween } from "../../src/numeric/sampling/fractions.ts";
import { expressions, fractions, SCALAR_FUNCTIONS } from "../enclosure/expressions.ts";
import { evidenceOf } from "./problems.ts";

const runs = Number(process.env.PROPERTY_RUNS ?? 20);
const parts = expressions(SCALAR_FUNCTIONS, 2);
const huge = power(number(10), number(25));

/** Each is `a` again, wherever it is defined, by way of overflow, underflow or cancellation. */
const DISGUISES = [
  (a, b) => subtract(add(a, multiply(huge, b)), multiply(b, huge)),
  (a, b) => divide(multiply(a, call("exp", b)), call("exp", b)),
  (a, b) => multiply(a, add(square(call("sin", b)), square(call("cos", b)))),
  (a, b) => subtract(call("log", call("exp", add(a, b))), b),
  (a, b) => subtract(add(call("max", a, b), call("min", a, b)), b),
];
const identities = fc.tuple(parts, parts, fc.constantFrom(...DISGUISES)).map(([a, b, disguise]) => [disguise(a, b), a]);

function evidenceFor(left, right) {
  return evidenceOf({ goal: relation(left, "=", right), assumptions: [], premises: [], types: new Map() });
}

it("never refutes an identity made by construction", async () => {
  const property = fc.asyncProperty(identities, async ([left, right]) => {
    expect((await evidenceFor(left, right)).kind).not.toBe("counterexample");
  });
  await fc.assert(property, { seed: 1, numRuns: runs });
});

it("never agrees to one made false, by however little", async () => {
  const property = fc.asyncProperty(identities, fc.integer({ min: 0, max: 1200 }), async ([left, right], decades) => {
    const gap = divide(ONE, power(number(10), number(decades)));
    expect(["counterexample", "inconclusive"]).toContain((await evidenceFor(add(left, gap), right)).kind);
  });
  await fc.assert(property, { seed: 2, numRuns: runs });
});

it("finds the fraction with the least denominator in a range", () => {
  const property = fc.property(fractions, fc.integer({ min: 1, max: 300 }), (low, narrowness) => {
    const high = low.plus(Rational.of(2, narrowness));
    const start = low.plus(Rational.of(1, narrowness));
    const simplest = simplestBetween(start, high);
    expect(start.compare(simplest)).toBeLessThanOrEqual(0);
    expect(simplest.compare(high)).toBeLessThanOrEqual(0);
    for (let denominator = 1n; denominator < simplest.denominator; denominator++) {
      expect(Rational.of(high.times(Rational.of(denominator)).floor(), denominator).compare(start)).toBe(-1);
    }
  });
  fc.assert(property, { seed: 3 });
});
