import { describe, expect, it } from "vitest";
import { prove } from "../../src/exact/prove.ts";
import { relation, symbol } from "../../src/expr/build.ts";
import { Rational } from "../../src/expr/rational.ts";
import { printLatex } from "../../src/latex/print.ts";
import { problemOf } from "../order/problems.ts";

const proofOf = (line) => prove(problemOf(line), "quick");
const movesOf = (line) => proofOf(line).steps.map(({ move }) => move);
const conditionsOf = (line) =>
  proofOf(line)
    .conditions()
    .map((condition) => printLatex(condition));

describe("side conditions", () => {
  it("are those that the assumptions leave open", () => {
    expect(conditionsOf(String.raw`a > 0 |- \frac{a}{a x} = \frac{1}{x}`)).toEqual(["x \\ne 0"]);
    expect(conditionsOf(String.raw`x > 1 |- \frac{x - 1}{x - 1} = 1`)).toEqual([]);
  });

  it("say each thing once", () => {
    expect(conditionsOf(String.raw`|- \frac{y}{\sqrt{y}} = \sqrt{y}`)).toEqual(["y > 0"]);
  });
});

describe("steps", () => {
  it("name the moves of solving", () => {
    expect(movesOf(String.raw`n > 0, 0 < p < 1, \frac{k}{p} = \frac{n - k}{1 - p} |- p = \frac{k}{n}`)).toEqual([
      "clear denominators",
      "solve for $p$",
      "rearrange",
    ]);
    expect(movesOf(String.raw`\lambda > 0, 2 e^{-\lambda t} = 1 |- t = \frac{\ln 2}{\lambda}`)).toContain("take logs");
  });

  it("show both roots before dropping one", () => {
    const statements = proofOf("x < 0, x^2 = 2 |- x = -\\sqrt{2}").steps.map((step) => step.statement());
    expect(statements.map(({ operator }) => operator)).toContain("or");
    expect(printLatex(statements.at(-1))).toBe("x = -\\sqrt{2}");
  });
});

describe("a claim of rounding", () => {
  const rounded = (line) => {
    const problem = problemOf(line);
    return prove({ ...problem, goal: { ...problem.goal, tolerance: Rational.of(1, 2000) } }, "quick");
  };

  it("holds within its tolerance alone", () => {
    expect(rounded("x > 0, x^2 = 2 |- x = 1.414")).toBeDefined();
    expect(rounded("x > 0, x^2 = 2 |- x = 1.415")).toBeUndefined();
    expect(rounded("x^2 = 2 |- x = 1.414")).toBeUndefined();
  });
});

describe("nothing is proved", () => {
  it.each(["complex", "random", "array"])("of a symbol that is %s", (kind) => {
    const problem = problemOf(String.raw`|- z^2 \ge 0`);
    expect(prove(problem, "quick")).toBeDefined();
    expect(prove({ ...problem, types: new Map([["z", { kind, shape: [] }]]) }, "quick")).toBeUndefined();
  });

  it("of an external function", () => {
    const call = { kind: "apply", name: "f", args: [symbol("x")] };
    const problem = { ...problemOf("|- 1 = 1"), goal: relation(call, "=", call) };
    expect(prove(problem, "quick")).toBeDefined();
    expect(prove({ ...problem, functions: new Map([["f", Math.random]]) }, "quick")).toBeUndefined();
  });
});

it("leaves z3 to a thorough proof", { timeout: 120_000 }, () => {
  const problem = problemOf(String.raw`n, m \in \mathbb{Z}, n m = 1 |- n = m`);
  expect(prove(problem, "quick")).toBeUndefined();
  expect(prove(problem, "thorough").steps.at(-1).move).toContain("z3");
});

it("gives up on values that double in size with each substitution", () => {
  const chain = Array.from({ length: 60 }, (_, at) => `x_{${at}} = x_{${at + 1}} + x_{${at + 1}}^2`);
  expect(proofOf(`${chain.join(", ")} |- x_{0} = x_{60}`)).toBeUndefined();
});
