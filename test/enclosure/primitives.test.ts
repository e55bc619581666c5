import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DOUBLES } from "../../src/enclosure/doubles.ts";
import * as dyadic from "../../src/enclosure/dyadic.ts";
import { longFloats } from "../../src/enclosure/long-floats.ts";
import { callMpfr } from "../../src/enclosure/mpfr.ts";
import { Rational } from "../../src/expr/rational.ts";
import { withLibraries } from "../../src/support/on-demand.ts";

const runs = Number(process.env.PROPERTY_RUNS ?? 300);
const MPFR_NAMES = { arctan: "atan", logGamma: "lngamma" };
const POSITIVE_ONLY = ["sqrt", "log", "logGamma", "digamma"];
const LANDMARKS = [1, 2, Math.PI, Math.PI / 2, 1.4616321449683622, 0.84375, 1.25, 26.5, 709.7, 745];

const doubles = fc.oneof(
  fc.integer({ min: 1, max: 2 ** 30 }).map((n) => n / 2 ** 25),
  fc.tuple(fc.integer({ min: 1, max: 2 ** 30 }), fc.integer({ min: -330, max: 30 })).map(([m, e]) => m * 1.1 * 2 ** e),
  fc
    .tuple(fc.constantFrom(...LANDMARKS), fc.integer({ min: -999, max: 999 }), fc.integer({ min: 11, max: 54 }))
    .map(([near, steps, place]) => near * (1 + steps * 2 ** -place)),
);

function expectEnclosed(floats, name, argument) {
  const exact = dyadic.toDyadic(argument);
  for (const direction of [-1, 1]) {
    const bound = floats.apply(name, argument, direction);
    if (bound === direction * Infinity) continue;
    const reference = callMpfr(MPFR_NAMES[name] ?? name, exact, floats.bits + 80, direction);
    expect(dyadic.compare(dyadic.toDyadic(bound), reference) * direction).toBeGreaterThanOrEqual(0);
  }
}

describe("against MPFR", () => {
  const elementary = ["sqrt", "exp", "log", "sin", "cos", "arctan"];
  const signed = (name, x, isNegative) => {
    const size = name === "exp" || name === "erfc" ? x % 2000 : x;
    return isNegative && !POSITIVE_ONLY.includes(name) ? -size : size;
  };

  it.each([...elementary, "erf", "erfc", "logGamma", "digamma"])("doubles enclose %s", async (name) => {
    await withLibraries(() => expectEnclosed(DOUBLES, name, 1));
    fc.assert(
      fc.property(doubles, fc.boolean(), (x, isNegative) => expectEnclosed(DOUBLES, name, signed(name, x, isNegative))),
      { seed: 1, numRuns: runs },
    );
  });

  it.each(elementary)("long floats enclose %s tightly", (name) => {
    fc.assert(
      fc.property(doubles, fc.boolean(), fc.constantFrom(64, 192, 768), (x, isNegative, bits) => {
        const floats = longFloats(bits);
        const argument = floats.multiply(dyadic.toDyadic(signed(name, x, isNegative)), floats.quotient(3n, 3n, 1), 1);
        expectEnclosed(floats, name, argument);
        const [lower, upper] = [-1, 1].map((direction) => floats.apply(name, argument, direction));
        const width = dyadic.magnitudeOf(floats.add(upper, floats.negate(lower), 1));
        const scale = name === "sin" || name === "cos" ? 0 : dyadic.magnitudeOf(upper);
        expect(width).toBeLessThanOrEqual(scale - bits + 6);
      }),
      { seed: 2, numRuns: runs },
    );
  });
});

describe.each([
  ["doubles", DOUBLES],
  ["long floats", longFloats(40)],
])("%s", (_, floats) => {
  it.each([
    ["add", "plus"],
    ["multiply", "times"],
    ["divide", "over"],
  ])("%s rounds to the stated side", (operation, exactOperation) => {
    const operands = fc.oneof(doubles, fc.double({ noNaN: true, noDefaultInfinity: true })).filter((x) => x !== 0);
    fc.assert(
      fc.property(operands, operands, fc.constantFrom(-1, 1), (a, b, direction) => {
        const bound = floats[operation](floats.convert(a, 1), floats.convert(b, 1), direction);
        if (bound === direction * Infinity) return;
        const exact = Rational.fromDouble(a)[exactOperation](Rational.fromDouble(b));
        expect(dyadic.toRational(bound).compare(exact) * direction).toBeGreaterThanOrEqual(0);
      }),
      { seed: 3, numRuns: runs },
    );
  });
});
