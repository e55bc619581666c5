import fc from "fast-check";
import { expect, it } from "vitest";
import { call, number, PI, symbol } from "../../src/expr/build.ts";
import { keyOf } from "../../src/expr/key.ts";
import { Rational } from "../../src/expr/rational.ts";
import { nodesOf } from "../../src/expr/traverse.ts";
import { printLatex } from "../../src/latex/print.ts";
import { compile } from "../../src/numeric/evaluate/compile.ts";
import { Excerpt } from "../../src/support/excerpt.ts";
import { chainsOf, parse } from "./read.ts";

const NAMES = ["x", "y", "k", "\\mu_1", "\\bar{z}", "x^*"];
const names = fc.constantFrom(...NAMES).map(symbol);

/** Typed trees have spans, and keep their brackets; computed ones are printed flat. */
function trees(leaf, isTyped) {
  const span = isTyped ? Excerpt.detached("").span : undefined;
  return fc.letrec((tie) => {
    const node = (kind, fields) => fc.record({ kind: fc.constant(kind), span: fc.constant(span), ...fields });
    const part = tie("tree");
    const several = fc.array(part, { minLength: 2, maxLength: 3 });
    const variable = fc.constantFrom("y", "k");
    const range = fc.record({ from: leaf, to: part });
    const arithmetic = [
      node("add", { terms: several }),
      node("multiply", { factors: several }),
      node("negate", { operand: part }),
      node("divide", { numerator: part, denominator: part }),
      node("power", { base: part, exponent: part }),
      fc
        .tuple(fc.constantFrom("sin", "log", "sqrt", "abs", "floor", "factorial", "erf", "Gamma"), part)
        .map(([name, arg]) => call(name, arg)),
      fc
        .tuple(fc.constantFrom("root", "binomial", "max", "Beta"), part, part)
        .map(([name, ...args]) => call(name, ...args)),
    ];
    const binders = [
      node("integral", { body: part, variable, range }),
      node("increment", { body: part, variable, range }),
      node("series", { operator: fc.constantFrom("sum", "product"), body: part, variable, range }),
      node("limit", { body: part, variable, target: leaf, side: fc.constantFrom(undefined, "above", "below") }),
      node("derivative", { body: part, variable, order: fc.integer({ min: 1, max: 3 }) }),
      node("apply", { name: fc.constant("f"), args: fc.tuple(part), orders: fc.constantFrom([0], [2]) }),
    ];
    return {
      tree: fc.oneof({ maxDepth: 4, depthSize: "medium" }, leaf, ...arithmetic, ...(isTyped ? binders : [])),
    };
  }).tree;
}

it("reads back the tree that it printed", () => {
  const leaf = fc.oneof(names, fc.nat(120).map(number), fc.constant(PI));
  const property = fc.property(trees(leaf, true), (tree) => {
    expect(keyOf(parse(printLatex(tree), { functions: new Set(["f"]) })), printLatex(tree)).toBe(keyOf(tree));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it("keeps the value of a computed tree with negative and fractional numbers", () => {
  const fractions = fc.tuple(fc.integer({ min: -9, max: 9 }), fc.integer({ min: 1, max: 4 }));
  const leaf = fc.oneof(
    names,
    fractions.map(([top, bottom]) => number(Rational.of(top, bottom))),
  );
  const estimateOf = (tree) => compile(tree, NAMES).estimate([0.3, 1.7, 2.2, 0.9, 1.1, 0.6]);
  const property = fc.property(trees(leaf, false), (tree) => {
    const [before, after] = [estimateOf(tree), estimateOf(parse(printLatex(tree)))];
    fc.pre(Number.isFinite(before.value + before.error + after.error));
    expect(Math.abs(before.value - after.value), printLatex(tree)).toBeLessThanOrEqual(
      1e-9 * Math.abs(before.value) + before.error + after.error,
    );
  });
  fc.assert(property, { seed: 2, numRuns: 300 });
});

const PIECES =
  String.raw`x 1 2 . , + - / ^ _ ' ! | = < & { } ( ) [ ] \{ \} \\ $ # d e \frac \sqrt \int \sum \prod \lim \to \sin \log \min \left \right \big \bar \text{a} \text \mathrm \over \partial \in \sim \ldots \begin{cases} \end{cases} \begin{align} \end{align} \overset \underbrace \intertext \def \dv \qty \quad \mathbb{R} ²`.split(
    " ",
  );

it("splits any run of tokens without throwing, and keeps every span inside the text", () => {
  const property = fc.property(fc.array(fc.constantFrom(...PIECES), { maxLength: 14, size: "max" }), (pieces) => {
    const latex = pieces.join(" ");
    const sides = chainsOf(latex).flatMap((chain) => chain.sides);
    const spans = sides.flatMap((side) => [
      side.span,
      ...(side.expr ? nodesOf(side.expr).flatMap((node) => node.span ?? []) : []),
    ]);
    expect(spans.filter(({ start, end }) => !(start >= 0 && start <= end && end <= latex.length))).toEqual([]);
  });
  fc.assert(property, { seed: 3, numRuns: 1500 });
});
