import { SIGNS_WHERE_TRUE } from "../../expr/conditions.ts";
import { keyOf, sameTree } from "../../expr/key.ts";
import type { Expr } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import type { Algebra } from "../algebra/interface.ts";
import { lcm } from "../algebra/ring/integers.ts";
import { boundsOn, membership } from "./bounds.ts";
import { differenceOf, type Inequality, stepTo } from "./inequality.ts";
import type { Method, Search } from "./search.ts";
import { type Dense, signPatterns } from "./sturm.ts";
import { asRadical, isModest, kernelsOf, rootOf } from "./terms.ts";

/** A polynomial and the signs that it may have. */
interface SignCondition {
  readonly polynomial: Dense;
  readonly signs: readonly number[];
}

const MOST_TOTAL_DEGREE = 48;

function denseIn(expr: Expr, kernel: Expr, algebra: Algebra): Dense | undefined {
  const names = freeSymbols(kernel);
  if ([...freeSymbols(expr)].some((name) => !names.has(name))) return undefined;
  const values = algebra.coefficientsIn(expr, kernel)?.map((coefficient) => algebra.rationalValue(coefficient));
  return values?.every((value) => value !== undefined) && values.every(isModest) && values.at(-1)?.sign
    ? values
    : undefined;
}

/** The kernels of which the whole expression might be a polynomial. Roots of one radicand share a finer root. */
function candidatesFor(expr: Expr): Expr[] {
  const kernels = kernelsOf(expr);
  if (kernels.filter((kernel) => kernel.kind === "symbol").length > 1) return [];
  const radicals = kernels.flatMap((kernel) => asRadical(kernel) ?? []);
  if (radicals.length > 0 && radicals.every(({ radicand }) => sameTree(radicand, radicals[0].radicand))) {
    return [rootOf(radicals[0].radicand, radicals.map(({ degree }) => degree).reduce(lcm))];
  }
  return kernels.toSorted((first, second) => keyOf(first).length - keyOf(second).length).slice(0, 2);
}

function signsOf({ strict }: Inequality): readonly number[] {
  return SIGNS_WHERE_TRUE[strict ? ">" : ">="];
}

function conditionsOn(kernel: Expr, search: Search): SignCondition[] {
  const { lower, upper } = boundsOn(kernel, search);
  const ranges = [...lower.map((bound) => ({ lower: bound })), ...upper.map((bound) => ({ upper: bound }))];
  const inequalities = [...search.region.constraints, ...ranges.flatMap((range) => membership(kernel, range))];
  const exclusions = search.algebra.facts.flatMap((fact) => (fact.operator === "!=" ? differenceOf(fact) : []));
  const found = [
    ...inequalities.map((fact) => ({ expr: fact.expr, signs: signsOf(fact) })),
    ...exclusions.map((expr) => ({ expr, signs: SIGNS_WHERE_TRUE["!="] })),
  ].flatMap(({ expr, signs }) => {
    const polynomial = denseIn(expr, kernel, search.algebra);
    return polynomial ? [{ polynomial, signs }] : [];
  });
  return [...new Map(found.map((each) => [`${each.polynomial} ${each.signs}`, each])).values()];
}

/** Decides a goal in one variable, from the facts that are in that variable alone. */
export const bySturm: Method = (goal, search) => {
  const { algebra } = search;
  for (const kernel of candidatesFor(goal.expr)) {
    const polynomial = denseIn(goal.expr, kernel, algebra);
    if (!polynomial) continue;
    const conditions = conditionsOn(kernel, search);
    const polynomials = [...conditions.map((condition) => condition.polynomial), polynomial];
    if (polynomials.reduce((total, each) => total + each.length - 1, 0) > MOST_TOTAL_DEGREE) return undefined;
    const holds = signPatterns(polynomials, algebra.isInteger(kernel) ? "integers" : "reals", algebra.budget)
      .filter((pattern) => conditions.every(({ signs }, at) => signs.includes(pattern[at])))
      .every((pattern) => signsOf(goal).includes(pattern[conditions.length]));
    return holds ? [stepTo("locate the real roots", goal, algebra)] : undefined;
  }
  return undefined;
};
