import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isDefined } from "../../src/exact/algebra/definedness.ts";
import { add, divide, multiply, number, power, subtract, symbol } from "../../src/expr/build.ts";
import { printLatex } from "../../src/latex/print.ts";
import { Budget } from "../../src/support/budget.ts";
import { GaveUp } from "../../src/support/errors.ts";
import { withLibraries } from "../../src/support/on-demand.ts";
import { anyExpression, anyFacts, anyTemptingClaim, faultInForms, faultInProof } from "./soundness.ts";
import { algebraUnder, expression, problemOf } from "./support.ts";

const rows = (text) =>
  text
    .trim()
    .split("\n")
    .map((row) => row.split(";").map((cell) => cell.trim()));

describe("signs", () => {
  it.each(
    rows(String.raw`
    ab - qx; a>0, q>0, b \ge q, 0<x<a; +
    x^3 - x; 0<x<1; -
    x^3 - x; 0 \le x<1; -0
    x^3 - x; 0<x<2; -0+
    x^2+xy+y^2; ; 0+
    x^2-x+1; ; +
    \sqrt{x^2+1} + x; ; +
    \sin x; 0<x<3; +
    \sin x; 0<x<4; -0+
    \ln x - 1; x>3; +
    \sinh x; x<0; -
    x; e^x>1; +
    x^n - y^n; x>y, y>0, n>0; +
    x - 1; x^2<1; -
    x + 2; |x|<2; +
    a; a \ge b, a \ge -b; 0+
    n - 1; n>0, n \in \mathbb{Z}; 0+
    x^2y^3z; yz>0; 0+
    \lfloor x \rfloor - x + 1; ; +
    e^{\pi\sqrt{163}} - 640320^3 - 744; ; -
    \sqrt{5+2\sqrt6} - \sqrt2 - \sqrt3; ; 0`),
  )("of %s under %s are %s", (latex, assumptions, expected) => {
    const { negative, zero, positive } = algebraUnder(assumptions).signsOf(expression(latex));
    expect(`${negative ? "-" : ""}${zero ? "0" : ""}${positive ? "+" : ""}`).toBe(expected);
  });

  it("forget what was known of a name", () => {
    const algebra = algebraUnder("x>0, y>0").forgetting("x");
    expect([algebra.signsOf(symbol("x")).negative, algebra.signsOf(symbol("y")).negative]).toEqual([true, false]);
  });
});

describe("simplify", () => {
  it.each(
    rows(String.raw`
    \frac{x^2-1}{x^2+2x+1}; ; \frac{x - 1}{x + 1}
    \frac{1}{1+\sqrt2}+\sqrt8; ; 3\sqrt{2} - 1
    \frac{(n+1)!}{(n-1)!}; ; n (n + 1)
    x^4+4y^4; ; (x^2 + 2x y + 2y^2)(x^2 - 2x y + 2y^2)
    \sqrt{x^2}; x<0; -x
    x^n/x; x>0; x^{n - 1}
    \frac{y(q-b)}{x-a}; b>q, x<a; \frac{y (b - q)}{a - x}`),
  )("writes %s under %s as %s", (latex, assumptions, expected) => {
    expect(printLatex(algebraUnder(assumptions).simplify(expression(latex)))).toBe(expected);
  });

  it.each([String.raw`\frac{1}{x-x}`, String.raw`\ln(-1)`, "(-1)!"])("gives up on %s, which has no value", (latex) => {
    expect(() => algebraUnder().simplify(expression(latex))).toThrow(GaveUp);
  });

  it("finds coefficients in a symbol or in a root", () => {
    const coefficients = (latex, unknown) =>
      algebraUnder()
        .coefficientsIn(expression(latex), expression(unknown))
        ?.map((part) => printLatex(part));
    expect(coefficients("(x+a)^2/b", "x")).toEqual([
      String.raw`\frac{a^2}{b}`,
      String.raw`\frac{2a}{b}`,
      String.raw`\frac{1}{b}`,
    ]);
    expect(coefficients(String.raw`y - 3\sqrt y`, String.raw`\sqrt y`)).toEqual(["0", "-3", "1"]);
    expect(coefficients(String.raw`x + \sin x`, "x")).toBeUndefined();
  });

  it("finds no coefficient with a pole that the expression lacks", () => {
    const algebra = algebraUnder(String.raw`x \ge 0, y \ge 0`);
    const root = expression(String.raw`\sqrt{xy}`);
    expect(algebra.coefficientsIn(expression(String.raw`\sqrt{xy} + \sqrt y`), root)).toBeUndefined();
    expect(algebra.coefficientsIn(expression(String.raw`\frac{\sqrt{xy}}{z} + 1`), root)).toHaveLength(2);
  });
});

