// Concrete cases of a problem about arrays or random variables. A case can refute; only several can confirm.

import { add, multiply, number, ONE, relation, symbol, ZERO } from "../../expr/build.ts";
import { type Problem, rewriteProblem, type SymbolType } from "../../expr/problem.ts";
import { Rational } from "../../expr/rational.ts";
import { nodesOf, rewriteUp } from "../../expr/traverse.ts";
import type { Expr } from "../../expr/tree.ts";
import { dependsOn, freeSymbolsOfAll, substitute } from "../../expr/variables.ts";
import { entrySymbol, MOST_SIZE } from "../../structures/arrays/entries.ts";
import {
  expandArrays,
  hasUndeclaredArray,
  symmetricBy,
  withArraysSubstituted,
} from "../../structures/arrays/expand.ts";
import { featuresOf } from "../../structures/features.ts";
import { momentByLaw, variablesIn, withoutExpectations } from "../../structures/random/expectation.ts";
import { type Randomness, randomnessOf } from "../../structures/random/variables.ts";
import { inRealScalars } from "../../structures/real-scalars.ts";
import { attempt, GaveUp } from "../../support/errors.ts";
import { hashOf } from "../../support/hash.ts";
import { isIdentity } from "../sampling/relations.ts";

export interface Instance {
  readonly problem: Problem;
  /** The choices that make this case, to be shown with its points. */
  readonly choices: Readonly<Record<string, string>>;
  /** Why a counterexample here may not be one of the claim as it was meant. */
  readonly doubt?: string;
  /** Why agreement here says too little about the other cases. */
  readonly cannotConfirm?: string;
  /** Too large to sample well, it is only searched briefly for a counterexample. */
  readonly isOversized?: boolean;
}

const NO_JOINT_LAW = "the joint distribution of its random variables is not known";
const SIZE_PATTERNS: readonly (readonly number[])[] = [[3, 2], [2, 3], [2], [4, 3, 2]];
const OUTCOME_CHANCES: readonly Rational[] = [Rational.of(1, 2), Rational.of(1, 3), Rational.of(1, 6)];

/** Small integers, larger on the diagonal so that matrices tend to be invertible with a positive determinant. */
function numericEntry(name: string, row: number, column: number | undefined, seed: number): number {
  return (hashOf(`${name} ${row} ${column}`, seed) % 7) - 3 + (row === column ? 8 : 0);
}

/** Where entries as symbols make too large a formula, those of unconstrained arrays become numbers. */
function withNumericEntries(problem: Problem, seed: number, choices: Record<string, string>): Problem {
  const constrained = freeSymbolsOfAll(
    [...problem.premises, ...problem.assumptions].filter((part) => !symmetricBy(part)),
  );
  for (const node of nodesOf(problem.goal)) if (node.kind === "derivative") constrained.add(node.variable);
  const values = new Map<string, Expr>();
  const scalar = expandArrays(problem, (name, row, column) => {
    const entry = entrySymbol(name, row, column);
    if (constrained.has(name)) return entry;
    const value = numericEntry(name, row, column, seed);
    choices[entry.name] = `${value}`;
    values.set(entry.name, number(value));
    return number(value);
  });
  return rewriteProblem(scalar, (part) => substitute(part, values));
}

function withSizes(problem: Problem, sizes: ReadonlyMap<string, Expr>): Problem {
  const types = [...problem.types].map(([name, type]): [string, SymbolType] => [
    name,
    type.kind === "array" ? { kind: "array", shape: type.shape.map((size) => substitute(size, sizes)) } : type,
  ]);
  return { ...rewriteProblem(problem, (part) => substitute(part, sizes)), types: new Map(types) };
}

