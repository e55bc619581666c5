// A problem about arrays of concrete sizes, as the same problem about their entries.

import { add, allOf, literalValue, multiply, number, ONE, ZERO } from "../../expr/build.ts";
import { conjunctsOf } from "../../expr/conditions.ts";
import { domainOf } from "../../expr/domain.ts";
import { expressionsOf, namesOfKind, type Problem, rewriteProblem } from "../../expr/problem.ts";
import { hasAtMost, mapChildren, someNode } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { dependsOn, substitute, substituteOne } from "../../expr/variables.ts";
import { fixedArrayOf } from "../../latex/entries.ts";
import { Budget } from "../../support/budget.ts";
import { GaveUp } from "../../support/errors.ts";
import { EntryArithmetic, type EntryAt, entrySymbol, MOST_SIZE } from "./entries.ts";
import { ArrayInterpreter } from "./interpret.ts";

const ARRAY_CALLS: ReadonlySet<string> = new Set([
  "transpose",
  "trace",
  "determinant",
  "norm",
  "identity",
  "dot",
  "cross",
]);
const MOST_NODES = 20_000;
const MOST_TERMS = 64;

export function isArrayOperation(node: Expr): boolean {
  return node.kind === "matrix" || (node.kind === "call" && ARRAY_CALLS.has(node.name));
}

export function arrayNamesOf({ types }: Problem): string[] {
  return namesOfKind(types, "array");
}

/** A symbol that is transposed or traced is an array, and must not be taken for a number. */
export function hasUndeclaredArray(problem: Problem): boolean {
  const names = arrayNamesOf(problem);
  const isArray = (node: Expr): boolean =>
    node.kind === "matrix" || (node.kind === "symbol" && names.includes(node.name));
  const isSuspect = (node: Expr): boolean =>
    node.kind === "call" && node.name !== "identity" && isArrayOperation(node) && !someNode(node, isArray);
  return expressionsOf(problem).some((part) => someNode(part, isSuspect));
}

/** The name `A`, of the assumption `A^T = A`. */
export function symmetricBy(condition: Condition): string | undefined {
  if (condition.kind !== "relation" || condition.operator !== "=") return undefined;
  const [plain, turned] =
    condition.left.kind === "symbol" ? [condition.left, condition.right] : [condition.right, condition.left];
  const operand = turned.kind === "call" && turned.name === "transpose" ? turned.args[0] : undefined;
  return plain.kind === "symbol" && operand?.kind === "symbol" && operand.name === plain.name ? plain.name : undefined;
}

/** Puts premises of the form `A = ...` in for their arrays, which saves solving for every entry. */
export function withArraysSubstituted(problem: Problem): Problem {
  for (const condition of [...problem.premises, ...problem.assumptions]) {
    if (condition.kind !== "relation" || condition.operator !== "=" || condition.left.kind !== "symbol") continue;
    const { left, right } = condition;
    if (problem.types.get(left.name)?.kind !== "array" || dependsOn(right, left.name) || right.kind === "number")
      continue;
    const isEntry = (node: Expr): boolean =>
      (node.kind === "indexed" && node.name === left.name) ||
      (node.kind === "symbol" && node.name.startsWith(`${left.name}_`) && !problem.types.has(node.name));
    if (expressionsOf(problem).some((part) => someNode(part, isEntry))) continue;
    const others = (conditions: readonly Condition[]): Condition[] => conditions.filter((other) => other !== condition);
    const rest = { ...problem, premises: others(problem.premises), assumptions: others(problem.assumptions) };
    // `B = A^{-1}` also says that `A` has an inverse, which only a use of `B` would carry on.
    if (domainOf([right]).length > 0 && !expressionsOf(rest).some((part) => dependsOn(part, left.name))) continue;
    return withArraysSubstituted(rewriteProblem(rest, (part) => substituteOne(part, left.name, right)));
  }
  return problem;
}

/** Writes out the sums over an array's entries, such as that of `u_i v_i`. */
function withEntriesNamed(expr: Expr, names: readonly string[], entryAt: EntryAt): Expr {
  const isEntry = (node: Expr): boolean => node.kind === "indexed" && names.includes(node.name);
  if (!someNode(expr, isEntry)) return expr;
  const wholeNumber = (part: Expr): number => {
    const value = literalValue(part);
    if (!value?.isInteger || Math.abs(value.toNumber()) > MOST_TERMS)
      throw new GaveUp("an entry whose index is not known");
    return value.toNumber();
  };
  if (expr.kind === "indexed" && isEntry(expr)) {
    const [row, column] = expr.indices.map((index) => wholeNumber(index) - 1);
    return entryAt(expr.name, row, column);
  }
  if (expr.kind !== "series" || !expr.range)
    return mapChildren(expr, (child) => withEntriesNamed(child, names, entryAt));
  const from = wholeNumber(expr.range.from);
  const terms = Array.from({ length: wholeNumber(expr.range.to) - from + 1 }, (_, step) =>
    withEntriesNamed(substituteOne(expr.body, expr.variable, number(from + step)), names, entryAt),
  );
  return expr.operator === "sum" ? add(ZERO, ...terms) : multiply(ONE, ...terms);
}

/** In a symmetric matrix, an entry such as `A_{21}` that was typed by name is the one across the diagonal. */
function withEntriesMirrored(expr: Expr, name: string, entryAt: EntryAt): Expr {
  const values = new Map<string, Expr>();
  for (let row = 1; row < MOST_SIZE; row++) {
    for (let column = 0; column < row; column++) {
      const typed = entrySymbol(name, row, column).name;
      if (dependsOn(expr, typed)) values.set(typed, entryAt(name, row, column));
    }
  }
  return substitute(expr, values);
}

/** Entries are symbols unless `entryAt` gives them values. Gives up where a size is not a small number. */
export function expandArrays(posed: Problem, entryAt: EntryAt = entrySymbol): Problem {
  const symmetric = new Set([...posed.premises, ...posed.assumptions].flatMap((each) => symmetricBy(each) ?? []));
  const needed = (conditions: readonly Condition[]): Condition[] =>
    conditions.filter((condition) => !symmetricBy(condition));
  const problem = { ...posed, premises: needed(posed.premises), assumptions: needed(posed.assumptions) };
  const entry: EntryAt = (name, row, column) =>
    fixedArrayOf(name)?.filling ??
    (symmetric.has(name) && column !== undefined && column < row
      ? entryAt(name, column, row)
      : entryAt(name, row, column));

  const budget = new Budget(MOST_NODES);
  const interpreter = new ArrayInterpreter(new EntryArithmetic(entry, budget), problem.types);
  const names = arrayNamesOf(problem);
  const scalar = rewriteProblem(problem, (part) => {
    const mirrored = [...symmetric].reduce<Expr>((expr, name) => withEntriesMirrored(expr, name, entry), part);
    return interpreter.condition(withEntriesNamed(mirrored, names, entry) as Condition);
  });
  if (!hasAtMost(MOST_NODES, allOf(expressionsOf(scalar)))) throw new GaveUp("its entries are too large to write out");
  return {
    ...scalar,
    premises: scalar.premises.flatMap(conjunctsOf),
    assumptions: scalar.assumptions.flatMap(conjunctsOf),
    types: new Map([...problem.types].filter(([name]) => !names.includes(name))),
  };
}
