import fc from "fast-check";
import { expect, test } from "vitest";
import { gcd, Rational } from "../../src/expr/rational.ts";

const plainGcd = (a, b) => (b === 0n ? (a < 0n ? -a : a) : plainGcd(b, a % b));

function lowest(top, bottom) {
  const common = plainGcd(top, bottom) * (bottom < 0n ? -1n : 1n);
  return [top / common, bottom / common];
}

/** Sizes at which the arithmetic changes its method, and small multiples of them, so that factors cancel. */
const nearBorder = fc
  .tuple(
    fc.constantFrom(0n, 181n, 1n << 9n, 1n << 15n, 46341n, 1n << 30n, 1n << 31n, 1n << 32n, 1n << 53n),
    fc.bigInt(-2n, 2n),
    fc.constantFrom(1n, -1n, 1n, -1n, 2n, -3n),
  )
  .map(([border, offset, factor]) => (border + offset) * factor);
const fraction = fc.tuple(
  nearBorder,
  nearBorder.filter((value) => value !== 0n),
);

function expectValue(actual, numerator, denominator) {
  const [top, bottom] = lowest(numerator, denominator);
  expect([actual.numerator, actual.denominator]).toEqual([top, bottom]);
  expect([actual.sign, actual.isInteger]).toEqual([Math.sign(Number(top)), bottom === 1n]);
  expect(`${actual}`).toBe(bottom === 1n ? `${top}` : `${top}/${bottom}`);
  expect(actual.equals(Rational.of(top, bottom))).toBe(true);
}

test("fractions agree with plain BigInt arithmetic around the borders of machine integers", () => {
  const property = fc.property(fraction, fraction, ([a, b], [c, d]) => {
    const [first, second] = [Rational.of(a, b), Rational.of(c, d)];
    const order = Math.sign(Number((a * d - c * b) * b * d));
    expect(gcd(a, c)).toBe(plainGcd(a, c));
    expectValue(Rational.of(Number(a), Number(b)), BigInt(Number(a)), BigInt(Number(b)));
    expectValue(first.plus(second), a * d + c * b, b * d);
    expectValue(first.minus(second), a * d - c * b, b * d);
    expectValue(first.times(second), a * c, b * d);
    expectValue(first.pow(2), a * a, b * b);
    if (c !== 0n) expectValue(first.over(second), a * d, b * c);
    expect([first.compare(second), first.equals(second)]).toEqual([order, order === 0]);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});
