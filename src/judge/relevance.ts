import type { Problem } from "../expr/problem.ts";
import { nodesOf } from "../expr/traverse.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { freeSymbols } from "../expr/variables.ts";
import { attachment } from "../support/attachment.ts";

const namesByNode = attachment<Expr, readonly string[]>();

/** Free symbols, unknown functions and sequences. `x_1` goes by `x` too, since it may be an entry of that sequence. */
export function namesIn(expr: Expr): readonly string[] {
  let names = namesByNode.get(expr);
  if (!names) {
    const applied = nodesOf(expr).flatMap((node) =>
      node.kind === "apply" ? [node.name] : node.kind === "indexed" ? [`${node.name}_`] : [],
    );
    const symbols = [...freeSymbols(expr)];
    names = [...symbols, ...applied];
    namesByNode.set(expr, names);
  }
  return names;
}

/** The problem with only the assumptions and types that bear on it, and the assumptions that do not. */
export function splitByRelevance(problem: Problem): { readonly core: Problem; readonly rest: readonly Condition[] } {
  const reached = new Set([problem.goal, ...problem.premises].flatMap(namesIn));
  const isReached = (name: string): boolean => reached.has(name) || reached.has(name.slice(0, name.indexOf("_") + 1));
  const relevant = new Set<Condition>();
  for (let before = -1; before < reached.size; ) {
    before = reached.size;
    for (const assumption of problem.assumptions) {
      if (relevant.has(assumption) || !namesIn(assumption).some(isReached)) continue;
      relevant.add(assumption);
      for (const name of namesIn(assumption)) reached.add(name);
    }
    for (const [name, type] of problem.types) {
      if (!reached.has(name)) continue;
      const parts =
        type.kind === "array" ? type.shape : type.kind === "random" ? (type.distribution?.parameters ?? []) : [];
      for (const inner of parts.flatMap(namesIn)) reached.add(inner);
    }
  }
  const core: Problem = {
    goal: problem.goal,
    premises: problem.premises,
    assumptions: problem.assumptions.filter((assumption) => relevant.has(assumption)),
    types: new Map([...problem.types].filter(([name]) => isReached(name) || reached.has(`${name}_`))),
    functions: problem.functions,
  };
  return { core, rest: problem.assumptions.filter((assumption) => !relevant.has(assumption)) };
}
