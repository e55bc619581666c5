import { relation } from "./build.ts";
import { distinctTrees } from "./key.ts";
import { endsOfRun, isInfiniteSeries, isRounding } from "./kinds.ts";
import { expressionsOf, type Problem } from "./problem.ts";
import { nodesOfAll } from "./traverse.ts";
import type { Condition, Expr } from "./tree.ts";
import { freeSymbols, freeSymbolsOfAll } from "./variables.ts";

const COUNTING_LETTER = /^[i-nKMN](_|$)/;

/** Whoever rounds `x` takes it for real, while `\lfloor n/2 \rfloor` halves a count. */
function roundedReals(nodes: readonly Expr[]): string[] {
  return [...freeSymbolsOfAll(nodes.filter(isRounding))].filter((name) => !COUNTING_LETTER.test(name));
}

/** A symbol that ends a sum is an integer. Where nobody said so, nobody meant the sum to be empty either. */
export function withWholeBounds(
  problem: Problem,
  nodes: readonly Expr[] = nodesOfAll(expressionsOf(problem)),
): Problem {
  const runs = nodes.filter((node) => endsOfRun(node).length > 0);
  if (runs.length === 0) return problem;
  const free = freeSymbolsOfAll(expressionsOf(problem));
  const reals = roundedReals(nodes);
  const ends = runs
    .flatMap(endsOfRun)
    .flatMap((end) => [...freeSymbols(end)].filter((name) => end.kind === "symbol" || !reals.includes(name)));
  const undeclared = [...new Set(ends)].filter((name) => free.has(name) && !problem.types.has(name));
  if (undeclared.length === 0) return problem;
  const isImplied = (order: Condition): boolean => {
    const names = [...freeSymbols(order)];
    return names.some((name) => undeclared.includes(name)) && names.every((name) => free.has(name));
  };
  const ranges = runs.filter((node) => !isInfiniteSeries(node)).map(endsOfRun);
  const orders = distinctTrees(ranges.map(([from, to]) => relation(from, "<=", to))).filter(isImplied);
  return {
    ...problem,
    assumptions: [...problem.assumptions, ...orders],
    types: new Map([...problem.types, ...undeclared.map((name) => [name, { kind: "integer" }] as const)]),
  };
}
