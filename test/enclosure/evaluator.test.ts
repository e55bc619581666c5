import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { approximately } from "../../src/enclosure/arithmetic.ts";
import { enclose } from "../../src/enclosure/enclose.ts";
import { Evaluator } from "../../src/enclosure/evaluator.ts";
import { arithmeticOf } from "../../src/enclosure/precision.ts";
import { signOfConstant } from "../../src/enclosure/sign.ts";
import { outcomeOf, UNDEFINED } from "../../src/enclosure/signals.ts";
import { call, number } from "../../src/expr/build.ts";
import { Rational } from "../../src/expr/rational.ts";
import { Budget } from "../../src/support/budget.ts";
import { GaveUp } from "../../src/support/errors.ts";
import { withLibraries } from "../../src/support/on-demand.ts";
import { problemOf } from "../numeric/problems.ts";
import { arityOf, expressions, fractions, SCALAR_FUNCTIONS } from "./expressions.ts";

const tex = String.raw;
const runs = Number(process.env.PROPERTY_RUNS ?? 500);
const long = arithmeticOf(384);
const read = (latex) => problemOf(`|- ${latex} = 0`).goal.left;

function evaluated(expr, bits, point = {}) {
  const evaluator = new Evaluator(arithmeticOf(bits), new Budget(1e6));
  return withLibraries(() => outcomeOf(() => evaluator.value(expr, new Map(Object.entries(point)))));
}

function expectMeets(sharp, { lower, upper }) {
  if (lower > -Infinity) expect(long.sign(long.subtract(sharp, long.adopt(lower)))).not.toBe(-1);
  if (upper < Infinity) expect(long.sign(long.subtract(sharp, long.adopt(upper)))).not.toBe(1);
}

it.each(SCALAR_FUNCTIONS)("$name agrees with the table's double", async (definition) => {
  // A double must hold the arguments exactly, or it would miss the poles.
  const eighths = fractions.filter(({ denominator }) => 8n % denominator === 0n);
  const property = fc.asyncProperty(eighths, eighths, async (...both) => {
    const args = both.slice(0, arityOf(definition));
    const expected = definition.value(...args.map((arg) => arg.toNumber()));
    const value = await evaluated(call(definition.name, ...args.map(number)), 192);
    if (value === UNDEFINED) expect(Number.isFinite(expected)).toBe(false);
    else if (!(value instanceof GaveUp)) {
      expect(Math.abs(approximately(value) - expected)).toBeLessThanOrEqual(1e-10 * (Math.abs(expected) + 1e-3));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: runs / 20 });
});

it("gives overlapping values, and the same domain, at every precision", async () => {
  const property = fc.asyncProperty(expressions(), fractions, fractions, async (expr, x, y) => {
    const [short, sharp] = [await evaluated(expr, 53, { x, y }), await evaluated(expr, 384, { x, y })];
    if (short === UNDEFINED) expect(sharp).toBeInstanceOf(GaveUp);
    if (sharp === UNDEFINED) expect(short).toBeInstanceOf(GaveUp);
    if (!(short instanceof GaveUp || sharp instanceof GaveUp)) expectMeets(sharp, arithmeticOf(53).interval(short));
  });
  await fc.assert(property, { seed: 2, numRuns: runs });
});

it("encloses over a box the value at each of its points", async () => {
  const reaches = fc.constantFrom(0.01, 0.5, 3, Infinity);
  const property = fc.asyncProperty(
    expressions(),
    fractions,
    fractions,
    reaches,
    reaches,
    async (expr, x, y, below, above) => {
      const around = { lower: x.toNumber() - below, upper: x.toNumber() + above };
      const range = enclose(expr, new Map(Object.entries({ x: around, y })));
      const value = await evaluated(expr, 384, { x, y });
      if (value === UNDEFINED) expect(range.defined).not.toBe("everywhere");
      if (value instanceof GaveUp) return;
      expect(range.defined).not.toBe("nowhere");
      expectMeets(value, range);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 2 * runs });
});

it.each([
  [tex`\sqrt{x}`, "unknown", false],
  [tex`\ln(x - 2)`, "nowhere", false],
  [tex`\lfloor x \rfloor`, "everywhere", false],
  [tex`|x| \cos x`, "everywhere", true],
])("tells where %s is defined and continuous on [-1, 1]", (latex, defined, isContinuous) => {
  expect(enclose(read(latex), new Map([["x", { lower: -1, upper: 1 }]]))).toMatchObject({ defined, isContinuous });
});

it.each([
  [tex`(-8)^{2/3} + \sqrt[3]{-27} + 0^0`, Rational.of(2)],
  [tex`\sum_{k=1}^{4} \frac{\binom{4}{k}}{k!} + \prod_{k=2}^{1} k`, Rational.of(209, 24)],
])("keeps %s exact", async (latex, exact) => {
  expect(await evaluated(read(latex), 53)).toEqual(exact);
});

describe("the sign of a constant", () => {
  it.each([
    [tex`e^{\pi\sqrt{163}} - 640320^3 - 744`, -1],
    ["e^{-10^9}", 1],
    [tex`\frac{1}{3} - \sqrt{\frac19}`, 0],
    [tex`\sqrt2^2 - 2`, undefined],
    [tex`\ln(-1)`, undefined],
    ["9^{9^{9^9}}", 1],
    ["(10^{12})! - 2^{10^{13}}", 1],
    [tex`\sum_{k=1}^{10^{18}} k`, undefined],
  ])("%s", async (latex, sign) => {
    expect(await withLibraries(() => signOfConstant(read(latex)))).toBe(sign);
  });
});
