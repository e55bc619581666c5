import { relation } from "../../expr/build.ts";
import { distinctTrees } from "../../expr/key.ts";
import type { Problem } from "../../expr/problem.ts";
import { nodesOfAll } from "../../expr/traverse.ts";
import type { Condition, Expr } from "../../expr/tree.ts";
import { freeSymbols, freeSymbolsOfAll, isAntiderivative } from "../../expr/variables.ts";
import { attempt } from "../../support/errors.ts";
import { endsOfRun, isInfiniteSeries } from "../operators/kinds.ts";
import { withoutAntiderivatives } from "./antiderivatives.ts";
import { Data } from "./data.ts";
import { unknownsIn, withConcreteFunctions } from "./functions.ts";
import type { Instance } from "./instance.ts";
import { isAboutData } from "./unroll.ts";

/** A symbol that ends a sum is an integer. Where nobody said so, nobody meant the sum to be empty either. */
function withWholeBounds(instance: Instance, nodes: readonly Expr[]): Instance {
  const ends = freeSymbolsOfAll(nodes.flatMap(endsOfRun));
  if (ends.size === 0) return instance;
  const free = freeSymbolsOfAll([instance.goal, ...instance.context]);
  const isUndeclared = (name: string): boolean => free.has(name) && !instance.integers.has(name);
  const undeclared = [...ends].filter(isUndeclared);
  const ranges = nodes
    .filter((node) => !isInfiniteSeries(node))
    .map(endsOfRun)
    .filter((pair) => pair.length > 0);
  const isImplied = (order: Condition): boolean => {
    const names = [...freeSymbols(order)];
    return names.some(isUndeclared) && names.every((name) => free.has(name));
  };
  const orders = distinctTrees(ranges.map(([from, to]) => relation(from, "<=", to))).filter(isImplied);
  return {
    ...instance,
    context: [...instance.context, ...orders],
    integers: new Set([...instance.integers, ...undeclared]),
  };
}

/** The concrete cases of a problem, at most `count`. Most problems are their own only case. */
export function instancesOf(problem: Problem, count: number): Instance[] {
  const { goal, functions } = problem;
  const context = [...problem.assumptions, ...problem.premises];
  const integers = new Set([...problem.types].flatMap(([name, type]) => (type.kind === "integer" ? [name] : [])));
  const nodes = nodesOfAll([goal, ...context]);
  const posed = withWholeBounds({ goal, context, integers, choices: () => ({}) }, nodes);
  const plain = nodes.some(isAntiderivative) ? withoutAntiderivatives(posed) : posed;
  const data = nodes.some(isAboutData) ? new Data(plain) : undefined;
  const hasUnknowns =
    nodes.some((node) => node.kind === "apply") && unknownsIn([goal, ...context], functions).length > 0;
  if (!data && !hasUnknowns) return [plain];
  const variantOf = (variant: number): Instance => {
    const sized = data?.instanceOf(variant) ?? plain;
    return hasUnknowns ? withConcreteFunctions(sized, variant, functions) : sized;
  };
  return [
    variantOf(0),
    ...Array.from({ length: count - 1 }, (_, index) => attempt(() => variantOf(index + 1)) ?? []).flat(),
  ];
}
