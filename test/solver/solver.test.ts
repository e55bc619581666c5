import { describe, expect, it } from "vitest";
import { showBySolver } from "../../src/exact/solver/solver.ts";
import { answerTo } from "../../src/exact/solver/z3.ts";
import { problemOf } from "../order/problems.ts";

const AMPLE = { work: 1_000_000, milliseconds: 120_000 };

function isShown(line, limits = AMPLE) {
  const { goal, premises, assumptions, types } = problemOf(line);
  const question = { goal, equations: premises, facts: assumptions, isInteger: (name) => types.has(name) };
  return showBySolver(question, limits) !== undefined;
}

describe("z3", { timeout: 120_000 }, () => {
  it.each([
    String.raw`|- a^2 + b^2 + c^2 \ge a b + b c + c a`,
    String.raw`x > 0 |- x + x^{-1} \ge 2`,
    String.raw`|- \sqrt{x^2} = |x|`,
    "x < 0 |- x^{1/3} < 0",
    String.raw`|- \max(a, b, c) \ge \min(a, b) + \operatorname{sgn}(a) - 1`,
    String.raw`n \in \mathbb{Z} |- n^2 \ge n`,
    String.raw`\frac{a}{b} = 0 |- a = 0`,
    "e^x > 2, x^2 < 1 |- x < 1",
  ])("shows %s", (line) => {
    expect(isShown(line)).toBe(true);
  });

  it.each([
    "|- a^2 + b^2 > 2 a b",
    String.raw`|- n^2 \ge n`,
    String.raw`|- \sqrt{x^2} = x`,
    String.raw`|- \sqrt[3]{x} \ge 0`,
    String.raw`|- \min(a, b, c) \ge \min(a, b)`,
    "a b = a c |- b = c",
  ])("does not show the false %s", (line) => {
    expect(isShown(line)).toBe(false);
  });

  it("leaves a goal that is not polynomial alone", () => {
    expect(isShown("|- e^x + x^2 > x^2")).toBe(false);
  });

  const hard = String.raw`|- a^4 + b^4 + c^4 \ge a b c (a + b + c)`;

  it("gives no proof where it runs out of work", () => {
    expect(isShown(hard, { ...AMPLE, work: 50 })).toBe(false);
    expect(isShown(hard)).toBe(true);
  });

  it("gives no proof after a time-out, and its late answer is not taken for the next one", () => {
    expect(isShown(hard, { ...AMPLE, milliseconds: 0 })).toBe(false);
    expect(isShown("|- a^2 > a")).toBe(false);
    expect(isShown(hard)).toBe(true);
  });

  it("gives no proof from a script with an error in it", () => {
    expect(answerTo("(assert false)", AMPLE)).toBe("unsat");
    expect(answerTo("(assert (< unknown 0.0))(assert false)", AMPLE)).not.toBe("unsat");
  });
});
