// Other ways to write a node whose inside could not be evaluated as it stands.
import { allOf, HALF, INFINITY, infiniteSign, negate, number, ONE, relation, symbol, ZERO } from "../../expr/build.ts";
import { conjunctsOf } from "../../expr/conditions.ts";
import { carryOut } from "../../expr/differentiate.ts";
import { sameTree } from "../../expr/key.ts";
import { childrenOf } from "../../expr/traverse.ts";
import type { Condition, Expr, TupleNode } from "../../expr/tree.ts";
import { dependsOn, substituteOne } from "../../expr/variables.ts";
import type { Algebra } from "../algebra/interface.ts";
import type { Rewrite } from "../rewrite.ts";
import { nearby } from "./derivative.ts";
import { minus, negative, plus, tidy, times } from "./forms/arithmetic.ts";
import { inBasicTerms } from "./forms/basic-terms.ts";
import { isContinuousAt, isSmoothAt } from "./forms/guards.ts";
import { byCases, showsAtMost } from "./forms/parameters.ts";
import { intervalsOf } from "./measure.ts";
import { isContinuousOn } from "./ranges/continuity.ts";
import { boundsOn } from "./ranges/piece.ts";
import { asOneSum, derivativeByTerms, integralByTerms, limitByTerms } from "./termwise.ts";

interface Restated extends Rewrite {
  /** At an end of its interval, a power series in it may diverge where the node has a value. */
  readonly mayDiverge?: boolean;
}

type Restatement = (node: Expr, algebra: Algebra) => Restated | undefined;

/** An improper integral or an infinite series, by its definition. */
const endlessRange: Restatement = (node) => {
  if (node.kind !== "limit" || (node.body.kind !== "integral" && node.body.kind !== "series")) return undefined;
  const { variable, target, body } = node;
  const [moving, ...others] = childrenOf(body).filter((child) => dependsOn(child, variable));
  if (!moving || others.length > 0 || moving === body.body || !sameTree(moving, symbol(variable))) return undefined;
  if (body.kind === "series" && !infiniteSign(target)) return undefined;
  return { expr: substituteOne(body, variable, target), move: "let the range run to its limit" };
};

/** Leibniz's rule, for an integrand that is smooth in both variables on the closed range. */
const underIntegralSign: Restatement = (node, algebra) => {
  if (node.kind !== "derivative" || node.at || node.body.kind !== "integral" || !node.body.range) return undefined;
  const { variable, order, body: integral } = node;
  const { range, body } = node.body;
  const outside = nearby(algebra, variable).forgetting(integral.variable);
  const ends = [range.from, range.to];
  if (ends.some((end) => infiniteSign(end) || dependsOn(end, variable) || dependsOn(end, integral.variable)))
    return undefined;
  const known = outside.assuming(
    showsAtMost(range.from, range.to, outside) ? boundsOn(integral.variable, range, "<=") : [],
  );
  const isSmoothIn = (name: string): boolean => isSmoothAt(inBasicTerms(body, name), name, symbol(name), known);
  if (variable === integral.variable || ![variable, integral.variable].every(isSmoothIn)) return undefined;
  return {
    expr: { ...integral, body: carryOut(body, variable, order) },
    move: "differentiate under the integral sign",
  };
};

const riemannSum: Restatement = (node, algebra) => {
  const sum = node.kind === "limit" && infiniteSign(node.target) > 0 ? asOneSum(node.body) : undefined;
  if (node.kind !== "limit" || !sum?.range || sum.variable === node.variable) return undefined;
  const { variable, body, range } = sum;
  const [count, t] = [symbol(node.variable), symbol(variable)];
  const known = algebra
    .forgetting(node.variable)
    .forgetting(variable)
    .assuming([relation(count, ">", ZERO)]);
  const isWithinStep = (gap: Expr): boolean => showsAtMost(ZERO, gap, known) && showsAtMost(gap, ONE, known);
  for (const shift of [ZERO, ONE, HALF, negative(HALF), number(-1)]) {
    if (!isWithinStep(minus(range.from, shift)) || !isWithinStep(minus(plus(count, shift), range.to))) continue;
    const integrand = tidy(times(count, substituteOne(body, variable, plus(times(count, t), shift))), known);
    const unit = { from: ZERO, to: ONE };
    if (dependsOn(integrand, node.variable) || !isContinuousOn(integrand, variable, unit, known)) continue;
    return { expr: { kind: "integral", body: integrand, variable, range: unit }, move: "recognise a Riemann sum" };
  }
  return undefined;
};

/** Fubini's theorem, for a continuous integrand on a bounded region. */
const otherOrder: Restatement = (node, algebra) => {
  if (node.kind !== "integral" || !node.range || node.body.kind !== "integral" || !node.body.range) return undefined;
  const { variable: y, range: outer } = node;
  const { variable: x, range: inner, body } = node.body;
  const ends = [outer.from, outer.to, inner.from, inner.to];
  if (x === y || ends.some((end) => infiniteSign(end) || dependsOn(end, x))) return undefined;
  const outside = algebra.forgetting(x).forgetting(y);
  const along = outside.assuming(boundsOn(y, outer, "<="));
  const isContinuous = (name: string): boolean =>
    isContinuousAt(inBasicTerms(body, name), name, symbol(name), along.assuming(boundsOn(x, inner, "<=")));
  if (!showsAtMost(outer.from, outer.to, outside) || !showsAtMost(inner.from, inner.to, along)) return undefined;
  if (![x, y].every(isContinuous) || ![inner.from, inner.to].every((end) => isContinuousOn(end, y, outer, outside)))
    return undefined;
  const region = allOf([...boundsOn(y, outer, "<"), ...boundsOn(x, inner, "<")]);
  const problem: TupleNode = { kind: "tuple", items: [body, region] };
  const slice = byCases(problem, outside, ({ items: [integrand, condition] }, known) => {
    const ranges = intervalsOf(conjunctsOf(condition as Condition), y, known);
    return plus(...ranges.map((range): Expr => ({ kind: "integral", body: integrand, variable: y, range })));
  });
  if (slice.conditions.length > 0) return undefined;
  const range = { from: negate(INFINITY), to: INFINITY };
  return { expr: { kind: "integral", body: slice.expr, variable: x, range }, move: "change the order of integration" };
};

function byTerms(node: Expr, algebra: Algebra): Expr | undefined {
  if (node.kind === "derivative") return derivativeByTerms(node, algebra);
  if (node.kind === "integral") return node.range && integralByTerms({ ...node, range: node.range }, algebra);
  return node.kind === "limit" ? limitByTerms(node, algebra) : undefined;
}

const termByTerm: Restatement = (node, algebra) => {
  const expr = byTerms(node, algebra);
  return expr && { expr, move: `take the ${node.kind} term by term`, mayDiverge: true };
};

export const RESTATEMENTS: readonly Restatement[] = [
  endlessRange,
  underIntegralSign,
  riemannSum,
  otherOrder,
  termByTerm,
];
