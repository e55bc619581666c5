import { describe, expect, it } from "vitest";
import { proposeSolutions, prove } from "../../src/exact/prove.ts";
import { allOf, relation, symbol } from "../../src/expr/build.ts";
import { dependsOn, substitute } from "../../src/expr/variables.ts";
import { printLatex } from "../../src/latex/print.ts";
import { contextOf } from "../order/problems.ts";

const quartic = (a) =>
  String.raw`\frac{${a}}{\sqrt{y}} = 1 + \left( \frac{3${a}}{2q} - 1 \right) \left( \frac{q^2}{x^2} - 1 \right)`;
const hyperbola = String.raw`\frac{q}{y} = 1 + \frac{1}{2b - q} \left( \frac{a b}{x} - q \right)`;

describe("a single proposed solution is proved unique, and proved to be one", () => {
  it.each([
    ["y", `a, q > 0, b > q, 0 < x < a, 0 < y < q, ${hyperbola}`],
    ["x y", `a, q > 0, b > q, 0 < x < a, y = q x / a, ${hyperbola}`],
    ["y", `0 < q < a, 0 < x < q, ${quartic("a")}`],
    ["x y", `0 < q < a, 0 < x < q, y = x^2, ${quartic("a")}`],
    ["x y", `0 < q < a < b, 0 < x < q, ${quartic("a")}, ${quartic("b")}`],
    ["x", "s > 0, m < n, 0 < p < 1, p e^{-(x - m)^2/(2 s^2)} = (1 - p) e^{-(x - n)^2/(2 s^2)}"],
    ["x y", "x^2 + y^2 = 25, (x - 6)^2 + y^2 = 25, y > 0"],
    ["x", String.raw`\sqrt{3x + 4} = 2 + \sqrt{x + 2}`],
    ["x", "|x - 3| = 2x"],
    ["x", "e^{2x} - e^x - 1 = 0"],
    ["x", "x + e^x = 1"],
    ["x", String.raw`\sin x = 1/2, 0 < x < 1`],
    ["x", String.raw`\tan x = t, -\pi/2 < x < \pi/2`],
    ["c", String.raw`a = 2, \int_0^a c x \, dx = 1`],
  ])("for %s in %s", (names, latex) => {
    const context = contextOf(latex);
    const unknowns = names.split(" ");
    const solutions = proposeSolutions(context, unknowns);
    expect(solutions).toHaveLength(1);
    const values = new Map(unknowns.map((name, at) => [name, solutions[0][at]]));
    const uniqueness = allOf([...values].map(([name, value]) => relation(symbol(name), "=", value)));
    expect(prove({ ...context, goal: uniqueness }, "quick")).toBeDefined();

    const hasUnknown = (condition) => unknowns.some((name) => dependsOn(condition, name));
    const premises = context.premises.filter((premise) => !hasUnknown(premise));
    for (const condition of [...context.premises, ...context.assumptions].filter(hasUnknown)) {
      const goal = substitute(condition, values);
      expect(prove({ ...context, premises, goal }, "quick"), printLatex(goal)).toBeDefined();
    }
  });
});

it.each([
  ["x^2 - 5x + 6 = 0", ["2", "3"]],
  ["x^3 = x, x \\ge 0", ["0", "1"]],
  ["\\sqrt{x + 2} = x", ["2"]],
  ["x^2 + 1 = 0", []],
  ["\\frac{x}{x - 2} = \\frac{2}{x - 2}", []],
  ["x + 1 = 1 + x", []],
])("proposes for %s just %j", (latex, expected) => {
  const found = proposeSolutions(contextOf(latex), ["x"]);
  expect(found.map(([value]) => printLatex(value)).sort()).toEqual(expected);
});
