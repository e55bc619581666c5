import { describe, expect, it } from "vitest";
import { Rational } from "../../src/expr/rational.ts";
import { examine } from "../../src/numeric/examine.ts";
import { evidenceOf, linesOf, problemOf } from "./problems.ts";

const tex = String.raw;
const evidenceFor = (line, effort) => evidenceOf(problemOf(line), effort);

// This comes first, while MPFR has not been started: outside `withLibraries`, asking for it would throw.
describe("without MPFR", () => {
  it.each([
    [tex`|- \Phi(x) + \Phi(-x) = 1`, "glance", "agreement"],
    [tex`x > 0 |- \Gamma(x + 1) = x \Gamma(x)`, "review", "agreement"],
    [tex`|- \operatorname{erf}(x) = 2\Phi(x) - 1`, "glance", "counterexample"],
    [tex`|- e^{\pi\sqrt{163}} = 640320^3 + 744`, "search", "counterexample"],
  ])("%s by %s", (line, effort, kind) => {
    expect(examine(problemOf(line), effort).kind).toBe(kind);
  });
});

describe.each([
  ["refuted.txt", ["counterexample"]],
  ["agreed.txt", ["agreement", "enclosure"]],
  ["inconclusive.txt", ["inconclusive"]],
])("%s", (name, kinds) => {
  it.each(linesOf(name))("%s", async (line) => {
    expect(kinds).toContain((await evidenceFor(line)).kind);
  });
});

describe("a counterexample", () => {
  it.each([
    ["|- (x - 1)^2 = x^2 + 2x + 1", { point: { x: "1" }, left: "0", right: "4", difference: "-4" }],
    ["a b = a c |- b = c", { point: { a: "0" } }],
    ["x^2 = 2 |- x > 0", { point: { x: "-1.41421356237" } }],
    ["|- 1 - e^{-1000} = 1", { left: "1 - 5.08e-435", right: "1" }],
    [tex`|- \sin(x)^2 + \cos(x)^2 = 1 + 10^{-20}`, { left: "1", right: "1.00000000000000000001" }],
    ["|- f(2x) = 2f(x)", { point: { "f(t)": "t^3 + t + 2" } }],
  ])("to %s is readable and certified", async (line, shown) => {
    expect((await evidenceFor(line)).counterexample).toMatchObject({ ...shown, certified: true });
  });

  it("is not certified where it rests on an estimate", async () => {
    const { counterexample } = await evidenceFor(tex`|- \lim_{x \to \infty} \ln x = 3`);
    expect(counterexample).toMatchObject({ left: "∞", right: "3", certified: false });
  });
});

describe("a witness", () => {
  it.each([
    [tex`x \ge 1, x \le 1`, true],
    ["1000 < x, x < 1000 + 10^{-50}", true],
    ["0 < x, x < a/2, a < 10^{-6}", true],
    ["x^2 + y^2 = 5, x^2 - y^2 = 1, x > 0, y < 0", true],
    [tex`n \in \mathbb{N}, n^2 > 1000, n < 33`, true],
    ["x > 1, x < 1", false],
    [tex`n \in \mathbb{Z}, 2n = 1`, false],
    ["x + e^x = 1, x > 0", false],
    ["(x^2 + 1) e^x = 0", false],
    [tex`x = \sqrt2, x = \sqrt2 + 10^{-30}`, false],
  ])("for %s: %s", async (context, isFound) => {
    const evidence = await evidenceFor(`${context} |- 1 = 1`);
    expect(evidence.kind !== "inconclusive" || evidence.witnessed).toBe(isFound);
  });
});

it.each([
  ["0.105650", "enclosure"],
  ["0.105651", "counterexample"],
])("reads Phi(-1.25) = %s as a rounding", async (decimal, kind) => {
  const problem = problemOf(tex`|- \Phi(-1.25) = ${decimal}`);
  const goal = { ...problem.goal, tolerance: Rational.of(1, 2_000_000) };
  expect((await evidenceOf({ ...problem, goal })).kind).toBe(kind);
});

it("confirms no inequality on a review, which could miss where it fails", async () => {
  expect((await evidenceFor(tex`x > 3 |- \ln \ln x < 30`, "review")).kind).toBe("inconclusive");
});

it("shows several points for an identity that one point settled", () => {
  const { agreement } = examine(problemOf("|- (x + 1)^2 = x^2 + 2x + 1"), "glance");
  expect(new Set(agreement.samples().map(({ point }) => point.x)).size).toBe(3);
});
