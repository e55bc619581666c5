import { expect } from "vitest";
import { Reader } from "../../src/claims/reader.ts";
import { Scope } from "../../src/claims/scope.ts";
import { NO_MACROS } from "../../src/latex/macros.ts";
import { compile } from "../../src/numeric/evaluate/compile.ts";
import { Excerpt } from "../../src/support/excerpt.ts";

export const tex = String.raw;
const METHODS = ["first", "second"] as const;

export function read(latex, functions = []) {
  return new Reader(Scope.initial().withFunctions(functions), NO_MACROS).expression(Excerpt.detached(latex));
}

function constantValue(latex) {
  return compile(read(latex), []).at([]);
}

/** Both methods find the value to so many digits, and neither understates its error. */
export function expectValue(latex, expected, digits = 10) {
  const exact = typeof expected === "number" ? expected : constantValue(expected);
  const compiled = compile(read(latex), []);
  for (const method of METHODS) {
    const { value, error } = compiled.estimate([], method);
    const miss = Math.abs(value - exact);
    expect(miss, method).toBeLessThanOrEqual(10 ** -digits * (Math.abs(exact) || 1));
    expect(miss, method).toBeLessThanOrEqual(error + 1e-15 * Math.abs(exact));
  }
}

export function expectNoValue(latex) {
  const compiled = compile(read(latex), []);
  for (const method of METHODS) expect(compiled.estimate([], method).value, method).toBeNaN();
}
