import { describe, expect, it } from "vitest";
import { drawingOf } from "../../src/figure/draw.ts";
import { FRAME } from "../../src/figure/frame.ts";
import { reportOf } from "../support/verdict.ts";

const PLOT = String.raw`figure plot x \in [-2, 2], y \in [-2, 2] "A caption"`;
const documentOf = (lines) => `$$ x^2 + y^2 = r^2 \\tag{1} $$\n\n<!-- stepcheck\n${lines.join("\n")}\n-->\n`;

async function drawing(...lines) {
  const { outline, errors } = await reportOf(documentOf(lines), { outline: true });
  expect(errors).toBeUndefined();
  return drawingOf(structuredClone(outline.items.find(({ kind }) => kind === "figure").figure));
}

/** The points of the last path, in the units of PLOT. */
function pointsOf(picture) {
  const data = [...picture.matchAll(/ d="([^"]*)"/g)].at(-1)[1];
  return Array.from(data.matchAll(/([\d.]+),([\d.]+)/g), ([, x, y]) => [
    ((x - FRAME.left) / FRAME.width) * 4 - 2,
    2 - ((y - FRAME.top) / FRAME.height) * 4,
  ]);
}

describe("a figure", () => {
  it("measures a defined set at each setting of a slider, whatever the text set its symbol to", async () => {
    const { values } = await drawing(
      "let r = 7",
      String.raw`let D = \{ (u, v) : u^2 + v^2 < r^2 \}`,
      PLOT,
      String.raw`figure slider r = 1, 0 \le r \le 2`,
      'figure area D "disc"',
      'figure area 0 < y < x < r "triangle"',
      "figure value 2r",
    );
    expect(values([1])).toEqual(["3.142", "0.5", "2"]);
    expect(values([0.5])).toEqual(["0.7854", "0.125", "1"]);
  });

  it("draws a cited equation, with its substitution and its condition", async () => {
    const { picture } = await drawing(PLOT, "figure curve (1) with r = 1.5 if y > 0");
    const points = pointsOf(picture([]));
    expect(points.length).toBeGreaterThan(10);
    for (const [x, y] of points) {
      expect(Math.hypot(x, y)).toBeCloseTo(1.5, 2);
      expect(y).toBeGreaterThanOrEqual(0);
    }
  });

  it("draws the derivative of a defined function", async () => {
    const { picture } = await drawing("let f(t) = c t^2", PLOT, "figure fix c = 1/4", "figure curve y = f'(x)");
    expect(pointsOf(picture([]))).toEqual([
      [-2, -1],
      [2, 1],
    ]);
  });

  it("says so where a shape takes too much work", async () => {
    const { picture } = await drawing(PLOT, String.raw`figure region \sum_{k=1}^{100000} \frac{x}{k + y^2} > 0`);
    expect(picture([])).toContain("too much work");
  });

  it.each([
    [["figure curve y = x"], 4, /no "figure plot"/],
    [[String.raw`figure plot x \in [0, 1]`], 4, /two different axes/],
    [[String.raw`figure plot x \in [1, 0], y \in [0, 1]`], 4, /range of x/],
    [[PLOT, "figure sketch y = x"], 5, /no "sketch"/],
    [[PLOT, "figure curve y < x"], 5, /one equation/],
    [[PLOT, "figure curve (9)"], 5, /no formula is labelled \(9\)/],
    [[PLOT, 'figure curve y = x "line" pink'], 5, /"pink"/],
    [[PLOT, 'figure curve y = x "line'], 5, /quotation mark/],
    [[PLOT, "figure curve y = a x"], 5, /a has no value/],
    [[PLOT, "figure point (x, 1)"], 5, /may not depend on x/],
    [[PLOT, String.raw`figure slider a = 3, 0 \le a \le 1`], 5, /must start inside/],
  ])("rejects %j on its line, in every format", async (lines, line, message) => {
    const { errors } = await reportOf(documentOf(lines));
    expect(errors).toMatchObject([{ line, message: expect.stringMatching(message) }]);
  });
});
