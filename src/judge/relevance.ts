import type { Problem, SymbolType } from "../expr/problem.ts";
import { nodesOf } from "../expr/traverse.ts";
import type { Condition, Expr } from "../expr/tree.ts";
import { freeSymbols } from "../expr/variables.ts";
import { attachment } from "../support/attachment.ts";
import { append } from "../support/collections.ts";

const namesByNode = attachment<Expr, readonly string[]>();

/** Free symbols, unknown functions and sequences. */
export function namesIn(expr: Expr): readonly string[] {
  let names = namesByNode.get(expr);
  if (!names) {
    const applied = nodesOf(expr).flatMap((node) =>
      node.kind === "apply" || node.kind === "indexed" ? [node.name] : [],
    );
    names = [...freeSymbols(expr), ...applied];
    namesByNode.set(expr, names);
  }
  return names;
}

function namesInType(type: SymbolType | undefined): string[] {
  const parts =
    type?.kind === "array" ? type.shape : type?.kind === "random" ? type.distribution?.parameters : undefined;
  return parts?.flatMap(namesIn) ?? [];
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
    for (const name of namesIn(assumption)) append(positionsByName, name, position);
  });
  const taken = new Set<number>();
  const groupAround = (start: readonly Condition[], positions: number[]): Relevance["rest"][number] => {
    const reached = new Set(start.flatMap(namesIn));
    const ownTypes = new Map<string, SymbolType>();
    for (const name of reached) {
      const type = types.get(name);
      if (type) ownTypes.set(name, type);
      // An assumption on an entry, such as u_1, bears on its array.
      if (type?.kind === "array")
        for (const other of positionsByName.keys()) if (other.startsWith(`${name}_`)) reached.add(other);
      // A type given to x_i is that of the sequence.
      for (const index of "ijklmnt") if (types.has(`${name}_${index}`)) reached.add(`${name}_${index}`);
      const fresh = positionsByName.get(name)?.filter((position) => !taken.has(position) && taken.add(position)) ?? [];
      positions.push(...fresh);
      for (const other of [...namesInType(type), ...fresh.flatMap((position) => namesIn(assumptions[position]))])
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
