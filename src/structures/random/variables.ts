// Which names are random, and what is known of their laws.
import { isMoment } from "../../expr/kinds.ts";
import { expressionsOf, type Problem } from "../../expr/problem.ts";
import { boundBy, childrenOf, someNode } from "../../expr/traverse.ts";
import type { Expr, IndexedNode } from "../../expr/tree.ts";
import { dependsOn } from "../../expr/variables.ts";
import { entryOf } from "../../latex/entries.ts";
import { type Law, lawOf } from "./distributions.ts";

const CAPITAL = /^(?:\\[a-z]+\{|\()?[A-Z]/;

export interface Randomness {
  /** Symbols and sequences, each with its law where that is known. */
  readonly laws: ReadonlyMap<string, Law | undefined>;
  /** Some names were taken as random that the notation does not mark so. */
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

/** Undeclared, a name is random if it stands only inside E, Var and Cov, and is a capital or has none beside it. */
export function randomnessOf(problem: Problem): Randomness {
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
  for (const part of expressionsOf(problem)) visit(part, outside, []);

  const laws = new Map<string, Law | undefined>();
  const declared: string[] = [];
  for (const [name, type] of problem.types) {
    if (type.kind !== "random") continue;
    const parameters = type.distribution?.parameters ?? [];
    const law = type.distribution && lawOf(type.distribution);
    const entry = entryOf(name);
    const isSequence = entry && expressionsOf(problem).some((part) => hasEntryOf(part, entry.name));
    if (isSequence) laws.set(entry.name, !laws.has(entry.name) && isSameForAll(entry, parameters) ? law : undefined);
    else laws.set(name, law);
    if (type.distribution) declared.push(isSequence ? entry.name : name);
    for (const parameter of parameters) visit(parameter, outside, []);
  }
  const candidates = operands.map((names) =>
    [...names].filter((name) => !laws.has(name) && !outside.has(name) && !problem.types.has(name)),
  );
  for (const name of candidates.flat()) if (CAPITAL.test(name)) laws.set(name, undefined);
  const unmarked = operands.flatMap((names, index) =>
    [...names].some((name) => laws.has(name)) ? [] : candidates[index],
  );
  for (const name of unmarked) laws.set(name, undefined);

  const isRandom = (expr: Expr): boolean =>
    !isMoment(expr) && (laws.has(nameOf(expr) ?? "") || childrenOf(expr).some(isRandom));
  const hasUnreadLaw = declared.some((name) => !laws.get(name));
  return { laws, guessed: unmarked.length > 0 || hasUnreadLaw, isRandom };
}
