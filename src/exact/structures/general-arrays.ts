import { relation, subtract, symbol, ZERO } from "../../expr/build.ts";
import type { Problem } from "../../expr/problem.ts";
import { nodesOf, someNode } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { freeSymbols, freeSymbolsOfAll } from "../../expr/variables.ts";
import { arrayNamesOf, isArrayOperation, symmetricBy } from "../../structures/arrays/expand.ts";
import { ArrayInterpreter } from "../../structures/arrays/interpret.ts";
import { Budget } from "../../support/budget.ts";
import { attempt, GaveUp } from "../../support/errors.ts";
import { createAlgebra } from "../algebra/algebra.ts";
import { WordArithmetic } from "./word-arithmetic.ts";
import { spell, transposeWord } from "./words.ts";

const WORK = 200_000;

/** A scalar problem that implies the given one at every size. What cannot be used of the context is left out. */
export function withArraysAsWords(problem: Problem): Problem {
  const names = arrayNamesOf(problem);
  const hasArrays = (expr: Expr): boolean =>
    someNode(expr, isArrayOperation) || names.some((name) => freeSymbols(expr).has(name));
  const sizes = [
    ...freeSymbolsOfAll([...problem.types.values()].flatMap((type) => (type.kind === "array" ? type.shape : []))),
  ];
  const context = [...problem.premises, ...problem.assumptions];
  const algebra = createAlgebra(
    context.filter((part) => !hasArrays(part)),
    sizes,
    new Budget(WORK),
  );
  const arithmetic = new WordArithmetic(algebra, new Set(context.map(symmetricBy)));
  const interpreter = new ArrayInterpreter(arithmetic, problem.types);

  const scalarsOf = (conditions: readonly Condition[]): Condition[] =>
    conditions.flatMap((condition) => {
      if (!hasArrays(condition)) return [condition];
      if (condition.kind !== "relation") return [];
      const gap = attempt(() => interpreter.array(subtract(condition.left, condition.right)));
      if (gap && condition.operator === "=") arithmetic.assumeZero(gap);
      const isScalar = attempt(() => !interpreter.array(condition.left) && !interpreter.array(condition.right));
      return isScalar ? [interpreter.condition(condition)] : [];
    });
  const [premises, assumptions] = [scalarsOf(problem.premises), scalarsOf(problem.assumptions)];
  const goal = interpreter.condition(problem.goal);

  // A named scalar hides what it depends on, so no operator may act on that.
  const hidden = new Set([...arithmetic.atoms.values()].flatMap((atom) => atom.names));
  const isBlind = (node: Expr): boolean => ("variable" in node && hidden.has(node.variable)) || node.kind === "cases";
  if (nodesOf(goal).some(isBlind)) throw new GaveUp("an operator acts on a matrix's parameter");

  const squares = [...arithmetic.atoms].filter(
    ([, { word }]) => word && word.length % 2 === 0 && spell(word) === spell(transposeWord(word)),
  );
  const types = new Map([...problem.types].filter(([name]) => !names.includes(name)));
  for (const size of sizes) types.set(size, { kind: "integer" });
  return {
    ...problem,
    goal,
    premises,
    assumptions: [...assumptions, ...squares.map(([name]) => relation(symbol(name), ">=", ZERO))],
    types,
  };
}
