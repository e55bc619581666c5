// Decides which variables are drawn freely, and which are solved for from the equations of the context.

import { divide, negate, relation, ZERO } from "../../expr/build.ts";
import { relationsIn, withoutTolerance } from "../../expr/conditions.ts";
import { hasAtMost } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { dependsOn, substitute, substituteOne } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import { coefficientsOf } from "../evaluate/zeros/polynomial.ts";
import type { Coordinate, Equation } from "./point.ts";
import type { Random } from "./random.ts";
import { isEquation, residualOf } from "./relations.ts";

const MAX_FORMULA_NODES = 1000;

/** Variables that are solved for together. */
export interface Block {
  readonly names: readonly string[];
  readonly equations: readonly Equation[];
}

export interface Plan {
  readonly free: readonly string[];
  /** Solved numerically, in this order, after the free variables. */
  readonly blocks: readonly Block[];
  /** Evaluated last. */
  readonly formulas: readonly Coordinate[];
  /** All that is left to check, in terms of the free variables and the blocks'. */
  readonly checks: readonly Condition[];
  /** Any expression in those terms. */
  reduce<T extends Expr>(expr: T): T;
}

interface Planning {
  /** Earlier ones are solved for first. */
  readonly priority: readonly string[];
  readonly integers: ReadonlySet<string>;
  /** Solve for any variable in which an equation is linear, rather than keep to the first ones. */
  readonly prefersLinear: boolean;
  readonly random: Random;
  vanishesEverywhere(expr: Expr): boolean;
}

/** Of alternatives with an equation among them, one is taken at random. */
function partsOf(condition: Condition, random: Random): Condition[] {
  if (condition.kind === "relation") return [withoutTolerance(condition)];
  if (condition.operator === "and") return condition.operands.flatMap((operand) => partsOf(operand, random));
  return relationsIn(condition).some(isEquation) ? partsOf(random.pick(condition.operands), random) : [condition];
}

/** For each equation the first of its variables that no earlier equation took. */
function matched(residuals: readonly Expr[], priority: readonly string[]): string[] {
  const taken = new Set<string | undefined>();
  for (const residual of residuals) taken.add(priority.find((name) => !taken.has(name) && dependsOn(residual, name)));
  return priority.filter((name) => taken.has(name));
}

function formulaFor(
  equation: Equation,
  unknowns: readonly string[],
  planning: Planning,
): { name: string; formula: Expr } | undefined {
  const names = unknowns.filter((name) => dependsOn(equation.residual, name));
  for (const name of names) {
    // Few values of a real variable make an integer of another.
    if (planning.integers.has(name) && names.some((other) => !planning.integers.has(other))) continue;
    const coefficients = coefficientsOf(equation.residual, name);
    if (coefficients?.length !== 2 || planning.vanishesEverywhere(coefficients[1])) continue;
    return { name, formula: divide(negate(coefficients[0]), coefficients[1]) };
  }
  return undefined;
}

/** Each elimination multiplies the size of the earlier formulas, so a large system is left to Newton's method. */
function withFormula(known: ReadonlyMap<string, Expr>, name: string, formula: Expr): Map<string, Expr> | undefined {
  const extended = new Map([...known].map(([other, earlier]) => [other, substituteOne(earlier, name, formula)]));
  extended.set(name, formula);
  return [...extended.values()].every((each) => known.size === 0 || hasAtMost(MAX_FORMULA_NODES, each))
    ? extended
    : undefined;
}

/** Peels off equations that have a variable to themselves. What is left is one system. */
function blocksOf(equations: readonly Equation[], names: readonly string[]): Block[] {
  const usersOf = (name: string): Equation[] => equations.filter(({ residual }) => dependsOn(residual, name));
  const own = names.find((name) => usersOf(name).length === 1);
  if (own !== undefined) {
    const [equation] = usersOf(own);
    const rest = equations.filter((other) => other !== equation);
    return [...blocksOf(rest, names), { names: [own], equations: [equation] }];
  }
  const unknowns = names.filter((name) => usersOf(name).length > 0).slice(0, equations.length);
  return unknowns.length === 0 ? [] : [{ names: unknowns, equations: equations.slice(0, unknowns.length) }];
}

export function planFor(conditions: readonly Condition[], variables: readonly string[], planning: Planning): Plan {
  const parts = conditions.flatMap((condition) => partsOf(condition, planning.random));
  const formulas: (Coordinate & { kind: "formula" })[] = [];
  let known = new Map<string, Expr>();
  const reduce = <T extends Expr>(expr: T): T => (known.size > 0 ? substitute(expr, known) : expr);
  const unsolved: Expr[] = [];
  const residuals = parts.filter(isEquation).map(residualOf);
  const unknowns = planning.prefersLinear ? planning.priority : matched(residuals, planning.priority);
  for (const posed of residuals) {
    const solves = { residual: reduce(posed), posed };
    const found = formulaFor(solves, unknowns, planning);
    const extended = found && withFormula(known, found.name, found.formula);
    if (extended) formulas.push({ kind: "formula", ...found, solves });
    else unsolved.push(posed);
    known = extended ?? known;
  }
  const remaining = (name: string): boolean => formulas.every((formula) => formula.name !== name);
  const equations = unsolved.map((posed) => ({ residual: reduce(posed), posed }));
  const binding = equations.filter(({ residual }) => !planning.vanishesEverywhere(residual));
  const left = planning.priority.filter(remaining);
  const open = binding.map(({ residual }) => residual);
  const blocks = blocksOf(binding, planning.prefersLinear ? left : matched(open, left));
  const isSpare = (equation: Equation): boolean => !blocks.some((block) => block.equations.includes(equation));
  return {
    free: variables.filter((name) => remaining(name) && !blocks.some((block) => block.names.includes(name))),
    blocks,
    formulas: formulas.toReversed(),
    checks: [
      ...parts.flatMap((part) => (isEquation(part) ? [] : (attempt(() => reduce(part)) ?? []))),
      ...binding.filter(isSpare).map(({ residual }) => relation(residual, "=", ZERO)),
    ],
    reduce,
  };
}
