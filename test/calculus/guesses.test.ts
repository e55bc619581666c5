import { describe, expect, test } from "vitest";
import { askNerdamer } from "../../src/exact/calculus/antiderivatives/nerdamer.ts";
import { inBasicTerms } from "../../src/exact/calculus/forms/basic-terms.ts";
import { integrate } from "../../src/exact/calculus/integrals/definite.ts";
import { prove } from "../../src/exact/prove.ts";
import { subtract } from "../../src/expr/build.ts";
import { attempt } from "../../src/support/errors.ts";
import { algebraWith, expression, problemOf } from "./support.ts";

function valueWith(guess, latex, facts) {
  return attempt(() => integrate(expression(latex), algebraWith(facts), [guess]).at(-1).expr);
}

const always = (latex) => () => expression(latex);
const equals = (value, latex) => algebraWith().isZero(subtract(value, expression(latex)));

describe("a guessed antiderivative", () => {
  test("gives the value when it is right", () => {
    expect(equals(valueWith(always("e^{x^2}"), String.raw`\int_0^1 2xe^{x^2}\,dx`), "e-1")).toBe(true);
  });

  test.each([
    ["has the wrong derivative", String.raw`\int_0^1 e^{x^2}\,dx`, String.raw`\frac{e^{x^2}}{2x+1}`],
    ["is right on part of the range only", String.raw`\int_0^3 (x-2)e^{|x-2|}\,dx`, "(x-3)e^{x-2}"],
    ["is defined nowhere on the range", String.raw`\int_1^2 e^{x^2}\,dx`, String.raw`\ln(-x)`],
    ["holds a constant that is not real", String.raw`\int_1^2 2xe^{x^2}\,dx`, String.raw`e^{x^2}+\sqrt{-2}`],
    ["has a pole in the range", String.raw`\int_{-1}^2\frac{dx}{x^2}`, String.raw`-\frac1x`],
  ])("gives no value when it %s", (_, integral, guess) => {
    const value = valueWith(always(guess), integral);
    expect(value).toBeUndefined();
  });

  test("is cut at its jump", () => {
    const value = valueWith(always(String.raw`-\arctan\frac1x`), String.raw`\int_{-1}^1\frac{dx}{1+x^2}`);
    expect(equals(value, String.raw`\frac\pi2`)).toBe(true);
  });
});

describe("nerdamer", () => {
  const ask = (timeout) => (integrand, variable) => askNerdamer(integrand, variable, timeout);

  test("answers in the names of the integrand", () => {
    const integrand = inBasicTerms(expression(String.raw`\mu_1 e^{\theta}`), "\\theta");
    expect(equals(askNerdamer(integrand, "\\theta", 60_000), String.raw`\mu_1 e^\theta`)).toBe(true);
  });

  test("is not believed when it is wrong", () => {
    const integral = String.raw`\int_0^1\frac{xe^x}{(1+x)^2}\,dx`;
    expect(askNerdamer(inBasicTerms(expression(integral).body, "x"), "x", 60_000)).toBeDefined();
    expect(valueWith(ask(60_000), integral)).toBeUndefined();
  });

  test("gives no value when it runs out of time", () => {
    const integral = String.raw`\int_0^1\frac{dx}{x^5+x+1}`;
    expect(valueWith(ask(20), integral)).toBeUndefined();
  });

  test("is asked only with thorough effort", () => {
    const problem = problemOf(String.raw`\int_1^e(\ln x)^8\,dx = 14833e-40320`);
    expect(prove(problem, "quick")).toBeUndefined();
    expect(prove(problem, "thorough")).toBeDefined();
  });
});
