// Random expressions, and checks of the kernel's answers against interval arithmetic at awkward points.
import fc from "fast-check";
import { enclose } from "../../src/enclosure/enclose.ts";
import { createAlgebra } from "../../src/exact/algebra/algebra.ts";
import { add, call, divide, multiply, negate, subtract } from "../../src/expr/build.ts";
import { SIGNS_WHERE_TRUE } from "../../src/expr/conditions.ts";
import { domainOf } from "../../src/expr/domain.ts";
import { Rational } from "../../src/expr/rational.ts";
import { substitute } from "../../src/expr/variables.ts";
import { printLatex } from "../../src/latex/print.ts";
import { Budget } from "../../src/support/budget.ts";
import { attempt } from "../../src/support/errors.ts";
import { conditions, expression } from "./support.ts";

const LEAVES = String.raw`x x x y y n 1 2 1/2 \pi x+1 x-1 1-x -x xy x^2 x-y 2x n\pi 1-x^2 n-1`;
const UNARY =
  "sqrt abs exp log sin cos tan arcsin arccos arctan sinh cosh artanh sign floor ceiling Gamma factorial erf";
const EXPONENTS = ["2", "3", "-1", "-2", "1/2", "1/3", "2/3", "3/2", "-1/2", "n", "n+1", "2n", "-n", "y", "y-1", "n/2"];
const raised = (base, exponent) => ({ kind: "power", base, exponent });

const expressionsOfDepth = (maxDepth) =>
  fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth, depthSize: "large" },
      fc.constantFrom(...LEAVES.split(" ").map(expression)),
      fc
        .tuple(fc.constantFrom(add, subtract, multiply, divide), tie("tree"), tie("tree"))
        .map(([op, a, b]) => op(a, b)),
      fc.tuple(fc.constantFrom(add, subtract, multiply), tie("tree"), tie("tree")).map(([op, a, b]) => op(a, b)),
      fc.tuple(fc.constantFrom(...UNARY.split(" ")), tie("tree")).map(([name, arg]) => call(name, arg)),
      fc.tuple(tie("tree"), fc.constantFrom(...EXPONENTS.map(expression))).map(([base, up]) => raised(base, up)),
      fc.tuple(fc.constantFrom("min", "max", "binomial"), tie("tree"), tie("tree")).map((args) => call(...args)),
      tie("tree").map(negate),
    ),
  })).tree;

export const anyExpression = expressionsOfDepth(3);
const anyPart = fc.oneof(expressionsOfDepth(0), expressionsOfDepth(1), expressionsOfDepth(2));

const FACTS = String.raw`x>0; x \ge 0; x<0; x \le 0; x<1; x \ge 1; x>-1; y>0; y \ge 0; y<0; y \ge x; y<x; y<1; xy>0; xy \le 0; xy<1;
  x^2 \le 1; |x|<2; x+y>1; x \ne 0; n \ge 0; n>0; n<0; n \le 1; x = 2y; e^x>1; x^2+y^2 \le 1; x<\pi/2`;

export const anyFacts = fc.array(fc.constantFrom(...FACTS.split(";").flatMap(conditions)), { maxLength: 3 });

/** Laws that hold only under guards, in the letters u and v. */
const TEMPTING_LAWS = String.raw`\sqrt{u^2} = u; \sqrt{u^2} = -u; \sqrt{uv} = \sqrt{|u|}\sqrt{|v|}; \sqrt{u^2v} = u\sqrt v;
  \sqrt{u/v} = \sqrt{uv}/v; (u^2)^v = u^{2v}; (u^v)^{1/2} = u^{v/2}; (u^2)^{1/6} = u^{1/3}; u^v u = u^{v+1}; 0^u = 0;
  u^{n} u^{-n} = 1; (uv)^n = u^n v^n; (uv)^y = u^y v^y; (-u)^n = u^n; \ln(u^2) = 2\ln|u|; \ln(uv) = \ln u + \ln v;
  e^{v \ln|u|} = u^v; |u| = u; |u+v| = |u|+|v|; |u|v = |uv|; \operatorname{sgn}(u)^2 = 1; \max(u,v) = u;
  \max(u,v) - \min(u,v) = u-v; \lfloor u+v \rfloor = \lfloor u \rfloor + \lfloor v \rfloor; \lfloor -u \rfloor = -\lfloor u \rfloor - 1;
  \lfloor 2u \rfloor = 2\lfloor u \rfloor; \lfloor u \rfloor = 0; \arcsin(\sin u) = u; \arctan(\tan u) = u; \arccos(\cos u) = |u|;
  \arctan u + \arctan(1/u) = \pi/2; \arctan u + \arctan v = \arctan\frac{u+v}{1-uv}; 2\arcsin u = \arcsin(2u\sqrt{1-u^2});
  \sqrt{1-\sin^2 u} = \cos u; \sqrt{2+2\cos(2u)} = 2\cos u; \sin(\pi u) = 0; \cos(\pi u) = (-1)^u; \cos(2u) = 1-2\sin^2 u;
  \sqrt{u+2\sqrt{u-1}} = 1+\sqrt{u-1}; \sqrt{u-2\sqrt{u-1}} = \sqrt{u-1}-1; \binom{u}{v} = \binom{u}{u-v};
  \binom{u}{n} = 0; \binom{u}{n} + \binom{u}{n+1} = \binom{u+1}{n+1}; n\binom{u}{n} = u\binom{u-1}{n-1};
  \Gamma(u+1) = u\Gamma(u); \Gamma(u)\Gamma(2-u)\sin(\pi u) = \pi(1-u); |\Gamma(u)| = \Gamma(u)`;

