// Linear arithmetic, with each product of kernels as a variable of its own.

import { add, multiply, negate, ONE, square, subtract } from "../../expr/build.ts";
import { distinctTrees, keyOf } from "../../expr/key.ts";
import { isCallOf } from "../../expr/kinds.ts";
import { Rational } from "../../expr/rational.ts";
import type { Expr } from "../../expr/tree.ts";
import { freeSymbols } from "../../expr/variables.ts";
import type { Algebra } from "../algebra/interface.ts";
import type { Step } from "../proof.ts";
import {
  conditionOf,
  type Inequality,
  negationOf,
  nonNegative,
  positive,
  signAmong,
  signed,
  stepTo,
} from "./inequality.ts";
import type { Search } from "./search.ts";
import { positiveCombination, type Vector } from "./simplex.ts";
import {
  degreeOf,
  isModest,
  kernelsOf,
  keyOfPowers,
  type Power,
  productOf,
  sharesSymbol,
  type Term,
  termsIn,
  varies,
} from "./terms.ts";

interface Row extends Inequality {
  readonly terms: readonly Term[];
  readonly degree: number;
}

const STRICTNESS = "strictness";
const MOST_FACTS_TO_MULTIPLY = 12;
const MOST_MONOMIALS_TO_SQUARE = 15;
const MOST_ROWS = 400;

function rowOf(fact: Inequality, algebra: Algebra): Row {
  const terms = termsIn(fact.expr, algebra);
  return { ...fact, terms, degree: Math.max(0, ...terms.map(({ powers }) => degreeOf(powers))) };
}

function vectorOf({ terms, strict }: Row): Vector {
  const vector = new Map<string, Rational>(strict ? [[STRICTNESS, Rational.ONE]] : []);
  for (const { powers, coefficient } of terms) {
    const key = keyOfPowers(powers);
    vector.set(key, coefficient.plus(vector.get(key) ?? Rational.ZERO));
  }
  return new Map([...vector].filter(([, value]) => value.sign !== 0));
}

function signsOfMonomials(rows: readonly Row[], algebra: Algebra): Row[] {
  const monomials = new Map(rows.flatMap(({ terms }) => terms.map(({ powers }) => [keyOfPowers(powers), powers])));
  return [...monomials.values()].flatMap((powers) => {
    const sign = signAmong(algebra.signsOf(productOf(powers)));
    if (!sign) return [];
    const terms = [{ coefficient: Rational.of(sign.direction), powers }];
    return [{ expr: signed(sign.direction, productOf(powers)), strict: sign.strict, terms, degree: degreeOf(powers) }];
  });
}

/** Rows that cannot all hold: with positive weights they add up to zero, and one of them is strict. */
function clashAmong(rows: readonly Row[], algebra: Algebra): Row[] | undefined {
  const modest = rows.filter(({ terms }) => terms.every(({ coefficient }) => isModest(coefficient)));
  const all = [...modest, ...signsOfMonomials(rows, algebra), rowOf(positive(ONE), algebra)];
  const used = positiveCombination(all.map(vectorOf), new Map([[STRICTNESS, Rational.ONE]]), algebra.budget);
  return used?.map((position) => all[position]);
}

/** The constraints that are tied to the goal through shared symbols, nearest first. */
function constraintsNear(goal: Inequality, search: Search): Inequality[] {
  const names = new Set(freeSymbols(goal.expr));
  const near = new Set<Inequality>();
  for (let size = -1; size < near.size; ) {
    size = near.size;
    const touching = search.region.constraints.filter(({ expr }) => names.size === 0 || sharesSymbol(expr, names));
    for (const fact of touching) near.add(fact);
    for (const fact of touching) for (const name of freeSymbols(fact.expr)) names.add(name);
  }
  return [...near];
}

/** Not negative: `|a| |b| ± a b`, and the lead of a maximum over each argument. They spare a split into cases. */
function gapsToPieces(powers: readonly Power[]): Expr[] {
  const whole = productOf(powers);
  if (isCallOf(whole, "min", "max")) {
    const inner = whole.args.flatMap((kernel) => gapsToPieces([{ kernel, exponent: 1 }]));
    return [...whole.args.map((arg) => signed(whole.name === "max" ? 1 : -1, subtract(whole, arg))), ...inner];
  }
  const bare = powers.flatMap(({ kernel, exponent }) =>
    isCallOf(kernel, "abs") ? { kernel: kernel.args[0], exponent } : [],
  );
  if (bare.length === 0 || bare.length < powers.length) return [];
  return [subtract(whole, productOf(bare)), add(whole, productOf(bare))];
}

