// Random sums and products, and checks of their closed forms against the terms themselves.
import fc from "fast-check";
import { enclose } from "../../src/enclosure/enclose.ts";
import { createAlgebra } from "../../src/exact/algebra/algebra.ts";
import { evaluateOperators } from "../../src/exact/calculus/operators.ts";
import { add, INFINITY, multiply, subtract } from "../../src/expr/build.ts";
import { Rational } from "../../src/expr/rational.ts";
import { someNode } from "../../src/expr/traverse.ts";
import { compile } from "../../src/numeric/evaluate/compile.ts";
import { Budget } from "../../src/support/budget.ts";
import { fault, signsAt, truthAt } from "../algebra/soundness.ts";
import { conditions, expression } from "../algebra/support.ts";

const oneOf = (read, list) => fc.constantFrom(...list.split(";").map(read));

const RATIONAL =
  "1; 1; k; k+1; k^2; 2k-1; k-x; x; 1-x; 1/k; 1/(k+1); 1/(2k+1); 1/(k(k+1)); 1/(k^2-1); 1/k^2; 1/(k+x); 1/(k^2+1)";
const POWERS = `1; 1; (-1)^k; 2^k; 2^{-k}; x^k; x^{k-1}; x^{2k}; x^{2k+1}; (1-x)^k; (-x)^k; e^{-kx}; x^{-k}`;
const ENDLESS = String.raw`1; 1; 1; 1/k!; 1/(2k)!; 1/(2k+1)!; 1/(k+1)!; \binom{2k}{k}/4^k; 1/\binom{2k}{k}; \binom{x}{k}; \sin(kx); \cos k`;
const ENDING = String.raw`1; 1; 1; k!; \binom{n}{k}; \binom{n}{k}; \binom{n}{k}(1-x)^{n-k}; \binom{n}{k}^2; \binom{n}{2k}; \binom{n+k}{k};
  \binom{k}{2}; \binom{n}{k}\binom{x}{k}; \binom{n}{k-1}; 1/n; \sin(kx); \ln(1+1/k); \sqrt{k+1}-\sqrt k; x^{n-k}`;

function anyBody(kernels) {
  const term = fc
    .tuple(...[RATIONAL, POWERS, kernels].map((list) => oneOf(expression, list)))
    .map((all) => multiply(...all));
  return fc.oneof(
    term,
    term,
    fc.tuple(term, term).map((both) => add(...both)),
  );
}

const anyFacts = fc.array(
  oneOf((latex) => conditions(latex)[0], String.raw`n \ge 0; n \ge 0; n>0; x>0; x<1; |x|<1; x \ge 0; x \ne 1; x \ne 0`),
  { maxLength: 3 },
);

export const anyFiniteSeries = fc
  .tuple(
    fc.constantFrom("sum", "sum", "sum", "product"),
    anyBody(ENDING),
    oneOf(expression, "0; 0; 1; 1; 2; -1; n"),
    oneOf(expression, "n; n; n; n-1; n+1; 2n"),
    anyFacts,
  )
  .map(([operator, body, from, to, facts]) => [
    { kind: "series", operator, body, variable: "k", range: { from, to } },
    facts,
  ]);

export const anyInfiniteSum = fc
  .tuple(anyBody(ENDLESS), oneOf(expression, "0; 1; 1; 2"), anyFacts)
  .map(([body, from, facts]) => [
    { kind: "series", operator: "sum", body, variable: "k", range: { from, to: INFINITY } },
    facts,
  ]);

const XS = [
  [0, 1],
  [1, 1],
  [-1, 1],
  [1, 2],
  [-1, 3],
  [2, 1],
  [-5, 2],
].map((parts) => Rational.of(...parts));

function evaluated(series, facts, counts) {
  const { expr, moves } = evaluateOperators(series, createAlgebra(facts, ["n"], new Budget(100_000)));
  const points = XS.flatMap((x) => counts.map((n) => new Map(Object.entries({ x, n: Rational.of(n) }))));
  return {
    value: expr,
    needs: moves.flatMap((move) => move.conditions ?? []),
    points: moves.length === 0 ? [] : points.filter((point) => facts.every((fact) => truthAt(fact, point))),
  };
}

export function faultInFiniteSeries(series, facts) {
  const { value, points } = evaluated(series, facts, [-2, -1, 0, 1, 2, 5]);
  const wrong = points.find(
    (point) =>
      signsAt(series, point) &&
      (enclose(value, point).defined === "nowhere" || signsAt(subtract(series, value), point)?.includes(0) === false),
  );
  return wrong && fault("wrong value", value, wrong);
}

const TERMS = 80;

/** Terms that stay large show divergence; terms that become tiny give the value. */
export function faultInInfiniteSum(series, facts) {
  const { value, needs, points } = evaluated(series, facts, [1]);
  if (someNode(value, ({ kind }) => kind === "series")) return undefined;
  const termAt = compile(series.body, ["k", "x"]);
  for (const point of points) {
    const first = Number(series.range.from.value.numerator);
    const terms = Array.from({ length: TERMS }, (_, at) => termAt.at([first + at, point.get("x").toNumber()]));
    if (!terms.every(Number.isFinite)) continue;
    const last = Math.max(...terms.slice(-4).map(Math.abs));
    const isClaimed = needs.every((need) => truthAt(need, point) !== false);
    const { lower, upper, defined } = enclose(value, point);
    if (last > 0.9 && isClaimed && needs.length > 0 && defined === "everywhere")
      return fault("divergent", value, point);
    const total = terms.reduce((sum, term) => sum + term);
    const slack = 1e-9 * (1 + Math.abs(total)) + 3 * TERMS * last;
    const isWrong = !isClaimed || defined === "nowhere" || total < lower - slack || total > upper + slack;
    if (last < 1e-3 && isWrong) return fault("wrong value", value, point);
  }
  return undefined;
}
