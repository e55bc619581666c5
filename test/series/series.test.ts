import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { evaluateOperators } from "../../src/exact/calculus/operators.ts";
import { showSeriesEqual } from "../../src/exact/series/equalities.ts";
import { domainOf } from "../../src/expr/domain.ts";
import { someNode } from "../../src/expr/traverse.ts";
import { printLatex } from "../../src/latex/print.ts";
import { withLibraries } from "../../src/support/on-demand.ts";
import { describeIdentities } from "../algebra/identity-files.ts";
import { algebraUnder, expression } from "../algebra/support.ts";
import { anyFiniteSeries, anyInfiniteSum, faultInFiniteSeries, faultInInfiniteSum } from "./soundness.ts";

const conditionsOf = (moves) => moves.flatMap((move) => move.conditions ?? []);

describeIdentities(new URL("identities.txt", import.meta.url), ({ claim, algebra }) => {
  const { expr, moves } = evaluateOperators(claim, algebra);
  const known = algebra.assuming(conditionsOf(moves));
  const evaluate = (part, facts) => evaluateOperators(part, facts).expr;
  return known.showEqual(expr.left, expr.right) ?? showSeriesEqual(expr.left, expr.right, known, evaluate);
});

describe("convergence", () => {
  it.each([
    String.raw`\sum_{k=1}^\infty \frac1k`,
    String.raw`\sum_{k=0}^\infty (-1)^k`,
    String.raw`\sum_{k=0}^\infty e^k`,
    String.raw`\sum_{k=1}^\infty \frac{(-e)^k}{k}`,
    String.raw`\sum_{k=1}^\infty \frac{k}{k+1}`,
    String.raw`\sum_{k=1}^\infty \ln(1+1/k)`,
    String.raw`\sum_{k=1}^\infty \sin k`,
    String.raw`\sum_{k=1}^\infty k \cdot k!`,
    String.raw`\prod_{k=1}^\infty (1+1/k)`,
  ])("gives %s no value", (latex) => {
    const { expr } = evaluateOperators(expression(latex), algebraUnder());
    expect(someNode(expr, ({ kind }) => kind === "series")).toBe(true);
  });

  it("gives no value that is undefined where the series has one", () => {
    const series = expression(String.raw`\sum_{k=1}^\infty \left(\frac{a^2}{(ak+1)^2} + \frac1{k^2}\right)`);
    expect(domainOf([evaluateOperators(series, algebraUnder()).expr])).toEqual([]);
  });

  it("names what a geometric series needs", () => {
    const { moves } = evaluateOperators(expression(String.raw`\sum_{k=0}^\infty r^k`), algebraUnder());
    expect(conditionsOf(moves).map((condition) => printLatex(condition))).toEqual([String.raw`\left|r\right| < 1`]);
  });
});

describe("closed forms agree with their terms", () => {
  it.each([
    ["finite sums and products, empty ones too", anyFiniteSeries, faultInFiniteSeries],
    ["infinite sums", anyInfiniteSum, faultInInfiniteSum],
  ])(
    "%s",
    (_, generator, findFault) =>
      fc.assert(
        fc.asyncProperty(generator, async (args) => {
          expect(await withLibraries(() => findFault(...args))).toBeUndefined();
        }),
        { seed: 1, numRuns: 60 },
      ),
    60_000,
  );
});