export const anyTemptingClaim = fc
  .tuple(fc.constantFrom(...TEMPTING_LAWS.split(";").flatMap(conditions)), anyPart, anyPart)
  .map(([law, u, v]) => substitute(law, new Map(Object.entries({ u, v }))));

const values = (text) => text.split(" ").map((part) => Rational.of(...part.split("/").map(Number)));
export const POINTS = values("0 1 -1 1/2 -1/3 2 -5/2 7").flatMap((x) =>
  values("0 1 -1 1/2 -3/2 3").flatMap((y) => values("0 1 -1 2 -3").map((n) => new Map(Object.entries({ x, y, n })))),
);

/** The signs that the value may have at the point, or undefined where it is not surely defined. */
export function signsAt(expr, point) {
  const { lower, upper, defined } = enclose(expr, point);
  if (defined !== "everywhere") return undefined;
  return [...(lower < 0 ? [-1] : []), ...(lower <= 0 && upper >= 0 ? [0] : []), ...(upper > 0 ? [1] : [])];
}

export function truthAt(condition, point) {
  if (condition.kind === "logic") {
    const truths = condition.operands.map((operand) => truthAt(operand, point));
    const decisive = condition.operator === "or";
    return truths.includes(decisive) ? decisive : truths.includes(undefined) ? undefined : !decisive;
  }
  const holds = signsAt(subtract(condition.left, condition.right), point)?.map((sign) =>
    SIGNS_WHERE_TRUE[condition.operator].includes(sign),
  );
  return holds?.every((each) => each === holds[0]) ? holds[0] : undefined;
}

function setting(facts, exprs) {
  const algebra = createAlgebra([...facts, ...domainOf(exprs)], ["n"], new Budget(60_000));
  const points = (stride) =>
    POINTS.filter((point, at) => at % stride === 0 && facts.every((fact) => truthAt(fact, point))).filter((point) =>
      exprs.every((expr) => signsAt(expr, point)),
    );
  return { algebra, points };
}

export const fault = (what, expr, point) => `${what} ${printLatex(expr)} at ${[...point].join(" ")}`;

/** A point at which a rewriting or a sign that the kernel gives is wrong. */
export function faultInForms(expr, facts) {
  const { algebra, points } = setting(facts, [expr]);
  const { negative, zero, positive } = algebra.signsOf(expr);
  const isInteger = algebra.isInteger(expr);
  const forms = [
    attempt(() => algebra.simplify(expr)),
    attempt(() => add(...algebra.termsOf(expr))),
    attempt(() => divide(...Object.values(algebra.fractionOf(expr)))),
    ...(isInteger ? [call("floor", expr)] : []),
  ].filter(Boolean);
  for (const point of points(7)) {
    if (!signsAt(expr, point).some((sign) => [negative, zero, positive][sign + 1]))
      return fault("sign of", expr, point);
    for (const form of forms) {
      if (enclose(form, point).defined === "nowhere") return fault("undefined", form, point);
      if (signsAt(subtract(expr, form), point)?.includes(0) === false) return fault("unequal", form, point);
    }
  }
  return undefined;
}

/** A point at which an equation that the kernel shows, or one of its steps, is false. */
export function faultInProof(claim, facts) {
  const { algebra, points } = setting(facts, [claim.left, claim.right]);
  const steps = algebra.showEqual(claim.left, claim.right);
  if (!steps) return undefined;
  const statements = [claim, ...steps.map((step) => step.statement())];
  for (const point of points(1)) {
    const wrong = statements.find((statement) => truthAt(statement, point) === false);
    if (wrong) return fault("false", wrong, point);
  }
  return undefined;
}
