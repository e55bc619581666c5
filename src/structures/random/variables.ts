// Which names are random, and what is known of their laws.
import { isMoment } from "../../expr/kinds.ts";
import { expressionsOf, type Problem } from "../../expr/problem.ts";
import { boundBy, childrenOf, someNode } from "../../expr/traverse.ts";
import type { Expr, IndexedNode } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { entryOf } from "../../latex/entries.ts";
import { withDefinitionsPutIn } from "./definitions.ts";
import { type Law, lawOf } from "./distributions.ts";

const CAPITAL = /^(?:\\[a-z]+\{|\()?[A-Z]/;
/** `E[X] = X` is not proved by taking `X` for a constant. */
const USUALLY_RANDOM = /^(?:[X-Z]$|\\hat\{)/;

export interface Randomness {
  /** Symbols and sequences, each with its law where that is known. */
  readonly laws: ReadonlyMap<string, Law | undefined>;
  /** The problem, with the premises that define a name inside a moment put in. */
  readonly problem: Problem;
  /** Some names were taken as random that the notation does not mark so, or something said of them goes unused. */
  readonly guessed: boolean;
  readonly isRandom: (expr: Expr) => boolean;
}

function nameOf(node: Expr): string | undefined {
  return node.kind === "symbol" || node.kind === "indexed" ? node.name : undefined;
}

function hasEntryOf(expr: Expr, sequence: string): boolean {
  return someNode(expr, (node) => node.kind === "indexed" && node.name === sequence);
}

/** `X_i \sim N(m, 1)` gives one law to the whole sequence; `X_1 \sim ...` and `X_i \sim N(m_i, 1)` do not. */
function isSameForAll({ indices }: IndexedNode, parameters: readonly Expr[]): boolean {
  const mentions = (node: Expr, index: string): boolean =>
    node.kind === "indexed" || (node.kind === "symbol" && dependsOn(entryOf(node.name) ?? node, index));
  return indices.every(
    (index) =>
      index.kind === "symbol" && !parameters.some((part) => someNode(part, (node) => mentions(node, index.name))),
  );
}

/** The names outside E, Var and Cov, and those in each of their operands. The ends of a range count as outside. */
function namesIn(exprs: readonly Expr[]): { outside: Set<string>; operands: Set<string>[] } {
  const outside = new Set<string>();
  const operands: Set<string>[] = [];
  const visit = (node: Expr, found: Set<string>, bound: readonly string[]): void => {
    const name = nameOf(node);
    if (name && !bound.includes(name)) found.add(name);
    if (node.kind === "indexed") return;
    childrenOf(node).forEach((child, position) => {
      const own = isMoment(node) ? new Set<string>() : boundBy(node).length > 0 && position > 0 ? outside : found;
      if (isMoment(node)) operands.push(own);
      visit(child, own, [...bound, ...boundBy(node)]);
    });
  };
  for (const expr of exprs) visit(expr, outside, []);
  return { outside, operands };
}

/** A law whose parameters are random themselves is only a conditional one, and so counts as not known. */
function declaredLaws(problem: Problem): {
  laws: Map<string, Law | undefined>;
  parameters: Expr[];
  isPartial: boolean;
} {
  const laws = new Map<string, Law | undefined>();
  const given = new Map<string, readonly Expr[]>();
  for (const [name, type] of problem.types) {
    if (type.kind !== "random") continue;
    const parameters = type.distribution?.parameters ?? [];
    const law = type.distribution && lawOf(type.distribution);
    const entry = entryOf(name);
    const isSequence = entry && expressionsOf(problem).some((part) => hasEntryOf(part, entry.name));
    const own = isSequence ? entry.name : name;
    laws.set(own, !isSequence || (!laws.has(own) && isSameForAll(entry, parameters)) ? law : undefined);
    if (type.distribution) given.set(own, [...(given.get(own) ?? []), ...parameters]);
  }
  for (const [name, parameters] of given) {
    if ([...namesIn(parameters).outside].some((other) => laws.has(other))) laws.set(name, undefined);
  }
  return { laws, parameters: [...given.values()].flat(), isPartial: [...given.keys()].some((name) => !laws.get(name)) };
}

/**
 * Undeclared, a name is random if the goal has it only inside E, Var and Cov, and it is a capital or has none beside
 * it. An assumption such as `K > 0` makes it a constant only beside a declared variable.
 */
export function randomnessOf(posed: Problem): Randomness {
  const problem = withDefinitionsPutIn(posed);
  const { laws, parameters, isPartial } = declaredLaws(problem);
  const fixed = namesIn([problem.goal, ...parameters]).outside;
  const { outside: spoken, operands } = namesIn(expressionsOf(problem));
  const candidates = operands.map((names) => {
    const constants = [...names].some((name) => laws.has(name)) ? new Set([...fixed, ...spoken]) : fixed;
    return [...names].filter((name) => !laws.has(name) && !constants.has(name) && !problem.types.has(name));
  });
  for (const name of candidates.flat()) if (CAPITAL.test(name)) laws.set(name, undefined);
  const unmarked = operands.flatMap((names, index) => {
    if ([...names].some((name) => laws.has(name))) return [];
    const [lone] = names.size === 1 ? names : [];
    if (lone && USUALLY_RANDOM.test(lone) && !problem.types.has(lone)) return [lone];
    const unspoken = candidates[index].filter((name) => !spoken.has(name));
    return unspoken.length > 0 ? unspoken : candidates[index];
  });
  for (const name of unmarked) laws.set(name, undefined);

  const isRandom = (expr: Expr): boolean =>
    !isMoment(expr) && (laws.has(nameOf(expr) ?? "") || childrenOf(expr).some(isRandom));
  const isConstrained = [...problem.premises, ...problem.assumptions].some(isRandom);
  return { laws, problem, guessed: unmarked.length > 0 || isPartial || isConstrained, isRandom };
}
