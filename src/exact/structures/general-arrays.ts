import { relation, subtract, symbol, ZERO } from "../../expr/build.ts";
import { expressionsOf, type Problem } from "../../expr/problem.ts";
import { boundBy, nodesOf, nodesOfAll, someNode } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbols, freeSymbolsOfAll } from "../../expr/variables.ts";
import { arrayNamesOf, isArrayOperation, symmetricBy } from "../../structures/arrays/expand.ts";
import { ArrayInterpreter } from "../../structures/arrays/interpret.ts";
import { Budget } from "../../support/budget.ts";
import { attempt, GaveUp } from "../../support/errors.ts";
import { createAlgebra } from "../algebra/algebra.ts";
import { WordArithmetic } from "./word-arithmetic.ts";
import { type Combination, spell, transposeWord } from "./words.ts";

const WORK = 200_000;

/** The variables that an expression's operators, gradients among them, act on. */
function movedBy(expr: Expr): string[] {
  return nodesOf(expr).flatMap((node) => ("variable" in node ? node.variable : boundBy(node)));
}

/** Whether an operator moves an entry such as `x_1`, or an array whose entries also stand on their own. */
function movesEntries(problem: Problem, moved: readonly string[]): boolean {
  const isEntry = (name: string, array: string): boolean => name.startsWith(`${array}_`) && !problem.types.has(name);
  const isEntryNode = (node: Expr, array: string): boolean =>
    node.kind === "indexed" ? node.name === array : "name" in node && isEntry(node.name, array);
  const nodes = nodesOfAll(expressionsOf(problem));
  return arrayNamesOf(problem).some(
    (array) =>
      moved.some((name) => isEntry(name, array)) ||
      (moved.includes(array) && nodes.some((node) => isEntryNode(node, array))),
  );
}

/** A scalar problem that implies the given one at every size. What cannot be used of the context is left out. */
export function withArraysAsWords(problem: Problem): Problem {
  const names = arrayNamesOf(problem);
  const hasArrays = (expr: Expr): boolean =>
    someNode(expr, isArrayOperation) || names.some((name) => freeSymbols(expr).has(name));
  const sizes = [
    ...freeSymbolsOfAll([...problem.types.values()].flatMap((type) => (type.kind === "array" ? type.shape : []))),
  ];
  const context = [...problem.premises, ...problem.assumptions];
  const moved = expressionsOf(problem).filter(hasArrays).flatMap(movedBy);
  if (movesEntries(problem, moved)) throw new GaveUp("a word does not show the entries of its arrays");
  const isFixed = (condition: Condition): boolean => !moved.some((name) => dependsOn(condition, name));
  const algebra = createAlgebra(
    context.filter((part) => !hasArrays(part) && isFixed(part)),
    sizes,
    new Budget(WORK),
  );
  const arithmetic = new WordArithmetic(algebra, new Set(context.map(symmetricBy)));
  const interpreter = new ArrayInterpreter(arithmetic, problem.types);
  const gapOf = (condition: Condition): Combination | undefined =>
    condition.operator === "="
      ? attempt(() => interpreter.array(subtract(condition.left, condition.right)))
      : undefined;
  // Matrices are equated by a condition that is enough but not needed, and so would make a false premise.
  const betweenScalars = (condition: Condition): Condition | undefined =>
    attempt(() =>
      condition.kind === "relation" && !interpreter.array(condition.left) && !interpreter.array(condition.right)
        ? interpreter.condition(condition)
        : undefined,
    );

  // What is known at one value of a variable must not rewrite the body of an operator that moves it. So such an
  // equation becomes a rule only once every operator has been read.
  const scalars = new Map<Condition, Condition | undefined>();
  const waiting: Combination[] = [];
  for (const condition of context.filter(hasArrays)) {
    const gap = gapOf(condition);
    if (!gap) scalars.set(condition, betweenScalars(condition));
    else if (isFixed(condition)) arithmetic.assumeZero(gap);
    else waiting.push(gap);
  }
  const hasMoving = movedBy(problem.goal).length > 0;
  const goalGap = hasMoving ? gapOf(problem.goal) : undefined;
  if (goalGap || !hasMoving) for (const gap of waiting) arithmetic.assumeZero(gap);
  const goal = goalGap ? arithmetic.vanishing(goalGap) : interpreter.condition(problem.goal);

  // A named scalar hides what it depends on, so no operator may act on that, nor a choice hide whether it is defined.
  const hidden = [...arithmetic.atoms.values()].flatMap((atom) => atom.names);
  const isBlind = (condition: Condition): boolean =>
    movedBy(condition).some((name) => hidden.includes(name)) || someNode(condition, (node) => node.kind === "cases");
  if (isBlind(goal)) throw new GaveUp("an operator acts on a matrix's parameter");
  const inScalars = (condition: Condition): Condition[] => {
    if (!hasArrays(condition)) return [condition];
    const scalar = scalars.get(condition);
    return scalar && !isBlind(scalar) ? [scalar] : [];
  };
  const [premises, assumptions] = [problem.premises.flatMap(inScalars), problem.assumptions.flatMap(inScalars)];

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
