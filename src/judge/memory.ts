// Judgements by the content of their problems, shared between claims, files and the runs of an editor.
import { LRUCache } from "lru-cache";
import type { Effort } from "../exact/effort.ts";
import { symbol } from "../expr/build.ts";
import { keyOf } from "../expr/key.ts";
import { type Problem, rewriteProblem, type SymbolType } from "../expr/problem.ts";
import { mapChildren } from "../expr/traverse.ts";
import type { Expr } from "../expr/tree.ts";
import { withWholeBounds } from "../expr/whole-bounds.ts";
import { contained } from "../support/contain.ts";
import { type Decision, decide } from "./decide.ts";
import { type Digest, digestOf } from "./digest.ts";
import { type Judgement, undecided } from "./judgement.ts";

const remembered = new LRUCache<string, Partial<Record<Effort, Digest>>>({
  maxSize: 8_000_000,
  sizeCalculation: (_, key) => key.length + 200,
});

/** Another module may give the same name to another function. */
const functionNumbers = new WeakMap<object, number>();
let functionCount = 0;

function numberOf(external: object): number {
  const number = functionNumbers.get(external) ?? functionCount++;
  functionNumbers.set(external, number);
  return number;
}

function keyOfType(type: SymbolType): string {
  if (type.kind === "array") return `array ${type.shape.map(keyOf)}`;
  return type.kind === "random" && type.distribution ? keyOf(type.distribution) : type.kind;
}

function keyOfProblem({ goal, premises, assumptions, types, functions }: Problem): string {
  const typeKeys = [...types].map(([name, type]) => `${name} ${keyOfType(type)}`);
  const functionKeys = [...(functions ?? [])].map(([name, external]) => `${name} ${numberOf(external)}`);
  return [keyOf(goal), premises.map(keyOf), assumptions.map(keyOf), typeKeys, functionKeys].join("\n");
}

/** A remembered span would keep alive every version of a file that is being edited. */
function withoutSpan<T extends Expr>(node: T): T {
  if (!node.span) return node;
  return node.kind === "symbol" ? (symbol(node.name) as T) : { ...node, span: undefined };
}

/** Parts that are written alike become one node, so that what is worked out about one serves all. */
function sharedCopyOf(problem: Problem): Problem {
  const copies = new Map<string, Expr>();
  const copyOf = <T extends Expr>(node: T): T => {
    if (node.kind === "number" || node.kind === "symbol") return withoutSpan(node);
    const key = keyOf(node);
    const copy = copies.get(key) ?? mapChildren(withoutSpan(node), copyOf);
    copies.set(key, copy);
    return copy as T;
  };
  return rewriteProblem(problem, copyOf);
}

export function decideOnce(problem: Problem, effort: Effort): Judgement {
  const key = keyOfProblem(problem);
  let decision: Decision | undefined;
  const decided = (): Decision => {
    decision ??= contained(
      () => decide(sharedCopyOf(withWholeBounds(problem)), effort),
      (reason) => ({ judgement: undecided(reason) }),
    );
    return decision;
  };
  const known = remembered.get(key) ?? {};
  const digest = known[effort];
  if (digest) return digest(() => decided().judgement);
  const { judgement, isPlain } = decided();
  const made = digestOf(judgement);
  remembered.set(key, isPlain ? { quick: made, thorough: made } : { ...known, [effort]: made });
  return judgement;
}

const ALWAYS_KEPT = 200;

/** For the check after an edit, of which there is no end: what it adds takes the place of what is least used. */
export async function withoutGrowing<T>(work: () => Promise<T>): Promise<T> {
  const most = Math.max(remembered.size, ALWAYS_KEPT);
  const result = await work();
  while (remembered.size > most) remembered.pop();
  return result;
}
