// What the definition of one entry, such as `r_i = y_i - b x_i`, says about the rest of its sequence.
import { symbol, ZERO } from "../expr/build.ts";
import { sameTree } from "../expr/key.ts";
import type { SymbolType } from "../expr/problem.ts";
import { nodesOf, rewriteUp } from "../expr/traverse.ts";
import type { Expr, IndexedNode } from "../expr/tree.ts";
import { dependsOn } from "../expr/variables.ts";
import { entryOf } from "../latex/entries.ts";
import type { Definition } from "./definitions.ts";

const INDEX_LETTERS = /^(?:[i-nt]|\\ell)$/;
/** A longer subscript is a word, as in `x_{min}`. */
const MOST_INDICES = 2;

function entryAt(node: Expr): IndexedNode | undefined {
  return node.kind === "symbol" ? entryOf(node.name) : undefined;
}

function isUsualIndex(index: Expr): boolean {
  return index.kind !== "symbol" || INDEX_LETTERS.test(index.name);
}

/** Outside a sum, such a subscript is a label, as in `\sigma_\epsilon`. */
function isGreek(index: Expr): boolean {
  return index.kind === "symbol" && index.name.startsWith("\\");
}

/** The body with its own entries at those letters, such as `x_i`, ready to take another index. */
function withEntries(body: Expr, letters: readonly string[]): Expr {
  return rewriteUp(body, (node) => {
    const entry = entryAt(node);
    const isMoving =
      entry && entry.indices.length <= MOST_INDICES && letters.some((letter) => dependsOn(entry, letter));
    return isMoving ? { ...entry, span: node.span } : node;
  });
}

/** `X_i \sim \mathcal{N}(0, 1)` speaks of `X_1` and `X_2` too. */
export function randomSequencesIn(types: ReadonlyMap<string, SymbolType>): IndexedNode[] {
  return [...types].flatMap(([name, { kind }]) => (kind === "random" && /_[ij]$/.test(name) && entryOf(name)) || []);
}

function lettersOf({ indices }: IndexedNode): string[] {
  return indices.flatMap((index) => (index.kind === "symbol" ? [index.name] : []));
}

/** `f_i(x) = a_i x` as a function of `i` and `x`. */
export function familyRuleOf(entry: IndexedNode, definition: Definition): Definition | undefined {
  const { body, parameters } = definition;
  const letters = lettersOf(entry);
  if (!body || !parameters || letters.length !== entry.indices.length || !entry.indices.every(isUsualIndex))
    return undefined;
  const moving = withEntries(body, letters);
  // In f_t(x, t), the subscript is a derivative; in f_i(x_i), the entry is a parameter.
  const isOwn = (letter: string): boolean =>
    dependsOn(moving, letter) && !parameters.some((name) => dependsOn(entryOf(name) ?? symbol(name), letter));
  return letters.every(isOwn) ? { ...definition, body: moving, parameters: [...letters, ...parameters] } : undefined;
}

/** The rule for every entry, where `entry` has letters for all its indices. */
export function ruleOf(entry: IndexedNode, definition: Definition): Definition | undefined {
  const letters = lettersOf(entry);
  if (!definition.body || letters.length !== entry.indices.length || letters.length > MOST_INDICES) return undefined;
  const mentionsIndex = (expr: Expr): boolean => letters.some((letter) => dependsOn(expr, letter));
  const body = withEntries(definition.body, letters);
  const [isUsual, isDirect, varies] = [
    entry.indices.every(isUsualIndex),
    mentionsIndex(definition.body),
    mentionsIndex(body),
  ];
  if (definition.parameters) {
    const failure = `only ${entry.name} with the index ${letters.join(", ")} is defined as a function`;
    return isUsual && varies ? { parameters: letters, failure, covers: () => true } : undefined;
  }
  if (!isUsual && !varies) return undefined;
  // In a_n = a_1 + (n - 1) d, the first entry is a value of its own.
  const starts = nodesOf(body).flatMap((node) => entryAt(node) ?? []);
  // Beside a mean of n values, as in \mu_n = n\bar{y}, the index 0 marks a prior value.
  const isOfSample =
    letters[0] === "n" && nodesOf(body).some((node) => node.kind === "symbol" && node.name.startsWith("\\bar"));
  const covers = (other: IndexedNode): boolean =>
    isUsual &&
    varies &&
    !(isOfSample && sameTree(other.indices[0], ZERO)) &&
    other.indices.every((index) => isUsualIndex(index) || (isDirect && !isGreek(index))) &&
    !starts.some((start) => sameTree(start, other));
  return { ...definition, body, parameters: letters, covers };
}