export function byLinearArithmetic(goal: Inequality, search: Search): Step[] | undefined {
  const { algebra } = search;
  const denial = rowOf(negationOf(goal), algebra);
  const stated = constraintsNear(goal, search).map((fact) => rowOf(fact, algebra));
  const gaps = [denial, ...stated].flatMap(({ terms }) => terms.flatMap(({ powers }) => gapsToPieces(powers)));
  const facts = [...stated, ...distinctTrees(gaps).map((gap) => rowOf(nonNegative(gap), algebra))];
  if (facts.length === 0) return undefined;
  const clash = clashAmong([denial, ...facts], algebra);
  const used = clash?.filter((row) => facts.includes(row)).map(conditionOf);
  return used && [stepTo("add up the known inequalities", goal, algebra, used)];
}

function monomialsOfDegree(degree: number, [kernel, ...others]: readonly Expr[]): Power[][] {
  if (degree === 0) return [[]];
  if (!kernel) return [];
  return Array.from({ length: degree + 1 }, (_, exponent) =>
    monomialsOfDegree(degree - exponent, others).map((rest) => (exponent ? [{ kernel, exponent }, ...rest] : rest)),
  ).flat();
}

/** The squares of sums and differences of two monomials, within the degrees of the goal's own terms. */
function squaresFor(goal: Row, degree: number, algebra: Algebra): Row[] {
  const kernels = kernelsOf(add(...goal.terms.map(({ powers }) => productOf(powers))));
  if (kernels.length * degree > 2 * MOST_MONOMIALS_TO_SQUARE) return [];
  const least = Math.ceil(Math.min(...goal.terms.map(({ powers }) => degreeOf(powers))) / 2);
  const from = Math.max(0, Math.min(least, degree >> 1));
  const degrees = Array.from({ length: (degree >> 1) - from + 1 }, (_, step) => from + step);
  const basis = degrees.flatMap((each) => monomialsOfDegree(each, kernels)).map(productOf);
  if (basis.length > MOST_MONOMIALS_TO_SQUARE) return [];
  const sums = basis.flatMap((first, index) =>
    basis.slice(0, index).flatMap((second) => [subtract(first, second), add(first, second)]),
  );
  return sums.map((sum) => rowOf(nonNegative(square(sum)), algebra));
}

/** The rows that are zero, since their opposites are there too. Any multiple of them is a fact. */
function equationsAmong(rows: readonly Row[]): Row[] {
  const keys = new Set(rows.map(({ expr }) => keyOf(expr)));
  return rows.filter(({ expr }) => keys.has(keyOf(negate(expr))));
}

/** Linear arithmetic on the facts, their products, and squares. */
export function byProducts(goal: Inequality, search: Search): Step[] | undefined {
  const { algebra } = search;
  // What ties these functions to their arguments is lost here, so the work would be too.
  if (kernelsOf(goal.expr).some((kernel) => isCallOf(kernel, "exp", "log", "erf") && varies(kernel))) return undefined;
  const denial = rowOf(negationOf(goal), algebra);
  const stated = constraintsNear(goal, search)
    .slice(0, MOST_FACTS_TO_MULTIPLY)
    .map((fact) => rowOf(fact, algebra));
  const degree = Math.max(2, denial.degree, ...stated.map((fact) => fact.degree));
  const kernels = distinctTrees([denial, ...stated].flatMap(({ expr }) => kernelsOf(expr)));
  const signs = signsOfMonomials(
    kernels.map((expr) => rowOf(positive(expr), algebra)),
    algebra,
  );
  const facts = [...new Map([...stated, ...signs].map((row) => [keyOf(row.expr), row])).values()];
  const times = (first: Row, second: Row): Row[] =>
    first.degree + second.degree > degree + 1
      ? []
      : [rowOf({ expr: multiply(first.expr, second.expr), strict: first.strict && second.strict }, algebra)];

  const factors = [denial, ...facts];
  const squares = squaresFor(denial, degree, algebra);
  const rows = [
    ...factors,
    ...squares,
    ...factors.flatMap((first, index) => factors.slice(index).flatMap((second) => times(first, second))),
    ...equationsAmong(stated).flatMap((row) =>
      kernels.flatMap((expr) => times(row, rowOf(nonNegative(expr), algebra))),
    ),
    ...(degree % 2 === 1 ? squares.flatMap((first) => facts.flatMap((second) => times(first, second))) : []),
  ];
  const clash = clashAmong(rows.slice(0, MOST_ROWS), algebra);
  return clash && [stepTo("add up squares and products of the known inequalities", goal, algebra)];
}