function* arrayInstances(posed: Problem): Generator<Instance> {
  if (hasUndeclaredArray(posed))
    throw new GaveUp("a symbol is used as a vector or matrix, but its size is not declared");
  const problem = withArraysSubstituted(posed);
  const names = [
    ...freeSymbolsOfAll([...problem.types.values()].flatMap((type) => (type.kind === "array" ? type.shape : []))),
  ];
  const seen = new Set<string>();
  for (const [seed, pattern] of SIZE_PATTERNS.entries()) {
    const sizes = names.map((name, index) => [name, pattern[index % pattern.length]] as const);
    const choices = Object.fromEntries(sizes.map(([name, size]) => [name, `${size}`]));
    const sized = withSizes(problem, new Map(sizes.map(([name, size]) => [name, number(size)])));
    const symbolic = attempt(() => expandArrays(sized));
    if (symbolic && seen.has(`${sizes}`)) continue;
    seen.add(`${sizes}`);
    const scalar =
      symbolic ??
      (seed === 0 ? withNumericEntries(sized, seed, choices) : attempt(() => withNumericEntries(sized, seed, choices)));
    if (scalar) yield { problem: scalar, choices };
  }
  // An inequality with a constant in place of a size holds for all the small ones.
  if (names.length === 0 || isIdentity(problem.goal)) return;
  const large = attempt(() =>
    expandArrays(withSizes(problem, new Map(names.map((name) => [name, number(MOST_SIZE)])))),
  );
  const choices = Object.fromEntries(names.map((name) => [name, `${MOST_SIZE}`]));
  if (large) yield { problem: large, choices, isOversized: true };
}

/** Independence is one joint law that fits any marginal ones, so it can refute. */
function momentIfIndependent(factors: readonly Expr[], randomness: Randomness): Expr | undefined {
  const variables = variablesIn(factors, randomness);
  // Two entries of a sequence may be the same one.
  if (variables.some(({ kind }) => kind === "indexed")) return undefined;
  const moments = variables.map(({ name }) =>
    momentByLaw(
      factors.filter((factor) => dependsOn(factor, name)),
      randomness,
    ),
  );
  return moments.every((moment) => moment !== undefined) ? multiply(...moments) : undefined;
}

/** Variables of unknown law take three joint outcomes, whose values are free. So are their chances in an inequality, which a rare outcome may break. */
function randomInstance({ problem, choices, isOversized }: Instance): Instance {
  const randomness = randomnessOf(problem);
  const names = OUTCOME_CHANCES.map((_, outcome) => `P(\\omega_${outcome + 1})`);
  const areFixed = isIdentity(problem.goal);
  const chances = areFixed ? OUTCOME_CHANCES.map((chance) => number(chance)) : names.map((name) => symbol(name));
  let isDiscrete = false;
  let isIndependent = false;
  const scalar = withoutExpectations(problem, randomness, (factors) => {
    const independent = momentIfIndependent(factors, randomness);
    isIndependent ||= independent !== undefined;
    if (independent) return independent;
    isDiscrete = true;
    const product = multiply(...factors);
    const atOutcome = (outcome: number): Expr =>
      rewriteUp(product, (node) => {
        if ((node.kind !== "symbol" && node.kind !== "indexed") || !randomness.laws.has(node.name)) return node;
        if (randomness.laws.get(node.name)) throw new GaveUp(NO_JOINT_LAW);
        const name = `${node.name}(\\omega_${outcome + 1})`;
        return node.kind === "symbol" ? symbol(name) : { ...node, name };
      });
    return add(...chances.map((chance, outcome) => multiply(chance, atOutcome(outcome))));
  });
  const fixed = isDiscrete && areFixed ? names.map((name, outcome) => [name, `${OUTCOME_CHANCES[outcome]}`]) : [];
  const laws =
    isDiscrete && !areFixed
      ? [relation(add(...chances), "=", ONE), ...chances.map((chance) => relation(chance, ">", ZERO))]
      : [];
  return {
    problem: laws.length > 0 ? { ...scalar, assumptions: [...scalar.assumptions, ...laws] } : scalar,
    choices: { ...choices, ...Object.fromEntries(fixed) },
    isOversized,
    cannotConfirm: isIndependent ? NO_JOINT_LAW : undefined,
    doubt: randomness.guessed ? "it is not clear which symbols are random, or how they are distributed" : undefined,
  };
}

/** One at a time, since the first often settles the matter. */
export function* instancesOf(problem: Problem): Generator<Instance> {
  const features = featuresOf(problem);
  for (const sized of features.has("array") ? arrayInstances(problem) : [{ problem, choices: {} }]) {
    const instance = features.has("random") ? randomInstance(sized) : sized;
    yield { ...instance, problem: inRealScalars(instance.problem) };
  }
}
