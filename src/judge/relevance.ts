import type { Problem, SymbolType } from "../expr/problem.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { unknownsOf } from "../expr/variables.ts";
import { append } from "../support/collections.ts";

function namesInAll(exprs: readonly Expr[]): string[] {
  return exprs.flatMap((expr) => [...unknownsOf(expr)]);
}

function namesInType(type: SymbolType | undefined): string[] {
  const parts =
    type?.kind === "array" ? type.shape : type?.kind === "random" ? type.distribution?.parameters : undefined;
  return parts ? namesInAll(parts) : [];
}

export interface Relevance {
  /** The problem with only the assumptions and types that bear on it. */
  readonly core: Problem;
  /** The other assumptions, in groups that share no name. */
  readonly rest: readonly Pick<Problem, "assumptions" | "types">[];
}

export function splitByRelevance(problem: Problem): Relevance {
  const { goal, premises, assumptions, types, functions } = problem;
  if (assumptions.length + types.size === 0)
    return { core: { goal, premises, assumptions, types, functions }, rest: [] };
  const positionsByName = new Map<string, number[]>();
  assumptions.forEach((assumption, position) => {
    for (const name of unknownsOf(assumption)) append(positionsByName, name, position);
  });
  const typedEntries = new Map<string, string[]>();
  for (const [name, { kind }] of types) {
    if (kind === "complex" || /_[i-nt]$/.test(name)) append(typedEntries, name.replace(/_[^_]+$/, ""), name);
  }
  const taken = new Set<number>();
  const groupAround = (start: readonly Condition[], positions: number[]): Relevance["rest"][number] => {
    const reached = new Set(namesInAll(start));
    const ownTypes = new Map<string, SymbolType>();
    for (const name of reached) {
      const type = types.get(name);
      if (type) ownTypes.set(name, type);
      // An assumption on an entry, such as u_1, bears on its array, and one on the array bears on the entry.
      const [stem] = name.split("_");
      if (types.get(stem)?.kind === "array") reached.add(stem);
      if (type?.kind === "array")
        for (const other of positionsByName.keys()) if (other.startsWith(`${name}_`)) reached.add(other);
      // A type given to x_i is that of the sequence, and one complex entry makes it complex.
      for (const entry of typedEntries.get(name) ?? []) reached.add(entry);
      const fresh = positionsByName.get(name)?.filter((position) => !taken.has(position) && taken.add(position)) ?? [];
      positions.push(...fresh);
      for (const other of [...namesInType(type), ...namesInAll(fresh.map((position) => assumptions[position]))])
        reached.add(other);
    }
    return { assumptions: positions.sort((a, b) => a - b).map((position) => assumptions[position]), types: ownTypes };
  };
  const core = { goal, premises, functions, ...groupAround([goal, ...premises], []) };
  const rest = assumptions.flatMap((assumption, position) =>
    !taken.has(position) && taken.add(position) ? groupAround([assumption], [position]) : [],
  );
  return { core, rest };
}