describe("polynomials", () => {
  const monomial = fc
    .tuple(fc.integer({ min: -9, max: 9 }).filter(Boolean), fc.nat(2), fc.nat(2))
    .map(([coefficient, first, second]) =>
      multiply(number(coefficient), power(symbol("x"), number(first)), power(symbol("y"), number(second))),
    );
  const polynomial = fc
    .array(monomial, { minLength: 1, maxLength: 3 })
    .map((terms) => add(power(symbol("x"), number(3)), ...terms));
  const expanded = (expr) => add(...algebraUnder().termsOf(expr));
  const factorCount = (expr) =>
    algebraUnder()
      .factor(expr)
      .factors.reduce((count, { exponent }) => count + exponent, 0);

  it("cancel a common factor", () => {
    fc.assert(
      fc.property(polynomial, polynomial, (first, common) => {
        const algebra = algebraUnder();
        const { numerator, denominator } = algebra.fractionOf(divide(expanded(multiply(first, common)), common));
        expect([algebra.isZero(subtract(numerator, first)), printLatex(denominator)]).toEqual([true, "1"]);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it("have as many factors as the parts of their product", () => {
    fc.assert(
      fc.property(polynomial, polynomial, (first, second) => {
        expect(factorCount(expanded(multiply(first, second)))).toBe(factorCount(first) + factorCount(second));
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe("opaque nodes", () => {
  it.each([
    [String.raw`\frac{d}{dx} f(|x|) = \frac{d}{dx} f(x) @ x \ge 0`],
    [String.raw`\frac{d}{dx} f(x) = \frac{d}{dx} f(y) @ x = y`],
    [String.raw`\int_{-1}^1 f(|x|) dx = \int_{-1}^1 f(x) dx @ x > 0`],
    [String.raw`\sum_i x_i = \sum_j x_j`],
  ])("keep outer facts and other sets apart: %s", (line) => {
    const { claim, algebra } = problemOf(line);
    expect(algebra.showEqual(claim.left, claim.right)).toBeUndefined();
  });
});

describe("steps", () => {
  it.each(
    rows(String.raw`
    \frac1n - \frac1{n+1} = \frac{1}{n(n+1)}; clear denominators, expand, collect like terms
    \frac{x^2-4}{x^2+4x+4} = \frac{x-2}{x+2}; cancel
    \tan x \cos x = \sin x; write with sines and cosines
    |a+b|+|a-b| = 2\max(|a|,|b|); split cases`),
  )("of %s are %s", (line, moves) => {
    const { claim, algebra } = problemOf(line);
    expect(
      algebra
        .showEqual(claim.left, claim.right)
        .map((step) => step.move)
        .join(", "),
    ).toBe(moves);
  });

  it("clear denominators term by term", () => {
    const { claim, algebra } = problemOf(String.raw`\frac{2}{x+1} - \frac{1}{x+2} = \frac{x+3}{x^2+3x+2}`);
    expect(printLatex(algebra.showEqual(claim.left, claim.right)[0].statement())).toBe("2(x + 2) - (x + 1) = x + 3");
  });
});

describe("definedness", () => {
  it.each(
    rows(String.raw`
    x^n; n \in \mathbb{N}; true
    x^{n-1}; n \in \mathbb{N}; false
    \Gamma(n); n \in \mathbb{N}; false
    \sum_{k=1}^n \frac1k; n \in \mathbb{N}; true
    \sum_{k=0}^n \frac1k; n \in \mathbb{N}; false`),
  )("of %s under %s is shown: %s", (latex, assumptions, expected) => {
    expect(String(isDefined(expression(latex), algebraUnder(assumptions)))).toBe(expected);
  });
});

describe("huge inputs", () => {
  it.each(["9^{9^{9^9}} - 1", "(10^{12})! - 1", "(a+b+c+d+p+q)^{400} - 1", "(x+10^{1000})^{4000} - 1"])(
    "leave most of a small budget: %s",
    (latex) => {
      const budget = new Budget(20_000);
      expect(algebraUnder("", [], budget).isZero(expression(latex))).toBe(false);
      expect(() => budget.spend(10_000)).not.toThrow();
    },
  );
});

describe("soundness", () => {
  it.each([
    ["forms and signs agree with interval arithmetic", anyExpression, faultInForms],
    ["a guarded law is shown only where it holds, and so is each step", anyTemptingClaim, faultInProof],
  ])(
    "%s",
    (_, generator, findFault) =>
      fc.assert(
        fc.asyncProperty(generator, anyFacts, async (expr, facts) => {
          expect(await withLibraries(() => findFault(expr, facts))).toBeUndefined();
        }),
        { seed: 1, numRuns: 200 },
      ),
    60_000,
  );
});
