import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ticksBetween } from "../../src/figure/scale.ts";
import { traceCurve, traceGraph, traceRegion } from "../../src/figure/trace.ts";

const everywhere = () => true;
const between = (min, max) => fc.double({ min, max, noNaN: true });
const signedArea = (ring) =>
  ring.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = ring[(index + 1) % ring.length];
    return sum + (x * nextY - nextX * y) / 2;
  }, 0);

describe("tracing", () => {
  it("outlines a ring with its hole, to a thousandth of the frame", () => {
    const law = fc.property(between(0.4, 0.6), between(0.25, 0.38), between(0.05, 0.2), (centre, outer, inner) => {
      const rings = traceRegion((x, y) => {
        const radius = Math.hypot(x - centre, y - 0.5);
        return inner < radius && radius < outer;
      });
      expect(rings).toHaveLength(2);
      const area = Math.abs(signedArea(rings[0]) + signedArea(rings[1]));
      expect(area).toBeCloseTo(Math.PI * (outer ** 2 - inner ** 2), 3);
    });
    fc.assert(law, { seed: 1, numRuns: 20 });
  });

  it("fills the frame to its corners", () => {
    expect(Math.abs(signedArea(traceRegion(everywhere)[0]))).toBeCloseTo(1, 5);
  });

  it("puts every point of a curve on it, and none on a pole, a jump or a domain's edge", () => {
    const heights = [(x) => 0.503 + 0.01 / (x + 0.2), (x) => Math.sqrt(x - 0.3) + 0.2, (x) => (x < 0.5 ? 0.2 : 0.8)];
    for (const height of heights) {
      const points = traceCurve((x, y) => (height(x) - y) / (y - 0.403), everywhere).flat();
      expect(points.length).toBeGreaterThan(50);
      for (const [x, y] of points) expect(Math.abs(height(x) - y)).toBeLessThan(0.005);
    }
  });

  it("breaks a graph at its pole", () => {
    const branches = traceGraph((x) => 0.5 + 0.01 / (x - 0.4), everywhere);
    expect(branches.map((branch) => branch.every(([x]) => x < 0.4))).toEqual([true, false]);
  });
});

it("ticks an axis at round numbers", () => {
  expect(ticksBetween(-5, 5)).toEqual([-4, -2, 0, 2, 4]);
  expect(ticksBetween(0, 1)).toHaveLength(6);
});
